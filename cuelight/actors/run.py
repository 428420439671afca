"""The run actor: commits each step of one run, and gives each attempt to a stage actor."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from sqlite3 import Connection

from msgspec import Struct

from cuelight.actors.roster import Forward, Roster, Wake
from cuelight.actors.runtime import Actor, Address, Ask
from cuelight.actors.session import Look
from cuelight.actors.stage import Assignment, Ended, StageActor, Underway
from cuelight.actors.supervision import GaveUp, Policy, Supervising
from cuelight.actors.world import World
from cuelight.protocol import events
from cuelight.protocol.attempts import Blocked, Misfired, Parked
from cuelight.protocol.clock import Timer
from cuelight.protocol.durations import format_duration
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import ENDED
from cuelight.protocol.stored import StoredStage
from cuelight.rules import progress
from cuelight.rules.course import Course
from cuelight.rules.flow import Halt
from cuelight.stages.seam import Site, Standing
from cuelight.store import environments, runs, seats, totals

_WHOLE_RUN = 0
"""The key of the run's own timer. Each of the others is an execution's number."""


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
        self._orders: dict[int, Assignment] = {}
        self._timers: dict[int, Timer] = {}
        self._undisturbed: set[int] = set()
        """Executions whose pane or child has not changed since a stage actor began to look."""
        self.resources.callback(self._cancel_timers)

    async def started(self) -> None:
        world = self._world
        run, executions = await world.store.read(runs.load, self._id)
        self._course, self._status = Course(run, executions), run.status
        self._site = Site(
            home=world.home,
            run=run,
            env=environments.load(world.home, run.root),
            store=world.store,
            clock=world.clock,
            refresh=lambda session: world.sessions.ask(Forward(session, Look())),
            cancel=lambda child: world.runs.ask(Forward(child, Cancel(), revive=True)),
        )
        self._address = Address()
        self._address.bind(self)
        await self._carry_on()

    def is_done(self) -> bool:
        return not (self._orders or self._timers)

    async def receive(
        self, message: Wake | Cancel | Retry | Underway | Ended | Overdue | GaveUp
    ) -> object:
        course, now = self._course, self._clock.now()
        match message:
            case Underway(order) | Ended(order) | Overdue(order) if not self._is_current(order):
                return None
            case _ if self._status in ENDED:
                return False
            case Wake():
                self._undisturbed.clear()
            case Underway(order, standing):
                await self._note(order, standing)
                return None
            case Ended(order, verdict):
                execution = course.get(order.attempt.execution)
                await self._dismiss(execution)
                if not (isinstance(verdict, Blocked) and execution.blocked_on == verdict.cause):
                    concluded = progress.conclude(course.stage(execution), execution, verdict, now)
                    course.change(
                        concluded, verdict.refused if isinstance(verdict, Misfired) else None
                    )
                    await self._commit()
            case Overdue(order):
                await self._commit(
                    progress.stop(course.get(order.attempt.execution), "timeout", now)
                )
            case Cancel():
                stopped = (progress.stop(execution, "cancel", now) for execution in course.live)
                await self._commit(*stopped, halt=None if course.live else Halt("cancelled"))
            case Retry() if self._status != "blocked":
                return False
            case Retry(key):
                await self._commit(
                    *filter(None, (progress.retry(e, now) for e in course.live)), key=key
                )
            case GaveUp(name, error):
                (execution,) = (e for e in course.live if _name(e) == name)
                await self._dismiss(execution)
                blocked = Blocked("actor", _given_up("stage", error))
                await self._commit(
                    progress.conclude(course.stage(execution), execution, blocked, now)
                )
            case _:
                await super().receive(message)
        await self._carry_on()
        return True

    def _is_current(self, order: Assignment) -> bool:
        return self._orders.get(order.attempt.execution) is order

    async def _note(self, order: Assignment, standing: Standing) -> None:
        execution, now = self._course.get(order.attempt.execution), self._clock.now()
        stage, due = self._course.stage(execution), None
        match standing:
            case Parked(reason):
                changed = progress.park(execution, reason, now)
            case Blocked():
                changed = progress.conclude(stage, execution, standing, now)
            case _:
                changed = progress.unblock(execution, now) if execution.blocked_at else execution
                due = standing and standing + timedelta(seconds=stage.timeout + changed.paused)
        self._set_timer(execution.number, due, Overdue(order))
        if changed != execution:
            await self._commit(changed)
            await self._carry_on()

    async def _commit(
        self, *changed: StoredStage, halt: Halt | None = None, key: str | None = None
    ) -> None:
        """Store changes together with all that follows from them, up to the next stage's intent."""
        course, now = self._course, self._clock.now()
        for execution in changed:
            course.change(execution)
        if halt is None and not course.is_ending and (limit := await self._limit_reached()):
            halt = None if course.live else Halt("failed", limit)
            for execution in course.live:
                course.change(progress.stop(execution, "limit", now, limit))
        halt = halt or course.move_on(now, paused=self._world.pause.is_on)
        await self._world.store.write(runs.advance, self._id, course.take_steps(), halt, key)
        self._status = halt.status

    async def _deadline(self) -> datetime | None:
        run = self._course.run
        if (allowed := run.definition.limits.time) is None:
            return None
        blocked = await self._world.store.read(runs.time_blocked, self._id, self._clock.now())
        return run.started_at + timedelta(seconds=allowed + blocked)

    async def _limit_reached(self) -> str | None:
        limits = self._course.run.definition.limits
        if limits.time and (deadline := await self._deadline()) and deadline <= self._clock.now():
            return f"the run reached its time limit of {format_duration(limits.time)}"
        usage = limits.tokens and (await self._world.store.read(totals.of, self._id)).usage
        if limits.tokens and usage and usage.total_tokens > limits.tokens:
            return (
                f"the run used {usage.total_tokens:,} tokens, over its limit of {limits.tokens:,}"
            )
        return None

    async def _carry_on(self) -> None:
        """Begin whatever is due, and have a stage actor on each attempt that needs one."""
        course, world = self._course, self._world
        if self._status not in ENDED and await self._has_a_step_due():
            await self._commit()
        if self._status in ENDED:
            self._cancel_timers()
            if course.run.root == self._id:
                environments.remove(world.home, self._id)
            return
        now = self._clock.now()
        waiting = [e for e in course.live if progress.is_due(e, now) and e.seat]
        if waiting and not world.pause.is_on:
            begun = [course.update_for(progress.release(execution, now)) for execution in waiting]
            for execution in await world.store.write(seats.claim, self._id, begun):
                course.seat(execution)
        for execution in course.live:
            await self._assign(execution, now)
        deadline = await self._deadline() if self._status == "running" else None
        self._set_timer(_WHOLE_RUN, None if course.is_ending else deadline, Wake(self._id))

    async def _has_a_step_due(self) -> bool:
        course, now = self._course, self._clock.now()
        due = any(progress.is_due(e, now) and not e.seat for e in course.live)
        if (due or self._status == "queued") and not self._world.pause.is_on:
            return True
        return (
            self._status != "queued" and not course.is_ending and bool(await self._limit_reached())
        )

    async def _assign(self, execution: StoredStage, now: datetime) -> None:
        number, stop = execution.number, bool(execution.stopping)
        if order := self._orders.get(number):
            if (order.attempt.number, order.stop) == (execution.attempts, stop):
                return
            await self._dismiss(execution)
        if execution.status == "queued":
            due_at = None if progress.is_due(execution, now) else execution.due_at
            self._set_timer(number, due_at, Wake(self._id))
            return
        may_have_moved = (
            execution.blocked_on not in (None, "actor") and number not in self._undisturbed
        )
        if execution.status == "running" or may_have_moved:
            self._set_timer(number, None)
            self._undisturbed.add(number)
            self._orders[number] = fresh = Assignment(self._course.attempt(execution), stop)
            self.child(_name(execution), lambda: StageActor(fresh, self._site, self._address))

    async def _dismiss(self, execution: StoredStage) -> None:
        del self._orders[execution.number]
        self._set_timer(execution.number, None)
        await self.stop_child(_name(execution))

    def _set_timer(self, key: int, due: datetime | None, message: object = None) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()
        if due:
            seconds = (due - self._clock.now()).total_seconds()
            self._timers[key] = self._clock.call_later(seconds, lambda: self.tell_self(message))

    def _cancel_timers(self) -> None:
        for key in list(self._timers):
            self._set_timer(key, None)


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
        match event:
            case events.StageChanged(agent=str()) | events.RunChanged(status="blocked"):
                self._seats_changed.set()
            case events.ChildChanged(item=None):  # An agent that waits for it lends its seat.
                self._seats_changed.set()
        match event:
            case events.RunChanged(status="queued") | events.ChildChanged() | events.UsageChanged():
                yield event.run_id
            case events.SessionChanged() | events.TurnEnded():
                yield event.run_id

    async def _call_the_next_in_line(self) -> None:
        while await self._seats_changed.wait():
            self._seats_changed.clear()
            turns = await self.world.store.read(seats.turns, self.world.clock.now())
            for run_id in {turn.run_id for turn in turns}:
                self.tell_self(Wake(run_id))

    async def gave_up(self, name: str, error: str) -> None:
        with suppress(CuelightError):  # The store may be the very trouble.
            await self.world.store.write(runs.give_up, name, _given_up("run", error))


def _name(execution: StoredStage) -> str:
    return f"{execution.name}#{execution.number}"


def _given_up(actor: str, error: str) -> str:
    return f"Cuelight's {actor} actor kept crashing, and was given up: {error}"
