"""Stores what a session with no run has used, together with how far its logs are paid for."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from sqlite3 import Connection

from cuelight.protocol.activity import combined
from cuelight.protocol.changes import SessionUsageRecorded
from cuelight.protocol.costs import Charge
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.sessions.store import sessions
from cuelight.store import rows
from cuelight.store.transaction import Transaction


def counted(db: Connection, logs: Iterable[str]) -> dict[str, int]:
    """Return the offset up to which each log is paid for. A log that is new is left out."""
    query = "SELECT log, counted FROM metered_logs WHERE log IN (SELECT value FROM json_each(?))"
    return dict(db.execute(query, (rows.to_json(list(logs)),)).fetchall())


def record(
    tx: Transaction,
    session: StoredSession,
    project: str,
    charges: Sequence[Charge],
    before: Mapping[str, int],
    after: Mapping[str, int],
) -> bool:
    """Charge a session for its logs between two sets of offsets.

    Return False, and store nothing, if another session has paid for some of that meanwhile.
    """
    if counted(tx.db, after) != before:
        return False
    moved = after.items() - before.items()
    tx.db.executemany("INSERT OR REPLACE INTO metered_logs VALUES (?, ?)", moved)
    if charges:
        had = sessions.get(tx.db, session.name).usage
        sessions.update(tx, session.name, usage=reduce(combined, (c.usage for c in charges), had))
    for charge in charges:
        tx.announce(SessionUsageRecorded(session, project, charge))
    return True
