"""Finds the folders of a worktree that are projects, by the files that mark them."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cuelight.drivers import workspace
from cuelight.drivers.journals import contents
from cuelight.tasks.environments.places import Places


def find(places: Places, markers: Mapping[str, Sequence[str]]) -> dict[str, list[Path]]:
    """Each ecosystem's project folders, relative to the top. The worktree is searched once.

    A marker with `*` in it counts only in the folders around the run's.
    """
    found: dict[str, list[str]] | None = places.recall("projects")
    if found is None:
        found = {kind: [] for kind in markers}
        exact = [name for names in markers.values() for name in names if "*" not in name]
        if _may_have(places.worktree, exact):
            for folder, files in walk(places.worktree):
                for kind, names in markers.items():
                    if not set(names).isdisjoint(files):
                        found[kind].append(os.path.relpath(folder, places.worktree))
        # The source may have a marker that is not committed, such as `.venv`.
        for near in around(places):
            for kind, names in markers.items():
                if any(workspace.matches(str(places.source / near), name) for name in names):
                    found[kind].append(str(near))
        places.remember("projects", found)
    return {kind: sorted(set(map(Path, folders))) for kind, folders in found.items()}


def around(places: Places) -> list[Path]:
    """The run's folder and those above it, up to the top."""
    return [Path(places.within), *Path(places.within).parents]


def walk(top: Path) -> Iterator[tuple[str, list[str]]]:
    """Each folder with its files, leaving out hidden folders and installed dependencies."""
    for folder, folders, files in os.walk(top):
        if "pyvenv.cfg" in files or "conda-meta" in folders:
            folders.clear()
            continue
        folders[:] = sorted(
            name
            for name in folders
            if name[0] != "." and name not in ("node_modules", "__pycache__")
        )
        yield folder, files


def _may_have(worktree: Path, names: Sequence[str]) -> bool:
    """Whether a file may have one of these names. Git's index tells that far faster than a walk."""
    git_dir = os.fsdecode(contents(worktree / ".git")).removeprefix("gitdir: ").removesuffix("\n")
    index = contents(worktree / git_dir / "index")
    # Versions 2 and 3 spell out every path, unless the index is split.
    if index[:8] not in (b"DIRC\0\0\0\2", b"DIRC\0\0\0\3"):
        return True
    if any((worktree / git_dir).glob("sharedindex.*")):
        return True
    if any(name.encode() + b"\0" in index for name in names):
        return True
    listed = re.findall(r"(?m)^\s*path = (.+)$", os.fsdecode(contents(worktree / ".gitmodules")))
    submodules = (worktree / name for name in listed if Path(name).parts and ".." not in name)
    return any(_may_have(each, names) for each in submodules if (each / ".git").is_file())
