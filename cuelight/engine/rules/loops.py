"""Decides what follows from one iteration of a stage that repeats `until` a condition holds.

If the condition holds, or a person has ended the loop, the stage completes. At the cap, or with no
progress, `on_cap` says whether it is rejected, completes or asks. Otherwise it goes round again.
"""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from cuelight.engine.rules.progress import reattempt
from cuelight.language import expressions, signals, templates
from cuelight.language.text import clip, headline
from cuelight.protocol.activity import Usage
from cuelight.protocol.attempts import Accepted
from cuelight.protocol.codec import as_json
from cuelight.protocol.definitions import Loop
from cuelight.protocol.expressions import All, Expression, Node, Some
from cuelight.protocol.questions import Ask
from cuelight.protocol.records import Execution, Iteration, StageStatus, Termination
from cuelight.protocol.stored import LoopState, StoredStage


def only_pass(execution: Execution, usage: Usage | None) -> Iteration:
    """Return the audit row of a stage that does not loop. It is made on demand, never stored."""
    output = execution.output
    return Iteration(
        iteration=1,
        verdict=execution.status,
        signals=signals.signals_of(output),
        critique=signals.critique_of(output),
        changes=signals.changes_of(output),
        tokens=usage.total_tokens if usage else None,
        started_at=execution.started_at,
        ended_at=execution.ended_at or execution.started_at,
    )


def audit(execution: StoredStage, now: datetime, work: Accepted | None = None) -> Iteration:
    """Return the audit row of the iteration that an execution has just finished."""
    output = work.output if work else execution.output
    measured = signals.signals_of(output)
    if answers := [value for value in execution.answers.values() if isinstance(value, bool)]:
        measured["user.confirmed"] = all(answers) and measured.get("user.confirmed", True)
    return Iteration(
        iteration=execution.iterations,
        verdict=execution.status,
        signals=measured,
        critique=signals.critique_of(output) or clip(work.remarks if work else "", 8000) or None,
        changes=signals.changes_of(output) or (work.changes if work else None),
        started_at=execution.round.began_at if execution.round else execution.started_at,
        ended_at=now,
    )


def conclude(
    loop: Loop, execution: StoredStage, work: Accepted, context: Mapping[str, Any], now: datetime
) -> tuple[StoredStage, Iteration]:
    """Judge an iteration's work. Return the execution that follows, and the audit row."""
    row, before = audit(execution, now, work), execution.round
    if work.confirmed is not None:
        row = replace(row, signals=row.signals | {"user.confirmed": work.confirmed})
    seen = {**context, **signals.nested(row.signals), "output": work.output}
    seen |= {"iterations": execution.iterations, "signals": signals.nested(row.signals)}
    measure = expressions.find(loop.progress, seen) if loop.progress else None
    value = float(measure) if isinstance(measure, int | float) else None
    row = replace(row, progress=value)
    judged = replace(execution, output=work.output, calls=work.calls, reason=None)

    if expressions.evaluate(loop.until, seen):
        how: Termination = "until-satisfied" if loop.max_iterations > 1 else "no-loop"
        goal = Expression("", _without_escapes(loop.until.tree))
        is_met = expressions.evaluate(goal, seen)
        holding = (a for a in expressions.alternatives(loop.until) if expressions.evaluate(a, seen))
        held = min(holding, key=lambda alternative: _counts(alternative.tree)).source
        row = replace(row, verdict="satisfied" if is_met else "gave-up", held=held)
        ended = _end(judged, "completed", how, now)
        return replace(ended, reason=None if is_met else f"it gave up: `{held}`"), row

    best = before.best if before else None
    is_better = value is not None and (best is None or value > best)
    shown = clip(as_json(work.output), 8000)
    standing = LoopState(
        began_at=now,
        cap=before.cap if before else loop.max_iterations,
        previous={"output": work.output, "signals": row.signals, "critique": row.critique},
        reason=f"{expressions.why_not(loop.until, seen)}\n{row.critique or shown}",
        best=value if is_better else best,
        stale=0 if is_better else 1 + (before.stale if before else 0),
    )
    judged = replace(judged, round=standing)
    if execution.ends_by_hand:
        return _end_by_hand(judged, now), replace(row, verdict="ended-by-hand")
    if execution.iterations >= standing.cap:
        return _halt(loop, judged, "iteration-cap", now), replace(row, verdict="capped")
    if loop.progress and standing.stale >= loop.patience:
        return _halt(loop, judged, "no-progress", now), replace(row, verdict="stalled")
    return _again(judged, now), replace(row, verdict="again")


