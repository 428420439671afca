"""Makes commands in a worktree run that worktree's code, on the person's installed dependencies."""

import fcntl
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Protocol

from cuelight.protocol.errors import CuelightError
from cuelight.tasks.environments import node, python
from cuelight.tasks.environments.places import Places, find_projects

__all__ = ["Places", "complete", "isolate", "refresh"]


class Ecosystem(Protocol):
    """A module for one language. A folder with one of its `MARKERS` is a project."""

    MARKERS: tuple[str, ...]

    def isolate(self, places: Places, env: dict[str, str]) -> None: ...

    def complete(self, places: Places, env: dict[str, str]) -> None: ...

    def refresh(self, places: Places, donors: Sequence[Places], env: dict[str, str]) -> None: ...


_ECOSYSTEMS: dict[str, Ecosystem] = {"python": python, "node": node}


def isolate(places: Places, env: Mapping[str, str]) -> dict[str, str]:
    """Give the worktree environments of its own. Return the variables for commands in it.

    Call it after `copy` and before `setup`. Repeating it is cheap and changes nothing.
    """
    places, isolated = places.resolved(), dict(env)
    with _in_use(places) as found:
        for ecosystem, its_places in found:
            ecosystem.isolate(its_places, isolated)
        places.redirect_search_paths(isolated)
    return isolated


def complete(places: Places, env: Mapping[str, str]) -> tuple[str, ...]:
    """Repair and verify what `setup` left. Return the paths that were made in the worktree."""
    places = places.resolved()
    with _in_use(places) as found:
        for ecosystem, its_places in found:
            ecosystem.complete(its_places, dict(env))
        return places.made()


def refresh(places: Places, donors: Sequence[Places], env: Mapping[str, str]) -> None:
    """Take in what has been installed since in the source, and in the worktrees `donors`."""
    places = places.resolved()
    for note in ("projects", "python"):  # A merge may have brought a new project.
        places.remember(note, None)
    isolate(places, env)
    with _in_use(places) as found:
        for ecosystem, its_places in found:
            ecosystem.refresh(its_places, [each.resolved() for each in donors], dict(env))


@contextmanager
def _in_use(places: Places) -> Iterator[list[tuple[Ecosystem, Places]]]:
    """Yield the ecosystems in use, each with its `folders`, and keep others out meanwhile.

    Another thread or process may be at work here, such as a `task exec` during a revision.
    """
    try:
        with ExitStack() as closing:
            closing.callback(os.close, lock := os.open(places.private, os.O_RDONLY))
            fcntl.flock(lock, fcntl.LOCK_EX)
            found = find_projects(places, {name: e.MARKERS for name, e in _ECOSYSTEMS.items()})
            yield [(_ECOSYSTEMS[n], places._replace(folders=at)) for n, at in found.items() if at]
    except OSError as error:
        message = f"the worktree's environment could not be made: {error}"
        raise CuelightError("usage", message) from error
