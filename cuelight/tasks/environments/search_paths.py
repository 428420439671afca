"""Turns search paths that lead into the person's checkout to the worktree."""

import os
from collections.abc import Iterator

from cuelight.tasks.environments.places import Places

_VARIABLES = ("PATH", "PYTHONPATH", "MYPYPATH", "NODE_PATH")


def redirect(places: Places, env: dict[str, str]) -> None:
    for variable in _VARIABLES:
        entries = env.get(variable, "").split(os.pathsep)
        if any(map(places.in_source, entries)):
            moved = (new for entry in entries for new in _redirected(places, entry))
            env[variable] = os.pathsep.join(dict.fromkeys(moved))


def insert(env: dict[str, str], folder: str, before: str) -> None:
    """Put a folder on the PATH just before another, or first if that one is not there."""
    entries = [entry for entry in env.get("PATH", os.defpath).split(os.pathsep) if entry != folder]
    spellings = list(map(os.path.normpath, entries))
    entries.insert(spellings.index(before) if before in spellings else 0, folder)
    env["PATH"] = os.pathsep.join(entries)


def _redirected(places: Places, entry: str) -> Iterator[str]:
    name = places.in_source(entry)
    if name is not None:
        yield str(places.worktree / name)
    if name is None or places.is_borrowed(name):
        yield entry
