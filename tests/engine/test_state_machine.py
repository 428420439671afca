"""Random inputs to random pipelines. At every step, the stored rows alone give the same run."""

import pickle
import sqlite3
from contextlib import closing
from datetime import timedelta
from functools import cache
from itertools import count

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from cuelight.agents import TRAITS
from cuelight.engine.rules import inputs
from cuelight.engine.rules.state import RunState
from cuelight.engine.rules.transition import apply, apply_in_full
from cuelight.engine.store import runs, seats
from cuelight.language import expressions
from cuelight.protocol import attempts, definitions, mail
from cuelight.protocol.definitions import Group, Limits, Loop, Stage
from cuelight.store import schema
from cuelight.store.transaction import Transaction
from tests.rig.runs import T0, in_detail, outline, stored_run

WORKS = [
    definitions.Command("true"),
    definitions.Headless(agent=TRAITS["claude"].default, prompt="Go."),
]
LOOPS = [
    Loop(until=expressions.parse("output == 2"), max_iterations=2, on_cap=on_cap)
    for on_cap in ("reject", "accept", "ask")
]
STAGES = st.builds(
    Stage,
    name=st.just(""),
    work=st.sampled_from(WORKS),
    attempts=st.integers(1, 2),
    timeout=st.just(20.0),
    idempotent=st.booleans(),
    interruptible=st.booleans(),
    on_failure=st.sampled_from(["fail", "reject", "continue"]),
    condition=st.sampled_from([None, None, None, expressions.parse("iteration > 1")]),
    loop=st.sampled_from([None, None, None, *LOOPS]),
)
PLAIN = STAGES.map(lambda stage: replace(stage, work=WORKS[0], condition=None, loop=None))
ENTRIES = st.recursive(
    STAGES,
    lambda entries: st.builds(
        Group,
        name=st.just(""),
        stages=st.lists(entries, min_size=2, max_size=3).map(tuple),
        max_iterations=st.integers(1, 2),
        parallel=st.booleans(),
        concurrency=st.sampled_from([None, 1, 2]),
        fail_fast=st.booleans(),
    ),
    max_leaves=5,
)
LIMITS = st.builds(
    Limits,
    time=st.sampled_from([None, None, 90.0]),
    tokens=st.sampled_from([None, None, 1000]),
    agents=st.integers(1, 2),
)
VERDICTS = [
    *[attempts.Accepted(1)] * 4,
    attempts.Accepted(2),
    attempts.Rejected(0, "not good"),
    attempts.Misfired("exit status 1"),
    attempts.Failed("broken"),
    attempts.Lost("gone"),
    attempts.Limited("a limit", T0 + timedelta(seconds=30)),
    attempts.Blocked("dialog", "Proceed?"),
    attempts.Blocked("dialog", "Really?"),
    attempts.Blocked("question", "it asks"),
]
STANDINGS = [
    T0,
    None,
    attempts.Parked("later"),
    attempts.Blocked("pool", "no worker"),
    attempts.Answers({"go": True}),
]
CHECKOUT = Stage(name="worktree", work=definitions.Checkout(path="/w", source="/p"))


@cache
def empty_store():
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("\n".join(schema.migrations()))
        return db.serialize()


def named(entry, numbers):
    entry = replace(entry, name=f"s{next(numbers)}")
    if isinstance(entry, Stage):
        return entry
    return replace(entry, stages=tuple(named(member, numbers) for member in entry.stages))


def is_a_wake(alarm):
    """One that is already due would wake the run for ever."""
    return alarm and isinstance(alarm.input, mail.Wake)