def _counts(node: Node) -> int:
    """Return how far an expression rests on the iteration count: 0 not, 1 partly, 2 wholly."""
    looks = {path in (("iterations",), ("iteration",)) for path in expressions.paths(node)}
    return 2 if looks == {True} else int(True in looks)


def _without_escapes(node: Node) -> Node:
    """Return the loop's real goal: the expression less alternatives like `iterations >= 3`."""
    match node:
        case All(operands):
            return All(tuple(map(_without_escapes, operands)))
        case Some(operands):
            goals = [_without_escapes(operand) for operand in operands]
            least = min(map(_counts, goals))
            return Some(tuple(goal for goal in goals if _counts(goal) == least))
    return node


def _end(
    execution: StoredStage, status: StageStatus, how: Termination, now: datetime
) -> StoredStage:
    return replace(execution, status=status, termination=how, ended_at=now, blocked_on=None)


def ask_to_end(execution: StoredStage, now: datetime) -> StoredStage:
    """Have a loop end. An iteration that is under way still finishes, and is judged."""
    if execution.blocked_on == "question" and question_at_cap(execution):
        return _end_by_hand(execution, now)
    return replace(execution, ends_by_hand=True)


def _end_by_hand(execution: StoredStage, now: datetime) -> StoredStage:
    return replace(_end(execution, "completed", "ended-by-hand", now), reason=None)


def _again(execution: StoredStage, now: datetime) -> StoredStage:
    fresh = replace(execution, iterations=execution.iterations + 1, attempts=0, faults=())
    return reattempt(replace(fresh, output=None, limits=0, answered=()), now)


def _halt(loop: Loop, execution: StoredStage, how: Termination, now: datetime) -> StoredStage:
    assert execution.round
    halted = replace(execution, round=replace(execution.round, halted=how))
    if loop.on_cap == "ask":
        return replace(halted, status="queued", due_at=now)
    return after_cap(loop, halted, loop.on_cap, now)


def _why_halted(execution: StoredStage) -> str:
    assert execution.round
    if execution.round.halted == "no-progress":
        what = f"made no progress in {execution.round.stale}"
    else:
        what = f"reached its cap of {execution.iterations}"
    return f"it {what} iterations: {execution.round.reason}"


def question_at_cap(execution: StoredStage) -> Ask | None:
    """Return the question of a loop that has halted and asks whether to go on, or None."""
    if not (execution.round and execution.round.halted):
        return None
    return Ask(
        name=f"{execution.name}-cap-{execution.iterations}",
        kind="choice",
        prompt=templates.literal(
            f"Should the loop go on? So far {headline(_why_halted(execution), 600)}"
        ),
        options=["continue", "accept", "reject"],
        audience="person",
    )


def after_cap(loop: Loop, execution: StoredStage, choice: str, now: datetime) -> StoredStage:
    standing = execution.round
    assert standing
    assert standing.halted
    if choice == "continue":
        cap = execution.iterations + loop.max_iterations
        onward = replace(standing, began_at=now, cap=cap, stale=0, halted=None)
        return _again(replace(execution, round=onward), now)
    ended = _end(execution, "completed" if choice == "accept" else "rejected", standing.halted, now)
    return replace(ended, reason=_why_halted(execution))


def context_of(execution: StoredStage) -> dict[str, Any]:
    """Return the variables that a looping stage adds to its context, or replaces there."""
    own = {"iteration": execution.iterations, "previous": None, "critique": None}
    if (standing := execution.round) is None:
        return own
    feedback = {"stage": execution.name, "reason": standing.reason, "details": []}
    rounds = {"iteration": execution.iterations - 1, "max_iterations": standing.cap}
    latest = {"previous": standing.previous, "critique": standing.previous["critique"]}
    return own | latest | {"feedback": feedback | rounds}
