"""A copy of the database as it stood at one commit, made while it is in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from cuelight.protocol.errors import CuelightError
from cuelight.store.private import sync_folder


def back_up(database: Path, target: Path) -> None:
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
                source.backup(copy)
                (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.Error as error:
            verdict = str(error)
        if verdict != "ok":
            raise CuelightError("store_failed", f"{database} could not be copied: {verdict}")
        draft.replace(target)
    sync_folder(target.parent)
