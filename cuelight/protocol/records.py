"""What Cuelight tells the outside about runs, sessions and messages. `--json` prints these."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

RunStatus = Literal["queued", "running", "blocked", "completed", "failed", "rejected", "cancelled"]
StageStatus = Literal[RunStatus, "skipped", "lost"]
SessionState = Literal[
    "starting", "idle", "working", "compacting", "blocked", "draft", "limited", "exited", "unknown"
]
MessageState = Literal["queued", "sending", "delivered", "uncertain", "cancelled"]
Proof = Literal["hook", "transcript", "screen", "herdr"]

ENDED = frozenset({"completed", "failed", "rejected", "cancelled"})
SETTLED = ENDED | {"blocked"}
"""The states in which a run does nothing unaided. Entering one writes a notice."""


class StageRecord(Struct, frozen=True, kw_only=True):
    """One execution of a stage. A group that loops executes its stages again."""

    name: str
    status: StageStatus
    attempts: int = 0
    iterations: int = 0
    termination: Literal["no-loop", "until-satisfied", "iteration-cap"] | None = None
    output: Any = None
    reason: str | None = None
    faults: tuple[str, ...] = ()
    started_at: datetime
    ended_at: datetime | None = None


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
    meta: Any = None
    started_at: datetime
    ended_at: datetime | None = None


class Run(RunSummary, frozen=True, kw_only=True):
    input: Any = None
    stages: tuple[StageRecord, ...] = ()
    notices: tuple[Notice, ...] = ()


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
    compaction: str | None = None


class Message(Struct, frozen=True, kw_only=True):
    id: str
    session: str
    state: MessageState = "queued"
    proof: Proof | None = None
    held_because: str | None = None
    held_since: datetime | None = None
    stuck: bool = False
    """It has not arrived, and a person should know."""
    text: str
    lenient: bool = False
    queued_at: datetime
    delivered_at: datetime | None = None


class Why(Struct, frozen=True, kw_only=True):
    """What a message or a run is waiting for."""

    id: str
    state: MessageState | RunStatus
    proof: Proof | None = None
    held_because: str | None
    since: datetime
    next: str | None = None


class InboxItem(Struct, frozen=True, kw_only=True):
    """A notice that no agent will get, or a message that is stuck."""

    id: str
    type: Literal["run", "message"]
    run_id: str | None = None
    seq: int | None = None
    pipeline: str | None = None
    session: str | None = None
    state: MessageState | RunStatus
    reason: str | None
    time: datetime


class Need(Struct, frozen=True, kw_only=True):
    """Something that waits for a person."""

    kind: Literal["run", "session", "message", "actor"]
    id: str
    reason: str
    next: str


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


class Overview(Struct, frozen=True, kw_only=True):
    pid: int
    paused: bool
    inbox: int
    needs: tuple[Need, ...]
    runs: tuple[RunSummary, ...]
    sessions: tuple[Session, ...]
