"""The SQL for a task's documents. Each is a series of revisions that never change."""

from sqlite3 import Connection

from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.tasks import Revision
from cuelight.store import rows
from cuelight.store.transaction import Transaction


def save(tx: Transaction, revision: Revision) -> None:
    rows.save(tx.db, "documents", ["task", "key", "revision"], revision)


def latest(db: Connection, task: str, key: str) -> int:
    """Return the number of a document's latest revision, or 0 if it has none."""
    query = "SELECT max(revision) FROM documents WHERE task = ? AND key = ?"
    return db.execute(query, (task, key)).fetchone()[0] or 0


def history(
    db: Connection, task: str, key: str, limit: int | None = None, offset: int = 0
) -> list[Revision]:
    if key not in (known := keys_of(db, task)):
        raise CuelightError("not_found", f"{task} has no document `{key}`{suggest(key, known)}")
    source = """documents WHERE task = ? AND key = ?
        ORDER BY revision DESC LIMIT coalesce(?, -1) OFFSET ?"""
    return rows.select(db, Revision, source, task, key, limit, offset)


def keys_of(db: Connection, task: str) -> tuple[str, ...]:
    query = "SELECT DISTINCT key FROM documents WHERE task = ? ORDER BY key"
    return tuple(key for (key,) in db.execute(query, (task,)))
