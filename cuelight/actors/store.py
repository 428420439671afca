"""The store actor: the only writer."""

from typing import Any

from msgspec import Struct

from cuelight.actors.runtime import Actor, Ask, Future
from cuelight.actors.world import World
from cuelight.protocol.errors import CuelightError
from cuelight.store.connection import WRITER, Connection
from cuelight.store.transaction import Change, Result, commit_group


class Write(Ask[Any], frozen=True):
    change: Change


class Flush(Struct, frozen=True):
    pass


class StoreActor(Actor):
    """A group needs no timer: `Flush` joins the inbox behind the writes that are already there."""

    def __init__(self, world: World) -> None:
        super().__init__()
        self._world = world
        self._group: list[tuple[Change, Future[Any]]] = []

    async def started(self) -> None:
        self._connection = await Connection.open(self._world.home.database, WRITER)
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
        changes, now = [change for change, _ in group], self._world.clock.now()
        results = [Result(error=CuelightError("store_failed", "the store crashed"))] * len(group)
        try:
            results = await self._connection.run(lambda db: commit_group(db, changes, now))
        except CuelightError as error:
            results = [Result(error=error)] * len(group)
        finally:
            for (_, reply), result in zip(group, results, strict=True):
                reply.fail(result.error) if result.error else reply.set(result.value)
        self._world.store.feed.publish(event for result in results for event in result.events)
