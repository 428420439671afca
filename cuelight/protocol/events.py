"""The ordered log of what happened. An event's `id` is the cursor from which a stream resumes."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from cuelight.protocol.activity import Speech, Usage
from cuelight.protocol.records import (
    CompactionStep,
    Iteration,
    LandingState,
    MessageState,
    RunStatus,
    SessionState,
    StageStatus,
)
from cuelight.protocol.routines import FiringStatus


class BaseEvent(Struct, frozen=True, kw_only=True, gc=False):
    id: int = 0
    time: datetime
    run_id: str | None = None
    session: str | None = None


class RunChanged(BaseEvent, frozen=True, kw_only=True, tag="run"):
    """A run has a new status. The fields from `seconds` on are filled in when it ends."""

    pipeline: str
    status: RunStatus
    reason: str | None = None
    stage: str | None = None
    parent: str | None = None
    depth: int = 0
    task: str | None = None
    seconds: float | None = None
    usage: Usage | None = None
    tool_calls: int = 0


class StageEvent(BaseEvent, frozen=True, kw_only=True):
    stage: str
    execution: int
    attempt: int


class StageChanged(StageEvent, frozen=True, kw_only=True, tag="stage"):
    """A stage has a new status. After a misfire it runs again, and shows the refused `output`."""

    index: int
    """The stage's number among the pipeline's `total` stages, from 0."""
    total: int
    iteration: int
    max_attempts: int
    recheck: bool = False
    agent: str | None = None
    pool: str | None = None
    status: StageStatus
    reason: str | None = None
    details: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    output: Any = None
    """Left out if it is long, or the run is anonymized."""
    seconds: float | None = None
    usage: Usage | None = None
    tool_calls: int = 0


class Placed(StageEvent, frozen=True, kw_only=True, tag="placed"):
    pool: str
    machine: str


class GroupChanged(BaseEvent, frozen=True, kw_only=True, tag="group"):
    group: str
    step: Literal["started", "iteration", "feedback", "ended"]
    iteration: int
    max_iterations: int
    parallel: bool
    status: StageStatus | None = None
    reason: str | None = None
    details: tuple[str, ...] = ()


class IterationEnded(StageEvent, frozen=True, kw_only=True, tag="iteration"):
    audit: Iteration


class QuestionChanged(BaseEvent, frozen=True, kw_only=True, tag="question"):
    """A question was asked or settled. A remembered answer comes `by` the `cache`, unasked."""

    question_id: str
    name: str
    stage: str | None = None
    state: Literal["asked", "answered", "timed_out", "withdrawn"]
    prompt: str | None = None
    deadline: datetime | None = None
    by: str | None = None


class TaskChanged(BaseEvent, frozen=True, kw_only=True, tag="task"):
    """Something happened to a task itself, rather than to one of its runs."""

    task: str
    change: Literal[
        "accepted", "rejected", "revised", "applied", "discarded", "comment", "document",
        "pull_request",
    ]  # fmt: skip
    by: str


class LandingChanged(BaseEvent, frozen=True, kw_only=True, tag="landing"):
    """A task has moved on its way to a branch. `run_id` is the task's own run."""

    task: str
    branch: str
    state: LandingState
    reason: str


class RoutineChanged(BaseEvent, frozen=True, kw_only=True, tag="routine"):
    routine: str
    change: Literal["added", "revised", "paused", "resumed", "removed"]


class FiringChanged(BaseEvent, frozen=True, kw_only=True, tag="firing"):
    """A routine's firing has a new status. Once it has a task, that run's events take over."""

    routine: str
    firing: str
    status: FiringStatus
    reason: str | None = None
    task: str | None = None


class ContextBuilt(StageEvent, frozen=True, kw_only=True, tag="context"):
    sizes: dict[str, int]
    """The number of characters in each part of what the stage is given."""


class AgentSaid(StageEvent, frozen=True, kw_only=True, tag="said"):
    kind: Speech
    text: str


class Warned(StageEvent, frozen=True, kw_only=True, tag="warning"):
    text: str


class ToolCalled(StageEvent, frozen=True, kw_only=True, tag="tool_call"):
    call_id: str
    tool: str
    arguments: Any


class ToolReturned(StageEvent, frozen=True, kw_only=True, tag="tool_result"):
    call_id: str
    tool: str
    result: Any = None
    error: str | None = None
    seconds: float | None = None


class UsageChanged(BaseEvent, frozen=True, kw_only=True, tag="usage"):
    usage: Usage
    """All that the run has used so far."""


class ChildChanged(StageEvent, frozen=True, kw_only=True, tag="child"):
    child: str
    item: int | None = None
    status: RunStatus
    reason: str | None = None


class NoticeChanged(BaseEvent, frozen=True, kw_only=True, tag="notice"):
    """A notice was written, or collected. `session` is the run's owner."""

    seq: int
    state: RunStatus
    collected: bool = False


class SessionChanged(BaseEvent, frozen=True, kw_only=True, tag="session"):
    state: SessionState
    reason: str | None = None
    closing: bool = False
    held: bool = False


class MessageChanged(BaseEvent, frozen=True, kw_only=True, tag="message"):
    message_id: str
    state: MessageState
    held_because: str | None = None
    stuck: bool = False


class TurnEnded(BaseEvent, frozen=True, kw_only=True, tag="turn"):
    ending: str


class CompactionChanged(BaseEvent, frozen=True, kw_only=True, tag="compaction"):
    compaction_id: str
    step: CompactionStep | None
    outcome: str | None = None
    reason: str | None = None


class Alerted(BaseEvent, frozen=True, kw_only=True, tag="alert"):
    alert_id: str
    reason: str


class PauseChanged(BaseEvent, frozen=True, kw_only=True, tag="pause"):
    paused: bool


Event = (
    PauseChanged
    | RunChanged
    | StageChanged
    | Placed
    | GroupChanged
    | IterationEnded
    | QuestionChanged
    | TaskChanged
    | LandingChanged
    | RoutineChanged
    | FiringChanged
    | ContextBuilt
    | AgentSaid
    | Warned
    | ToolCalled
    | ToolReturned
    | UsageChanged
    | ChildChanged
    | NoticeChanged
    | SessionChanged
    | MessageChanged
    | TurnEnded
    | CompactionChanged
    | Alerted
)
