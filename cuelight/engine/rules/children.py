"""Builds a child run, and words its failure for its parent."""

from datetime import datetime
from typing import Any

from cuelight.protocol.definitions import Snapshot
from cuelight.protocol.stored import StoredRun


class TooDeep(Exception):
    pass


def child_of(
    parent: StoredRun, run_id: str, snapshot: Snapshot, input: Any, now: datetime
) -> StoredRun:
    if parent.depth >= parent.deepest and not snapshot.pipeline.stands_in:
        raise TooDeep(
            f"running `{snapshot.entry}` would exceed the maximum depth of {parent.deepest}"
        )
    return StoredRun(
        id=run_id,
        pipeline=snapshot.pipeline.name,
        status="queued",
        owner=parent.owner,
        cwd=parent.cwd,
        parent=parent.id,
        depth=parent.depth + 1,
        conversation=parent.conversation,
        started_at=now,
        input=input,
        snapshot=snapshot,
        user_config=parent.user_config,
        root=parent.root,
        deepest=parent.deepest,
    )


def child_error(run_id: str, status: str, reason: str | None, stage: str | None) -> str:
    """Word a child's failure as Studio does, without the name of the stage that failed."""
    cause = (reason or "no error recorded").removeprefix(f"{stage}: ")
    return f"Child run {run_id} {status}: {cause}"
