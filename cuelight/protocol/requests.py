"""The one table of requests. Each is safe to send again after a broken connection."""

import os
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, ClassVar, Generic, TypeVar, get_args

from msgspec import Meta, Struct

from cuelight.protocol.evidence import Frame
from cuelight.protocol.process_limits import ProcessLimits
from cuelight.protocol.questions import Question
from cuelight.protocol.records import (
    ActorNode,
    InboxItem,
    Message,
    Overview,
    Report,
    Run,
    RunStatus,
    RunSummary,
    Session,
    Status,
    Why,
)

T_co = TypeVar("T_co", covariant=True)
Count = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Few = Annotated[int, Meta(ge=1, le=1000)]
Tokens = Annotated[int, Meta(ge=1, lt=10**9)]
Deadline = Annotated[datetime, Meta(tz=True)] | None


class Origin(Struct, frozen=True, kw_only=True):
    """The folder, environment and settings of a caller, which its work inherits."""

    cwd: str
    environ: bytes
    """`NAME=value` pairs joined by NUL, as bytes because an environment need not be UTF-8."""
    user_config: str

    def __repr__(self) -> str:
        return f"Origin(cwd={self.cwd!r})"

    @classmethod
    def here(cls) -> "Origin":
        from platformdirs import user_config_path

        variables = (b"=".join(pair) for pair in os.environb.items())
        return cls(
            cwd=os.getcwd(),
            environ=b"\0".join([*variables, ProcessLimits.here().as_variable()]),
            user_config=str(user_config_path("cuelight") / "config.yaml"),
        )


def parse_environ(environ: bytes) -> dict[str, str]:
    pairs = (os.fsdecode(pair).partition("=") for pair in environ.split(b"\0"))
    return {name: value for name, _, value in pairs if name}


def deadline(timeout: float | None) -> datetime | None:
    return None if timeout is None else datetime.now(UTC) + timedelta(seconds=timeout)


def fresh_key() -> str:
    """An idempotency key for a caller that gave none."""
    return os.urandom(12).hex()


