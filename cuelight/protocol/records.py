"""What Cuelight tells the outside about runs, sessions and messages. `--json` prints these."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from cuelight.protocol.activity import Usage
from cuelight.protocol.costs import Cost

RunStatus = Literal["queued", "running", "blocked", "completed", "failed", "rejected", "cancelled"]
StageStatus = Literal[RunStatus, "skipped", "lost"]
SessionState = Literal[
    "starting", "idle", "working", "compacting", "blocked", "draft", "limited", "exited", "unknown"
]
MessageState = Literal["queued", "sending", "delivered", "uncertain", "cancelled"]
Proof = Literal["hook", "transcript", "screen", "herdr"]
CompactionStep = Literal["preparing", "compacting", "compacted", "restoring", "auditing"]
Purpose = Literal["prepare", "compact", "boundary", "restore", "audit", "briefing", "nudge"]

ENDED = frozenset({"completed", "failed", "rejected", "cancelled"})
SETTLED = ENDED | {"blocked"}
"""The states in which a run does nothing unaided. Entering one writes a notice."""
MAX_INBOX_COUNT = 1000
"""An inbox that nobody clears grows without end, and is counted only so far."""

Termination = Literal["no-loop", "until-satisfied", "iteration-cap", "no-progress", "ended-by-hand"]


class Iteration(Struct, frozen=True, kw_only=True, gc=False):
    """The audit row of one iteration of a stage."""

    iteration: int
    verdict: Literal[
        StageStatus, "again", "satisfied", "gave-up", "capped", "stalled", "ended-by-hand"
    ]
    """`gave-up`: `until` held, but by an alternative that only counts iterations."""
    held: str | None = None
    """The alternative of `until` that held."""
    signals: dict[str, Any]
    progress: float | None = None
    critique: str | None = None
    changes: str | None = None
    tokens: int | None = None
    started_at: datetime
    ended_at: datetime


class Execution(Struct, frozen=True, kw_only=True, gc=False):
    """One execution of a stage. A group that loops executes its stages again."""

    name: str
    number: int
    status: StageStatus
    fallback: bool = False
    """Whether the stage's fallback agent has taken it over."""
    recheck: bool = False
    """Whether it repeats a check, on files that a later stage of its group had changed."""
    attempts: int = 0
    """The number of attempts in its latest iteration."""
    total_attempts: int = 0
    iterations: int = 0
    termination: Termination | None = None
    output: Any = None
    reason: str | None = None
    details: tuple[str, ...] = ()
    """The reasons that a rejection lists."""
    faults: tuple[str, ...] = ()
    started_at: datetime
    ended_at: datetime | None = None


class StageRecord(Execution, frozen=True, kw_only=True):
    agent: str | None = None
    model: str | None = None
    """The model that was asked for. With None, the agent chose."""
    pool: str | None = None
    machine: str | None = None
    """The worker that took it last."""
    usage: Usage | None = None
    """What all its attempts and their child runs used, or None if nothing was reported."""
    tool_calls: int = 0
    child: str | None = None
    """The run that a `call` started last."""
    group_iteration: int | None = None
    """The iteration of the innermost group around it that can loop, if there is one."""
    audit: tuple[Iteration, ...] = ()


class Notice(Struct, frozen=True, kw_only=True):
    seq: int
    state: RunStatus
    delivered: bool
    collected: bool


class RunSummary(Struct, frozen=True, kw_only=True):
    id: str
    pipeline: str
    status: RunStatus
    stage: str | None = None
    reason: str | None = None
    owner: str | None = None
    cwd: str
    retry_of: str | None = None
    parent: str | None = None
    depth: int = 0
    conversation: str | None = None
    task: str | None = None
    meta: Any = None
    started_at: datetime
    ended_at: datetime | None = None


