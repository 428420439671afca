"""The run actor: commits each step of one run, and gives each attempt to a stage actor."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from sqlite3 import Connection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cuelight.actors.roster import Forward, Roster, Wake
from cuelight.actors.runtime import Actor, Address, Ask
from cuelight.actors.session import Look
from cuelight.actors.stage import Assignment, Ended, StageActor, Underway
from cuelight.actors.supervision import GaveUp, Policy, Supervising
from cuelight.actors.world import World
from cuelight.protocol.attempts import Attempt, Blocked
from cuelight.protocol.clock import Timer
from cuelight.protocol.definitions import Stage
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event, RunChanged, SessionChanged, TurnEnded
from cuelight.protocol.records import ENDED
from cuelight.protocol.stored import StoredStage
from cuelight.rules import progress
from cuelight.rules.progress import Begin, Halt
from cuelight.stages.seam import Site
from cuelight.store import environments, runs


class Cancel(Ask[None], frozen=True):
    """Answered once the cancellation is committed. The work is stopped after that."""


class Retry(Ask[bool], frozen=True):
    """False if the run is not blocked."""

    key: str


class Overdue(Struct, frozen=True):
    assignment: Assignment


class RunActor(Supervising):
    """Lives only while its run has something to do. A blocked run is a row and nothing more."""

    policy = Policy(strategy="one_for_one", max_restarts=3)

    def __init__(self, world: World, run_id: str) -> None:
        super().__init__(world.clock)
        self._world = world
        self._id = run_id
        self._assignment: Assignment | None = None
        self._deadline: Timer | None = None
        self._stirred = True
        """Whether a pane may have changed since the stage actor last began to look at it."""
        self.resources.callback(self._clear_deadline)

    async def started(self) -> None:
        world = self._world
        self._run, executions = await world.store.read(runs.load, self._id)
        self._last = executions[-1] if executions else None
        self._results = {e.name: progress.result_of(e) for e in executions if e.ended_at}
        self._site = Site(
            home=world.home,
            cwd=self._run.cwd,
            env=environments.load(world.home, self._id),
            store=world.store,
            clock=world.clock,
            refresh=lambda session: world.sessions.ask(Forward(session, Look())),
        )
        self._address = Address()
        self._address.bind(self)
        if self._run.status == "queued":
            await self._commit(None)
        await self._assign()

    def is_done(self) -> bool:
        return self._assignment is None

    async def receive(
        self, message: Wake | Cancel | Retry | Underway | Ended | Overdue | GaveUp
    ) -> object:
        last, now = self._last, self._clock.now()
        if self._run.status in ENDED or last is None:
            return False if isinstance(message, Retry) else None
        match message:
            case Underway(order) | Ended(order) | Overdue(order) if order is not self._assignment:
                pass
            case Wake():
                self._stirred = True
                if self._assignment is None:
                    await self._assign()
            case Underway(order, since):
                if last.status == "blocked":
                    await self._commit(last := progress.unblock(last, now))
                self._clear_deadline()
                deadline = since + timedelta(seconds=self._stage(last).timeout + last.paused)
                self._deadline = self._clock.call_later(
                    (deadline - now).total_seconds(), lambda: self.tell_self(Overdue(order))
                )
            case Ended(_, verdict):
                if not (isinstance(verdict, Blocked) and last.status == "blocked"):
                    await self._commit(progress.conclude(self._stage(last), last, verdict, now))
                await self._assign()
            case Overdue():
                await self._commit(replace(last, stopping="timeout"))
                await self._assign()
            case Cancel():
                await self._commit(replace(progress.unblock(last, now), stopping="cancel"))
                await self._assign()
            case Retry(key):
                if self._run.status != "blocked":
                    return False
                # If it is still `running`, an actor was given up, and the work may well be alive.
                again = last if last.status == "running" else progress.reattempt(last, now)
                await self._commit(again, key)
                await self._assign()
                return True
            case GaveUp(_, error):
                await self._world.store.write(runs.give_up, self._id, _given_up("stage", error))
                self._run = replace(self._run, status="blocked")
                await self._assign()
            case _:
                await super().receive(message)
        return None

    def _stage(self, execution: StoredStage) -> Stage:
        return progress.stage_at(self._run.snapshot, execution.place)

    def _context(self) -> dict[str, Any]:
        return {"run_id": self._id, "input": self._run.input, "stages": self._results}

    async def _commit(self, changed: StoredStage | None, key: str | None = None) -> None:
        """Store a change together with all that follows from it, up to the next stage's intent."""
        executions = [changed] if changed else []
        last, now = changed or self._last, self._clock.now()
        while True:
            if last and last.ended_at:
                self._results[last.name] = progress.result_of(last)
            step = progress.following(self._run.snapshot, last, self._context())
            if not isinstance(step, Begin):
                break
            number = last.number + 1 if last else 1
            last = progress.begin(self._run, number, step, now)
            executions.append(last)
        halt = step or Halt("running")
        await self._world.store.write(
            runs.advance, self._id, executions, halt.status, halt.reason, key
        )
        self._run, self._last = replace(self._run, status=halt.status), last

    async def _assign(self) -> None:
        """Put a stage actor on the current attempt, if there is anything for one to do."""
        self._assignment = None
        self._clear_deadline()
        await self.stop_children()
        status, last = self._run.status, self._last
        if status in ENDED:
            environments.remove(self._world.home, self._id)
        elif last and (status == "running" or (last.status == "blocked" and self._stirred)):
            self._stirred = False
            self._assignment = order = Assignment(self._attempt(last), stop=bool(last.stopping))
            self.child(last.name, lambda: StageActor(order, self._site, self._address))

    def _attempt(self, execution: StoredStage) -> Attempt:
        own = {"stage": execution.name, "attempt": execution.attempts}
        own |= {"faults": list(execution.faults), **progress.round_of(execution.place)}
        return Attempt(
            run_id=self._id,
            execution=execution.number,
            number=execution.attempts,
            stage=self._stage(execution),
            stage_started_at=execution.started_at,
            due_at=execution.due_at or execution.started_at,
            context=self._context() | own,
            briefed=progress.is_briefed(self._run.snapshot, execution.place),
        )

    def _clear_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()


class RunsActor(Roster):
    policy = Policy(strategy="one_for_one", max_restarts=5)

    def create(self, name: str) -> Actor:
        return RunActor(self.world, name)

    def busy(self, db: Connection) -> Iterable[str]:
        return runs.awake(db)

    def concerns(self, event: Event) -> str | None:
        match event:
            case RunChanged(status="queued") | SessionChanged() | TurnEnded():
                return event.run_id
        return None

    async def gave_up(self, name: str, error: str) -> None:
        with suppress(CuelightError):  # The store may be the very trouble.
            await self.world.store.write(runs.give_up, name, _given_up("run", error))


def _given_up(actor: str, error: str) -> str:
    return f"Cuelight's {actor} actor kept crashing, and was given up: {error}"
