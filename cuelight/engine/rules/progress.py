"""Moves one execution of a stage from its beginning to its verdict."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Any, Literal

from msgspec.structs import replace

from cuelight.engine.rules import remote
from cuelight.engine.rules.flow import StageStart, is_carried
from cuelight.engine.rules.places import position_of, stage_at
from cuelight.protocol import attempts
from cuelight.protocol.definitions import AgentWork, Script, Stage, Unlisted
from cuelight.protocol.durations import format_duration
from cuelight.protocol.records import StageStatus
from cuelight.protocol.stored import Level, Place, RunStatusChange, Seat, StoredRun, StoredStage
from cuelight.sessions.rules import limits

MAX_RERUNS = 5
"""How often an idempotent stage may be lost before it, too, waits for a person."""
_recheck_of = attrgetter("recheck")


def begin(run: StoredRun, number: int, step: StageStart, now: datetime) -> StoredStage:
    """Return a new execution: queued, or already ended if it is skipped or carried over."""
    stage = stage_at(run.definition, step.place)
    queued = first_attempt(run, number, stage, step.place, "queued", now)
    is_kept = run.resumption and queued.listed and is_carried(run.resumption, step.place)
    if not (is_kept or step.failed_because or step.skipped_because):
        return queued
    counts = {"attempts": 0, "total_attempts": 0, "iterations": 0}
    skipped = replace(queued, status="skipped", due_at=None, ended_at=now, **counts)
    if run.resumption and is_kept:
        skipped = replace(skipped, reason=f"carried over from {run.retry_of}")
        if was := dict(run.resumption.carried).get(position_of(step.place)):
            kept = {"output": was.output, "calls": was.calls, "trees": was.trees}
            return replace(skipped, carried=was.status, **kept)
        return skipped
    if step.failed_because:
        return replace(skipped, status="failed", reason=step.failed_because)
    return replace(skipped, attempts=stage.attempts_if_skipped, reason=step.skipped_because)


def first_attempt(
    run: StoredRun, number: int, stage: Stage, place: Place, status: StageStatus, now: datetime
) -> StoredStage:
    return StoredStage(
        name=stage.name,
        number=number,
        status=status,
        recheck=len(place) > 1 and any(map(_recheck_of, place)),
        attempts=1,
        total_attempts=1,
        iterations=1,
        started_at=now,
        run_id=run.id,
        place=place,
        listed=not isinstance(stage.work, Unlisted),
        due_at=now,
    )


def begin_teardown(
    run: StoredRun, number: int, ending: RunStatusChange, now: datetime
) -> StoredStage:
    """Begin a teardown, which no pause holds up. It takes the place of the worktree's stage."""
    execution = begin(run, number, StageStart((Level(0),)), now)
    return replace(release(execution, now), name="teardown", ending=ending)


def seated(run: StoredRun, stage: Stage, execution: StoredStage) -> StoredStage:
    """Return the execution with the seat that it must wait for, if an agent does its work."""
    stage = as_assigned(stage, execution)
    work, is_asking = stage.work, execution.round and execution.round.halted
    if not isinstance(work, AgentWork) or is_asking or remote.is_remote(stage, run.snapshot):
        return replace(execution, seat=None) if execution.seat else execution
    seat = Seat(work.agent.name, work.agent.concurrency, run.definition.limits.agents)
    return replace(execution, seat=seat)


def timed_out(stage: Stage) -> attempts.Failed | attempts.Misfired:
    fault = f"it timed out after {format_duration(stage.timeout)}"
    return attempts.Failed(fault) if isinstance(stage.work, Script) else attempts.Misfired(fault)


def conclude(
    stage: Stage, execution: StoredStage, verdict: attempts.Verdict, now: datetime
) -> StoredStage:
    """Return the execution after a verdict: ended, queued for another attempt, or blocked."""

    def end(status: StageStatus, **changes: Any) -> StoredStage:
        return replace(execution, status=status, termination="no-loop", ended_at=now, **changes)

    gave_up: StageStatus = "rejected" if stage.on_failure == "reject" else "failed"
    match verdict:
        case attempts.Accepted():
            return accepted(execution, verdict, now)
        case attempts.Rejected(output, reason, details, calls):
            return end("rejected", output=output, reason=reason, details=details, calls=calls)
        case attempts.Failed(reason, output):
            return end(gave_up, output=output, reason=reason, faults=(*execution.faults, reason))
        case attempts.Skipped(reason):
            return replace(end("skipped", reason=reason), termination=None)
        case attempts.Barred(by_hook):
            return replace(conclude(stage, execution, by_hook, now), attempts=0, faults=())
        case attempts.Stopped():
            ended = end("failed" if execution.stopping == "limit" else "cancelled")
            return replace(ended, termination=None) if stage.loop else ended
        case attempts.Misfired(fault, output):
            faults = (*execution.faults, fault)
            if len(faults) >= stage.attempts:
                return end(gave_up, faults=faults, reason=fault, output=output)
            backoff = stage.backoff * 2 ** min(len(faults) - 1, 20)
            wait = timedelta(seconds=min(backoff, max(stage.max_backoff, stage.backoff)))
            return replace(reattempt(execution, now + wait), faults=faults, reason=fault)
        case attempts.Limited(reason, until):
            again = replace(reattempt(execution, now), limits=execution.limits + 1, reason=reason)
            if stage.fallback and not execution.fallback:
                return replace(again, fallback=True)
            if until is None or execution.limits >= limits.MAX_NUDGES:
                return conclude(stage, execution, attempts.Misfired(reason), now)
            return replace(again, due_at=until)
        case attempts.Lost(_, harmless) if (stage.idempotent or harmless) and _may_rerun(execution):
            return _after_loss(execution, now)
        case attempts.Lost(reason):
            return replace(execution, status="lost", reason=reason, blocked_on=None)
        case attempts.Blocked(cause, reason):
            blocked = replace(execution, status="blocked", reason=reason, blocked_on=cause)
            return replace(blocked, blocked_at=execution.blocked_at or now)


