"""The store actor: the only writer."""

from typing import Any

from msgspec import Struct

from cuelight.actors.runtime import Actor, Future
from cuelight.features import LISTENERS
from cuelight.protocol.errors import CuelightError
from cuelight.services import Services
from cuelight.store.connection import WRITER, Connection
from cuelight.store.transaction import Write, commit_group


class Flush(Struct, frozen=True):
    pass


class StoreActor(Actor):
    """Commits all waiting writes together: `Flush` joins the inbox behind them."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._writes: list[Write] = []
        self._replies: list[Future[Any]] = []

    async def started(self) -> None:
        self._connection = await Connection.open(self._services.home.database, WRITER)
        self.resources.push_async_callback(self._connection.close)
        self.resources.push_async_callback(self._flush)

    async def receive(self, message: Write | Flush) -> None:
        if isinstance(message, Write):
            if not self._writes:
                self.tell_self(Flush())
            self._writes.append(message)
            self._replies.append(self.reply_later())
        else:
            await self._flush()

    async def _flush(self) -> None:
        writes, replies, self._writes, self._replies = self._writes, self._replies, [], []
        if not writes:
            return
        now = self._services.clock.now()
        try:
            changes = await self._connection.run(commit_group, writes, now, LISTENERS)
        except BaseException as error:
            crashed = CuelightError("store_failed", "the store crashed")
            for reply in replies:
                reply.fail(error if isinstance(error, CuelightError) else crashed)
            if isinstance(error, CuelightError):
                return
            raise
        for reply, tx in zip(replies, changes, strict=True):
            reply.fail(tx.error) if tx.error else reply.set(tx.value)
        self._services.store.feed.publish([event for tx in changes for event in tx.events])
