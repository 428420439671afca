"""Keeps each unfinished run's environment in a file of its own, so secrets reach no database."""

import os
from collections.abc import Set
from pathlib import Path

from cuelight.protocol.home import Home
from cuelight.protocol.requests import parse_environ


def save(home: Home, run_id: str, environ: bytes) -> None:
    draft = home.environments / f"{run_id}.new"
    with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
        file.write(environ)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(home.environments / run_id)
    _sync(home.environments)


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def load(home: Home, run_id: str) -> dict[str, str] | None:
    try:
        return parse_environ((home.environments / run_id).read_bytes())
    except FileNotFoundError:
        return None


def remove(home: Home, run_id: str) -> None:
    (home.environments / run_id).unlink(missing_ok=True)


def sweep(home: Home, keep: Set[str]) -> None:
    """Remove what a crash left behind: the files of runs that ended, or never began."""
    for path in home.environments.iterdir():
        if path.name not in keep:
            path.unlink()
