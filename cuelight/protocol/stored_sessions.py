"""Sessions and their messages as they are stored, with what a restart needs."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct, field

from cuelight.protocol.agents import Agent, CompactionPolicy
from cuelight.protocol.records import (
    Compaction,
    CompactionStep,
    Message,
    Proof,
    Session,
)


class Process(Struct, frozen=True, eq=False, omit_defaults=True):
    """A process's identity. Pids are reused; a pid with its start time and its boot is not."""

    pid: int
    started: float
    boot: str | None = None
    """The id of the boot from which `started` counts. If it is None, any boot matches."""

    def is_of_boot(self, boot: str | None) -> bool:
        return None in (self.boot, boot) or self.boot == boot

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Process)
            and (self.pid, self.started) == (other.pid, other.started)
            and self.is_of_boot(other.boot)
        )

    def __hash__(self) -> int:
        return hash((self.pid, self.started))


class HerdrPane(Struct, frozen=True):
    """How to reach a Herdr, and how it identified the pane's agent when the session began."""

    env: dict[str, str]
    kind: str | None
    terminal: str | None = None
    agent_session: str | None = None


class LastLogged(Struct, frozen=True):
    """When and where an agent last logged a fact, and whether that fact ended a turn."""

    at: datetime
    source: Proof
    ended_turn: bool


TurnEnding = Literal["reply", "error", "interrupt", "limit", "login"]


class Turn(Struct, frozen=True):
    """The end of an agent's turn: its last reply, or the error that cut the turn short."""

    reply: str
    ending: TurnEnding = "reply"


StateDetail = Literal[
    "unread_dialog",  # A dialog is open, and its words have not been read from the screen.
    "permission",  # A hook waits for the answer to a question, or has only just had it.
    "side_menu",  # The dialog is not about the agent's work.
    "likely_work",  # The sign of work may be old, or part of a reply. A status file overrules it.
    "screen_changing",  # Nothing shows work, but the screen has not held still for long enough.
    "background_command",
    "lost",  # The agent was killed, or went with its pane, as in a reboot.
    "lost_at_work",  # The same, in the middle of a turn.
    "stopped",  # The session was stopped on purpose.
]
LOST = ("lost", "lost_at_work")

Speaker = Literal["person", "compaction", "other"]
Compacts = Literal["no", "bare", "with instructions"]
"""Whether Cuelight can compact an agent, and whether its command takes any words after it."""


class Cycle(Compaction, frozen=True, kw_only=True):
    """A session's current compaction or, if `step` is None, its latest."""

    step: CompactionStep | None = None
    since: datetime
    message: str | None = None
    """The id of the current step's message."""
    answer: Turn | None = None
    """The end of the turn in which the agent answered that message."""
    compacted: bool = False
    needs_briefing: bool = field(default=False, name="owes_briefing")
    tokens_at_end: int | None = field(default=None, name="latch")
    """The context's size when the cycle ended, kept while it stays over the threshold."""


class Limit(Struct, frozen=True, kw_only=True):
    """A usage limit or an expired login, with which the provider refused the agent's last turn."""

    cause: Literal["limit", "login"]
    said: str
    count: int
    """How many turns in a row have been refused."""
    until: datetime | None
    """When to nudge the agent, or None if it will not be nudged."""
    nudge: str | None = None
    lifted: bool = False
    """A new turn has begun, and will show whether the limit is over."""


class StoredSession(Session, frozen=True, kw_only=True):
    detail: StateDetail | None = None
    definition: Agent
    user_config: str
    project: str
    """The folder from which the session's settings are looked up."""
    zone: str | None = None
    """The agent's `TZ`, the time zone in which it names the end of a limit."""
    herdr: HerdrPane | None = None
    launch: str | None = None
    """The folder, under the home's `sessions`, of a session that Cuelight started."""
    state_dir: str
    """Where the agent keeps its status file and transcripts."""
    pane_pid: int | None = None
    process: Process | None = None
    offsets: dict[str, int] = field(default_factory=dict)
    """How far each journal and transcript has been read."""
    last_logged: LastLogged | None = None
    speaker: Speaker = "other"
    """Whose prompt began the turn that is under way."""
    attended_at: datetime | None = None
    """When a person's own prompt was last given or answered."""
    policy: CompactionPolicy = CompactionPolicy()
    """The policy from the last settings that had no fault, with `overrides` applied."""
    overrides: dict[str, int | bool] = field(default_factory=dict)
    compacts: Compacts = "no"
    reported_window: int | None = None
    cycle: Cycle | None = None
    limit: Limit | None = None
    closing: bool = False
    supervised_from: datetime | None = None
    """When Cuelight started, resumed or adopted this agent. What it logged before is history."""


class StoredMessage(Message, frozen=True, kw_only=True):
    pastes: int = 0
    pasted: bool = False
    """Whether the latest paste is known to have been made."""
    enters: int = 0
    touched_at: datetime | None = None
    """When the latest paste or Enter was counted, which happens just before it is typed."""


class PromptStatus(Struct, frozen=True, kw_only=True):
    """A stage attempt's prompt and reminder, and what the agent has made of them so far."""

    session: StoredSession
    prompt: StoredMessage
    reminder: StoredMessage | None
    turns: Sequence[Turn]
    """The turns that ended after the prompt was delivered."""
    answered: bool
    """Whether a turn has ended since the reminder or, if there is none, since the prompt."""
    on_hold: bool
    """Whether typing is stopped, by a person or because the session is being compacted."""
