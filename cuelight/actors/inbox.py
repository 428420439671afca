"""The inbox actor, which pushes whatever needs a person on each of the person's channels."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial

from cuelight.actors.runtime import Actor
from cuelight.protocol.mail import Wake
from cuelight.pushes import rounds
from cuelight.services import Services

_Round = Callable[[], Awaitable[datetime | None]]
_MAX_SLEEP = 60.0
"""A timer stands still while the machine is suspended."""


class InboxActor(Actor):
    """Has one task that queues pushes and one for each channel, so that none holds up another."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._woken: dict[str | None, asyncio.Event] = {}
        """The signal of each channel's task, and under None that of the task which queues."""

    async def started(self) -> None:
        self._wake(None, self._queue_new)

    def is_done(self) -> bool:
        return not self._tasks

    async def receive(self, message: Wake) -> None:
        self._wake(None, self._queue_new)

    async def _queue_new(self) -> datetime | None:
        channels, due_at = await rounds.queue_new(self._services)
        for channel in channels:
            self._wake(channel, partial(rounds.send_next, self._services, channel))
        return due_at

    def _wake(self, name: str | None, one_round: _Round) -> None:
        if name not in self._woken:
            self._woken[name] = asyncio.Event()
            self.in_background(self._repeat(name, one_round))
        self._woken[name].set()

    async def _repeat(self, name: str | None, one_round: _Round) -> None:
        """Do rounds until one leaves nothing waiting, and nothing has woken the task meanwhile."""
        clock, woken = self._services.clock, self._woken[name]
        while woken.is_set():
            woken.clear()
            if (due_at := await one_round()) is None:
                continue
            if (seconds := (due_at - clock.now()).total_seconds()) <= 0:
                woken.set()
                continue
            timer = clock.call_later(min(seconds, _MAX_SLEEP), woken.set)
            try:
                await woken.wait()
            finally:
                timer.cancel()
        del self._woken[name]
