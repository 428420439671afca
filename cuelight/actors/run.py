"""The run actor: receives an input, applies it, commits the step and dispatches its orders."""

import dataclasses
from functools import partial
from itertools import chain, repeat
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.actors.runtime import Address
from cuelight.actors.stage import StageActor
from cuelight.actors.supervision import GaveUp, Policy, Supervising
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules.history import query_of
from cuelight.engine.rules.inputs import (
    Assignment,
    Ended,
    Facts,
    Input,
    QuestionsSettled,
    Seated,
    StageGivenUp,
    Underway,
)
from cuelight.engine.rules.state import RunState
from cuelight.engine.rules.step import Alarm, Step
from cuelight.engine.rules.transition import apply
from cuelight.engine.stages.base import StageServices
from cuelight.engine.store import environments, questions, runs, totals
from cuelight.language.redaction import Redactor
from cuelight.protocol.attempts import Blocked
from cuelight.protocol.clock import Timer
from cuelight.protocol.definitions import Checkout
from cuelight.protocol.mail import Cancel, Forward, RefreshSession, Wake
from cuelight.protocol.stored import StoredStage
from cuelight.services import Services
from cuelight.tasks.admission import admit


class RunActor(Supervising):
    """Lives only while its run has something to do. A blocked run is a row and nothing more."""

    policy = Policy(max_restarts=3)

    def __init__(self, services: Services, run_id: str) -> None:
        super().__init__(services.clock)
        self._services = services
        self._id = run_id
        self._timers: dict[int, Timer] = {}
        self._address = Address()
        self._address.bind(self)
        self.resources.callback(self._cancel_timers)

    async def started(self) -> None:
        services = self._services
        run, executions, time_blocked = await services.store.read(runs.load_rows, self._id)
        query = await in_thread(query_of, run) if run.definition.query else None
        self._state = RunState.from_rows(run, executions, time_blocked, query)
        env = environments.load(services.home, run.root)
        self._for_stages = StageServices(
            home=services.home,
            run=run,
            env=env,
            redactor=(redactor := Redactor(env or {})),
            store=services.store.redacting(redactor),
            clock=services.clock,
            refresh=lambda session: services.sessions.ask(Forward(session, RefreshSession())),
            cancel=lambda child: services.runs.ask(Forward(child, Cancel(), revive=True)),
            workers=services.workers,
            pools=services.pools,
        )
        await self.receive(Wake(self._id))

    def is_done(self) -> bool:
        return not (self._state.assignments or self._timers)

    async def receive(self, message: Input | GaveUp) -> bool:
        if isinstance(message, GaveUp):
            given = {_name(each): each for each in self._state.assignments.values()}
            message = StageGivenUp(given[message.name], message.error)
        elif not isinstance(message, Input):
            await super().receive(message)
        store = self._for_stages.store
        step = apply(self._state, message, await self._facts(message))
        seated = await store.write(runs.commit, step) if step.writes else ()
        self._state = step.state
        await self._dispatch(step, message)
        if seated:
            await self.receive(Seated(seated))
        if step.asks_admission and (admission := await store.write(admit, self._id)):
            await self.receive(admission)
        return step.applied

    async def _facts(self, input: Input) -> Facts:
        services, run = self._services, self._state.run
        asking = [e for e in self._state.live if e.blocked_on == "question" or _asks(input, e)]
        answered = await services.store.read(_answered, asking) if asking else {}
        usage = (
            run.definition.limits.tokens and (await services.store.read(totals.of, run.id)).usage
        )
        return Facts(
            now=services.clock.now(),
            is_paused=services.pause.is_on,
            missing_workers={
                name for name in run.snapshot.workers if not services.workers.get(name)
            },
            tokens=usage.total_tokens if usage else 0,
            answered=answered,
        )

    async def _dispatch(self, step: Step, input: Input) -> None:
        home, run = self._services.home, step.state.run
        for assignment in step.dismissed:
            if isinstance(input, Ended) and input.assignment is assignment:
                self.let_go(_name(assignment))
            else:
                await self.stop_child(_name(assignment))
            if isinstance(assignment.attempt.stage.work, Checkout):
                # The worktree has brought its own port and paths to the environment.
                env = environments.load(home, run.root)
                self._for_stages = dataclasses.replace(self._for_stages, env=env)
        for key, alarm in step.alarms.items():
            self._set_timer(key, alarm)
        for assignment in step.assigned:
            self._start_stage(assignment)
        if step.state.has_ended and run.root == run.id:
            environments.remove(home, run.id)

    def _start_stage(self, assignment: Assignment) -> None:
        """Start a stage actor. If it crashes, its successor cannot know what it had done."""
        attempts = chain([assignment.attempt], repeat(replace(assignment.attempt, is_fresh=False)))
        self.child(
            _name(assignment),
            lambda: StageActor(assignment, next(attempts), self._for_stages, self._address),
        )

    def _set_timer(self, key: int, alarm: Alarm | None) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()
        if alarm:
            seconds = (alarm.due - self._clock.now()).total_seconds()
            self._timers[key] = self._clock.call_later(
                seconds, partial(self.tell_self, alarm.input)
            )

    def _cancel_timers(self) -> None:
        for timer in self._timers.values():
            timer.cancel()


def _name(assignment: Assignment) -> str:
    return f"{assignment.attempt.stage.name}#{assignment.attempt.execution}"


def _asks(input: Input, execution: StoredStage) -> bool:
    """Tell whether an input says that an execution waits for a question."""
    match input:
        case Ended(assignment, Blocked("question")) | Underway(assignment, Blocked("question")):
            return assignment.attempt.execution == execution.number
    return False


def _answered(db: Connection, executions: list[StoredStage]) -> dict[int, QuestionsSettled]:
    return {e.number: found for e in executions if (found := questions.answered(db, e))}
