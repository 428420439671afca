"""The event log."""

from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.protocol import codec
from cuelight.protocol.events import Event
from cuelight.store import keys
from cuelight.store.transaction import Transaction

_PAGE = 500
_decode = codec.decoder(Event).decode


def page(db: Connection, run_id: str | None, after: int) -> list[Event]:
    """Return the next events after the cursor `after`: those of one run, or all."""
    where = "run_id = ?" if run_id else "? IS NULL"
    rows = db.execute(
        f"SELECT id, event FROM events WHERE {where} AND id > ? ORDER BY id LIMIT {_PAGE}",
        (run_id, after),
    )
    return [replace(_decode(event), id=cursor) for cursor, event in rows]


def latest(db: Connection, run_id: str | None, limit: int, offset: int) -> list[Event]:
    where = "run_id = ?" if run_id else "? IS NULL"
    query = f"SELECT id, event FROM events WHERE {where} ORDER BY id DESC LIMIT ? OFFSET ?"
    return [
        replace(_decode(e), id=cursor) for cursor, e in db.execute(query, (run_id, limit, offset))
    ]


def log_once(tx: Transaction, key: str, event: Event) -> None:
    if not keys.recall(tx.db, "event", key):
        keys.remember(tx, "event", key, "logged")
        tx.log(replace(event, time=tx.now))
