"""Where the home is by default, and which folders a service may not read."""

import os
import pwd
from collections.abc import Mapping
from pathlib import Path

from cuelight import system

_STATE, _CONFIG = ("XDG_STATE_HOME", ".local/state"), ("XDG_CONFIG_HOME", ".config")
_GUARDED_ON_MACOS = (
    *("~/Desktop", "~/Documents", "~/Downloads"),
    *("~/Library/CloudStorage", "~/Library/Mobile Documents", "/Volumes"),
)


def default_home(env: Mapping[str, str] | None = None) -> Path:
    """Return the home of a user who has named none, by `env` or this process's environment.

    On macOS the usual folder for state is also the config folder, and has a space in its path,
    which breaks the scripts of a worktree's virtual environment. So a new home goes where it does
    on Linux. A home that is in the usual folder stays there, since it stores its own paths.
    """
    usual = _usual(env, *_STATE)
    if not system.IS_MACOS or (usual / "runs").is_dir():
        return usual
    return _by_xdg(os.environ if env is None else env, *_STATE)


def config_folder(env: Mapping[str, str] | None) -> Path:
    """Return the folder of a user's settings, by `env` or this process's environment."""
    return _usual(env, *_CONFIG)


def expand_user(path: str, env: Mapping[str, str]) -> str:
    """Expand a path's leading `~` as a process with `env` would."""
    if path.partition("/")[0] == "~" and (home := env.get("HOME")):
        return home + path[1:]
    return os.path.expanduser(path)


def _usual(env: Mapping[str, str] | None, variable: str, on_linux: str) -> Path:
    """Return what platformdirs would for `env`. It reads only this process's environment.

    It is also slow to import, so it is asked only on macOS, where its versions differ.
    """
    if not system.IS_MACOS:
        return _by_xdg(os.environ if env is None else env, variable, on_linux)
    if env is not None:
        return _by_xdg(env, variable, "Library/Application Support")
    from platformdirs import user_config_path, user_state_path

    return (user_state_path if variable == _STATE[0] else user_config_path)("cuelight")


def _by_xdg(env: Mapping[str, str], variable: str, otherwise: str) -> Path:
    if os.path.isabs(folder := env.get(variable, "")):
        return Path(folder, "cuelight")
    return Path(env.get("HOME") or pwd.getpwuid(os.getuid()).pw_dir, otherwise, "cuelight")


def is_closed_to_services(path: str | Path) -> bool:
    """Tell whether macOS lets a service read a path only with the user's consent."""
    if not system.IS_MACOS:
        return False
    real = Path(os.path.realpath(path).casefold())
    guarded = (os.path.realpath(os.path.expanduser(folder)) for folder in _GUARDED_ON_MACOS)
    return any(real.is_relative_to(folder.casefold()) for folder in guarded)
