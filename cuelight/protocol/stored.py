"""Runs, stages, notices and worktrees as they are stored, with what a restart needs."""

from datetime import datetime
from functools import cached_property
from hashlib import sha256
from typing import Any, Literal

from msgspec import Struct, field

from cuelight.protocol import codec
from cuelight.protocol.activity import ToolCall, Totals
from cuelight.protocol.attempts import Attempt, Cause
from cuelight.protocol.definitions import Base, Pipeline, Snapshot
from cuelight.protocol.records import (
    Execution,
    InboxItem,
    RunStatus,
    RunSummary,
    StageStatus,
    TaskLabel,
    Termination,
)


class Feedback(Struct, frozen=True):
    """Why a group started again."""

    stage: str
    reason: str
    details: tuple[str, ...] = ()


class Level(Struct, frozen=True, omit_defaults=True, gc=False):
    """Where a run stands in one list of stages: the pipeline's own, or a group's."""

    index: int
    iteration: int = 1
    feedback: Feedback | None = None
    skipped_because: str | None = None
    recheck: int = 0
    """How many checks have run again in this iteration because the files had changed."""


Place = tuple[Level, ...]
"""Where a run stands in its pipeline, from the outermost list inwards."""


class RunStatusChange(Struct, frozen=True, gc=False):
    status: RunStatus
    reason: str | None = None
    stage: str | None = None


class Trees(Struct, frozen=True):
    """The ids of the git trees that a stage's workspace had around its last attempt."""

    before: str | None
    """Recorded only for a command stage."""
    after: str


class CarriedStage(Struct, frozen=True):
    """How a stage ended in an earlier run."""

    status: StageStatus
    output: Any
    calls: tuple[ToolCall, ...]
    trees: Trees | None = None


class Resumption(Struct, frozen=True, kw_only=True):
    """Where a retry picks up an earlier run. A position is a list of indexes, outermost first."""

    start: tuple[int, ...]
    carried: tuple[tuple[tuple[int, ...], CarriedStage], ...]
    answers: dict[str, Any] = field(default_factory=dict)
    feedback: Feedback | None = None


class StoredRun(RunSummary, frozen=True, kw_only=True, dict=True):
    input: Any = None
    snapshot: Snapshot
    user_config: str
    root: str
    """The id of the run's topmost ancestor, whose environment and key map the run shares."""
    deepest: int
    """The depth that the run's descendants may reach."""
    resumption: Resumption | None = None
    fingerprint: str = ""
    """The `new_fingerprint` that the run was stored with."""

    @cached_property
    def definition(self) -> Pipeline:
        return self.snapshot.pipelines[self.snapshot.entry]

    @cached_property
    def new_fingerprint(self) -> str:
        """A digest of the run's work, but not of where it lies, so any machine gives the same."""
        snapshot = self.snapshot
        frozen = (snapshot.entry, snapshot.canonical_pipelines, self.input, snapshot.capabilities)
        return sha256(codec.encode_sorted(frozen)).hexdigest()

    @property
    def mark(self) -> str:
        """The mark on this run's processes. A root's mark is a prefix of its descendants'."""
        return self.id if self.id == self.root else f"{self.root}.{self.id}"


class Lineage(Struct, frozen=True, kw_only=True):
    """Which attempt started a child run, and for what."""

    parent: str
    execution: int
    attempt: int
    stage: str
    item: int | None = None
    by_agent: bool = False
    cache_key: str | None = None


class Seat(Struct, frozen=True):
    """The agent that a stage uses, and how many stages may run at once, for it and in all."""

    agent: str
    of_agent: int | None
    in_all: int


class RecordedActivity(Struct, frozen=True, kw_only=True):
    """How far one attempt's activity has been recorded."""

    run_id: str
    execution: int
    attempt: int
    stage: str
    cursors: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each log file, where the attempt's part begins and how far it has been read."""
    totals: Totals = Totals()

    @classmethod
    def of(cls, attempt: Attempt) -> "RecordedActivity":
        """Return the tally of an attempt of which nothing has been recorded yet."""
        return cls(
            run_id=attempt.run_id,
            execution=attempt.execution,
            attempt=attempt.number,
            stage=attempt.stage.name,
        )


class LoopState(Struct, frozen=True, kw_only=True):
    """Where a stage's loop stands, once an iteration has been judged."""

    began_at: datetime
    """When the current iteration began."""
    cap: int
    previous: dict[str, Any]
    """The `output`, `signals` and `critique` of the latest iteration."""
    reason: str
    """Why the latest iteration did not end the loop."""
    best: float | None = None
    stale: int = 0
    """How many iterations have passed since `best` was reached."""
    halted: Termination | None = None
    """Why the loop would end, while a person is being asked whether it should."""


