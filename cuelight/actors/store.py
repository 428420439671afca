"""The store actor: the only writer."""

from typing import Any

from cuelight.actors.runtime import Actor
from cuelight.features import LISTENERS
from cuelight.protocol.errors import CuelightError
from cuelight.services import Services
from cuelight.store.connection import WRITER, Connection
from cuelight.store.transaction import Write, commit_group


class StoreActor(Actor):
    """Commits all the writes in its inbox together."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services

    async def started(self) -> None:
        self._connection = await Connection.open(self._services.home.database, WRITER)
        self.resources.push_async_callback(self._connection.close)

    async def receive(self, message: Write) -> None:
        others = self.take_waiting()
        writes = [message, *[envelope.message for envelope in others]]
        replies: list[Any] = [self.reply_later(), *[envelope.reply_to for envelope in others]]
        now = self._services.clock.now()
        try:
            changes, cursor = await self._connection.run(commit_group, writes, now, LISTENERS)
        except BaseException as error:
            crashed = CuelightError("store_failed", "the store crashed")
            for reply in replies:
                reply.fail(error if isinstance(error, CuelightError) else crashed)
            if isinstance(error, CuelightError):
                return
            raise
        for reply, tx in zip(replies, changes, strict=True):
            reply.fail(tx.error) if tx.error else reply.set(tx.value)
        events = [event for tx in changes for event in tx.events]
        self._services.store.feed.publish(events, cursor)
