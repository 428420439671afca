"""The one place where a run changes: `apply` takes a state and an input, and returns a step.

An input changes some executions. Then the run moves on as far as it can, so that one stage's
outcome and the next one's intent share a commit. Last, each live attempt gets a stage actor or a
timer.
"""

from datetime import datetime, timedelta
from operator import attrgetter

from msgspec.structs import replace

from cuelight.engine.rules import loops, progress, remote, shortcut
from cuelight.engine.rules.flow import Moves, Planner, status_after
from cuelight.engine.rules.inputs import (
    Admitted,
    Assignment,
    Ended,
    Facts,
    Input,
    Overdue,
    QuestionsSettled,
    Report,
    RunGivenUp,
    Seated,
    StageGivenUp,
    Underway,
)
from cuelight.engine.rules.state import RunState
from cuelight.engine.rules.step import WHOLE_RUN, Alarm, Step, StepDraft
from cuelight.protocol.attempts import (
    Accepted,
    Answers,
    Blocked,
    Lost,
    Misfired,
    Parked,
    Stopped,
    Verdict,
)
from cuelight.protocol.durations import format_duration
from cuelight.protocol.mail import Cancel, Refresh, Retry, SetStatus, StopLooping, Wake
from cuelight.protocol.questions import Ask
from cuelight.protocol.records import ENDED, Iteration
from cuelight.protocol.stored import RunStatusChange, StoredStage

_number_of = attrgetter("number")
_EACH_IS_NEWS = ("child", "permission")
"""The causes for which a new reason is a new block, with a notice of its own."""


def apply(state: RunState, input: Input, facts: Facts) -> Step:
    """Return all that follows from one input. `state` itself stays as it is."""
    step = shortcut.to_next_stage(state, input, facts) if isinstance(input, Ended) else None
    return step or apply_in_full(state, input, facts)


def apply_in_full(state: RunState, input: Input, facts: Facts) -> Step:
    if state.has_ended or not _fits(state, input):
        return Step(state=state, applied=False)
    draft = StepDraft(state, facts.now)
    if isinstance(input, RunGivenUp):
        draft.set_status(replace(state.current, status="blocked", reason=_given_up("run", input)))
        return draft.step()
    must_move = _take(draft, input, facts)
    for execution in draft.state.live if facts.answered else ():
        if execution.blocked_on == "question" and (answer := facts.answered.get(execution.number)):
            draft.change(_after_answer(execution, answer, facts))
    if not draft.state.has_ended and (must_move or draft.changes or _is_due(draft.state, facts)):
        _move_on(draft, facts)
    _dispatch(draft, facts)
    return draft.step()


def _fits(state: RunState, input: Input) -> bool:
    if isinstance(input, Report):
        return state.assignments.get(input.assignment.attempt.execution) is input.assignment
    match input:
        case Retry(lost=int(number)):
            return number in state.front and state.front[number].status == "lost"
        case Retry():
            return state.current.status == "blocked"
        case StopLooping(name):
            return bool(_looping(state, name))
        case SetStatus():
            return not state.run.definition.stages
    return True


def _looping(state: RunState, name: str | None) -> list[StoredStage]:
    return [e for e in state.live if state.stage(e).loop and name in (None, e.name)]


def _given_up(actor: str, input: RunGivenUp | StageGivenUp) -> str:
    return f"Cuelight's {actor} actor kept crashing, and was given up: {input.error}"


def _take(draft: StepDraft, input: Input, facts: Facts) -> bool:
    """Make the changes that an input asks for. Return whether to move on even if there are none."""
    state, now = draft.state, facts.now
    match input:
        case Ended():
            draft.dismiss(number := input.assignment.attempt.execution)
            _conclude(draft, replace(state.front[number], trees=input.trees), input.verdict, facts)
        case Wake() | Refresh():
            draft.update(examined=frozenset())
        case Underway():
            _note_standing(draft, input)
        case StageGivenUp(assignment):
            draft.dismiss(number := assignment.attempt.execution)
            execution, blocked = state.front[number], Blocked("actor", _given_up("stage", input))
            draft.change(progress.conclude(state.stage(execution), execution, blocked, now))
        case Overdue(assignment):
            draft.change(progress.stop(state.front[assignment.attempt.execution], "timeout", now))
        case Seated(executions):
            draft.update(front={**state.front, **{each.number: each for each in executions}})
        case Cancel() if state.teardown and state.current.status == "running":
            pass  # It is ending already.
        case Cancel(reason) if not state.live:
            _settle(draft, RunStatusChange("cancelled", reason))
        case Cancel():
            draft.change_all(progress.stop(execution, "cancel", now) for execution in state.live)
        case StopLooping(name):
            draft.change_all(loops.ask_to_end(each, now) for each in _looping(state, name))
        case Retry(key, lost):
            draft.key = key
            chosen = (each for each in state.live if lost in (None, each.number))
            draft.change_all(filter(None, (progress.retry(each, now) for each in chosen)))
        case SetStatus(status, reason, key) if reason or status != state.current.status:
            draft.key = key
            draft.set_status(RunStatusChange(status, reason))
    return isinstance(input, (Retry, Admitted))


