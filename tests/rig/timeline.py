"""A supervisor on the manual clock, which the CLI can reach."""

import asyncio
from datetime import datetime
from operator import attrgetter

import msgspec

from cuelight import Supervisor
from cuelight.testing import ManualClock


class Timeline:
    def __init__(self, box, start="2031-03-03T12:00:30Z"):
        self.box = box
        self.clock = ManualClock(datetime.fromisoformat(start))

    async def up(self, **workers):
        self.supervisor = Supervisor(serve=True, clock=self.clock)
        for name, worker in workers.items():
            self.supervisor.register(name, worker, idempotent=True)
        await self.supervisor.__aenter__()

    async def down(self):
        await self.supervisor.__aexit__()

    async def cli(self, *args, **options):
        return await asyncio.to_thread(self.box.cli, *args, **options)

    async def call(self, verb, *args, **options):
        """Call a verb by its name, such as `routines.show`, and return plain values."""
        return msgspec.to_builtins(await attrgetter(verb)(self.supervisor)(*args, **options))

    async def until(self, probe):
        """Poll, since a test may not know which event brings it about."""
        async with asyncio.timeout(30):
            while not (found := await probe()):
                await asyncio.sleep(0.003)
        return found

    async def tick(self, seconds, *, asleep=0):
        """Move on, and wait until the scheduler has dealt with all that is due by then."""
        self.clock.jump(asleep)
        self.clock.advance(seconds)

        async def is_level():
            self.clock.advance(0)
            routines = await self.supervisor.routines.list()
            return all(r.next_at is None or r.next_at > self.clock.now() for r in routines)

        await self.until(is_level)

    async def history(self, name="r"):
        """Oldest first."""
        return (await self.call("routines.history", name, 1000))[::-1]

    async def stands(self, *statuses, name="r"):
        async def matches():
            found = await self.history(name)
            return [firing["status"] for firing in found] == list(statuses) and found

        try:
            return await self.until(matches)
        except TimeoutError:
            fates = [(firing["status"], firing["reason"]) for firing in await self.history(name)]
            raise AssertionError(f"the history is {fates}") from None