def accepted(execution: StoredStage, verdict: attempts.Accepted, now: datetime) -> StoredStage:
    return replace(
        execution,
        status="completed",
        termination="no-loop",
        output=verdict.output,
        reason=None,
        ended_at=now,
        calls=verdict.calls,
    )


def leaves_room_for_another(attempt: attempts.Attempt, verdict: attempts.Verdict) -> bool:
    """Tell whether an attempt has failed, and its stage or another may be tried in its place."""
    if not isinstance(verdict, (attempts.Misfired, attempts.Failed)):
        return isinstance(verdict, (attempts.Rejected, attempts.Limited))
    has_attempts_left = len(attempt.context["faults"]) + 1 < attempt.stage.attempts
    return has_attempts_left or attempt.stage.on_failure == "reject"


def _may_rerun(execution: StoredStage) -> bool:
    losses = execution.attempts - len(execution.faults) - execution.limits
    return losses < MAX_RERUNS


def _after_loss(execution: StoredStage, now: datetime) -> StoredStage:
    lost = (*execution.lost_attempts, execution.total_attempts)
    return replace(reattempt(execution, now), lost_attempts=lost)


def as_assigned(stage: Stage, execution: StoredStage) -> Stage:
    """Return the stage with its fallback agent's work, if that agent has taken over."""
    taken_over = execution.fallback and stage.fallback
    return replace(stage, work=taken_over, fallback=None) if taken_over else stage


def reattempt(execution: StoredStage, due_at: datetime) -> StoredStage:
    counts = {"attempts": execution.attempts + 1, "total_attempts": execution.total_attempts + 1}
    return requeue(replace(execution, **counts), due_at)


def requeue(execution: StoredStage, due_at: datetime) -> StoredStage:
    return replace(
        execution,
        status="queued",
        due_at=due_at,
        stopping=None,
        reason=None,
        blocked_at=None,
        blocked_on=None,
        paused=0.0,
    )


def with_answers(
    execution: StoredStage, answered: Sequence[tuple[str, Any]], now: datetime
) -> StoredStage:
    """Queue an execution whose questions are settled.

    If its agent asked them, it gets the answers in a further attempt that does not count.
    """
    if answered:
        number, so_far = execution.total_attempts + 1, (*execution.answered, *answered)
        execution = replace(execution, total_attempts=number, answered=so_far, answered_in=number)
    return requeue(execution, now)


def is_due(execution: StoredStage, now: datetime) -> bool:
    """Tell whether a queued attempt has waited out its backoff, or the clock has been set back."""
    waits = execution.started_at <= now < (execution.due_at or now)
    return execution.status == "queued" and not waits


def release(execution: StoredStage, now: datetime) -> StoredStage:
    """Let a queued attempt begin. Only a `running` one can have had effects."""
    return replace(execution, status="running", due_at=now)


def park(execution: StoredStage, reason: str, now: datetime) -> StoredStage:
    """Stop an attempt's clock, until `unblock`."""
    running = replace(execution, status="running", reason=reason, blocked_on=None)
    return replace(running, blocked_at=execution.blocked_at or now)


def miss(execution: StoredStage, reason: str, now: datetime) -> StoredStage:
    """Mark an execution whose machine has gone. Unlike a lost process, that may come back."""
    lost = replace(execution, status="lost", reason=reason, blocked_on="pool")
    return replace(lost, blocked_at=execution.blocked_at or now)


def unblock(execution: StoredStage, now: datetime) -> StoredStage:
    paused = execution.paused + (now - (execution.blocked_at or now)).total_seconds()
    return replace(
        execution, status="running", reason=None, blocked_at=None, blocked_on=None, paused=paused
    )


def stop(
    execution: StoredStage,
    why: Literal["timeout", "cancel", "sibling", "limit"],
    now: datetime,
    reason: str | None = None,
) -> StoredStage:
    """Record the intent to end an attempt. `conclude` follows once its processes have gone."""
    made = execution.attempts - (execution.status == "queued")
    return replace(unblock(execution, now), attempts=made, stopping=why, reason=reason)


def retry(execution: StoredStage, now: datetime) -> StoredStage | None:
    """Return the execution after a `retry`, or None if it waits for an answer or a child run."""
    if execution.blocked_on == "actor":
        return unblock(execution, now)  # The work may well be alive.
    if execution.status == "lost":
        return _after_loss(execution, now)
    is_its_own = execution.blocked_on not in ("dialog", "child", "question", "permission")
    return reattempt(execution, now) if execution.status == "blocked" and is_its_own else None
