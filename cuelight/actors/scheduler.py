"""The scheduler: does what falls due while nothing else is awake, and otherwise sleeps."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

from cuelight.actors.log import log
from cuelight.actors.runtime import Actor
from cuelight.actors.world import World
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.events import Event, QuestionChanged
from cuelight.store import questions

_MAX_SLEEP = 60.0
"""A timer stands still while the machine is suspended, and knows of no change to the wall clock."""

Spawn = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]


class Duty(NamedTuple):
    concerns: Callable[[Event], object]
    carry_out: Callable[[Spawn], Awaitable[datetime | None]]
    """Does all that the store says is due, and returns when more will be."""


class SchedulerActor(Actor):
    """Each duty has a task of its own, so that a slow one holds up no other."""

    def __init__(self, world: World, duties: Callable[[], Sequence[Duty]]) -> None:
        super().__init__()
        self._world = world
        self._duties = [Duty(_has_a_deadline, partial(_expire_questions, world)), *duties()]

    async def started(self) -> None:
        for duty in self._duties:
            self.in_background(self._keep(duty))

    async def _keep(self, duty: Duty) -> None:
        clock, stirred = self._world.clock, asyncio.Event()

        def hear(event: Event) -> None:
            if duty.concerns(event):
                stirred.set()

        with self._world.store.feed.listen(hear):
            while True:
                stirred.clear()
                try:
                    due = await duty.carry_out(self.in_background)
                except (CuelightError, OSError) as error:
                    if outage(error):
                        raise
                    log.warning("the scheduler will try again", why=str(error))
                    due = clock.now() + timedelta(seconds=_MAX_SLEEP)
                seconds = min((due - clock.now()).total_seconds(), _MAX_SLEEP) if due else 0
                timer = clock.call_later(seconds, stirred.set) if due else None
                try:
                    await stirred.wait()
                finally:
                    if timer:
                        timer.cancel()


def _has_a_deadline(event: Event) -> bool:
    return isinstance(event, QuestionChanged) and bool(event.deadline) and event.state == "asked"


async def _expire_questions(world: World, spawn: Spawn) -> datetime | None:
    while (due := await world.store.read(questions.next_deadline)) and due <= world.clock.now():
        await world.store.write(questions.expire)
    return due
