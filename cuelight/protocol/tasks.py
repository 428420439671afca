"""Tasks, their results and documents, and the workflows that they can be steps of."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from cuelight.protocol.records import Notice, Run, RunStatus

Decision = Literal["accepted", "rejected", "revised"]
TaskStatus = Literal[
    "queued",
    "running",
    "blocked",
    "candidate",
    "accepted",
    "rejected",
    "applied",
    "done",
    "failed",
    "cancelled",
]
Priority = Literal["urgent", "high", "normal", "low"]


class Result(Struct, frozen=True, kw_only=True):
    """What one revision came to. `digest` seals its reply and its patch."""

    revision: int
    run: str
    digest: str
    reply: Any
    files: tuple[str, ...]
    sealed_at: datetime
    decision: Decision | None = None
    decided_by: str | None = None
    decided_at: datetime | None = None
    reason: str | None = None
    applied_at: datetime | None = None


class Comment(Struct, frozen=True, kw_only=True):
    author: str
    run: str | None
    text: str
    written_at: datetime


class Brief(Struct, frozen=True, kw_only=True):
    """What is asked of a task, and of whom."""

    text: str
    agent: str | None = None
    pipeline: str | None = None
    headless: bool = False
    criteria: tuple[str, ...] = ()
    priority: Priority = "normal"
    review: bool = True
    after: tuple[str, ...] = ()
    """The tasks that must be accepted or done before it begins."""


class Batch(Struct, frozen=True, kw_only=True):
    """Tasks that were made together, and share a bound."""

    id: str
    parallel: int
    stop_at: datetime | None = None


class StoredTask(Brief, frozen=True, kw_only=True):
    id: str
    identifier: str
    project: str
    origin: str
    """Who made it."""
    depth: int = 0
    """How many delegations lie between it and a person."""
    run: str
    """That of its latest revision."""
    revision: int = 1
    worktree: str | None = None
    workflow: str | None = None
    step: str | None = None
    batch: Batch | None = None
    routine: str | None = None
    firing: str | None = None
    created_at: datetime


class Task(StoredTask, frozen=True, kw_only=True):
    status: TaskStatus
    reason: str | None = None
    owner: str | None = None
    meta: Any = None
    result: Result | None = None
    results: tuple[Result, ...] = ()
    comments: tuple[Comment, ...] = ()
    documents: tuple[str, ...] = ()
    notices: tuple[Notice, ...] = ()
    warnings: tuple[str, ...] = ()


class Revision(Struct, frozen=True, kw_only=True):
    """One state of a document. It never changes."""

    task: str
    key: str
    revision: int
    title: str | None = None
    body: str
    summary: str | None = None
    author: str
    agent: str | None = None
    run: str | None = None
    written_at: datetime


class Step(Struct, frozen=True, kw_only=True):
    step: str
    task: str
    status: TaskStatus


class Workflow(Run, frozen=True, kw_only=True):
    max_parallel: int
    steps: tuple[Step, ...]


class Sweeping(Struct, frozen=True, kw_only=True):
    """What `gc` did, or would do, with one worktree."""

    worktree: str
    removed: bool
    reason: str


def status_of(run: RunStatus, result: Result | None, *, review: bool) -> TaskStatus:
    """A task has no state of its own: it is that of its run, and then that of its result."""
    if run != "completed":
        return "failed" if run == "rejected" else run
    assert result
    if result.applied_at:
        return "applied"
    if result.decision in ("accepted", "rejected"):
        return result.decision
    return "candidate" if review or result.files else "done"
