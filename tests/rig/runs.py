"""Runs as plain values, for tests of the engine's rules."""

from datetime import UTC, datetime

from msgspec.structs import replace

from cuelight.protocol.definitions import Pipeline, Snapshot
from cuelight.protocol.stored import StoredRun

T0 = datetime(2026, 1, 1, tzinfo=UTC)


def stored_run(*stages, task=None, **settings):
    pipelines = {"p": Pipeline(name="p", stages=stages, **settings)}
    return StoredRun(
        id="r-1",
        root="r-1",
        pipeline="p",
        status="queued",
        task=task,
        cwd="/p",
        user_config="",
        deepest=3,
        snapshot=Snapshot(entry="p", pipelines=pipelines, project="/p", project_root="/p"),
        started_at=T0,
    )


def outline(step):
    """Return all that a step asks of the world, in a form that can be compared."""
    orders = [(each.attempt, each.stop) for each in step.assigned]
    dues = {key: alarm and alarm.due for key, alarm in step.alarms.items()}
    return step.applied, step.state.current, step.changes, list(step.seat_requests), orders, dues


def in_detail(step):
    """Return the whole of a step, so that the shortcut can be compared with the full rules."""
    state = replace(
        step.state, assignments={n: a.attempt for n, a in step.state.assignments.items()}
    )
    return outline(step), replace(step, state=state, assigned=(), alarms={}, seat_requests=())