class Run(RunSummary, frozen=True, kw_only=True):
    input: Any = None
    output: Any = None
    """The output of the last stage that completed."""
    usage: Usage | None = None
    tool_calls: int = 0
    questions: tuple[str, ...] = ()
    """The ids of the questions for which it is blocked."""
    missing_input: tuple[str, ...] = ()
    """What its failed stage needed and did not get: `input`, or a path such as `input.a`."""
    digest: str
    """A digest of its definitions, input and capabilities."""
    capabilities: tuple[str, ...] | None = None
    warnings: tuple[str, ...] = ()
    stages: tuple[StageRecord, ...] = ()
    notices: tuple[Notice, ...] = ()


class Compaction(Struct, frozen=True, kw_only=True):
    id: str
    trigger: Literal["threshold", "request", "agent"]
    """`agent` stands for any compaction that Cuelight did not type."""
    outcome: Literal["completed", "failed", "cancelled"] | None = None
    reason: str | None = None
    map: str | None = None
    audit: str | None = None
    started_at: datetime
    ended_at: datetime | None = None


class Session(Struct, frozen=True, kw_only=True):
    name: str
    agent: str
    state: SessionState
    reason: str | None = None
    since: datetime
    generation: int = 1
    adopted: bool = False
    run_id: str | None = None
    cwd: str
    backend: Literal["tmux", "herdr"] = "tmux"
    tmux_socket: str | None = None
    pane: str | None = None
    conversation: str | None = None
    held: bool = False
    drafts_guarded: bool = True
    context_percent: float | None = None
    context_tokens: int | None = None
    context_window: int | None = None
    auto_compact: bool = False
    compaction: CompactionStep | None = None
    last_compaction: Compaction | None = None
    limited_until: datetime | None = None
    usage: Usage | None = None
    """The session's tokens and cost. None for a run's session, which counts in its run."""


class Message(Struct, frozen=True, kw_only=True):
    id: str
    session: str
    state: MessageState = "queued"
    proof: Proof | None = None
    held_because: str | None = None
    held_since: datetime | None = None
    stuck: bool = False
    """Whether it has been held so long that a person should know."""
    text: str
    lenient: bool = False
    purpose: Purpose | None = None
    """Set on Cuelight's own messages, for compaction or a limit. They go before all others."""
    queued_at: datetime
    delivered_at: datetime | None = None


LandingState = Literal[
    "expected",  # It is accepted in advance, and has no result yet.
    "queued",
    "checking",
    "moving",  # It has passed, and the branch is being moved to it.
    "waiting",  # It goes on by itself once a person has removed the `cause`.
    "repairing",
    "returned",  # Its repair is a candidate.
    "landed",
    "failed",
    "withdrawn",
]
LandingCause = Literal[
    "conflict",
    "markers",
    "red",
    "pre_commit",
    "commit_message",
    "branch_red",
    "in_the_way",
    "checkout_busy",
    "stands_on",
    "diverged",
    "unreadable",
    "protected",
    "push_failed",
    "blocked",
    "work_failed",
    "no_changes",
    "already_there",
    "checkout_behind",
    "error",
]


class Landing(Struct, frozen=True, kw_only=True):
    """One task's way through the queue onto a branch."""

    task: str
    branch: str
    remote: str | None = None
    state: LandingState
    cause: LandingCause | None = None
    files: tuple[str, ...] = ()
    """The files that conflict, that have markers or that are in the way."""
    stands_on: tuple[str, ...] = ()
    """The tasks that must land first."""
    detail: str | None = None
    """What the check, a hook or git printed."""
    reason: str = ""
    next: str | None = None
    needs_person: bool = False
    in_advance: bool = False
    repairs: int = 0
    """How many times it has gone back to its agent."""
    run: str | None = None
    """The run of its latest check."""
    commit: str | None = None
    """The commit that it has landed as."""
    queued_at: datetime
    since: datetime


class Why(Struct, frozen=True, kw_only=True):
    """What a message or a run is waiting for, or why the run failed."""

    id: str
    state: MessageState | RunStatus | LandingState
    proof: Proof | None = None
    held_because: str | None
    since: datetime
    next: str | None = None


