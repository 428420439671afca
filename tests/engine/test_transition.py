"""The engine's rules, with plain values."""

from datetime import timedelta

import pytest

from cuelight.engine.rules import flow, loops, progress, seats
from cuelight.engine.rules.inputs import Admitted, Ended, Facts, RunGivenUp, Underway
from cuelight.engine.rules.state import RunState, TimeBlocked
from cuelight.engine.rules.step import WHOLE_RUN, StageUpdate
from cuelight.engine.rules.transition import apply
from cuelight.language import expressions
from cuelight.protocol.attempts import Accepted, Blocked, Lost, Misfired, Rejected, Stopped
from cuelight.protocol.definitions import Checkout, Command, Group, Limits, Loop, Stage
from cuelight.protocol.mail import Cancel, Retry, SetStatus, Wake
from cuelight.protocol.stored import Level, Seat
from tests.rig.runs import T0, stored_run


def stage(name, **keys):
    return Stage(**{"name": name, "work": Command("true")} | keys)


class Run:
    def __init__(self, *stages, **settings):
        self.state = RunState.from_rows(stored_run(*stages, **settings), [], TimeBlocked())

    def give(self, input, at=0, **facts):
        step = apply(self.state, input, Facts(now=T0 + timedelta(seconds=at), **facts))
        self.state = step.state
        return step

    def wake(self, **facts):
        return self.give(Wake("r-1"), **facts)

    def assignment(self, name):
        return next(a for a in self.state.assignments.values() if a.attempt.stage.name == name)

    def end(self, name, verdict, **facts):
        return self.give(Ended(self.assignment(name), verdict), **facts)

    @property
    def status(self):
        return self.state.current.status


def rows(step):
    updates = (each for each in step.changes if isinstance(each, StageUpdate))
    return [(each.execution.name, each.execution.status) for each in updates]


def test_one_stages_outcome_and_the_next_ones_intent_are_one_step():
    (run := Run(stage("a"), stage("b"))).wake()
    step = run.end("a", Accepted(7))
    assert rows(step) == [("a", "completed"), ("b", "running")]
    (attempt,) = (each.attempt for each in step.assigned)
    assert (attempt.is_fresh, attempt.context["stages"]["a"]["output"]) == (True, 7)
    assert run.end("b", Accepted(8)).state.current.status == "completed"


def test_a_misfire_waits_out_its_backoff_and_a_pause():
    (run := Run(stage("a", attempts=2, backoff=5))).wake()
    assert run.end("a", Misfired("no")).alarms[1].due == T0 + timedelta(seconds=5)
    assert not run.wake(at=4).assigned
    assert not run.wake(at=5, is_paused=True).assigned
    assert [each.attempt.number for each in run.wake(at=6).assigned] == [2]


def test_a_time_out_is_committed_before_the_work_is_stopped():
    (run := Run(stage("a", timeout=10))).wake()
    alarm = run.give(Underway(run.assignment("a"), T0)).alarms[1]
    step = run.give(alarm.input, at=10)
    assert ([c.execution.stopping for c in step.changes], step.assigned[0].stop) == (
        ["timeout"],
        True,
    )
    assert run.end("a", Stopped()).state.current.reason == "a: it timed out after 10s"


def test_a_rejection_begins_another_iteration_with_its_reasons():
    (run := Run(Group(name="g", stages=(stage("build"), stage("review")), max_iterations=2))).wake()
    run.end("build", Accepted(1))
    step = run.end("review", Rejected(0, "too long"))
    milestones = [each.step for each in step.changes if isinstance(each, flow.Milestone)]
    assert milestones == ["feedback", "iteration"]
    assert step.assigned[0].attempt.context["feedback"]["reason"] == "too long"
    run.end("build", Accepted(2)), run.end("review", Rejected(0, "still"))
    assert run.status == "rejected"


def test_a_failure_stops_its_siblings_and_the_run_ends_once_they_have():
    (run := Run(Group(name="g", stages=(stage("a"), stage("b")), parallel=True))).wake()
    assert [each.stop for each in run.end("a", Misfired("no")).assigned] == [True]
    assert run.status == "running"
    assert run.end("b", Stopped()).state.current.reason == "a: no"


