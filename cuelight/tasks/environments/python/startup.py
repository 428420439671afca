"""Runs as any Python 3 starts in a worktree, and turns its paths from the project to the worktree.

It catches what no layer does: a virtualenv that a Makefile names by its full path, or a
`PYTHONPATH` that a script sets. A copy is the `sitecustomize` of a worktree's commands, with a call
of `redirect` at its end, so it imports nothing of Cuelight's.
"""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec


def redirect(source: str, worktree: str, private: str) -> None:
    def moved(path: str) -> str:
        real = os.path.realpath(path) + "/"
        is_ours = real.startswith((worktree + "/", private + "/"))
        if is_ours or not real.startswith(source + "/") or "/site-packages/" in real:
            return path
        new = worktree + real[len(source) : -1]
        return new if os.path.exists(new) or os.path.exists(new + ".py") else path

    sys.path[:] = [moved(path) if os.path.isabs(path) else path for path in sys.path]
    for name, module in list(sys.modules.items()):
        mapping = getattr(module, "MAPPING", None) if name.startswith("__editable__") else None
        if name == "editables.redirector":
            mapping = getattr(getattr(module, "RedirectingFinder", None), "_redirections", None)
        if isinstance(mapping, dict):
            mapping.update({package: moved(path) for package, path in mapping.items()})


def run_shadowed_sitecustomize() -> None:
    """Run the `sitecustomize` that this file shadows, if there is one."""
    here = os.path.dirname(__file__)
    later = sys.path[sys.path.index(here) + 1 :] if here in sys.path else []
    spec = PathFinder.find_spec("sitecustomize", [path for path in later if path != here])
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))
