"""Stores what a person has set for the whole home."""

from datetime import datetime
from sqlite3 import Connection
from typing import TypeVar

import msgspec
from msgspec import Struct

from cuelight.protocol.events import PauseChanged
from cuelight.store import rows
from cuelight.store.transaction import Transaction

S = TypeVar("S", bound=Struct)


def find(db: Connection, name: str, kind: type[S]) -> S | None:
    found = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return msgspec.json.decode(found[0], type=kind) if found else None


def save(tx: Transaction, name: str, value: Struct | None) -> None:
    tx.db.execute("DELETE FROM settings WHERE name = ?", (name,))
    if value is not None:
        tx.db.execute("INSERT INTO settings VALUES (?, ?)", (name, rows.to_json(value)))


class _Pause(Struct, frozen=True):
    since: datetime


def is_paused(db: Connection) -> bool:
    return find(db, "pause", _Pause) is not None


def set_paused(tx: Transaction, paused: bool) -> None:
    if paused != is_paused(tx.db):
        save(tx, "pause", _Pause(tx.now) if paused else None)
        tx.log(PauseChanged(time=tx.now, paused=paused))
