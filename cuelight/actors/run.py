"""The run actor: commits each step of one run, and gives each attempt to a stage actor."""

import dataclasses
from datetime import datetime, timedelta
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import replace

from cuelight.actors.roster import Forward, Wake
from cuelight.actors.runtime import Address, Ask
from cuelight.actors.session import Look
from cuelight.actors.stage import Assignment, Ended, StageActor, Underway
from cuelight.actors.supervision import GaveUp, Policy, Supervising
from cuelight.actors.world import World
from cuelight.drivers.threads import in_thread
from cuelight.protocol.attempts import Answers, Blocked, Lost, Parked, Verdict
from cuelight.protocol.clock import Timer
from cuelight.protocol.definitions import Checkout
from cuelight.protocol.durations import format_duration
from cuelight.protocol.records import ENDED
from cuelight.protocol.stored import Halt, StoredStage
from cuelight.rules import loops, progress
from cuelight.rules.course import Course
from cuelight.rules.questions import as_asked
from cuelight.rules.redaction import Redactor
from cuelight.rules.workers import awaited
from cuelight.stages.seam import Site, Standing
from cuelight.store import environments, questions, runs, seats, tasks, totals

_WHOLE_RUN = 0
"""The key of the run's own timer. Each of the others is an execution's number."""


class Cancel(Ask[None], frozen=True):
    """Answered once the cancellation is committed. The work is stopped after that."""


class Retry(Ask[bool], frozen=True):
    """False if the run is not blocked."""

    key: str


class EndLoop(Ask[bool], frozen=True):
    """False if no such stage is looping."""

    stage: str | None


