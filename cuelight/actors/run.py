"""The run actor: receives an input, applies it, commits the step and dispatches its orders."""

import dataclasses
from functools import partial
from sqlite3 import Connection

from cuelight.actors.runtime import Address
from cuelight.actors.stage import Order, StageActor
from cuelight.actors.supervision import GaveUp, Policy, Supervising
from cuelight.drivers.job_series import JobSeries
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import inputs
from cuelight.engine.rules.history import query_of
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

_Answered = dict[int, inputs.QuestionsSettled]


class RunActor(Supervising):
    """Lives only while its run has something to do. A blocked run is a row and nothing more."""

    policy = Policy(max_restarts=3)

    def __init__(self, services: Services, run_id: str) -> None:
        super().__init__(services.clock)
        self._services = services
        self._id = run_id
        self._timers: dict[int, Timer] = {}
        (address := Address()).bind(self)
        self._new_stage_actor = partial(StageActor, address)
        self.resources.callback(address.unbind, self)
        self.resources.callback(self._cancel_timers)

    async def started(self) -> None:
        services = self._services
        run, executions, time_blocked = await services.store.read(runs.load_rows, self._id)
        query = await in_thread(query_of, run) if run.definition.query else None
        self._state = RunState.from_rows(run, executions, time_blocked, query)
        self._has_token_limit = bool(run.definition.limits.tokens)
        env = environments.load(services.home, run.root)
        self._for_stages = StageServices(
            home=services.home,
            run=run,
            env=env,
            redactor=(redactor := Redactor(env or {})),
            store=services.store.redacting(redactor) if env else services.store,
            clock=services.clock,
            refresh=lambda session: services.sessions.ask(Forward(session, RefreshSession())),
            cancel=lambda child: services.runs.ask(Forward(child, Cancel(), revive=True)),
            workers=services.workers,
            pools=services.pools,
            jobs=JobSeries(f"{services.home.runs}/{run.id}"),
        )
        self.resources.callback(self._for_stages.jobs.close)
        await self.receive(Wake(self._id))

    def is_done(self) -> bool:
        return not (self._state.assignments or self._timers)

    async def receive(self, message: inputs.Input | GaveUp) -> bool:
        if isinstance(message, GaveUp):
            given = {_name(each): each for each in self._state.assignments.values()}
            message = inputs.StageGivenUp(given[message.name], message.error)
        store = self._for_stages.store
        asking = _asking(self._state, message)
        answered = await store.read(_answered, asking) if asking else {}
        tokens = await store.read(_tokens, self._id) if self._has_token_limit else 0
        step = apply(self._state, message, self._facts(answered, tokens))
        answers = await store.write(runs.commit, step) if step.writes else ()
        self._state = step.state
        await self._dispatch(step, message)
        for answer in answers:
            await self.receive(answer)
        return step.applied

    def _facts(self, answered: _Answered, tokens: int) -> inputs.Facts:
        services = self._services
        return inputs.Facts(
            now=services.clock.now(),
            is_paused=services.pause.is_on,
            missing_workers=services.workers.missing(self._state.run.snapshot.workers),
            tokens=tokens,
            answered=answered,
        )

    async def _dispatch(self, step: Step, input: inputs.Input) -> None:
        """Carry out a step's orders. A stage actor that has just ended takes the next attempt."""
        home, run, idle = self._services.home, step.state.run, None
        for assignment in step.dismissed:
            if step.assigned and isinstance(input, inputs.Ended) and input.assignment is assignment:
                idle = _name(assignment)
            else:
                await self.stop_child(_name(assignment))
            if isinstance(assignment.attempt.stage.work, Checkout):
                # The worktree has brought its own port and paths to the environment.
                env = environments.load(home, run.root)
                self._for_stages = dataclasses.replace(self._for_stages, env=env)
        for key, alarm in step.alarms.items():
            if alarm or key in self._timers:
                self._set_timer(key, alarm)
        for assignment in step.assigned:
            name = _name(assignment)
            stage = self.rename(idle, name) if idle else self.child(name, self._new_stage_actor)
            stage.tell(Order(assignment, assignment.attempt, self._for_stages))
            idle = None
        if step.state.has_ended and run.root == run.id and self._for_stages.env is not None:
            environments.remove(home, run.id)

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


def _name(assignment: inputs.Assignment) -> str:
    return f"{assignment.attempt.stage.name}#{assignment.attempt.execution}"


def _asking(state: RunState, input: inputs.Input) -> list[StoredStage]:
    """Return the executions that wait for an answer, or that the input says have begun to."""
    asker = None
    if isinstance(input, (inputs.Ended, inputs.Underway)):
        said = input.verdict if isinstance(input, inputs.Ended) else input.standing
        if isinstance(said, Blocked) and said.cause == "question":
            asker = input.assignment.attempt.execution
    front = state.front.values()
    return [e for e in front if (e.blocked_on == "question" or e.number == asker) if not e.ended_at]


def _tokens(db: Connection, run_id: str) -> int:
    usage = totals.of(db, run_id).usage
    return usage.total_tokens if usage else 0


def _answered(db: Connection, executions: list[StoredStage]) -> _Answered:
    return {e.number: found for e in executions if (found := questions.answered(db, e))}
