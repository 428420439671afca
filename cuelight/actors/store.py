"""The store actor: the only writer."""

from typing import Any

from msgspec import Struct

from cuelight.actors.runtime import Actor, Future
from cuelight.features import LISTENERS
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import ActorRequest
from cuelight.services import Services
from cuelight.store.connection import WRITER, Connection
from cuelight.store.transaction import Change, ChangeOutcome, commit_group


class Write(ActorRequest[Any], frozen=True):
    change: Change


class Flush(Struct, frozen=True):
    pass


class StoreActor(Actor):
    """Commits all waiting writes together: `Flush` joins the inbox behind them."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._group: list[tuple[Change, Future[Any]]] = []

    async def started(self) -> None:
        self._connection = await Connection.open(self._services.home.database, WRITER)
        self.resources.push_async_callback(self._connection.close)
        self.resources.push_async_callback(self._flush)

    async def receive(self, message: Write | Flush) -> None:
        match message:
            case Write(change):
                if not self._group:
                    self.tell_self(Flush())
                self._group.append((change, self.reply_later()))
            case Flush():
                await self._flush()
            case _:
                await super().receive(message)

    async def _flush(self) -> None:
        group, self._group = self._group, []
        if not group:
            return
        changes, now = [change for change, _ in group], self._services.clock.now()
        results = [ChangeOutcome(error=CuelightError("store_failed", "the store crashed"))] * len(
            group
        )
        try:
            results = await self._connection.run(
                lambda db: commit_group(db, changes, now, LISTENERS)
            )
        except CuelightError as error:
            results = [ChangeOutcome(error=error)] * len(group)
        finally:
            for (_, reply), result in zip(group, results, strict=True):
                reply.fail(result.error) if result.error else reply.set(result.value)
        self._services.store.feed.publish(event for result in results for event in result.events)
