"""The SQL for items: the lines and labelled issues that a routine has fired for, once each."""

from sqlite3 import Connection

from cuelight.protocol.routines import StoredFiring
from cuelight.store.transaction import Transaction


def is_known(db: Connection, routine_id: str, item: str) -> bool:
    query = "SELECT 1 FROM routine_items WHERE routine = ? AND item = ?"
    return bool(db.execute(query, (routine_id, item)).fetchone())


def remember(tx: Transaction, firing: StoredFiring) -> None:
    tx.db.execute("INSERT INTO routine_items VALUES (?, ?)", (firing.routine, firing.item))


def forget(tx: Transaction, firing: StoredFiring) -> None:
    """Let a firing's item count as new again."""
    query = "DELETE FROM routine_items WHERE routine = ? AND item = ?"
    tx.db.execute(query, (firing.routine, firing.item))
