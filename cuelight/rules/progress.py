"""How a run moves through its pipeline.

A run's state is its latest stage execution, whose `place` says where in the pipeline it stands.
`conclude` says what a verdict does to that execution, and `following` what comes after it.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol.attempts import (
    Accepted,
    Blocked,
    Limited,
    Lost,
    Misfired,
    Rejected,
    Stopped,
    Verdict,
)
from cuelight.protocol.definitions import AgentWork, Group, Pipeline, Stage, stages_of
from cuelight.protocol.durations import format_duration
from cuelight.protocol.records import RunStatus, StageStatus
from cuelight.protocol.stored import Feedback, Level, Place, StoredRun, StoredStage
from cuelight.rules import limits
from cuelight.rules.expressions import why_not

LONGEST_BACKOFF = 300.0
MOST_RERUNS = 5
"""How often an idempotent stage may be lost before it, too, waits for a person."""


class Begin(Struct, frozen=True):
    place: Place
    skipped_because: str | None = None


class Halt(Struct, frozen=True):
    status: RunStatus
    reason: str | None = None


def begin(run: StoredRun, number: int, step: Begin, now: datetime) -> StoredStage:
    execution = StoredStage(
        run_id=run.id,
        number=number,
        name=stage_at(run.snapshot, step.place).name,
        place=step.place,
        status="skipped",
        started_at=now,
    )
    if step.skipped_because:
        return replace(execution, reason=step.skipped_because, ended_at=now)
    return replace(reattempt(execution, now), iterations=1)


def conclude(stage: Stage, execution: StoredStage, verdict: Verdict, now: datetime) -> StoredStage:
    def end(status: StageStatus, **changes: Any) -> StoredStage:
        return replace(execution, status=status, termination="no-loop", ended_at=now, **changes)

    match verdict:
        case Accepted(output):
            return end("completed", output=output, reason=None)
        case Rejected(output, reason):
            return end("rejected", output=output, reason=reason)
        case Stopped() if execution.stopping == "timeout":
            fault = f"it timed out after {format_duration(stage.timeout)}"
            return conclude(stage, execution, Misfired(fault), now)
        case Stopped():
            return end("cancelled", reason=None)
        case Misfired(fault):
            faults = (*execution.faults, fault)
            if len(faults) >= stage.attempts:
                status: StageStatus = "rejected" if stage.on_failure == "reject" else "failed"
                return end(status, faults=faults, reason=fault)
            backoff = stage.backoff * 2 ** min(len(faults) - 1, 20)
            wait = timedelta(seconds=min(backoff, max(LONGEST_BACKOFF, stage.backoff)))
            return replace(reattempt(execution, now + wait), faults=faults, reason=fault)
        case Limited(reason, until):
            again = replace(reattempt(execution, now), limits=execution.limits + 1, reason=reason)
            if stage.fallback and not execution.fallback:
                return replace(again, fallback=True)
            if until is None or execution.limits >= limits.MOST_NUDGES:
                return conclude(stage, execution, Misfired(reason), now)
            return replace(again, due_at=until)
        case Lost() if stage.idempotent and _losses(execution) < MOST_RERUNS:
            return reattempt(execution, now)
        case Lost(reason):
            return replace(execution, status="lost", reason=reason)
        case Blocked(cause, reason):
            blocked = replace(execution, status="blocked", reason=reason, blocked_on=cause)
            return replace(blocked, blocked_at=execution.blocked_at or now)


def _losses(execution: StoredStage) -> int:
    return execution.attempts - len(execution.faults) - execution.limits


def as_assigned(stage: Stage, execution: StoredStage) -> Stage:
    """The stage, with the agent whose turn it is."""
    taken_over = execution.fallback and stage.fallback
    return replace(stage, work=taken_over, fallback=None) if taken_over else stage


def reattempt(execution: StoredStage, due_at: datetime) -> StoredStage:
    fresh = replace(execution, attempts=execution.attempts + 1, due_at=due_at, stopping=None)
    return replace(
        fresh, status="queued", reason=None, blocked_at=None, blocked_on=None, paused=0.0
    )


def release(execution: StoredStage, now: datetime, *, paused: bool) -> StoredStage:
    """Let a queued attempt begin if it is due. Only a `running` one can have had effects."""
    if execution.status != "queued" or paused or (execution.due_at or now) > now:
        return execution
    return replace(execution, status="running", due_at=now)


def park(execution: StoredStage, reason: str, now: datetime) -> StoredStage:
    """Stop an attempt's clock, until `unblock`."""
    running = replace(execution, status="running", reason=reason, blocked_on=None)
    return replace(running, blocked_at=execution.blocked_at or now)


def unblock(execution: StoredStage, now: datetime) -> StoredStage:
    paused = execution.paused + (now - (execution.blocked_at or now)).total_seconds()
    return replace(
        execution, status="running", reason=None, blocked_at=None, blocked_on=None, paused=paused
    )


