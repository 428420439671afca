"""The run actor: receives an input, applies it, commits the step and dispatches its orders."""

import dataclasses
from functools import partial
from sqlite3 import Connection

from cuelight.actors.address import Address
from cuelight.actors.deferred_mail import DeferredMail
from cuelight.actors.plain_steps import PlainSteps
from cuelight.actors.stage import Order, StageActor
from cuelight.actors.supervision import GaveUp, Policy, Supervising
from cuelight.drivers.job_series import JobSeries
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import inputs, shortcut
from cuelight.engine.rules.history import query_of
from cuelight.engine.rules.state import RunState
from cuelight.engine.rules.step import Step
from cuelight.engine.rules.transition import apply
from cuelight.engine.stages.base import StageServices
from cuelight.engine.store import environments, questions, runs, stages, totals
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
    is_eager = True

    def __init__(
        self, services: Services, run_id: str, deferred_mail: DeferredMail, plain_steps: PlainSteps
    ) -> None:
        super().__init__(services.clock)
        self._services = services
        self._id = run_id
        self._plain_steps = plain_steps
        self._timers: dict[int, Timer] = {}
        self._jobs = JobSeries(f"{services.home.runs}/{run_id}")
        self._for_reports = Address()
        self._for_reports.bind(self)
        self._new_stage_actor = partial(StageActor, self._for_reports, deferred_mail)

    async def started(self) -> None:
        services = self._services
        self.drop_waiting(Wake)  # What each tells of is in the rows that are read now.
        run, executions, time_blocked = await services.store.read(runs.load_rows, self._id)
        query = await in_thread(query_of, run) if run.definition.query else None
        self._state = RunState.from_rows(run, executions, time_blocked, query)
        self._has_token_limit = bool(run.definition.limits.tokens)
        env = environments.load(services.home, run.root)
        self._for_stages = StageServices(
            home=services.home,
            run=run,
            env=env,
            redactor=(redactor := environments.redactor_of(run, env)),
            store=services.store.redacting(redactor),
            clock=services.clock,
            refresh=lambda session: services.sessions.ask(Forward(session, RefreshSession())),
            cancel=lambda child: services.runs.ask(Forward(child, Cancel(), revive=True)),
            workers=services.workers,
            pools=services.pools,
            jobs=self._jobs,
        )
        await self.receive(Wake(self._id))

    async def stopped(self) -> None:
        self._jobs.close()
        for timer in self._timers.values():
            timer.cancel()
        self._for_reports.unbind(self)
        await super().stopped()

    def is_done(self) -> bool:
        return not (self._state.assignments or self._timers)

    def receive_at_once(self, message: object) -> bool:
        """Take the step from one plain stage to the next, which has only its commit to wait for."""
        if not isinstance(message, inputs.Ended):
            return False
        step = shortcut.to_next_stage(self._state, message, self._facts({}, 0))
        if not (step and (plain := stages.as_plain(step, self._for_stages.redactor))):
            return False
        self._state, [assignment] = step.state, step.assigned
        if self._timers:
            self._set_timers(step)
        self._stage = self.rename(_name(message.assignment), _name(assignment))
        self._order = Order(assignment, assignment.attempt, self._for_stages)
        self._plain_steps.commit(plain, self)
        self.hold_mail()
        return True

    def step_committed(self, error: Exception | None) -> None:
        """Go on from `receive_at_once`."""
        if error:
            self.crash(error)
        else:
            self._stage.tell(self._order)
        self.release_mail()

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
        self._set_timers(step)
        for assignment in step.assigned:
            name = _name(assignment)
            stage = self.rename(idle, name) if idle else self.child(name, self._new_stage_actor)
            stage.tell(Order(assignment, assignment.attempt, self._for_stages))
            idle = None
        if step.state.has_ended and run.root == run.id and self._for_stages.env is not None:
            environments.remove(home, run.id)

    def _set_timers(self, step: Step) -> None:
        for key, alarm in step.alarms.items():
            if key in self._timers:
                self._timers.pop(key).cancel()
            if alarm:
                seconds = (alarm.due - self._clock.now()).total_seconds()
                ring = partial(self.tell_self, alarm.input)
                self._timers[key] = self._clock.call_later(seconds, ring)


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