class Request(Struct, Generic[T_co], frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A request whose reply is a `T_co`."""

    waits: ClassVar[bool] = False
    """Whether it only waits, and so is dropped when its caller goes away."""

    @classmethod
    def reply_type(cls) -> Any:
        return get_args(cls.__orig_bases__[0])[0]  # type: ignore[attr-defined]


class Up(Request[Status], frozen=True, tag="up"):
    pass


class Down(Request[Status], frozen=True, tag="down"):
    pass


class HandOver(Request[Status], frozen=True, tag="hand_over"):
    """Stop, since the caller is about to start another. Those who wait go on with that one."""


class Pause(Request[Status], frozen=True, tag="pause"):
    paused: bool


class Explain(Request[Why], frozen=True, tag="explain"):
    id: str


class Inbox(Request[list[InboxItem]], frozen=True, tag="inbox"):
    alerts_only: bool = False


class ClearInbox(Request[list[InboxItem]], frozen=True, tag="clear_inbox"):
    pass


class Ps(Request[Overview], frozen=True, tag="ps"):
    origin: Origin | None = None
    """With it, the workers of pools are asked too."""


class ShowReport(Request[Report], frozen=True, tag="show_report"):
    since: Annotated[datetime, Meta(tz=True)]


class Actors(Request[ActorNode], frozen=True, tag="actors"):
    pass


class StartRun(Request[Run], frozen=True, kw_only=True, tag="start_run"):
    pipeline: str | dict[str, Any]
    origin: Origin
    key: str
    input: Any = None
    meta: Any = None
    owner: str | None = None
    provider: str | None = None
    anonymize: bool = False
    repo: str | None = None
    repo_url: str | None = None
    worktree: bool = False
    conversation: str | None = None
    grant: tuple[str, ...] | None = None
    """The capabilities to grant, if not all that the pipeline asks for."""
    fields: dict[str, str] = {}
    """Keys of the input, as text that is to be read by each one's declared type."""
    attended: bool = False
    """The caller stays for the result, so the owner is not told while it is connected."""


def start_run(
    pipeline: str | os.PathLike[str] | Mapping[str, Any], *, key: str | None, **fields: Any
) -> StartRun:
    """The request to start a run from this process's folder and environment."""
    source = dict(pipeline) if isinstance(pipeline, Mapping) else os.fspath(pipeline)
    return StartRun(pipeline=source, origin=Origin.here(), key=key or fresh_key(), **fields)


class StartChild(Request[Run], frozen=True, kw_only=True, tag="start_child"):
    """From an agent, as a tool. The credential says which attempt it works on."""

    credential: str
    pipeline: str
    key: str
    input: Any = None


class ShowRun(Request[Run], frozen=True, tag="show_run"):
    run: str


class ListRuns(Request[list[RunSummary]], frozen=True, tag="list_runs"):
    status: RunStatus | None = None
    limit: Count = 50
    parent: str | None = None
    """Whose children to list. Without one, the runs that have no parent."""
    offset: Count = 0


class WaitRun(Request[Run], frozen=True, tag="wait_run"):
    """Stream a run's events, and reply once it has ended or is blocked, or at `until`."""

    waits = True
    run: str
    after: Count = 0
    until: Deadline = None
    attended: bool = False
    quiet: bool = False
    """Whether to leave out the events."""
    seen: Count = 0
    """The `seq` of the latest notice that the caller knows of: that block is waited out."""


class Logs(Request[None], frozen=True, tag="logs"):
    """Stream the events of one run, or all. Following one run ends with that run."""

    waits = True
    run: str | None = None
    after: Count = 0
    follow: bool = False
    until: Deadline = None


class CancelRun(Request[Run], frozen=True, tag="cancel_run"):
    run: str


class RetryRun(Request[Run], frozen=True, kw_only=True, tag="retry_run"):
    run: str
    origin: Origin
    key: str
    stage: str | None = None


class ReplayRun(Request[Run], frozen=True, kw_only=True, tag="replay_run"):
    run: str
    origin: Origin
    key: str


def replay(run_id: str) -> ReplayRun:
    return ReplayRun(run=run_id, origin=Origin.here(), key=fresh_key())


class ShowSnapshot(Request[dict[str, Any]], frozen=True, tag="show_snapshot"):
    run: str


class EndLoop(Request[Run], frozen=True, tag="end_loop"):
    run: str
    stage: str | None = None


class ListQuestions(Request[list[Question]], frozen=True, tag="list_questions"):
    run: str | None = None


class Answer(Request[Question], frozen=True, kw_only=True, tag="answer"):
    id: str
    value: Any
    key: str
    typed: bool = False
    """Whether `value` is text as a person typed it, to be read as whatever its schema wants."""
    without_defaults: tuple[str, ...] = ()
    """Keys that stay out if `value` lacks them, as when a person has cleared their defaults."""


class AskAsAgent(Request[Question], frozen=True, kw_only=True, tag="ask_as_agent"):
    prompt: str
    key: str
    options: tuple[str, ...] = ()
    approval: bool = False
    credential: str | None = None


class ListAnswers(Request[list[Question]], frozen=True, tag="list_answers"):
    origin: Origin


class Prefill(Request[Question], frozen=True, kw_only=True, tag="prefill"):
    origin: Origin
    pipeline: str
    name: str
    value: str
    conversation: str | None = None
    run: str | None = None
    lasts: float | None = None


class Revoke(Request[list[Question]], frozen=True, kw_only=True, tag="revoke"):
    origin: Origin
    which: str
    """A question's id, or its name."""


class BindRun(Request[Run], frozen=True, kw_only=True, tag="bind_run"):
    run: str
    origin: Origin
    owner: str | None = None


class StartSession(Request[Session], frozen=True, kw_only=True, tag="start_session"):
    name: str
    agent: str
    origin: Origin
    key: str
    cwd: str | None = None
    args: tuple[str, ...] = ()
    herdr: bool = False
    tools: bool = True
    """Whether it gets a lead agent's tools, if it can have any."""


class AdoptSession(Request[Session], frozen=True, kw_only=True, tag="adopt_session"):
    name: str
    pane: str
    origin: Origin
    tmux_socket: str | None = None
    agent: str | None = None
    compact: bool | None = None
    window: Tokens | None = None
    threshold_tokens: Tokens | None = None


class Compact(Request[Session], frozen=True, kw_only=True, tag="compact"):
    name: str
    key: str
    skip_map: bool = False


class CancelCompaction(Request[Session], frozen=True, tag="cancel_compaction"):
    name: str


class WaitCompaction(Request[Session], frozen=True, tag="wait_compaction"):
    waits = True
    name: str
    until: Deadline = None


class ResumeSession(Request[Session], frozen=True, kw_only=True, tag="resume_session"):
    name: str
    origin: Origin
    key: str


class HoldSession(Request[Session], frozen=True, tag="hold_session"):
    name: str
    held: bool


class CaptureSession(Request[Frame], frozen=True, tag="capture_session"):
    name: str


class ShowSession(Request[Session], frozen=True, tag="show_session"):
    name: str


class ListSessions(Request[list[Session]], frozen=True, tag="list_sessions"):
    exited: bool = False
    limit: Count = 10_000
    offset: Count = 0


class StopSession(Request[Session], frozen=True, tag="stop_session"):
    name: str


class Hook(Request[None], frozen=True, tag="hook"):
    """From the relay: the session's journal has grown."""

    session: str


class Send(Request[Message], frozen=True, kw_only=True, tag="send"):
    session: str
    text: str
    key: str
    lenient: bool = False


class CancelMessage(Request[Message], frozen=True, tag="cancel_message"):
    id: str


class ResendMessage(Request[Message], frozen=True, tag="resend_message"):
    id: str
    key: str


class WaitMessage(Request[Message], frozen=True, tag="wait_message"):
    waits = True
    id: str
    until: Deadline = None


class ListMessages(Request[list[Message]], frozen=True, tag="list_messages"):
    session: str
