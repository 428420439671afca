"""Requests about sessions and their messages."""

from cuelight.protocol.evidence import Frame
from cuelight.protocol.records import Message, Session
from cuelight.protocol.requests import Count, Deadline, Origin, Request, Tokens


class StartSession(Request[Session], frozen=True, kw_only=True, tag="start_session"):
    name: str
    agent: str
    origin: Origin
    key: str = ""
    cwd: str | None = None
    args: tuple[str, ...] = ()
    herdr: bool = False
    tools: bool = True
    """Whether the agent is given Cuelight's MCP tools, if its product can take them."""


class AdoptSession(Request[Session], frozen=True, kw_only=True, tag="adopt_session"):
    name: str
    pane: str
    origin: Origin
    tmux_socket: str | None = None
    agent: str | None = None
    compact: bool | None = None
    window: Tokens | None = None
    threshold_tokens: Tokens | None = None


class Compact(Request[Session], frozen=True, tag="compact"):
    name: str
    skip_map: bool = False
    key: str = ""


class CancelCompaction(Request[Session], frozen=True, tag="cancel_compaction"):
    name: str


class WaitCompaction(Request[Session], frozen=True, tag="wait_compaction"):
    waits = True
    name: str
    until: Deadline = None


class ResumeSession(Request[Session], frozen=True, kw_only=True, tag="resume_session"):
    name: str
    origin: Origin
    key: str = ""


class HoldSession(Request[Session], frozen=True, tag="hold_session"):
    name: str
    held: bool


class CaptureSession(Request[Frame], frozen=True, tag="capture_session"):
    name: str


class PressKey(Request[Frame], frozen=True, kw_only=True, tag="press_key"):
    name: str
    screen: str
    """The `digest` of the frame that the person saw."""
    press: str | None = None
    text: str | None = None
    """In place of a key: one line to type, with no Enter."""
    key: str = ""


class ShowSession(Request[Session], frozen=True, tag="show_session"):
    name: str


class ListSessions(Request[list[Session]], frozen=True, tag="list_sessions"):
    exited: bool = False
    limit: Count = 10_000
    offset: Count = 0


class StopSession(Request[Session], frozen=True, tag="stop_session"):
    name: str


class Hook(Request[None], frozen=True, tag="hook"):
    """Sent by the relay when a hook has added a row to the session's journal."""

    session: str


class Send(Request[Message], frozen=True, tag="send"):
    session: str
    text: str
    lenient: bool = False
    key: str = ""


class CancelMessage(Request[Message], frozen=True, tag="cancel_message"):
    id: str


class ResendMessage(Request[Message], frozen=True, tag="resend_message"):
    id: str
    key: str = ""


class WaitMessage(Request[Message], frozen=True, tag="wait_message"):
    waits = True
    id: str
    until: Deadline = None


class ListMessages(Request[list[Message]], frozen=True, tag="list_messages"):
    session: str
