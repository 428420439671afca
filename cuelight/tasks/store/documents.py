"""A task's documents, each a line of revisions that never change."""

from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.tasks import Revision
from cuelight.store import rows
from cuelight.store.transaction import Transaction


def put(tx: Transaction, draft: Revision, base: int | None) -> Revision:
    """`base` is the revision that its writer began from, which must still be the latest."""
    query = "SELECT max(revision) FROM documents WHERE task = ? AND key = ?"
    (latest,) = tx.db.execute(query, (draft.task, draft.key)).fetchone()
    if latest != (base or None):
        stands = f"is at revision {latest}" if latest else "does not exist yet"
        hint = f"Read it, and write again with {latest} as the base." if latest else "Give no base."
        raise CuelightError("conflict", f"the document `{draft.key}` {stands}", hint)
    written = replace(draft, revision=(latest or 0) + 1, written_at=tx.now)
    rows.save(tx.db, "documents", ["task", "key", "revision"], written)
    return written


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
