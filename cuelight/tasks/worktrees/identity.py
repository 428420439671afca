"""Recognises a project after a move: a repository by an id in it, a plain folder by its files."""

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cuelight.formats.worktrees import IN_THE_PROJECT
from cuelight.language.text import path_text
from cuelight.tasks.store.projects import StoredProject

_ID_FILE = "cuelight-id"
_MAX_LANDMARKS = 50


def _id_file(top: str) -> Path:
    git_dir = Path(top, ".git")
    if git_dir.is_file():
        git_dir = Path(top, os.fsdecode(git_dir.read_bytes()).removeprefix("gitdir: ").rstrip("\n"))
    return git_dir / _ID_FILE


def read_id(top: str) -> str | None:
    with suppress(OSError):
        return _id_file(top).read_bytes().decode(errors="replace").strip() or None
    return None


def new_id() -> str:
    return secrets.token_hex(8)


def write_id(top: str) -> str:
    _id_file(top).write_text(project_id := new_id())
    return project_id


def checkout_around(cwd: str) -> str | None:
    places = (Path(cwd), *Path(cwd).parents)
    return next((str(place) for place in places if os.path.exists(place / ".git")), None)


def landmarks(folder: str) -> tuple[str, ...]:
    """Return a folder's first entries with their times. A move keeps those, and a copy does not."""
    found = []
    with suppress(OSError):
        for entry in sorted(os.scandir(folder), key=lambda each: each.name)[:_MAX_LANDMARKS]:
            found.append(f"{entry.stat(follow_symlinks=False).st_mtime_ns} {path_text(entry.name)}")
    return tuple(found) or ("empty",)


def moved_folder(cwd: str, known: Sequence[StoredProject]) -> tuple[StoredProject, str] | None:
    """Return the plain folder that has left its known path and is now at or above `cwd`."""
    missing = [each for each in known if not os.path.isdir(each.path)]
    for place in map(str, (Path(cwd), *Path(cwd).parents) if missing else ()):
        seen = set(landmarks(place)) - {"empty"}
        for project in missing:
            if 2 * len(seen.intersection(project.landmarks)) >= len(project.landmarks):
                return project, place
    return None


def worktrees_within(top: str) -> list[str]:
    """Return the names of the worktrees that format 1 made inside a project."""
    return sorted(path.name for path in Path(top, IN_THE_PROJECT).glob("r-*"))
