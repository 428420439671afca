"""The requests about tasks, documents, workflows and worktrees."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol.records import RunStatus
from cuelight.protocol.requests import Count, Origin, PageSize, Request, fresh_key
from cuelight.protocol.tasks import (
    Batch,
    Brief,
    Contest,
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
    key: str = ""
    in_place: bool = False
    owner: str | None = None
    meta: Any = None
    workflow: str | None = None
    step: str | None = None
    batch: Batch | None = None
    contest: Contest | None = None
    model: str | None = None
    permission_mode: str | None = None
    allow: tuple[str, ...] = ()
    """Rules that are added to those of the task's agent."""
    attended: bool = False

    def for_each(self, agents: tuple[str, ...]) -> "list[NewTask]":
        """Return this request once for each agent, as the tasks of one contest."""
        contest = Contest(id=self.key or fresh_key(), agents=agents)
        return [
            replace(
                self, brief=replace(self.brief, agent=a), contest=contest, key=f"{contest.id} {n}"
            )
            for n, a in enumerate(agents, 1)
        ]


class ShowTask(Request[Task], frozen=True, tag="show_task"):
    task: str
    origin: Origin | None = None
    """If given, the worktree is searched for edits that were made after the seal."""


class ListTasks(Request[list[Task]], frozen=True, tag="list_tasks"):
    project: str | None = None
    """A folder in the project; None for every project."""
    limit: PageSize = 50
    offset: Count = 0
    status: TaskStatus | None = None
    assignee: str | None = None
    """The name of an agent or a pipeline."""
    search: str | None = None
    """A part of the task's text or identifier."""
    caller: Origin | None = None
    """In whose environment git repairs the worktrees of a project that has moved."""


class ShowPatch(Request[bytes], frozen=True, tag="show_patch"):
    task: str
    revision: PageSize | None = None
    live: bool = False
    """Whether to show the worktree's files as they are now, instead of a result."""
    since: PageSize | None = None
    """If given, only what has changed since this revision is shown."""
    origin: Origin | None = None
    preview: bool = False
    """Whether to leave out the contents of binary files, and cut the patch after a few MiB."""


class WritePatch(Request[str], frozen=True, tag="write_patch"):
    """Writes a patch of any size to a file, and replies with its path. The caller deletes it."""

    wanted: ShowPatch


class Decide(Request[Task], frozen=True, tag="decide"):
    task: str
    decision: Literal["accepted", "rejected"]
    reason: str | None = None
    digest: str | None = None
    """The digest, or the start of the digest, of the result that the caller has reviewed."""
    origin: Origin | None = None


class _NextRevision(Struct, frozen=True, kw_only=True):
    task: str
    origin: Origin
    key: str = ""
    attended: bool = False
    revision: int | None = None
    """If given, the request is refused unless this is still the task's latest revision."""


class Revise(Request[Task], _NextRevision, frozen=True, kw_only=True, tag="revise"):
    text: str = ""
    """May be empty if the task has pending comments."""


class Update(Request[Task], _NextRevision, frozen=True, kw_only=True, tag="update"):
    pass


class Reseal(Request[Task], _NextRevision, frozen=True, kw_only=True, tag="reseal"):
    pass


class Apply(Request[Task], frozen=True, tag="apply"):
    task: str
    origin: Origin | None = None
    digest: str | None = None


class Discard(Request[Task], frozen=True, tag="discard"):
    task: str
    origin: Origin | None = None
    revision: int | None = None
    """If given, the request is refused unless this is still the task's latest revision."""


class EnterWorktree(Request[WorktreeShell], frozen=True, tag="enter_worktree"):
    task: str
    origin: Origin


class AddComment(Request[Task], frozen=True, tag="add_comment"):
    task: str | None
    """None means the task that the calling agent works on."""
    text: str
    key: str = ""
    credential: str | None = None
    at: str | None = None
    """The line that it is about, as `PATH:LINE`."""
    removed: bool = False
    """Whether `at` is a line of the file as it was before: in the base, or in revision `since`."""
    revision: PageSize | None = None
    """The revision whose line `at` names, if not the latest."""
    since: PageSize | None = None
    origin: Origin | None = None


class PutDocument(Request[Revision], frozen=True, tag="put_document"):
    task: str | None
    name: str
    body: str
    base: int | None = None
    title: str | None = None
    summary: str | None = None
    credential: str | None = None
    key: str = ""


class DocumentHistory(Request[list[Revision]], frozen=True, tag="document_history"):
    """Lists a document's revisions, newest first."""

    task: str | None
    name: str
    limit: Count | None = None
    offset: Count = 0
    credential: str | None = None


class CreateWorkflow(Request[Workflow], frozen=True, kw_only=True, tag="create_workflow"):
    origin: Origin
    key: str = ""
    max_parallel: PageSize = 4
    owner: str | None = None
    script: tuple[str, ...] = ()
    """The command that drives the workflow, if Cuelight is to run it."""
    resumes: str | None = None
    """An ended workflow whose steps the new workflow takes over."""
    attended: bool = False


class SetWorkflowState(Request[Workflow], frozen=True, tag="set_workflow_state"):
    run: str
    state: RunStatus
    reason: str | None = None
    key: str = ""


class ShowWorkflow(Request[Workflow], frozen=True, tag="show_workflow"):
    run: str


class Sweep(Request[list[Sweeping]], frozen=True, tag="sweep"):
    dry_run: bool = False
    origin: Origin | None = None
