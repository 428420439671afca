"""The client of a home's supervisor for a program that runs an event loop."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import closing, nullcontext, suppress
from functools import lru_cache, partial
from typing import Self, TypeVar, Unpack, cast

from cuelight.api.places import Folder, Place, Where
from cuelight.api.top import Verbs
from cuelight.api.verbs import Awaiting
from cuelight.connection import SupervisorConnection, Wait
from cuelight.protocol.events import Event
from cuelight.protocol.requests import Request

T = TypeVar("T")

_MAX_CALLS = 64
"""How many calls hold a connection at once, besides waits and streams. The others queue."""


class AsyncClient(Verbs[Awaiting]):
    """`Client` with verbs to await. Any number may be under way at once, and any be cancelled."""

    def __init__(self, home: Folder | None = None, **where: Unpack[Where]) -> None:
        place = Place().moved(where)
        self._connections = _Connections(partial(SupervisorConnection, place.home(home), place.env))
        super().__init__(self._connections, place)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for connection in self._connections.unread:
            connection.close()


class _Connections:
    """Gives each call a connection of its own, which ends with that call."""

    def __init__(self, connect: Callable[[], SupervisorConnection]) -> None:
        self._connect = connect
        self._room = lru_cache(maxsize=1)(lambda loop: asyncio.Semaphore(_MAX_CALLS))
        """A semaphore belongs to one loop, and a client may outlive its first."""
        self.unread: set[SupervisorConnection] = set()
        """The connections of the streams whose next event nobody awaits."""

    async def call(self, request: Request[T]) -> T:
        async with nullcontext() if request.waits else self._room(asyncio.get_running_loop()):
            with self._connect() as connection, closing(connection.exchange(request)) as steps:
                try:
                    while True:
                        if isinstance(step := next(steps), Wait):
                            await _wait(step)
                except StopIteration as end:
                    return cast("T", end.value)

    async def events(self, request: Request[None]) -> AsyncGenerator[Event, None]:
        with self._connect() as connection, closing(connection.exchange(request)) as steps:
            for step in steps:
                if isinstance(step, Wait):
                    await _wait(step)
                    continue
                self.unread.add(connection)
                try:
                    yield step
                finally:
                    self.unread.discard(connection)
                await asyncio.sleep(0)  # A long history must not keep the loop to itself.


async def _wait(wait: Wait) -> None:
    if wait.descriptor is None:
        return await asyncio.sleep(wait.seconds or 0)
    loop, ready = asyncio.get_running_loop(), asyncio.Event()
    (loop.add_writer if wait.to_write else loop.add_reader)(wait.descriptor, ready.set)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(wait.seconds):
                await ready.wait()
    finally:
        (loop.remove_writer if wait.to_write else loop.remove_reader)(wait.descriptor)
