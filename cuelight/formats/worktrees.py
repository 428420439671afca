"""Maps a path in one of Cuelight's worktrees to the same path in its project."""

import os
import re
from contextlib import suppress
from pathlib import Path

IN_THE_PROJECT = ".cuelight-worktrees"
"""The folder in which format 1 made worktrees. They keep working there."""

_NAME = re.compile(r"r-\w{8}")
_MAY_BE_INSIDE = re.compile(f"{_NAME.pattern}|{IN_THE_PROJECT}")


def pointer_of(worktree: str | Path) -> Path:
    """Return the file beside a worktree that names its project's folder."""
    return Path(f"{worktree}.project")


def folders_around(path: str | Path) -> list[str]:
    """Return a path and each folder above it, the nearest first."""
    folders = [os.fspath(path)]
    while (parent := os.path.dirname(folders[-1])) != folders[-1]:
        folders.append(parent)
    return folders


def worktree_around(path: Path) -> tuple[Path, Path] | None:
    """Return the worktree that `path` lies in, with its project's folder."""
    for place in (path, *path.parents) if _MAY_BE_INSIDE.search(str(path)) else ():
        if place.parent.name == IN_THE_PROJECT:
            return place, place.parents[1]
        if _NAME.fullmatch(place.name):
            with suppress(OSError):
                return place, Path(os.fsdecode(pointer_of(place).read_bytes()))
    return None


def folder_name(path: str) -> str:
    """Return the name by which a person knows a folder, even a worktree that has been removed."""
    folder = Path(in_the_project(path))
    return folder.parent.name if _NAME.fullmatch(folder.name) else folder.name


def in_the_project(path: str) -> str:
    """Map a path inside a worktree to its project. Any other path is returned unchanged."""
    if found := worktree_around(Path(path)):
        return str(found[1] / Path(path).relative_to(found[0]))
    return path
