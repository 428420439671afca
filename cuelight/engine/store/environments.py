"""Keeps each unfinished run's environment in a file of its own, so secrets reach no database."""

from collections.abc import Mapping, Set

from cuelight.drivers.private_files import write_privately
from cuelight.protocol.home import Home
from cuelight.protocol.requests import encode_environ, parse_environ


def save(home: Home, run_id: str, env: Mapping[str, str]) -> None:
    write_privately(home.environments / run_id, encode_environ(env))


def load(home: Home, run_id: str) -> dict[str, str] | None:
    try:
        with open(f"{home.environments}/{run_id}", "rb") as file:
            return parse_environ(file.read())
    except FileNotFoundError:
        return None


def remove(home: Home, run_id: str) -> None:
    (home.environments / run_id).unlink(missing_ok=True)


def sweep(home: Home, keep: Set[str]) -> None:
    """Remove what a crash left behind: the files of runs that ended, or never began."""
    for path in home.environments.iterdir():
        if path.name not in keep:
            path.unlink()