def following(
    pipeline: Pipeline, last: StoredStage | None, context: Mapping[str, Any]
) -> Begin | Halt | None:
    """What comes after the execution `last`; None while it is still under way."""
    if last is None:
        return _enter(pipeline, (Level(0),), context)
    match last.status:
        case "queued" | "running":
            return None
        case "blocked" | "lost":
            return Halt("blocked", f"{last.name}: {last.reason}")
        case "failed":
            return Halt("failed", f"{last.name}: {last.reason}")
        case "cancelled":
            return Halt("cancelled")
        case "rejected":
            # The innermost group with an iteration left starts again.
            for outer, level in _outwards(last.place):
                group = _entry(pipeline, outer)
                if isinstance(group, Group) and level.iteration < group.max_iterations:
                    again = Level(0, level.iteration + 1, Feedback(last.name, last.reason or ""))
                    return _enter(pipeline, (*outer, again), context)
            spent = f" in iteration {last.place[-1].iteration}, the last" if last.place[1:] else ""
            return Halt("rejected", f"{last.name} rejected the work{spent}: {last.reason}")
        case "completed" | "skipped":
            for outer, level in _outwards(last.place):
                members = _entry(pipeline, outer)
                if not isinstance(members, Stage) and level.index + 1 < len(members.stages):
                    onward = replace(level, index=level.index + 1)
                    return _enter(pipeline, (*outer, onward), context)
            return Halt("completed")


def _enter(pipeline: Pipeline, place: Place, context: Mapping[str, Any]) -> Begin:
    entry = _entry(pipeline, place)
    assert not isinstance(entry, Pipeline)
    skipped = place[-1].skipped_because
    if skipped is None and entry.condition:
        skipped = why_not(entry.condition, {**context, **round_of(place)})
    if isinstance(entry, Group):
        return _enter(pipeline, (*place, Level(0, skipped_because=skipped)), context)
    return Begin(place, skipped)


def _outwards(place: Place) -> Iterator[tuple[Place, Level]]:
    return ((place[:depth], place[depth]) for depth in reversed(range(len(place))))


def _entry(pipeline: Pipeline, place: Place) -> Pipeline | Group | Stage:
    entry: Pipeline | Group | Stage = pipeline
    for level in place:
        assert not isinstance(entry, Stage)
        entry = entry.stages[level.index]
    return entry


def stage_at(pipeline: Pipeline, place: Place) -> Stage:
    stage = _entry(pipeline, place)
    assert isinstance(stage, Stage)
    return stage


def carry_over(
    retry: StoredRun, earlier: Sequence[StoredStage], start: str, now: datetime
) -> list[StoredStage]:
    """The first executions of the run `retry`.

    The stages before `start` are skipped, but to later ones they look as they did in `earlier`.
    If that ended in a rejection, its reasons are passed on as in a new iteration.
    """
    latest = {execution.name: execution for execution in earlier}
    carried = []
    before = takewhile(lambda pair: pair[1].name != start, _places(retry.snapshot))
    for number, (place, stage) in enumerate(before, 1):
        skipped = begin(retry, number, Begin(place, f"carried over from {retry.retry_of}"), now)
        if was := latest.get(stage.name):
            skipped = replace(skipped, output=was.output, carried=was.carried or was.status)
        carried.append(skipped)
    if earlier and (last := earlier[-1]).status == "rejected":
        context = context_of(retry, {execution.name: result_of(execution) for execution in carried})
        step = following(retry.snapshot, carried[-1] if carried else None, context)
        if isinstance(step, Begin) and step.place[0].index == last.place[0].index:
            levels, group = list(step.place), min(1, len(step.place) - 1)
            levels[group] = replace(levels[group], feedback=Feedback(last.name, last.reason or ""))
            carried.append(begin(retry, len(carried) + 1, replace(step, place=tuple(levels)), now))
    return carried


def context_of(run: StoredRun, results: Mapping[str, Any]) -> dict[str, Any]:
    return {"run_id": run.id, "input": run.input, "stages": results}


def where_to_retry(pipeline: Pipeline, last: StoredStage) -> str:
    """The stage that stopped a run or, after a rejection, the start of the work that was judged."""
    if last.status != "rejected":
        return last.name
    return next(stages_of(_entry(pipeline, last.place[:1]))).name


def _places(entry: Pipeline | Group, outer: Place = ()) -> Iterator[tuple[Place, Stage]]:
    """Every stage with its place in a first iteration."""
    for index, member in enumerate(entry.stages):
        place = (*outer, Level(index))
        yield from _places(member, place) if isinstance(member, Group) else [(place, member)]


def round_of(place: Place) -> dict[str, Any]:
    """The part of a stage's context that its groups supply."""
    feedback = next((level.feedback for level in reversed(place) if level.feedback), None)
    return {
        "iteration": place[-1].iteration,
        "feedback": feedback and {"stage": feedback.stage, "reason": feedback.reason},
    }


def is_briefed(pipeline: Pipeline, place: Place) -> bool:
    """Whether this stage's prompt gets the reasons for the last rejection.

    They are for the agents whose work was judged: those that come before the stage that rejected
    it. If there are none, that stage judged its own work, and gets them itself.
    """
    for outer, level in _outwards(place):
        if level.feedback:
            authors = []
            for stage in stages_of(_entry(pipeline, outer)):
                if stage.name == level.feedback.stage:
                    break
                if isinstance(stage.work, AgentWork):
                    authors.append(stage.name)
            return stage_at(pipeline, place).name in (authors or [level.feedback.stage])
    return False


def result_of(execution: StoredStage) -> dict[str, Any]:
    """What later stages see as `stages.NAME`. One that produced nothing has no `output`."""
    status = execution.carried or execution.status
    produced = status == "completed" or execution.output is not None
    return {"status": status} | ({"output": execution.output} if produced else {})
