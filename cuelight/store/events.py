"""Reads the event log."""

from sqlite3 import Connection

import msgspec
from msgspec.structs import replace

from cuelight.protocol.events import Event

_PAGE = 500
_decode = msgspec.json.Decoder(Event).decode


def page(db: Connection, run_id: str | None, after: int) -> list[Event]:
    """The next events after the cursor `after`: those of one run, or all."""
    where = "run_id = ?" if run_id else "? IS NULL"
    rows = db.execute(
        f"SELECT id, event FROM events WHERE {where} AND id > ? ORDER BY id LIMIT {_PAGE}",
        (run_id, after),
    )
    return [replace(_decode(event), id=cursor) for cursor, event in rows]