def _note_standing(draft: StepDraft, report: Underway) -> None:
    execution, now = draft.state.front[report.assignment.attempt.execution], draft.now
    stage, alarm = draft.state.stage(execution), None
    match report.standing:
        case Answers(values):
            changed = replace(execution, answers=values)
        case Parked(reason):
            changed = progress.park(execution, reason, now)
        case Lost(reason):
            changed = progress.miss(execution, reason, now)
        case Blocked() as blocked:
            changed = progress.conclude(stage, execution, blocked, now)
        case since:
            changed = progress.unblock(execution, now) if execution.blocked_at else execution
            allowed = timedelta(seconds=stage.timeout + changed.paused)
            alarm = Alarm(since + allowed, Overdue(report.assignment)) if since else None
    draft.alarms[execution.number] = alarm
    if changed != execution:
        draft.change(changed)


def _conclude(draft: StepDraft, execution: StoredStage, verdict: Verdict, facts: Facts) -> None:
    match verdict:
        case Blocked("question") if answer := facts.answered.get(execution.number):
            draft.change(_after_answer(execution, answer, facts))
        case Blocked(cause, reason) if cause == execution.blocked_on and reason == execution.reason:
            pass
        case Blocked(cause, reason) if cause == execution.blocked_on and cause not in _EACH_IS_NEWS:
            draft.is_same_block = True
            draft.change(replace(execution, reason=reason))
        case _:
            changed, audit = _after_verdict(draft.state, execution, verdict, facts.now)
            draft.change(changed, verdict.refused if isinstance(verdict, Misfired) else None, audit)


def _after_answer(execution: StoredStage, answer: QuestionsSettled, facts: Facts) -> StoredStage:
    if answer.is_mid_turn:
        return progress.unblock(execution, facts.now)
    return progress.with_answers(execution, answer.asked_by_agent, facts.now)


def _is_due(state: RunState, facts: Facts) -> bool:
    """Tell whether time, or something outside the run, lets it move."""
    if state.current.status == "queued":
        return not state.run.definition.stages or not (facts.is_paused or state.run.task)
    may_begin = any(_may_begin(state, execution, facts) for execution in state.live)
    return may_begin or bool(_limit_reached(state, facts))


def _may_begin(state: RunState, execution: StoredStage, facts: Facts) -> bool:
    """Tell whether a queued attempt that needs no seat can begin now."""
    if execution.seat or facts.is_paused or not progress.is_due(execution, facts.now):
        return False
    return facts.missing_workers.isdisjoint(state.stage(execution).workers)


def _limit_reached(state: RunState, facts: Facts) -> str | None:
    limits = state.run.definition.limits
    if not (limits.time or limits.tokens) or state.is_ending:
        return None
    deadline = state.deadline(facts.now)
    if limits.time and deadline and deadline <= facts.now:
        return f"the run reached its time limit of {format_duration(limits.time)}"
    if limits.tokens and facts.tokens > limits.tokens:
        return f"the run used {facts.tokens:,} tokens, over its limit of {limits.tokens:,}"
    return None


def _move_on(draft: StepDraft, facts: Facts) -> None:
    """Begin and stop all that follows from the changes so far, and work out the run's status."""
    state = draft.state
    if not state.run.definition.stages:  # From here on, only `SetStatus` and `Cancel` move it.
        if state.current.status == "queued":
            draft.set_status(RunStatusChange("running"))
    elif (teardown := state.teardown) and teardown.ending:
        underway = None if teardown.ended_at else status_after(Moves(front=(teardown,)))
        draft.set_status(underway or teardown.ending)
    elif (limit := _limit_reached(state, facts)) and not state.live:
        _settle(draft, RunStatusChange("failed", limit))
    else:
        if limit:
            draft.change_all(progress.stop(each, "limit", facts.now, limit) for each in state.live)
        moves = _follow_pipeline(draft)
        for execution in draft.state.live:
            if _may_begin(draft.state, execution, facts):
                draft.begin_attempt(execution)
        _settle(draft, status_after(moves))


