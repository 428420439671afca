"""Makes commands in a worktree run that worktree's code, on the person's installed dependencies."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from cuelight.protocol.errors import CuelightError
from cuelight.tasks.environments import node, projects, python, search_paths
from cuelight.tasks.environments.places import Places

__all__ = ["Places", "complete", "isolate", "refresh"]


class Ecosystem(Protocol):
    """A module for one language. `folders` are its projects, relative to the top."""

    MARKERS: tuple[str, ...]

    def isolate(self, places: Places, folders: Sequence[Path], env: dict[str, str]) -> None: ...

    def complete(self, places: Places, folders: Sequence[Path], env: dict[str, str]) -> None: ...

    def refresh(
        self, places: Places, folders: Sequence[Path], donors: Sequence[Places], env: dict[str, str]
    ) -> None: ...


_ECOSYSTEMS: dict[str, Ecosystem] = {"python": python, "node": node}


def isolate(places: Places, env: Mapping[str, str]) -> dict[str, str]:
    """Give the worktree environments of its own. Return the variables for commands in it.

    Call it after `copy` and before `setup`. Repeating it is cheap and changes nothing.
    """
    places, isolated = places.resolved(), dict(env)
    with _explained(), places.locked():
        for ecosystem, folders in _in_use(places):
            ecosystem.isolate(places, folders, isolated)
        search_paths.redirect(places, isolated)
    return isolated


def complete(places: Places, env: Mapping[str, str]) -> tuple[str, ...]:
    """Repair and verify what `setup` left. Return the paths that were made in the worktree."""
    places = places.resolved()
    with _explained(), places.locked():
        for ecosystem, folders in _in_use(places):
            ecosystem.complete(places, folders, dict(env))
        return places.made()


def refresh(places: Places, donors: Sequence[Places], env: Mapping[str, str]) -> None:
    """Take in what has been installed since in the source, and in the worktrees `donors`."""
    places = places.resolved()
    for note in ("projects", "python"):  # A merge may have brought a new project.
        places.remember(note, None)
    isolate(places, env)
    with _explained(), places.locked():
        for ecosystem, folders in _in_use(places):
            ecosystem.refresh(places, folders, [each.resolved() for each in donors], dict(env))


def _in_use(places: Places) -> list[tuple[Ecosystem, list[Path]]]:
    found = projects.find(places, {name: each.MARKERS for name, each in _ECOSYSTEMS.items()})
    return [(each, found[name]) for name, each in _ECOSYSTEMS.items() if found.get(name)]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"the worktree's environment could not be made: {error}"
        raise CuelightError("usage", message) from error
