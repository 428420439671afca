"""The run actor: commits each step of one run, and gives each attempt to a stage actor."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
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
from cuelight.protocol.attempts import Attempt, Blocked, Parked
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
        self._timer: Timer | None = None
        self._stirred = True
        """Whether a pane may have changed since the stage actor last began to look at it."""
        self.resources.callback(self._set_timer, None)

    async def started(self) -> None:
        world = self._world
        self._run, executions = await world.store.read(runs.load, self._id)
        self._last = executions[-1] if executions else None
        self._results = {e.name: progress.result_of(e) for e in executions if e.ended_at}
        self._taken_over = {execution.name for execution in executions if execution.fallback}
        self._site = Site(
            home=world.home,
            cwd=self._run.cwd,
            user_config=self._run.user_config,
            env=environments.load(world.home, self._id),
            store=world.store,
            clock=world.clock,
            refresh=lambda session: world.sessions.ask(Forward(session, Look())),
        )
        self._address = Address()
        self._address.bind(self)
        await self._assign()

    def is_done(self) -> bool:
        return self._assignment is None and self._timer is None

    async def receive(
        self, message: Wake | Cancel | Retry | Underway | Ended | Overdue | GaveUp
    ) -> object:
        last, now = self._last, self._clock.now()
        match message:
            case Underway(order) | Ended(order) | Overdue(order) if order is not self._assignment:
                return None
            case _ if self._run.status in ENDED:
                return False
            case Wake():
                self._stirred = True
                if self._assignment:
                    return None
            case Underway(_, Parked(reason)) if last:
                if (parked := progress.park(last, reason, now)) != last:
                    await self._commit(parked)
                self._set_timer(None)
                return None
            case Underway(order, datetime() | None as since) if last:
                if last.blocked_at:
                    await self._commit(last := progress.unblock(last, now))
                allowed = timedelta(seconds=self._stage(last).timeout + last.paused)
                self._set_timer(since and since + allowed, Overdue(order))
                return None
            case Ended(_, Blocked(cause)) if last and last.blocked_on == cause:
                pass
            case Ended(_, verdict) if last:
                await self._commit(progress.conclude(self._stage(last), last, verdict, now))
            case Overdue() if last:
                await self._commit(replace(last, stopping="timeout"))
            case Cancel() if last and not last.ended_at:
                await self._commit(replace(progress.unblock(last, now), stopping="cancel"))
            case Cancel():
                await self._store_step((), Halt("cancelled"))
            case Retry() if self._run.status != "blocked":
                return False
            case Retry(key):
                # If the stage is not stuck, an actor was given up, and the work may be alive.
                stuck = last and last.status in ("blocked", "lost")
                await self._commit(progress.reattempt(last, now) if last and stuck else None, key)
            case GaveUp(_, error):
                await self._store_step((), Halt("blocked", _given_up("stage", error)))
            case _:
                await super().receive(message)
        await self._assign()
        return True

    def _stage(self, execution: StoredStage) -> Stage:
        return progress.stage_at(self._run.snapshot, execution.place)

    def _context(self) -> dict[str, Any]:
        return progress.context_of(self._run, self._results)

    async def _commit(self, changed: StoredStage | None, key: str | None = None) -> None:
        """Store a change together with all that follows from it, up to the next stage's intent."""
        executions = [changed] if changed else []
        last, now = changed or self._last, self._clock.now()
        while True:
            if last and last.fallback:
                self._taken_over.add(last.name)
            if last and last.ended_at:
                self._results[last.name] = progress.result_of(last)
            step = progress.following(self._run.snapshot, last, self._context())
            if not isinstance(step, Begin):
                break
            last = progress.begin(self._run, last.number + 1 if last else 1, step, now)
            last = replace(last, fallback=last.name in self._taken_over)
            executions.append(last)
        if last and last.status == "queued":
            last = progress.release(last, now, paused=self._world.pause.is_on)
            executions[-1:] = [last]
        await self._store_step(executions, step or Halt("running"), key)
        self._last = last

    async def _store_step(
        self, executions: Sequence[StoredStage], halt: Halt, key: str | None = None
    ) -> None:
        write = self._world.store.write
        await write(runs.advance, self._id, executions, halt.status, halt.reason, key)
        self._run = replace(self._run, status=halt.status)

    async def _assign(self) -> None:
        """Put a stage actor on the current attempt, if there is anything for one to do."""
        self._assignment = None
        self._set_timer(None)
        await self.stop_children()
        last = self._last
        waiting = self._run.status == "running" and last and last.status == "queued"
        if self._run.status == "queued" or waiting:
            if self._world.pause.is_on:
                return
            if last and last.due_at and last.due_at > self._clock.now():
                self._set_timer(last.due_at, Wake(self._id))
                return
            await self._commit(None)
        status, last = self._run.status, self._last
        if status in ENDED:
            environments.remove(self._world.home, self._id)
        elif last is None or last.status == "queued":
            return
        elif status == "running" or (last.status == "blocked" and self._stirred):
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
            stage=progress.as_assigned(self._stage(execution), execution),
            interrupted=execution.limits > 0,
            stage_started_at=execution.started_at,
            due_at=execution.due_at or execution.started_at,
            context=self._context() | own,
            briefed=progress.is_briefed(self._run.snapshot, execution.place),
        )

    def _set_timer(self, due: datetime | None, message: object = None) -> None:
        """A run has one timer: for its attempt's time-out, or for the end of a backoff."""
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if due:
            seconds = (due - self._clock.now()).total_seconds()
            self._timer = self._clock.call_later(seconds, lambda: self.tell_self(message))


class RunsActor(Roster):
    policy = Policy(strategy="one_for_one", max_restarts=5)

    def create(self, name: str) -> Actor:
        return RunActor(self.world, name)

    def busy(self, db: Connection) -> Iterable[str]:
        return runs.awake(db)

    def concerns(self, event: Event) -> Iterable[str | None]:
        match event:
            case RunChanged(status="queued") | SessionChanged() | TurnEnded():
                yield event.run_id

    async def gave_up(self, name: str, error: str) -> None:
        with suppress(CuelightError):  # The store may be the very trouble.
            await self.world.store.write(runs.give_up, name, _given_up("run", error))


def _given_up(actor: str, error: str) -> str:
    return f"Cuelight's {actor} actor kept crashing, and was given up: {error}"
