"""Tasks, their results and documents, and the workflows that they can be steps of."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from cuelight.protocol.activity import Usage
from cuelight.protocol.changed_files import Changes
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import Landing, Notice, Run, RunStatus

Decision = Literal["accepted", "rejected", "revised"]
TaskStatus = Literal[
    "queued",
    "running",
    "blocked",
    "candidate",
    "accepted",
    "rejected",
    "applied",
    "landing",
    "landed",
    "done",
    "failed",
    "cancelled",
]
Priority = Literal["urgent", "high", "normal", "low"]


class Check(Struct, frozen=True, kw_only=True):
    """A command whose success was seen on one exact tree."""

    name: str
    command: str
    tree: str
    run: str
    passed_at: datetime
    summary: str | None = None
    """What its test runners counted, such as `297 passed, 2 skipped`."""


class ReviewVerdict(Struct, frozen=True, kw_only=True):
    """What a stage that reviews the work said of it last."""

    stage: str
    agent: str | None = None
    verdict: str
    is_binding: bool = False
    """Whether the stage's contract could have rejected the work, and so has let it pass."""
    note: str | None = None


class Dependency(Struct, frozen=True):
    """Another task's result that is in a worktree's base, and not yet on the branch."""

    task: str
    revision: int


class DependencyState(Dependency, frozen=True):
    state: Literal["unapplied", "applied", "landed", "revised", "rejected"]


class SubmoduleMove(Struct, frozen=True):
    """A submodule that a result changes, and the commits that it had checked out."""

    path: str
    before: str
    after: str


class Result(Struct, frozen=True, kw_only=True):
    """The outcome of one revision of a task. `digest` is a hash of its reply and its patch."""

    revision: int
    run: str
    digest: str
    reply: Any
    summary: str | None = None
    """What the builder said of its work. `reply` is the last stage's, often a reviewer's."""
    verdicts: tuple[ReviewVerdict, ...] = ()
    files: tuple[str, ...]
    commit: str | None = None
    """The work as one commit on `base`. None for a task in place, and in results of format 1."""
    base: str | None = None
    checks: tuple[Check, ...] = ()
    stands_on: tuple[Dependency, ...] = ()
    submodules: tuple[SubmoduleMove, ...] = ()
    left_out: tuple[str, ...] = ()
    """Files that the work changed, and that stay private since `copy` or `setup` made them."""
    sealed_at: datetime
    decision: Decision | None = None
    decided_by: str | None = None
    decided_at: datetime | None = None
    reason: str | None = None
    applied_at: datetime | None = None
    is_landing: bool = False
    landed_commit: str | None = None


class CommentedLine(Struct, frozen=True, kw_only=True):
    path: str
    line: int
    code: str
    revision: int
    removed: bool = False
    """Whether `line` counts in the file as it was before: in the base, or in revision `since`."""
    since: int | None = None


class Comment(Struct, frozen=True, kw_only=True):
    id: int
    author: str
    run: str | None
    text: str
    written_at: datetime
    at: CommentedLine | None = None
    state: Literal["pending", "sent", "withdrawn"] | None = None
    """A pending comment goes with the next `revise`. None for the task's own agents' and notes."""
    sent_with: int | None = None
    """The revision whose agent was given it."""


class Contest(Struct, frozen=True, kw_only=True):
    """Tasks that do the same work. Accepting one of them discards the others."""

    id: str
    agents: tuple[str, ...] = ()
    """All who take part. No task is made unless each of them could start."""


class IssueLink(Struct, frozen=True, kw_only=True):
    """The issue on the project's forge that a task was made from."""

    number: Annotated[int, Meta(ge=1, lt=2**31)]
    url: str = ""
    """Cuelight fills this in."""


class PullRequest(Struct, frozen=True, kw_only=True):
    """A task's pull request, as it was last seen on its forge."""

    number: int
    url: str
    state: Literal["open", "merged", "closed"]
    branch: str
    base: str
    """The branch that it is to be merged into."""
    revision: int
    """The task's latest revision that it has."""
    rounds: int
    """How often it has gone back to its agent since a person last asked for it."""
    needs_person: bool
    reason: str
    next: str | None