def test_time_that_is_spent_blocked_does_not_count_towards_the_limit():
    (run := Run(stage("a"), limits=Limits(time=60))).wake()
    assert run.end("a", Lost("gone"), at=10).alarms[WHOLE_RUN] is None
    assert run.give(Retry("key"), at=110).alarms[WHOLE_RUN].due == T0 + timedelta(seconds=160)
    run.wake(at=160), run.end("a", Stopped(), at=160)
    assert (run.status, "time limit" in run.state.current.reason) == ("failed", True)


def test_new_words_for_the_same_block_need_no_new_notice():
    (run := Run(stage("a"))).wake()
    assert not run.end("a", Blocked("dialog", "Proceed?")).is_same_block
    run.wake()
    assert not run.end("a", Blocked("dialog", "Proceed?")).writes
    run.wake()
    assert run.end("a", Blocked("dialog", "Force push?")).is_same_block


def test_a_tasks_run_begins_only_when_it_is_admitted():
    step = (run := Run(stage("a"), task="T-1")).wake()
    assert (step.asks_admission, rows(step)) == (True, [])
    assert rows(run.give(Admitted())) == [("a", "running")]


def test_the_time_limit_counts_from_when_a_run_begins():
    (run := Run(stage("a"), task="T-1", limits=Limits(time=60))).wake(at=100)
    step = run.give(Admitted(), at=500)
    assert (run.status, step.alarms[WHOLE_RUN].due) == ("running", T0 + timedelta(seconds=560))


def test_a_run_without_stages_has_no_time_limit_and_takes_a_new_reason():
    (run := Run(limits=Limits(time=60))).wake()
    assert not any(run.wake(at=100).alarms.values())
    for reason in ("one", "two"):
        assert run.give(SetStatus("blocked", reason, reason)).state.current.reason == reason


def test_a_run_in_a_worktree_ends_only_after_its_teardown():
    (run := Run(stage("worktree", work=Checkout(path="/w", source="/p")), stage("a"))).wake()
    run.end("worktree", Accepted(None)), run.give(Cancel()), run.end("a", Stopped())
    assert (run.status, run.state.current.stage) == ("running", "teardown")
    assert run.end("teardown", Accepted(None)).state.current.status == "cancelled"


def test_only_a_run_with_no_stages_takes_its_status_from_outside():
    (run := Run()).wake(is_paused=True)
    assert run.status == "running"
    run.give(SetStatus("blocked", "ask me", "key")), run.wake()
    assert (run.status, run.state.current.reason) == ("blocked", "ask me")
    assert not Run(stage("a")).give(SetStatus("completed", None, "key")).applied


def test_a_run_whose_actor_is_given_up_blocks_and_a_retry_finds_its_work():
    (run := Run(stage("a"))).wake()
    assert "kept crashing" in run.give(RunGivenUp("a bug")).state.current.reason
    assert (rows(run.give(Retry("key"))), run.status) == ([], "running")


@pytest.mark.parametrize(
    ("output", "verdict", "status"), [(2, "satisfied", "completed"), (1, "capped", "rejected")]
)
def test_a_loop_ends_when_its_condition_holds_or_at_its_cap(output, verdict, status):
    loop = Loop(until=expressions.parse("output == 2"), max_iterations=2, on_cap="reject")
    first = progress.begin(stored_run(stage("a")), 1, flow.StageStart((Level(0),)), T0)
    second, audit = loops.conclude(loop, first, Accepted(0), {}, T0)
    assert (audit.verdict, second.iterations) == ("again", 2)
    last, audit = loops.conclude(loop, second, Accepted(output), {}, T0)
    assert (audit.verdict, last.status) == (verdict, status)


def test_a_free_seat_goes_to_the_family_of_runs_that_has_the_fewest():
    seat = Seat("claude", None, 2)
    busy, same, other = (seats.Claim(f"r-{n}", 1, root, seat) for n, root in enumerate("aab"))
    assert seats.turns([busy], [seat], lambda free: [same, other]) == [other]
    assert seats.turns([busy, other], [seat], lambda free: [same]) == []
