"""Guesses from a project's files what a fresh worktree of it lacks."""

import os
import shutil
from pathlib import Path

from cuelight.drivers import journals
from cuelight.drivers.git import Git

# Never those of production or staging, whose keys an agent's tests should not get.
_LOCAL_SETTINGS = [
    f".env{stage}{local}" for stage in ("", ".development", ".test") for local in ("", ".local")
]
_NODE_INSTALLS = {
    "pnpm-lock.yaml": "pnpm install --frozen-lockfile",
    "yarn.lock": "yarn install --frozen-lockfile",
    "bun.lock": "bun install --frozen-lockfile",
    "package-lock.json": "npm ci",
}
_OTHER_INSTALLS = {"composer.lock": "composer install", "mix.lock": "mix deps.get"}


def files_to_copy(folder: Path) -> list[str]:
    """Return the files of local settings that git ignores, and so leaves out of a worktree."""
    present = [name for name in _LOCAL_SETTINGS if (folder / name).is_file()]
    if not (present and shutil.which("git")):
        return []
    return (Git(str(folder), os.environ).try_text("check-ignore", "--", *present) or "").split()


def setup_command(folder: Path) -> str | None:
    """Return the command that installs what a worktree cannot take from the project's folder."""
    others = (command for lock, command in _OTHER_INSTALLS.items() if (folder / lock).is_file())
    return " && ".join(filter(None, (_node_install(folder), *others))) or None


def _node_install(folder: Path) -> str | None:
    manifest = journals.parse_object(journals.contents(folder / "package.json")) or {}
    needs_packages = any(map(manifest.get, ("dependencies", "devDependencies", "workspaces")))
    if (folder / "node_modules").is_dir():  # Each worktree gets a copy.
        return None
    if not (needs_packages or (folder / "pnpm-workspace.yaml").is_file()):
        return None
    locked = (command for lock, command in _NODE_INSTALLS.items() if (folder / lock).is_file())
    return next(locked, "npm install --no-package-lock")
