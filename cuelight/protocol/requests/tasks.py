"""The rows of the table of requests that concern tasks, documents, workflows and worktrees."""

from typing import Any, Literal

from cuelight.protocol.records import RunStatus
from cuelight.protocol.requests import Count, Few, Origin, Request
from cuelight.protocol.tasks import (
    Batch,
    Brief,
    Revision,
    Sweeping,
    Task,
    TaskStatus,
    Workflow,
    WorktreeShell,
)


class NewTask(Request[Task], frozen=True, kw_only=True, tag="new_task"):
    brief: Brief
    origin: Origin
    key: str
    in_place: bool = False
    owner: str | None = None
    meta: Any = None
    workflow: str | None = None
    step: str | None = None
    batch: Batch | None = None
    attended: bool = False


class ShowTask(Request[Task], frozen=True, tag="show_task"):
    task: str
    origin: Origin | None = None
    """With it, the worktree is searched for edits after the seal."""


class ListTasks(Request[list[Task]], frozen=True, tag="list_tasks"):
    project: str | None = None
    """A folder in the project; None for every project."""
    limit: Few = 50
    offset: Count = 0
    status: TaskStatus | None = None
    assignee: str | None = None
    """An agent or a pipeline."""
    search: str | None = None
    """Some of its text or identifier."""


class ShowPatch(Request[bytes], frozen=True, tag="show_patch"):
    task: str
    revision: Few | None = None
    live: bool = False
    """The worktree's files as they are now, in place of a result."""
    since: Few | None = None
    """Only what has changed since this revision."""
    origin: Origin | None = None
    preview: bool = False
    """For reading: without the contents of binary files, and cut after a few MiB."""


class WritePatch(Request[str], frozen=True, tag="write_patch"):
    """The reply names a file that has the patch, whatever its size. The caller deletes it."""

    wanted: ShowPatch


class Decide(Request[Task], frozen=True, kw_only=True, tag="decide"):
    task: str
    decision: Literal["accepted", "rejected"]
    reason: str | None = None
    digest: str | None = None
    """That of the result which the caller has looked at, or its start."""
    origin: Origin | None = None


class Revise(Request[Task], frozen=True, kw_only=True, tag="revise"):
    task: str
    text: str
    origin: Origin
    key: str
    attended: bool = False
    revision: int | None = None
    """With this, it is refused unless that is still the latest revision."""


class Update(Request[Task], frozen=True, kw_only=True, tag="update"):
    task: str
    origin: Origin
    key: str
    attended: bool = False
    revision: int | None = None
    """With this, it is refused unless that is still the latest revision."""


class Reseal(Request[Task], frozen=True, kw_only=True, tag="reseal"):
    task: str
    origin: Origin
    key: str
    attended: bool = False
    revision: int | None = None
    """With this, it is refused unless that is still the latest revision."""


class Apply(Request[Task], frozen=True, tag="apply"):
    task: str
    origin: Origin | None = None
    digest: str | None = None


class Discard(Request[Task], frozen=True, tag="discard"):
    task: str
    origin: Origin | None = None
    revision: int | None = None
    """With this, it is refused unless that is still the latest revision."""


class EnterWorktree(Request[WorktreeShell], frozen=True, tag="enter_worktree"):
    task: str
    origin: Origin


class AddComment(Request[Task], frozen=True, kw_only=True, tag="add_comment"):
    task: str | None
    """With none, the caller's own."""
    text: str
    key: str
    credential: str | None = None


class PutDocument(Request[Revision], frozen=True, kw_only=True, tag="put_document"):
    task: str | None
    name: str
    body: str
    key: str
    base: int | None = None
    title: str | None = None
    summary: str | None = None
    credential: str | None = None


class DocumentHistory(Request[list[Revision]], frozen=True, kw_only=True, tag="document_history"):
    """Newest first."""

    task: str | None
    name: str
    limit: Count | None = None
    offset: Count = 0
    credential: str | None = None


class CreateWorkflow(Request[Workflow], frozen=True, kw_only=True, tag="create_workflow"):
    origin: Origin
    key: str
    max_parallel: Few = 4
    owner: str | None = None
    script: tuple[str, ...] = ()
    """The command that drives it, if Cuelight is to run one."""
    resumes: str | None = None
    """The workflow whose steps count as its own."""
    attended: bool = False


class SetWorkflowState(Request[Workflow], frozen=True, kw_only=True, tag="set_workflow_state"):
    run: str
    state: RunStatus
    key: str
    reason: str | None = None


class ShowWorkflow(Request[Workflow], frozen=True, tag="show_workflow"):
    run: str


class Sweep(Request[list[Sweeping]], frozen=True, tag="sweep"):
    dry_run: bool = False
    origin: Origin | None = None
