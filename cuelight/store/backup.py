"""A copy of the database as it stood at one commit, made while it is in use."""

import os
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from cuelight.drivers.private_files import sync_folder
from cuelight.protocol.errors import CuelightError
from cuelight.store.schema import migrations
from cuelight.system.disk import DURABLE_COMMITS


def back_up(
    database: Path, target: Path, add_to: Callable[[sqlite3.Connection, Path], object]
) -> None:
    """Copy the database. `add_to` is given the copy, and a folder for its own files."""
    if not database.exists():
        raise CuelightError("not_found", f"there is no {database} yet")
    if os.path.lexists(target):
        raise CuelightError("conflict", f"{target} exists already", "Choose another name.")
    if not target.parent.is_dir():
        raise CuelightError("usage", f"there is no folder {target.parent}")
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        (draft := Path(scratch, target.name)).touch(0o600)
        try:
            with (
                closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as source,
                closing(sqlite3.connect(draft)) as copy,
            ):
                copy.executescript(DURABLE_COMMITS)
                source.backup(copy)
                if copy.execute("PRAGMA user_version").fetchone()[0] == len(migrations()):
                    with copy:
                        add_to(copy, Path(scratch))
                (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.Error as error:
            verdict = str(error)
        if verdict != "ok":
            raise CuelightError("store_failed", f"{database} could not be copied: {verdict}")
        draft.replace(target)
    sync_folder(target.parent)
