"""Checks that a database is ours to use, and brings it up to this release's format."""

import os
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from cuelight.protocol.errors import CuelightError
from cuelight.store.connection import damaged, reporting
from cuelight.system.disk import DURABLE_COMMITS

APPLICATION_ID = int.from_bytes(b"CueL")
MAX_CHECKED_BYTES = 16 * 2**20
"""Of a larger file only the header and schema are checked, so that a start takes no longer."""
OLDEST_SQLITE = (3, 35)
_EXTENSIONS = {
    "FTS5": "CREATE VIRTUAL TABLE tried USING fts5(text, tokenize = trigram)",
    "JSON": "SELECT json('1')",
}


def check_sqlite() -> None:
    """Refuse an SQLite that is too old, or was built without an extension that the store uses."""
    lack = "is too old" if sqlite3.sqlite_version_info < OLDEST_SQLITE else _missing_extension()
    if lack:
        raise CuelightError(
            "unavailable",
            f"this Python's SQLite, {sqlite3.sqlite_version}, {lack}",
            f"Cuelight needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, with FTS5 and "
            "JSON. Install it with a Python that has one, such as uv's or conda-forge's.",
        )


def _missing_extension() -> str | None:
    with closing(sqlite3.connect(":memory:")) as db:
        for name, statement in _EXTENSIONS.items():
            try:
                db.execute(statement)
            except sqlite3.DatabaseError:
                return f"was built without {name}"
    return None


def migrations() -> list[str]:
    """Return the scripts in order. A database's format is the number of them that it has had."""
    scripts = files(__package__).joinpath("migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda s: s.name)]


def format_of(path: Path) -> int:
    """Return a database's format, 0 if there is none. Raise if this release cannot use it."""
    check_sqlite()
    return _inspect(path, newest=len(migrations())) if path.exists() else 0


def prepare(path: Path) -> None:
    scripts, version = migrations(), format_of(path)
    if version == len(scripts):
        return
    os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(f"{DURABLE_COMMITS}; PRAGMA journal_mode = WAL")
        for number, script in enumerate(scripts[version:], version + 1):
            stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}"
            db.executescript(f"BEGIN IMMEDIATE;\n{script}\n{stamp}; COMMIT")


def _inspect(path: Path, newest: int) -> int:
    """Return the database's format. It opens read-only, since closing a writer changes the file."""
    with reporting(path), closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > newest:
            raise CuelightError(
                "store_newer",
                f"{path} was written by a newer release of Cuelight "
                f"(format {version}; this release knows up to {newest})",
                "Upgrade Cuelight, or use another --home. The file was not changed.",
            )
        ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if db.execute("SELECT count(*) FROM sqlite_schema").fetchone()[0] and not ours:
            raise damaged(path, "it belongs to another program")
        if path.stat().st_size <= MAX_CHECKED_BYTES:
            (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
            # SQLite 3.44 checks a full-text index last, by writing, which cannot be done here.
            if verdict != "ok" and not verdict.endswith("write a readonly database"):
                raise damaged(path, verdict)
        return version
