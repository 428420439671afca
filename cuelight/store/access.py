"""The interface through which the supervisor reads and writes the store."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar, cast

from cuelight.language.redaction import Redactor
from cuelight.protocol.events import Event
from cuelight.store.connection import Connection
from cuelight.store.feed import Feed
from cuelight.store.transaction import Change, Transaction

P = ParamSpec("P")
T = TypeVar("T")


class Store:
    """Writes go to the store actor. Reads have their own connection, and wait for no write."""

    def __init__(self, submit: Callable[[Change], Awaitable[object]], reader: Connection) -> None:
        self._submit = submit
        self._reader = reader
        self.feed = Feed()

    def redacting(self, redactor: Redactor) -> "Store":
        """Return the same store for one run, whose secrets are hidden in the events it logs."""

        def submit(change: Change) -> Awaitable[object]:
            def redacted(tx: Transaction) -> object:
                tx.redactor = redactor
                return change(tx)

            return self._submit(redacted)

        store = Store(submit, self._reader)
        store.feed = self.feed
        return store

    async def write(
        self, change: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Commit a change, and return its value. Cancelling the wait does not cancel the change."""
        return cast("T", await self._submit(lambda tx: change(tx, *args, **kwargs)))

    async def read(
        self,
        query: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run `query` on one consistent view of the store."""

        def in_one_view(db: sqlite3.Connection) -> T:
            db.execute("BEGIN")
            try:
                return query(db, *args, **kwargs)
            finally:
                db.rollback()

        return await self._reader.run(in_one_view)

    async def until(
        self,
        holds: Callable[[sqlite3.Connection], object],
        *,
        run: str | None = None,
        session: str | None = None,
        after: Callable[[Event], bool] = lambda event: True,
    ) -> None:
        """Wait until a query holds, trying it after each event of one run or one session.

        With `after`, it is tried only after the events which that function picks.
        """
        changed = asyncio.Event()

        def hear(event: Event) -> None:
            if after(event):
                changed.set()

        with self.feed.listen(hear, run=run, session=session):
            while not await self.read(holds):
                await changed.wait()
                changed.clear()
