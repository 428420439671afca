"""The parent of the run actors. It wakes each when something that it may wait for has changed."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from operator import attrgetter
from sqlite3 import Connection

from cuelight.actors.deferred_mail import DeferredMail
from cuelight.actors.on_demand import OnDemandParent
from cuelight.actors.plain_steps import PlainSteps
from cuelight.actors.run import RunActor
from cuelight.actors.runtime import Actor
from cuelight.engine.rules.inputs import Facts, RunGivenUp
from cuelight.engine.rules.state import RunState
from cuelight.engine.rules.transition import apply
from cuelight.engine.store import runs, seats
from cuelight.features import READY_RUNS
from cuelight.protocol import events
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import Wake
from cuelight.protocol.records import ENDED
from cuelight.services import Services
from cuelight.store.transaction import Transaction


class RunsActor(OnDemandParent):
    hears = (
        *(events.RunChanged, events.ChildChanged, events.UsageChanged, events.QuestionChanged),
        *(events.SessionChanged, events.TurnEnded, events.TaskChanged, events.RoutineChanged),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._seats_changed = asyncio.Event()
        self._deferred_mail, self._plain_steps = DeferredMail(), PlainSteps(services.store)

    async def started(self) -> None:
        await super().started()
        feed = self.services.store.feed
        watching = feed.watch([events.StageChanged], attrgetter("agent"), self._seats_changed)
        self.resources.enter_context(watching)
        self.in_background(self._call_the_next_in_line())

    def create(self, name: str) -> Actor:
        return RunActor(self.services, name, self._deferred_mail, self._plain_steps)

    def busy(self, db: Connection) -> Iterable[str]:
        return runs.awake(db)

    def concerns(self, event: events.Event) -> Iterable[str | None]:
        match event:
            case events.TaskChanged() | events.RoutineChanged():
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
            case events.QuestionChanged(state=state) if state != "asked" and event.by != "cache":
                yield event.run_id

    async def _call_the_next_in_line(self) -> None:
        while await self._seats_changed.wait():
            self._seats_changed.clear()
            turns = await self.services.store.read(seats.turns, self.services.clock.now())
            ready = await self.services.store.read(READY_RUNS)
            for run_id in {*ready, *(turn.run_id for turn in turns)}:
                self.tell_self(Wake(run_id))

    async def gave_up(self, name: str, error: str) -> None:
        """Block the run in its actor's place, and let others have its seats."""

        def block(tx: Transaction) -> None:
            state = RunState.from_rows(*runs.load_rows(tx.db, name))
            runs.commit(tx, apply(state, RunGivenUp(error), Facts(now=tx.now)))
            seats.give_up_all(tx, name)

        with suppress(CuelightError):  # The store may be the very trouble.
            await self.services.store.write(block)
