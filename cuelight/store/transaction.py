"""One change to the store, and the commit that a group of changes shares."""

import sqlite3
from collections.abc import Callable, Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol.events import Event
from cuelight.rules.redaction import Redactor
from cuelight.store.connection import concerns_the_file
from cuelight.store.rows import to_json


class Transaction:
    def __init__(self, db: sqlite3.Connection, now: datetime) -> None:
        self.db = db
        self.now = now
        self.events: list[Event] = []
        self.redactor: Redactor | None = None

    def log(self, event: Event) -> None:
        if self.redactor:
            event = self.redactor.record(event, "output")
        cursor = self.db.execute(
            "INSERT INTO events (run_id, event) VALUES (?, ?)", (event.run_id, to_json(event))
        )
        self.events.append(replace(event, id=cursor.lastrowid))


Change = Callable[[Transaction], object]


class Result(Struct, frozen=True):
    value: object = None
    events: Sequence[Event] = ()
    error: Exception | None = None


def commit_group(db: sqlite3.Connection, changes: Sequence[Change], now: datetime) -> list[Result]:
    """Apply `changes` under one fsync. One that raises is undone alone."""
    db.execute("BEGIN IMMEDIATE")
    try:
        results = [_apply(change, Transaction(db, now)) for change in changes]
        db.execute("COMMIT")
    finally:
        db.rollback()
    return results


def _apply(change: Change, tx: Transaction) -> Result:
    tx.db.execute("SAVEPOINT change")
    try:
        result = Result(change(tx), tx.events)
    except Exception as error:
        if concerns_the_file(error) or not tx.db.in_transaction:
            raise  # A full disk rolls back the whole group, the earlier changes too.
        tx.db.execute("ROLLBACK TO change")
        result = Result(error=error)
    tx.db.execute("RELEASE change")
    return result
