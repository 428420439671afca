"""The parent of the run actors. It wakes each when something that it may wait for has changed."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection

from cuelight.actors.roster import Roster, Wake
from cuelight.actors.run import RunActor, given_up
from cuelight.actors.runtime import Actor
from cuelight.actors.supervision import Policy
from cuelight.actors.world import World
from cuelight.protocol import events
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import ENDED
from cuelight.store import runs, seats, tasks


class RunsActor(Roster):
    policy = Policy(strategy="one_for_one", max_restarts=5)

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._seats_changed = asyncio.Event()

    async def started(self) -> None:
        await super().started()
        self.in_background(self._call_the_next_in_line())

    def create(self, name: str) -> Actor:
        return RunActor(self.world, name)

    def busy(self, db: Connection) -> Iterable[str]:
        return runs.awake(db)

    def concerns(self, event: events.Event) -> Iterable[str | None]:
        if isinstance(event, events.StageChanged) and event.agent is None:
            return  # Most are, and concern nobody.
        match event:
            case events.StageChanged(agent=str()) | events.TaskChanged() | events.RoutineChanged():
                self._seats_changed.set()
            case events.RunChanged(status=status) if status == "blocked" or (
                event.task and status in ENDED
            ):
                self._seats_changed.set()
            case events.ChildChanged(item=None):  # An agent that waits for it lends its seat.
                self._seats_changed.set()
        match event:
            case events.RunChanged(status="queued") | events.ChildChanged() | events.UsageChanged():
                yield event.run_id
            case events.SessionChanged() | events.TurnEnded():
                yield event.run_id
            case events.QuestionChanged(state="timed_out" | "answered") if event.by != "cache":
                yield event.run_id

    async def _call_the_next_in_line(self) -> None:
        while await self._seats_changed.wait():
            self._seats_changed.clear()
            turns = await self.world.store.read(seats.turns, self.world.clock.now())
            ready = await self.world.store.read(tasks.ready)
            for run_id in {*ready, *(turn.run_id for turn in turns)}:
                self.tell_self(Wake(run_id))

    async def gave_up(self, name: str, error: str) -> None:
        with suppress(CuelightError):  # The store may be the very trouble.
            await self.world.store.write(runs.give_up, name, given_up("run", error))
