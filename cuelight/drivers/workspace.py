"""Finds paths in a workspace, and removes one."""

import glob
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path


def inside(workspace: str, name: str) -> Path:
    """Resolve `name`, following symbolic links. Raise `OSError` if it is outside the workspace."""
    root = Path(workspace).resolve()
    try:
        path = (root / name).resolve()
    except (RuntimeError, ValueError) as error:
        raise OSError(f"`{name}` is not a usable path: {error}") from None
    if not path.is_relative_to(root):
        raise PermissionError(f"`{name}` is outside the workspace")
    return path


def matches(workspace: str, pattern: str) -> list[str]:
    """List the paths that a name or a glob matches. `{a,b}` is either; `dir/**` omits `dir`."""
    if os.path.exists(os.path.join(workspace, pattern)):
        return [pattern]
    if braces := re.search(r"\{([^{}]*,[^{}]*)\}", pattern):
        either = (pattern.replace(braces[0], option, 1) for option in braces[1].split(","))
        return [name for each in either for name in matches(workspace, each)]
    return glob.glob(re.sub(r"\*\*/?$", "**/*", pattern), root_dir=workspace, recursive=True)


def remove_tree(folder: Path) -> None:
    """Remove a folder as far as that can be done, with any read-only folders in it."""
    shutil.rmtree(folder, ignore_errors=True)
    if folder.is_dir() and not folder.is_symlink():
        for parent, names, _ in os.walk(folder):
            for path in (Path(parent, name) for name in (".", *names)):
                with suppress(OSError):
                    if not path.is_symlink():
                        path.chmod(0o700)
        shutil.rmtree(folder, ignore_errors=True)
