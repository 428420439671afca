"""The scheduler: does what falls due while nothing else is awake, and otherwise sleeps."""

import asyncio
from datetime import timedelta

from cuelight import features
from cuelight.actors.runtime import Actor
from cuelight.log import log
from cuelight.protocol.errors import CuelightError, outage
from cuelight.services import Duty, Services

_MAX_SLEEP = 60.0
"""A timer stands still while the machine is suspended, and knows of no change to the wall clock."""


class SchedulerActor(Actor):
    """Runs each duty in a task of its own, so that a slow one holds up no other."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._duties = features.duties(services)

    async def started(self) -> None:
        for duty in self._duties:
            self.in_background(self._keep(duty))

    async def _keep(self, duty: Duty) -> None:
        clock, stirred = self._services.clock, asyncio.Event()
        with self._services.store.feed.watch(duty.hears, duty.concerns, stirred):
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