class StoredStage(Execution, frozen=True, kw_only=True, omit_defaults=True):
    run_id: str
    place: Place
    listed: bool = True
    round: LoopState | None = None
    ends_by_hand: bool = False
    answers: dict[str, Any] = field(default_factory=dict)
    """The answers to the questions that are asked before the stage's work begins."""
    answered: tuple[tuple[str, Any], ...] = ()
    """Each question that the stage's agent has asked, with its answer."""
    answered_in: int = 0
    """The number of the attempt that the latest answer in `answered` began."""
    seat: Seat | None = None
    calls: tuple[ToolCall, ...] = ()
    """The tool calls of the attempt that produced the stage's output."""
    due_at: datetime | None = None
    """When the current attempt began or, while the stage is `queued`, when it may begin."""
    stopping: Literal["timeout", "cancel", "sibling", "limit"] | None = None
    """Set before the attempt is stopped, so that a crash in between does not read as `lost`."""
    carried: StageStatus | None = None
    """How the stage ended in the run that this one retries."""
    blocked_on: Cause | None = None
    blocked_at: datetime | None = None
    paused: float = 0.0
    """Seconds that the attempt spent blocked or limited. They do not count towards its time-out."""
    limits: int = 0
    """How many of the stage's attempts were ended by a usage limit."""
    lost_attempts: tuple[int, ...] = ()
    """The numbers of the attempts that were lost, and have been followed by another."""
    trees: Trees | None = None
    ending: RunStatusChange | None = None
    """On a teardown stage, how the run will end once the teardown is over."""

    @property
    def losses_in_a_row(self) -> int:
        """How many attempts were lost just before the present one."""
        attempt = self.total_attempts
        return next(n for n in range(attempt) if attempt - 1 - n not in self.lost_attempts)

    @property
    def gives_output(self) -> bool:
        """Whether the execution's output is the run's, unless a later execution gives one."""
        return self.listed and not self.recheck and (self.carried or self.status) == "completed"


class Unpushed(InboxItem, frozen=True, kw_only=True):
    """An item that is yet to be pushed, and where to look up the channels for it."""

    cwd: str
    user_config: str
    push: Literal["due", "queued"] | None = None
    """Set for a notice of a block or a landing that is for its owner and the person too."""
    is_silent: bool = False
    """Whether the person has been told all that it says, or need not be."""


class StoredNotice(Struct, frozen=True, kw_only=True):
    run_id: str
    seq: int
    state: RunStatus
    reason: str | None
    pipeline: str
    task: str | None
    works_for: TaskLabel | None
    """The task of the run, or of its parent."""
    is_workflow: bool
    run_status: RunStatus
    latest_seq: int
    questions: tuple[str, ...]
    dialog_in: str | None
    """A session whose open dialog blocks the run."""


class SetupChange(Struct, frozen=True):
    """Two commits, between which set-up changed tracked files."""

    before: str
    after: str


class Worktree(Struct, frozen=True, kw_only=True):
    path: str
    source: str
    git_dir: str
    """The repository that keeps the worktree's results."""
    is_copy: bool = False
    """Whether the source is a plain folder, so that the repository is Cuelight's own."""
    project_id: str | None = None
    branch: str | None = None
    state: Literal["planned", "checked_out", "ready", "removing", "removed"] = "planned"
    base: Base | None = None
    merging: Base | None = None
    """The base that the worktree will have, unless the merge under way is aborted."""
    conflicts: tuple[str, ...] = ()
    taken_in: str | None = None
    """The latest commit of others' that was merged into the work."""
    left_out: tuple[str, ...] = ()
    """The files and folders that `copy` and `setup` made. They are in no result."""
    copied: tuple[str, ...] = ()
    """What `copy` matched. A person is told if the work changes one of these files."""
    before_setup: str | None = None
    """During set-up, a commit of the files as they were before it."""
    setup_change: SetupChange | None = None
    ready_at: float | None = None
    """When set-up ended, by the file system's clock."""
    port: int | None = None
    warnings: tuple[str, ...] = ()
    format_1_base: str | None = None
    """The tree from which the patches of format 1 were taken."""

    @property
    def is_removed(self) -> bool:
        return self.state in ("removing", "removed")


PERSON = "person"


class Identity(Struct, frozen=True):
    """The person, or one agent."""

    name: str = PERSON
    session: str | None = None
    execution: StoredStage | None = None
    """The stage that the agent works on, if any."""
    agent: str | None = None

    @property
    def run(self) -> str | None:
        return self.execution.run_id if self.execution else None

    @property
    def is_person(self) -> bool:
        return self.name == PERSON
