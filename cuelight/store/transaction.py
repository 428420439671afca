"""One change to the store, and the commit that a group of changes shares."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cuelight.language.redaction import Redactor
from cuelight.protocol.events import Event
from cuelight.store.connection import concerns_the_file
from cuelight.store.rows import to_json


class Transaction:
    def __init__(self, db: sqlite3.Connection, now: datetime, listeners: "Listeners") -> None:
        self._listeners = listeners
        self.db = db
        self.now = now
        self.events: list[Event] = []
        self.redactor: Redactor | None = None

    def announce(self, change: Struct) -> None:
        """Tell the listeners of a change, which is one of `protocol/changes.py`."""
        for listener in self._listeners.get(type(change), ()):
            listener(self, change)

    def log(self, event: Event) -> None:
        if self.redactor:
            event = self.redactor.record(event, "output")
        cursor = self.db.execute(
            "INSERT INTO events (run_id, event) VALUES (?, ?)", (event.run_id, to_json(event))
        )
        self.events.append(replace(event, id=cursor.lastrowid))


Listeners = Mapping[type, Sequence[Callable[[Transaction, Any], None]]]
Change = Callable[[Transaction], object]


class ChangeOutcome(Struct, frozen=True):
    value: object = None
    events: Sequence[Event] = ()
    error: Exception | None = None


def commit_group(
    db: sqlite3.Connection, changes: Sequence[Change], now: datetime, listeners: Listeners
) -> list[ChangeOutcome]:
    """Apply `changes` under one fsync. A change that raises is undone alone."""
    db.execute("BEGIN IMMEDIATE")
    try:
        results = [_apply(change, Transaction(db, now, listeners)) for change in changes]
        db.execute("COMMIT")
    finally:
        db.rollback()
    return results


def _apply(change: Change, tx: Transaction) -> ChangeOutcome:
    tx.db.execute("SAVEPOINT change")
    try:
        result = ChangeOutcome(change(tx), tx.events)
    except Exception as error:
        if concerns_the_file(error) or not tx.db.in_transaction:
            raise  # A full disk rolls back the whole group, the earlier changes too.
        tx.db.execute("ROLLBACK TO change")
        result = ChangeOutcome(error=error)
    tx.db.execute("RELEASE change")
    return result
