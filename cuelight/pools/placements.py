"""Where the attempts that were offered to pools have gone."""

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
    AND s.number = execution AND total_attempts = placements.number
    AND ended_at IS NULL AND stopping IS NULL"""
_IS_CURRENT = f"EXISTS ({_ITS_STAGE})"
_IS_UNDER_WAY = f"EXISTS ({_ITS_STAGE} AND status != 'lost')"


class _Own(Struct):
    name: str


def own_name(tx: Transaction) -> str:
    """What Temporal knows this home as. A home that has lost its memory is another machine."""
    if (own := settings.find(tx.db, "machine", _Own)) is None:
        own = _Own(f"{socket.gethostname().partition('.')[0]}-{secrets.token_hex(3)}")
        settings.save(tx, "machine", own)
    return own.name


def offer(tx: Transaction, fresh: Placement) -> Placement:
    if (known := find(tx.db, fresh.attempt)) is None:
        rows.save(tx.db, "placements", ["attempt"], fresh)
    return known or fresh


def place(tx: Transaction, attempt: str, event: Placed) -> bool:
    """False if it is being stopped: its release, which names no machine, may be under way."""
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
    """Those that wait or run. One that is lost does neither."""
    return rows.select(db, Placement, f"placements WHERE NOT released AND {_IS_UNDER_WAY}")


def outlived(db: Connection) -> list[Placement]:
    """Those whose attempt is over or is being stopped, and whose machine has yet to hear of it."""
    return rows.select(db, Placement, f"placements WHERE NOT released AND NOT {_IS_CURRENT}")
