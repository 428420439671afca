"""Switches that hold for the whole home."""

from sqlite3 import Connection

from cuelight.protocol.events import PauseChanged
from cuelight.store.transaction import Transaction


def is_paused(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM switches WHERE name = 'paused'").fetchone() is not None


def set_paused(tx: Transaction, paused: bool) -> None:
    if paused == is_paused(tx.db):
        return
    tx.db.execute("DELETE FROM switches WHERE name = 'paused'")
    if paused:
        tx.db.execute("INSERT INTO switches VALUES ('paused', ?)", (tx.now.isoformat(),))
    tx.log(PauseChanged(time=tx.now, paused=paused))
