"""The SQL for placements: which pool and machine each remote attempt has gone to."""

import secrets
import socket
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol.definitions import Temporal
from cuelight.protocol.events import Placed
from cuelight.protocol.pools import Placement
from cuelight.store import rows, settings
from cuelight.store.transaction import Transaction

_ITS_STAGE = """SELECT 1 FROM stages s WHERE s.run_id = placements.run_id
    AND s.number = placements.execution
    AND json_extract(s.execution, '$.total_attempts') = placements.number
    AND json_extract(s.execution, '$.ended_at') IS NULL
    AND json_extract(s.execution, '$.stopping') IS NULL"""
_IS_CURRENT = f"EXISTS ({_ITS_STAGE})"
_IS_UNDER_WAY = f"EXISTS ({_ITS_STAGE} AND status != 'lost')"


class _Own(Struct):
    name: str


def machine_name(tx: Transaction) -> str:
    """Return this home's name in Temporal. A home with a new database gets a new name."""
    if (own := settings.find(tx.db, "machine", _Own)) is None:
        own = _Own(f"{socket.gethostname().partition('.')[0]}-{secrets.token_hex(3)}")
        settings.save(tx, "machine", own)
    return own.name


def offer(tx: Transaction, fresh: Placement) -> Placement:
    if (known := find(tx.db, fresh.attempt)) is None:
        rows.save(tx.db, "placements", ["attempt"], fresh)
    return known or fresh


def place(tx: Transaction, attempt: str, event: Placed) -> bool:
    """Bind an attempt to a machine. Return False if the attempt is already being stopped."""
    query = f"UPDATE placements SET machine = ? WHERE attempt = ? AND {_IS_CURRENT}"
    if is_placed := bool(tx.db.execute(query, (event.machine, attempt)).rowcount):
        tx.log(replace(event, time=tx.now))
    return is_placed


def release(tx: Transaction, attempt: str) -> None:
    tx.db.execute("UPDATE placements SET released = 1 WHERE attempt = ?", (attempt,))


def find(db: Connection, attempt: str) -> Placement | None:
    return rows.first(db, Placement, "placements WHERE attempt = ?", attempt)


def has_used(db: Connection, temporal: Temporal) -> bool:
    latest = "placements GROUP BY temporal"
    return any(placement.temporal == temporal for placement in rows.select(db, Placement, latest))


def current(db: Connection) -> list[Placement]:
    """Return the placements whose attempts wait or run. A lost attempt does neither."""
    return rows.select(db, Placement, f"placements WHERE NOT released AND {_IS_UNDER_WAY}")


def to_release(db: Connection) -> list[Placement]:
    """Return the placements whose attempt is over or stopping, and whose machine is not told."""
    return rows.select(db, Placement, f"placements WHERE NOT released AND NOT {_IS_CURRENT}")
