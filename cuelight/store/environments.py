"""Keeps each unfinished run's environment in a file of its own, so secrets reach no database."""

import os
from collections.abc import Mapping, Set

from cuelight.protocol.home import Home
from cuelight.protocol.requests import parse_environ
from cuelight.store.private import write_privately


def as_bytes(env: Mapping[str, str]) -> bytes:
    return b"\0".join(os.fsencode(f"{name}={value}") for name, value in env.items())


def save(home: Home, run_id: str, env: Mapping[str, str]) -> None:
    write_privately(home.environments / run_id, as_bytes(env))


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
