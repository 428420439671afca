"""Runs as plain values, for tests of the engine's rules."""

from datetime import UTC, datetime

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
