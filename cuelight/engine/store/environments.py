"""Keeps each unfinished run's environment in a file of its own, so secrets reach no database."""

from collections.abc import Mapping, Set
from functools import lru_cache

from cuelight.drivers.private_files import write_privately
from cuelight.language.redaction import Redactor
from cuelight.protocol.home import Home
from cuelight.protocol.requests import encode_environ, own_environ, parse_environ
from cuelight.protocol.stored import StoredRun


def save(home: Home, run_id: str, env: Mapping[str, str]) -> None:
    write_privately(home.environments / run_id, encode_environ(env))


def load(home: Home, run_id: str) -> dict[str, str] | None:
    try:
        with open(f"{home.environments}/{run_id}", "rb") as file:
            return parse_environ(file.read())
    except FileNotFoundError:
        return None


def redactor_of(run: StoredRun, env: Mapping[str, str] | None) -> Redactor:
    """Return what hides a run's secrets. Its Python functions have this process's as well."""
    if not run.snapshot.workers:
        return Redactor(env or {})
    if env is None:
        return _redactor_of(own_environ())
    return Redactor(env, parse_environ(own_environ()))


@lru_cache(maxsize=1)  # A host's runs share one, and so one search for its secrets.
def _redactor_of(environ: bytes) -> Redactor:
    return Redactor(parse_environ(environ))


def remove(home: Home, run_id: str) -> None:
    (home.environments / run_id).unlink(missing_ok=True)


def sweep(home: Home, keep: Set[str]) -> None:
    """Remove what a crash left behind: the files of runs that ended, or never began."""
    for path in home.environments.iterdir():
        if path.name not in keep:
            path.unlink()
