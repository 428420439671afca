"""The interface through which the supervisor reads and writes the store."""

import asyncio
import sqlite3
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, TypeVar

from cuelight.language.redaction import Redactor
from cuelight.protocol.events import Event
from cuelight.protocol.mail import Mailbox
from cuelight.store.connection import Reader
from cuelight.store.feed import ALL_TYPES, Feed
from cuelight.store.transaction import Transaction, Write

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Store:
    """Writes go to the store actor. Reads have their own connection, and wait for no write."""

    _writer: Mailbox
    _reader: Reader
    feed: Feed = field(default_factory=Feed)
    _redactor: Redactor | None = None

    def redacting(self, redactor: Redactor) -> "Store":
        """Return the same store for one run, whose secrets are hidden in the events it logs."""
        return Store(self._writer, self._reader, self.feed, redactor)

    async def write(
        self, change: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Commit a change, and return its value. Cancelling the wait does not cancel the change."""
        value: T = await self._writer.ask(Write(change, args, kwargs, self._redactor))
        return value

    async def read(
        self,
        query: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run `query` on one consistent view of the store."""
        return await self._reader.read(lambda db: query(db, *args, **kwargs))

    async def until(
        self,
        holds: Callable[[sqlite3.Connection], object],
        *,
        run: str | None = None,
        session: str | None = None,
        types: Collection[type[Event]] = ALL_TYPES,
        after: Callable[[Any], bool] = lambda event: True,
    ) -> None:
        """Wait until a query holds, trying it after each event of one run or one session.

        It is tried only after events of these `types` which the function `after` picks.
        """
        changed = asyncio.Event()

        def hear(event: Event) -> None:
            if after(event):
                changed.set()

        with self.feed.listen(hear, types, run=run, session=session):
            while not await self.read(holds):
                await changed.wait()
                changed.clear()