class InboxItem(Struct, frozen=True, kw_only=True):
    """A notice or an alert that no agent will get, or a message that is stuck."""

    id: str
    type: Literal["run", "message", "alert", "question", "session"]
    """The last two are only pushed: `questions` and `ps` list them, and the inbox does not."""
    run_id: str | None = None
    seq: int | None = None
    pipeline: str | None = None
    task: str | None = None
    session: str | None = None
    state: MessageState | RunStatus
    reason: str | None
    time: datetime
    question: str | None = None
    title: str = ""
    text: str = ""
    link: str | None = None
    """The item's address on the web page, if the page is served."""


class TaskLabel(Struct, frozen=True, kw_only=True):
    """How a list names the task that a run works for."""

    identifier: str
    title: str
    status: str
    """The task's status now, whatever the run's is."""
    is_latest: bool = True
    """Whether the run belongs to the task's latest revision."""


class Need(Struct, frozen=True, kw_only=True):
    """Something that will not go on by itself."""

    kind: Literal["run", "session", "message", "question", "task", "routine", "pool", "actor"]
    id: str
    reason: str
    next: str
    whom: str = "person"
    """Who should act: the person, or the session that owns it."""
    task: TaskLabel | None = None


class ActorNode(Struct, frozen=True, kw_only=True):
    name: str
    kind: str
    state: Literal["running", "restarting", "given_up"]
    restarts: int
    error: str | None = None
    children: "tuple[ActorNode, ...]" = ()


class Status(Struct, frozen=True, kw_only=True):
    pid: int
    home: str
    paused: bool


class Machine(Struct, frozen=True, kw_only=True):
    """A worker of a pool. If it did not answer, its figures are None."""

    name: str
    slots: int | None = None
    busy: int | None = None


class Pool(Struct, frozen=True, kw_only=True):
    name: str
    temporal: str
    waiting: int
    running: int
    """Like `waiting`, this counts only the attempts of this supervisor."""
    workers: tuple[Machine, ...]


class Overview(Struct, frozen=True, kw_only=True):
    pid: int
    paused: bool
    inbox: int
    needs: tuple[Need, ...]
    runs: tuple[RunSummary, ...]
    sessions: tuple[Session, ...]
    pools: tuple[Pool, ...] = ()
    landings: tuple[Landing, ...] = ()
    tasks: dict[str, TaskLabel] = {}
    """The task of each run here that has one, by the run's id, and of each landing."""


class Spent(Struct, frozen=True, kw_only=True):
    """One line of a report: a run, with its children."""

    id: str
    task: str | None
    text: str | None
    """The beginning of its task's text."""
    pipeline: str
    status: RunStatus
    reason: str | None
    started_at: datetime
    ended_at: datetime | None
    usage: Usage | None


class OftenAsked(Struct, frozen=True, kw_only=True):
    """Requests for permission that one rule would have covered, or else that were alike."""

    agent: str
    prompt: str
    """The words of one of them."""
    times: int
    allowed: int
    rule: str | None
    config: str | None
    """The line for a config file that has the rule."""


class Report(Struct, frozen=True, kw_only=True):
    since: datetime
    finished: tuple[Spent, ...]
    unfinished: tuple[Spent, ...]
    waiting: tuple[Need, ...]
    tasks: dict[str, TaskLabel] = {}
    """The task of each run here that has one, by the run's id."""
    sessions: tuple[Cost, ...] = ()
    """What each session that has no run used in the period."""
    usage: Usage | None
    """The whole usage of all those runs, and what those sessions used."""
    landings: tuple[Landing, ...] = ()
    """The landings of the period, and those that are under way or need a person."""
    asked: tuple[OftenAsked, ...] = ()
    costs: tuple[Cost, ...] = ()
    """The same usage by task, by agent or by day, if that was asked for."""
