"""Brings into a worktree's `node_modules` what has been installed elsewhere since it was copied."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from cuelight.drivers.journals import contents
from cuelight.tasks import copying
from cuelight.tasks.environments.places import Places

Listing = dict[str, str]
"""Each package and command in a `node_modules`, with its version or its link's text."""


def listing(modules: Path) -> Listing:
    return {str(path.relative_to(modules)): _version(path) for path in _entries(modules)}


def _entries(modules: Path) -> Iterator[Path]:
    for pattern in ("[!.@]*", "@*/*", ".bin/*", ".pnpm/*@*", ".pnpm/node_modules/[!.@]*"):
        yield from modules.glob(pattern)


def _version(path: Path) -> str:
    if path.is_symlink():
        return os.readlink(path)
    manifest = contents(path / "package.json") if path.is_dir() else b""
    return os.fsdecode(found[1]) if (found := re.search(rb'"version":\s*"(.*?)"', manifest)) else ""


def take(places: Places, name: Path, known: Listing) -> Listing:
    """Copy what the source has added or upgraded since `known`, unless the task has changed it.

    Return the source's listing.
    """
    origin, modules = places.source / name, places.worktree / name
    theirs, ours = listing(origin), listing(modules)
    wanted = {
        entry
        for entry, version in theirs.items()
        if version != known.get(entry) and ours.get(entry) == known.get(entry)
    }
    for entry in wanted:
        copying.remove(modules / entry)
    copying.copy_names(str(places.source), str(places.worktree), (str(name / e) for e in wanted))
    return theirs
