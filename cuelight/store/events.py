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
    return _select(db, run_id, f"AND id > ? ORDER BY id LIMIT {_PAGE}", after)


def latest(db: Connection, run_id: str | None, limit: int, offset: int) -> list[Event]:
    return _select(db, run_id, "ORDER BY id DESC LIMIT ? OFFSET ?", limit, offset)


def _select(db: Connection, run_id: str | None, rest: str, *values: int) -> list[Event]:
    query = f"SELECT id, event FROM events WHERE {'run_id = ?' if run_id else '? IS NULL'} {rest}"
    return [replace(_decode(text), id=at) for at, text in db.execute(query, (run_id, *values))]


def log_once(tx: Transaction, key: str, event: Event) -> None:
    if not keys.recall(tx.db, "event", key):
        keys.remember(tx, "event", key, "logged")
        tx.log(replace(event, time=tx.now))
