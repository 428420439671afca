"""Keeps paths inside a workspace."""

from pathlib import Path


def inside(workspace: str, name: str) -> Path:
    """Where `name` leads, with its symbolic links followed. Raises `OSError` if that is outside."""
    root = Path(workspace).resolve()
    try:
        path = (root / name).resolve()
    except (RuntimeError, ValueError) as error:
        raise OSError(f"`{name}` is no usable path: {error}") from None
    if not path.is_relative_to(root):
        raise PermissionError(f"`{name}` is outside the workspace")
    return path
