"""The folder and the environment in which a verb acts, without changing this process's own."""

import os
from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.requests import Origin

Folder = str | os.PathLike[str]


class Where(TypedDict, total=False):
    cwd: Folder | None
    env: Mapping[str, str] | None


class Place(NamedTuple):
    """A folder and an environment. None stands for this process's, at the time of each call."""

    cwd: str | None = None
    env: Mapping[str, str] | None = None

    def moved(self, where: Where) -> "Place":
        """Return this place with what a caller gave. A relative `cwd` starts from this one."""
        check_keywords(where, Where)
        cwd, env = where.get("cwd"), where.get("env")
        return Place(
            self.cwd if cwd is None else self.path(as_path("cwd", cwd)),
            self.env if env is None else _checked(env),
        )

    def path(self, name: str) -> str:
        start = "" if os.path.isabs(name) else self.cwd or _current_folder()
        return os.path.realpath(os.path.join(start, name))

    def origin(self, *, has_limits: bool = True) -> Origin:
        if self.cwd and not os.path.isdir(self.cwd):
            raise CuelightError("usage", f"there is no folder {self.cwd}", "Give another `cwd`.")
        return Origin.of(self.cwd or _current_folder(), self.env, has_limits=has_limits)

    def home(self, given: Folder | None) -> Home:
        if given or self.env is None:
            return Home(given and as_path("home", given))
        from cuelight.system.folders import default_home

        return Home(self.env.get("CUELIGHT_HOME") or default_home(self.env))


def check_keywords(given: Mapping[str, object], allowed: type) -> None:
    """Refuse a keyword argument that the `TypedDict` lacks."""
    for keyword in given.keys() - allowed.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {keyword!r}")


def as_path(name: str, value: object) -> str:
    """Return the argument `name`, which is a string or a path, as a string."""
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str):
        raise TypeError(f"{name} takes a path, not {value!r}")
    if "\0" in text:
        raise CuelightError("usage", f"{name} holds a NUL")
    return text


def _current_folder() -> str:
    try:
        return os.getcwd()
    except FileNotFoundError:
        message = "this folder has been deleted"
        raise CuelightError("unavailable", message, "Change to a folder that exists.") from None


def _checked(env: Mapping[str, str]) -> dict[str, str]:
    if not isinstance(env, Mapping):
        raise TypeError(f"env takes a mapping, not a {type(env).__name__}")
    for name, value in env.items():
        if not (isinstance(name, str) and isinstance(value, str | os.PathLike)):
            raise TypeError(f"env takes strings, not {name!r}: {type(value).__name__}")
        if not name or "=" in name or "\0" in f"{name}{value}":
            raise CuelightError("usage", f"the variable {name!r} has a bad name, or holds a NUL")
    return {name: os.fspath(value) for name, value in env.items()}
