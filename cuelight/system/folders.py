"""Where the home is by default, and which folders a service may not read."""

import os
from pathlib import Path

from platformdirs import user_state_path

from cuelight import system

_GUARDED_ON_MACOS = (
    *("~/Desktop", "~/Documents", "~/Downloads"),
    *("~/Library/CloudStorage", "~/Library/Mobile Documents", "/Volumes"),
)


def default_home() -> Path:
    """Return the home of a user who has named none.

    On macOS the usual folder for state is also the config folder, and has a space in its path,
    which breaks the scripts of a worktree's virtual environment. So a new home goes where it does
    on Linux. A home that is in the usual folder stays there, since it stores its own paths.
    """
    usual = user_state_path("cuelight")
    if not system.IS_MACOS or (usual / "runs").is_dir():
        return usual
    state = os.environ.get("XDG_STATE_HOME", "")
    return Path(state if os.path.isabs(state) else Path.home() / ".local/state", "cuelight")


def is_closed_to_services(path: str | Path) -> bool:
    """Tell whether macOS lets a service read a path only with the user's consent."""
    if not system.IS_MACOS:
        return False
    real = Path(os.path.realpath(path).casefold())
    guarded = (os.path.realpath(os.path.expanduser(folder)) for folder in _GUARDED_ON_MACOS)
    return any(real.is_relative_to(folder.casefold()) for folder in guarded)