class Nudge(Ask[None], frozen=True):
    """A `Wake` that is answered once all that follows from it has been committed."""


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
        if run.definition.query:  # A user's template, which may be slow.
            self._course = await in_thread(Course, run, executions)
        else:
            self._course = Course(run, executions)
        self._status = run.status
        env = environments.load(world.home, run.root)
        self._site = Site(
            home=world.home,
            run=run,
            env=env,
            redactor=(redactor := Redactor(env or {})),
            store=world.store.redacting(redactor),
            clock=world.clock,
            refresh=lambda session: world.sessions.ask(Forward(session, Look())),
            cancel=lambda child: world.runs.ask(Forward(child, Cancel(), revive=True)),
            workers=world.workers,
            pools=world.pools,
            unbegun=self._course.unbegun,
        )
        self._address = Address()
        self._address.bind(self)
        await self._carry_on()

    def is_done(self) -> bool:
        return not (self._orders or self._timers)

    async def receive(
        self, message: Wake | Nudge | Cancel | Retry | EndLoop | Underway | Ended | Overdue | GaveUp
    ) -> object:
        course, now = self._course, self._clock.now()
        match message:
            case Underway(order) | Ended(order) | Overdue(order) if not self._is_current(order):
                return None
            case _ if self._status in ENDED:
                return False
            case Wake() | Nudge():
                self._undisturbed.clear()
            case Underway(order, standing):
                if isinstance(standing, Struct):
                    standing = self._site.redactor.record(standing)
                await self._note(order, standing)
                return None
            case Ended(order, verdict, trees):
                execution = course.get(order.attempt.execution)
                await self._conclude(replace(execution, trees=trees), verdict)
            case Overdue(order):
                await self._commit(
                    progress.stop(course.get(order.attempt.execution), "timeout", now)
                )
            case Cancel() if course.teardown and self._status == "running":
                return True  # It is ending already.
            case Cancel():
                stopped = (progress.stop(execution, "cancel", now) for execution in course.live)
                await self._commit(*stopped, halt=None if course.live else Halt("cancelled"))
            case EndLoop(name):
                looping = [
                    e for e in course.live if course.stage(e).loop and name in (None, e.name)
                ]
                if not looping:
                    return False
                await self._commit(*(loops.ask_to_end(execution, now) for execution in looping))
            case Retry() if self._status != "blocked":
                return False
            case Retry(key):
                await self._commit(
                    *filter(None, (progress.retry(e, now) for e in course.live)), key=key
                )
            case GaveUp(name, error):
                (execution,) = (e for e in course.live if _name(e) == name)
                await self._dismiss(execution)
                blocked = Blocked("actor", given_up("stage", error))
                await self._commit(
                    progress.conclude(course.stage(execution), execution, blocked, now)
                )
            case _:
                await super().receive(message)
        await self._carry_on()
        return True

    def _is_current(self, order: Assignment) -> bool:
        return self._orders.get(order.attempt.execution) is order

    async def _conclude(self, execution: StoredStage, verdict: Verdict) -> None:
        self.let_go(_name(execution))
        await self._dismiss(execution)
        if isinstance(self._course.stage(execution).work, Checkout):
            # The worktree has brought its own port and paths to the environment.
            env = environments.load(self._world.home, self._course.run.root)
            self._site = dataclasses.replace(self._site, env=env)
        match verdict:
            case Blocked("question") if answered := await self._answered(execution):
                self._course.change(answered)
            case Blocked("child", reason) if reason == execution.reason:
                return
            case Blocked(cause, reason) if cause == execution.blocked_on != "child":
                if reason != execution.reason:  # The owner has been told that it is blocked.
                    await self._commit(replace(execution, reason=reason), told=True)
                return
            case _:
                self._course.conclude(execution, verdict, self._clock.now())
        await self._commit()

    async def _note(self, order: Assignment, standing: Standing) -> None:
        execution, now = self._course.get(order.attempt.execution), self._clock.now()
        stage, due = self._course.stage(execution), None
        match standing:
            case Answers(values):
                changed = replace(execution, answers=values)
            case Parked(reason):
                changed = progress.park(execution, reason, now)
            case Lost(reason):
                changed = progress.miss(execution, reason, now)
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
        self,
        *changed: StoredStage,
        halt: Halt | None = None,
        key: str | None = None,
        told: bool = False,
    ) -> None:
        """Store changes together with all that follows from them, up to the next stage's intent."""
        course, now = self._course, self._clock.now()
        for execution in changed:
            course.change(execution)
        if halt is None and not course.is_ending and (limit := await self._limit_reached()):
            halt = None if course.live else Halt("failed", limit)
            for execution in course.live:
                course.change(progress.stop(execution, "limit", now, limit))
        halt = course.wind_up(halt or course.move_on(now, self._may_begin), now)
        await self._site.store.write(runs.advance, self._id, course.take_steps(), halt, key, told)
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
        for execution in course.live:
            if execution.blocked_on == "question" and (answered := await self._answered(execution)):
                await self._commit(answered)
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

    def _may_begin(self, execution: StoredStage) -> bool:
        course, world = self._course, self._world
        lacks = awaited(course.run.snapshot, course.stage(execution), world.workers.get)
        return not (world.pause.is_on or lacks)

    async def _answered(self, execution: StoredStage) -> StoredStage | None:
        """The execution as it goes on, if no question holds it any more."""
        own, now = (self._id, execution.number), self._clock.now()

        def settled(db: Connection) -> StoredStage | None:
            if questions.is_awaited(db, *own):
                return None
            if questions.has_permission_to_pass_on(db, *own):
                return progress.unblock(execution, now)
            asked = questions.by_agent(db, *own, execution.total_attempts)
            return progress.with_answers(execution, [(as_asked(q), q.value) for q in asked], now)

        return await self._world.store.read(settled)

    async def _has_a_step_due(self) -> bool:
        course, now = self._course, self._clock.now()
        if any(progress.is_due(e, now) and not e.seat and self._may_begin(e) for e in course.live):
            return True
        if self._status == "queued":
            return not self._world.pause.is_on and await self._is_admitted()
        return not course.is_ending and bool(await self._limit_reached())

    async def _is_admitted(self) -> bool:
        """A task may have to wait for others, or for its turn."""
        store = self._world.store
        if self._course.run.task is None or await store.write(tasks.admit, self._id):
            return True
        self._status = (await store.read(runs.summary, self._id)).status
        return False

    async def _assign(self, execution: StoredStage, now: datetime) -> None:
        number, stop = execution.number, bool(execution.stopping)
        if order := self._orders.get(number):
            if (order.attempt.number, order.stop) == (execution.total_attempts, stop):
                return
            await self._dismiss(execution)
        if execution.status == "queued":
            self._set_timer(number, self._next_look_at(execution, now), Wake(self._id))
            return
        may_have_moved = (
            execution.blocked_on not in (None, "actor", "question")
            and number not in self._undisturbed
        )
        if execution.status == "running" or may_have_moved:
            self._set_timer(number, None)
            self._undisturbed.add(number)
            self._orders[number] = fresh = Assignment(self._course.attempt(execution), stop)
            self.child(_name(execution), lambda: StageActor(fresh, self._site, self._address))

    def _next_look_at(self, queued: StoredStage, now: datetime) -> datetime | None:
        """None if it waits for a seat, a worker or the end of a pause, which wake the run."""
        if not progress.is_due(queued, now):
            return queued.due_at
        has_just_fallen_due = not queued.seat and self._may_begin(queued)
        return now if has_just_fallen_due else None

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


def _name(execution: StoredStage) -> str:
    return f"{execution.name}#{execution.number}"


def given_up(actor: str, error: str) -> str:
    return f"Cuelight's {actor} actor kept crashing, and was given up: {error}"