@seed(7)
class RunMachine(RuleBasedStateMachine):
    """Plays the run actor, the stage actors and the clock."""

    state = None

    @initialize(
        entries=st.lists(ENTRIES, min_size=1, max_size=3) | st.lists(PLAIN, min_size=3, max_size=6),
        limits=LIMITS,
        kind=st.sampled_from(["run", "run", "worktree", "task", "no stages"]),
    )
    def begin(self, entries, limits, kind):
        self.db = sqlite3.connect(":memory:")
        self.db.deserialize(empty_store())
        self.facts, self.keys = inputs.Facts(now=T0), count()
        self.alarms, self.dismissed, self.begun = {}, [], set()
        numbers = count()
        stages = [] if kind in ("run", "no stages") else [CHECKOUT]
        stages += (named(entry, numbers) for entry in entries if kind != "no stages")
        run = stored_run(*stages, limits=limits, task="T-1" if kind == "task" else None)
        runs.create(self.transaction(), run, "key")
        self.restart()

    def transaction(self):
        return Transaction(self.db, self.facts.now, {})

    def from_rows(self):
        return RunState.from_rows(*runs.load_rows(self.db, "r-1"))

    def give(self, input, **facts):
        before, facts = self.state, replace(self.facts, **facts)
        frozen = pickle.dumps((before.current, before.front, before.history))
        step = apply(before, input, facts)
        assert pickle.dumps((before.current, before.front, before.history)) == frozen

        rebuilt = replace(
            self.from_rows(), assignments=before.assignments, examined=before.examined
        )
        assert outline(apply(rebuilt, input, facts)) == outline(step)
        assert in_detail(apply_in_full(before, input, facts)) == in_detail(step)
        assert not (before.has_ended and step.writes)

        for attempt in (each.attempt for each in step.assigned):
            key = attempt.id, type(attempt.stage.work)
            assert not (attempt.is_fresh and key in self.begun)
            self.begun.add(key)
        self.dismissed += step.dismissed
        self.alarms = {key: alarm for key, alarm in (self.alarms | step.alarms).items() if alarm}
        self.state = step.state
        self.is_asking = step.asks_admission
        assert all(alarm.due > facts.now for alarm in step.alarms.values() if is_a_wake(alarm))
        for answer in runs.commit(self.transaction(), step):
            self.give(answer)
        return step

    def pick(self, index):
        assignments = list(self.state.assignments.values())
        return assignments[index % len(assignments)]

    def end(self, assignment, verdict):
        if assignment.stop:
            verdict = attempts.Stopped()
        elif not assignment.attempt.stage.name.startswith("s"):
            verdict = attempts.Accepted(None)
        elif not isinstance(assignment.attempt.stage.work, tuple(map(type, WORKS))):
            verdict = attempts.Accepted("accept")  # It is the question at a loop's cap.
        if verdict == VERDICTS[-1]:  # A question comes before the work, which has yet to begin.
            self.begun.discard((assignment.attempt.id, type(assignment.attempt.stage.work)))
        self.give(inputs.Ended(assignment, verdict))

    @precondition(lambda self: self.state.assignments)
    @rule(
        outcomes=st.lists(
            st.tuples(st.integers(0, 3), st.sampled_from(VERDICTS)), min_size=1, max_size=4
        )
    )
    def attempts_end(self, outcomes):
        for index, verdict in outcomes:
            if self.state.assignments:
                self.end(self.pick(index), verdict)

    @precondition(lambda self: self.state.assignments)
    @rule(index=st.integers(0, 3), standing=st.sampled_from(STANDINGS))
    def an_attempt_says_how_it_stands(self, index, standing):
        if not (assignment := self.pick(index)).stop:
            self.give(inputs.Underway(assignment, standing))

    @precondition(lambda self: self.state.assignments)
    @rule(index=st.integers(0, 3))
    def a_stage_actor_is_given_up(self, index):
        self.give(inputs.StageGivenUp(self.pick(index), "a bug"))

    @precondition(lambda self: self.dismissed)
    @rule()
    def a_late_report_changes_nothing(self):
        before = self.state
        assert not self.give(inputs.Ended(self.dismissed[-1], attempts.Failed("late"))).applied
        assert self.state is before

    @rule(seconds=st.sampled_from([1, 25, 100]))
    def time_passes(self, seconds):
        self.facts = replace(self.facts, now=self.facts.now + timedelta(seconds=seconds))
        for key in list(self.alarms):
            if (alarm := self.alarms.get(key)) and alarm.due <= self.facts.now:
                self.give(alarm.input)

    @rule(is_paused=st.booleans(), tokens=st.sampled_from([0, 0, 600]))
    def the_world_changes(self, is_paused, tokens):
        self.facts = replace(self.facts, is_paused=is_paused, tokens=self.facts.tokens + tokens)
        self.give(mail.Wake("r-1"))

    @rule()
    def questions_are_answered(self):
        answered = {each.number: inputs.QuestionsSettled() for each in self.state.live}
        self.give(mail.Refresh(), answered=answered)

    @precondition(lambda self: self.is_asking)
    @rule()
    def its_task_is_admitted(self):
        assert self.give(inputs.Admitted()).state.current.status != "queued"

    @rule(status=st.sampled_from(["running", "blocked", "blocked", "failed"]))
    def its_status_is_set(self, status):
        fits = not (self.state.run.definition.stages or self.state.has_ended)
        step = self.give(mail.SetStatus(status, "why", f"set {next(self.keys)}"))
        assert step.applied == fits
        assert not fits or step.state.current.status == status

    @rule()
    def retry(self):
        was_blocked = self.state.current.status == "blocked"
        assert self.give(mail.Retry(f"retry {next(self.keys)}")).applied == was_blocked

    @rule(request=st.sampled_from([mail.StopLooping(None)] * 3 + [mail.Cancel()]))
    def a_person_steps_in(self, request):
        self.give(request)

    @rule()
    def restart(self):
        self.state, self.alarms = self.from_rows(), {}
        self.give(mail.Wake("r-1"))

    @invariant()
    def the_rows_say_the_same(self):
        state, stored = self.state, self.from_rows()
        assert (stored.current, stored.time_blocked) == (state.current, state.time_blocked)
        assert (stored.live, stored.count) == (
            sorted(state.live, key=lambda e: e.number),
            state.count,
        )
        assert list(map(stored.attempt, state.live)) == list(map(state.attempt, state.live))

    @invariant()
    def work_has_an_actor_and_an_ended_run_has_nothing(self):
        state = self.state
        running = {each.number for each in state.live if each.status == "running"}
        assert running <= state.assignments.keys() <= {each.number for each in state.live}
        assert not (state.has_ended and (state.live or self.alarms))

    @invariant()
    def no_agent_waits_for_a_seat_that_is_free(self):
        assert self.facts.is_paused or not seats.turns(self.db, self.facts.now)

    def teardown(self):
        """Whatever has happened, the run ends once all goes well."""
        if self.state is None:
            return
        self.the_world_changes(is_paused=False, tokens=0)
        if self.is_asking:
            self.its_task_is_admitted()
        self.give(mail.SetStatus("completed", None, "last"))
        for _ in range(200):
            if self.state.has_ended:
                break
            while self.state.assignments:
                self.end(self.pick(0), attempts.Accepted(2))
            self.questions_are_answered(), self.retry(), self.time_passes(1)
        assert self.state.has_ended
        assert bool(self.state.teardown) == bool(
            self.state.count and self.state.run.definition.checkout
        )
        self.db.close()


TestRunMachine = RunMachine.TestCase
TestRunMachine.settings = settings(
    max_examples=60,
    stateful_step_count=30,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