class Brief(Struct, frozen=True, kw_only=True):
    """What a task is to do, and which agent or pipeline does it."""

    text: str
    agent: str | None = None
    """With a `pipeline`, it takes the place of that pipeline's builder."""
    pipeline: str | None = None
    headless: bool = False
    criteria: tuple[str, ...] = ()
    priority: Priority = "normal"
    review: bool = True
    after: tuple[str, ...] = ()
    """The tasks that must be accepted or done first. This task starts from their work."""
    on: str | None = None
    """The task whose result this task starts from, as soon as that result is a candidate."""
    base: str | None = None
    """The commit or branch that the task starts from, if not the one that is checked out."""
    land: bool = False
    """Whether the person accepts its result, and any repair, in advance, so that it lands."""
    pr: bool = False
    """Whether its result is published as a pull request, without a person reading it first."""
    issue: IssueLink | None = None
    """The issue that it is for. In a request, `text` then holds only further instructions."""


class Batch(Struct, frozen=True, kw_only=True):
    """Tasks that were made together, of which at most `parallel` run at once."""

    id: str
    parallel: int
    stop_at: datetime | None = None


class StoredTask(Brief, frozen=True, kw_only=True):
    id: str
    identifier: str
    project: str
    origin: str
    """The person, agent or routine that made the task."""
    depth: int = 0
    """How many delegations lie between the task and a person."""
    run: str
    """The run of the task's latest revision."""
    revision: int = 1
    worktree: str | None = None
    workflow: str | None = None
    step: str | None = None
    batch: Batch | None = None
    contest: str | None = None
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
    landing: Landing | None = None
    """The task's latest landing, unless the task was revised or decided on after that ended."""
    landed_commit: str | None = None
    pull_request: PullRequest | None = None
    comments: tuple[Comment, ...] = ()
    rivals: tuple[str, ...] = ()
    """The other tasks of its contest."""
    documents: tuple[str, ...] = ()
    notices: tuple[Notice, ...] = ()
    stands_on: tuple[DependencyState, ...] = ()
    usage: Usage | None = None
    """What all the task's revisions and retries have used, or None if nothing was reported."""
    unsealed: tuple[str, ...] = ()
    """Files that were edited in the worktree after the seal. Only some requests fill this in."""
    warnings: tuple[str, ...] = ()


class ComparedTask(Task, frozen=True, kw_only=True):
    changes: Changes | None
    """The changes in the task's result or else its worktree. None if it has neither."""
    seconds: float
    """How long its revisions have taken together."""


class WorktreeShell(Struct, frozen=True, kw_only=True):
    """Where a task's commands run, and how their environment differs from the caller's."""

    cwd: str
    variables: dict[str, str | None]
    lock: str
    """A file to hold a shared lock on, so that `gc` does not remove the worktree."""


class Revision(Struct, frozen=True, kw_only=True):
    """One revision of a task's document. It never changes once it is written."""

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


class WorkflowStep(Struct, frozen=True, kw_only=True):
    step: str
    task: str
    status: TaskStatus


class Workflow(Run, frozen=True, kw_only=True):
    max_parallel: int
    steps: tuple[WorkflowStep, ...]


class Sweeping(Struct, frozen=True, kw_only=True):
    """What `gc` did, or would do, with one worktree."""

    worktree: str
    removed: bool
    reason: str


def check_one_of_each_contest(tasks: Iterable[StoredTask]) -> None:
    """Raise if two of the tasks that are to be accepted together are rivals."""
    first: dict[str, str] = {}
    for name, contest in ((task.identifier, task.contest) for task in tasks):
        if contest and (other := first.setdefault(contest, name)) != name:
            message = f"{other} and {name} are rivals, and accepting one discards the other"
            raise CuelightError("usage", message, f"Choose with `cuelight task compare {name}`.")


def status_of(run: RunStatus, result: Result | None, *, review: bool) -> TaskStatus:
    """Derive a task's status from that of its run and, once that completes, from its result."""
    if run != "completed":
        return "failed" if run == "rejected" else run
    assert result
    if result.landed_commit or result.is_landing:
        return "landed" if result.landed_commit else "landing"
    if result.applied_at:
        return "applied"
    if result.decision in ("accepted", "rejected"):
        return result.decision
    return "candidate" if review or result.files else "done"
