"""How the package's modules import each other."""

from collections import defaultdict
from graphlib import TopologicalSorter

import grimp


def test_no_modules_or_packages_import_each_other_in_a_circle():
    """Imports inside functions and under `TYPE_CHECKING` count too."""
    graph = grimp.build_graph("cuelight", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    TopologicalSorter(imports).prepare()  # Its `CycleError` names the modules.
    between_siblings = defaultdict(set)
    for importer, imported in imports.items():
        for ours, theirs in ((importer.split("."), each.split(".")) for each in imported):
            parts = enumerate(zip(ours, theirs, strict=False), 1)
            if depth := next((depth for depth, (one, other) in parts if one != other), None):
                between_siblings[".".join(ours[:depth])].add(".".join(theirs[:depth]))
    TopologicalSorter(between_siblings).prepare()
