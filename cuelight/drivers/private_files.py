"""Writes a file that only the user can read, whole or not at all."""

import os
from pathlib import Path

from cuelight.system import disk


def open_privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def write_privately(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.new")
    try:
        with open(draft, "wb", opener=open_privately) as file:
            file.write(data)
            file.flush()
            disk.sync(file.fileno())
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from None
    sync_folder(path.parent)


def sync_folder(path: Path) -> None:
    folder = os.open(path, os.O_RDONLY)
    try:
        disk.sync(folder)
    finally:
        os.close(folder)
