"""The ordered log of what happened. An event's `id` is the cursor from which a stream resumes."""

from datetime import datetime

from msgspec import Struct

from cuelight.protocol.records import (
    CompactionStep,
    MessageState,
    RunStatus,
    SessionState,
    StageStatus,
)


class BaseEvent(Struct, frozen=True, kw_only=True):
    id: int = 0
    time: datetime
    run_id: str | None = None
    session: str | None = None


class RunChanged(BaseEvent, frozen=True, kw_only=True, tag="run"):
    status: RunStatus
    reason: str | None = None


class StageChanged(BaseEvent, frozen=True, kw_only=True, tag="stage"):
    stage: str
    execution: int
    iteration: int
    attempt: int
    status: StageStatus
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
    | NoticeChanged
    | SessionChanged
    | MessageChanged
    | TurnEnded
    | CompactionChanged
    | Alerted
)