def _follow_pipeline(draft: StepDraft) -> Moves:
    """Start and stop executions until the pipeline asks for nothing more."""
    while True:
        state = draft.state
        run, history = state.run, state.history
        changed, draft.changed = draft.changed, set()
        planner = Planner(
            run.definition, history.context_at, history.next_recheck, run.resumption, changed
        )
        moves = planner.next_moves(list(state.front.values()))
        front = {each.number: each for each in sorted(moves.front, key=_number_of)}
        draft.state = replace(state, front=front)
        draft.changes += moves.milestones
        if not (moves.begins or moves.stops):
            return moves
        for execution in moves.stops:
            draft.change(progress.stop(execution, "sibling", draft.now))
        for start in moves.begins:
            begun = progress.begin(run, draft.state.count + 1, start, draft.now)
            draft.change(replace(begun, fallback=True) if begun.name in state.taken_over else begun)
        if not front and len(live := draft.state.live) == len(moves.begins):
            return Moves(front=tuple(live))  # All of the front has only just begun.


def _settle(draft: StepDraft, status: RunStatusChange) -> None:
    """Set the status. A run that has worked in a worktree ends only once that is torn down."""
    state = draft.state
    has_worktree = state.count and state.run.definition.checkout
    if status.status in ENDED and has_worktree and not state.teardown:
        teardown = progress.begin_teardown(state.run, state.count + 1, status, draft.now)
        draft.change(teardown)
        status = RunStatusChange("running", None, teardown.name)
    draft.set_status(status)


def _dispatch(draft: StepDraft, facts: Facts) -> None:
    """Ask for what the run waits for, and give each live attempt a stage actor or a timer."""
    state, wake = draft.state, Wake(draft.state.run.id)
    if state.has_ended:
        draft.alarms[WHOLE_RUN] = None
        return
    if not facts.is_paused:
        draft.asks_admission = state.current.status == "queued"
    for execution in state.live:
        if execution.seat and not facts.is_paused and progress.is_due(execution, facts.now):
            draft.request_seat(execution)
        _assign(draft, execution, wake)
    if deadline := state.deadline(facts.now):
        is_timed = state.current.status == "running" and not state.is_ending
        draft.alarms[WHOLE_RUN] = Alarm(deadline, wake) if is_timed else None


def _assign(draft: StepDraft, execution: StoredStage, wake: Wake) -> None:
    number, stop = execution.number, bool(execution.stopping)
    if given := draft.state.assignments.get(number):
        if (given.attempt.number, given.stop) == (execution.total_attempts, stop):
            return
        draft.dismiss(number)
    if execution.status == "queued":
        # One that is due waits for a seat, a worker or the end of a pause, and each wakes the run.
        due = None if progress.is_due(execution, draft.now) else execution.due_at
        draft.alarms[number] = Alarm(due, wake) if due else None
        return
    may_have_moved = execution.blocked_on not in (None, "actor", "question")
    if execution.status == "running" or (may_have_moved and number not in draft.state.examined):
        attempt = draft.state.attempt(execution, is_fresh=number in draft.begun)
        draft.assign(Assignment(attempt, stop))


def _after_verdict(
    state: RunState, execution: StoredStage, verdict: Verdict, now: datetime
) -> tuple[StoredStage, Iteration | None]:
    """Return the execution after the verdict, and the audit of any iteration that it ends."""
    stage = state.stage(execution)
    if execution.stopping == "timeout" and isinstance(verdict, Stopped):
        verdict = progress.timed_out(stage)
    if remote.is_for_another_supervisor(state.run) and execution.listed:
        return progress.conclude(stage, execution, remote.as_output(verdict), now), None
    if not stage.loop:
        return progress.conclude(stage, execution, verdict, now), None
    is_at_cap = loops.question_at_cap(execution)
    if isinstance(verdict, Accepted):
        if is_at_cap:
            return loops.after_cap(stage.loop, execution, verdict.output, now), None
        if isinstance(stage.work, Ask) and stage.work.kind == "confirmation":
            verdict = replace(verdict, confirmed=verdict.output is True)
        return loops.conclude(stage.loop, execution, verdict, state.context(execution, stage), now)
    changed = progress.conclude(stage, execution, verdict, now)
    return changed, loops.audit(changed, now) if changed.ended_at and not is_at_cap else None
