"""One change to the store, and the commit that a group of changes shares.

A change that only `put`s rows and logs events is data: its rows are written together with those of
its neighbours, one `executemany` for each statement. A change that uses `db` runs in a savepoint.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct

from cuelight.language.redaction import Redactor
from cuelight.protocol import codec
from cuelight.protocol.events import Event
from cuelight.protocol.mail import ActorRequest
from cuelight.store.connection import concerns_the_file

Listeners = Mapping[type, Sequence[Callable[["Transaction", Any], object]]]
_Rows = tuple[str, Sequence[Sequence[object]]]
"""A statement, and its values for each row."""

_LOG = "INSERT INTO events (run_id, event) VALUES (?, ?)"
_BEGIN_AGAIN = ("ROLLBACK", "BEGIN IMMEDIATE")
_UNDO_BATCH = ("ROLLBACK TO batch", "RELEASE batch")


class Write(ActorRequest[Any], frozen=True, gc=False):
    """Asks the store actor to call `change(tx, *args, **kwargs)`, and to commit."""

    change: Callable[..., object]
    args: tuple[Any, ...] = ()
    kwargs: dict[str, Any] = {}
    redactor: Redactor | None = None


class Transaction:
    """One change. Once its group has committed, it has either a `value` or an `error`."""

    value: object = None
    error: Exception | None = None
    redactor: Redactor | None = None

    def __init__(
        self,
        db: sqlite3.Connection,
        now: datetime,
        listeners: Listeners,
        batch: "_Batch | None" = None,
    ) -> None:
        self.unbatched = db
        """The connection, for reading what cannot have been `put` by this change or its group."""
        self.now = now
        self.events: list[Event] = []
        """What it has logged. Each gets its `id` only as it is published."""
        self.rows: list[_Rows] = []
        self.batch = batch
        """Where its rows wait. None once it has used `db`, and so writes each row at once."""
        self._listeners = listeners

    @property
    def db(self) -> sqlite3.Connection:
        """The connection, which shows all that has been written so far."""
        db = self.unbatched
        if self.batch:
            self.batch.write()
            self.batch = None
            db.execute("SAVEPOINT change")
            for rows in self.rows:
                db.executemany(*rows)
        return db

    def put(self, statement: str, values: Sequence[object]) -> None:
        """Write a row, by a statement whose order among other statements does not matter."""
        self.put_all(statement, (values,))

    def put_all(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        if self.batch:
            self.rows.append((statement, rows))
        else:
            self.unbatched.executemany(statement, rows)

    def announce(self, change: Struct) -> list[Any]:
        """Tell the listeners of a change, one of `protocol/changes.py`. Return any replies."""
        replies = [listener(self, change) for listener in self._listeners.get(type(change), ())]
        return [reply for reply in replies if reply is not None]

    def log(self, event: Event) -> None:
        if self.redactor:
            event = self.redactor.record(event, "output")
        self.log_all([event])

    def log_all(self, events: Sequence[Event]) -> None:
        """Log events from which any secrets have been taken."""
        self.put_all(_LOG, [(event.run_id, codec.encode(event).decode()) for event in events])
        self.events += events

    def fail(self, error: Exception) -> None:
        """Record the error that undid this change. Raise it if it has undone the whole group."""
        if concerns_the_file(error) or not self.unbatched.in_transaction:
            raise error
        self.error, self.events = error, []


class _Batch:
    """The changes whose rows have yet to be written."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._changes_before = db.total_changes
        self.changes: list[Transaction] = []

    def write(self) -> None:
        """Write the rows. If one is refused, write each change alone, to find which."""
        changes, self.changes = self.changes, []
        if changes and self._refusal(changes):
            for tx in changes:
                if error := self._refusal([tx]):
                    tx.fail(error)

    def _refusal(self, changes: Sequence[Transaction]) -> Exception | None:
        by_statement: dict[str, list[Sequence[object]]] = defaultdict(list)
        for tx in changes:
            for statement, rows in tx.rows:
                by_statement[statement] += rows
        # A savepoint copies each page that changes, so the group's first rows go without one.
        db, is_first = self._db, self._db.total_changes == self._changes_before
        if not is_first:
            db.execute("SAVEPOINT batch")
        try:
            for statement, rows in by_statement.items():
                db.executemany(statement, rows)
        except Exception as error:
            if concerns_the_file(error) or not db.in_transaction:
                raise
            for statement in _BEGIN_AGAIN if is_first else _UNDO_BATCH:
                db.execute(statement)
            return error
        if not is_first:
            db.execute("RELEASE batch")
        return None


def commit_group(
    db: sqlite3.Connection, writes: Sequence[Write], now: datetime, listeners: Listeners
) -> tuple[list[Transaction], int]:
    """Make changes under one fsync. A change that raises is undone alone.

    Also return the cursor of the last event before them. Their own events follow it one by one.
    """
    db.execute("BEGIN IMMEDIATE")
    try:
        [(cursor,)] = db.execute("SELECT coalesce(max(id), 0) FROM events")
        batch = _Batch(db)
        changes = [_make(write, Transaction(db, now, listeners, batch)) for write in writes]
        batch.write()
        db.execute("COMMIT")
    finally:
        db.rollback()
    return changes, cursor


def _make(write: Write, tx: Transaction) -> Transaction:
    tx.redactor = write.redactor
    try:
        tx.value = write.change(tx, *write.args, **write.kwargs)
        if tx.batch:
            tx.batch.changes.append(tx)
    except Exception as error:  # noqa: BLE001 - the change's sender gets it
        tx.fail(error)
        if not tx.batch:
            tx.db.execute("ROLLBACK TO change")
    if not tx.batch:
        tx.db.execute("RELEASE change")
    return tx
