"""What can be observed of an agent in a pane."""

from typing import Literal

from msgspec import Struct

from cuelight.protocol.records import Proof, SessionState
from cuelight.protocol.stored_sessions import StateDetail, Turn

ProcessState = Literal["running", "suspended", "gone"]


class Frame(Struct, frozen=True, kw_only=True):
    """A captured screen, with its styles as escape sequences, and what else is known of it."""

    agent: str
    screen: str
    size: tuple[int, int] | None = None
    cursor: tuple[int, int] | None = None
    cursor_visible: bool | None = None
    title: str | None = None
    alive: bool | None = None
    status: str | None = None
    """The word in the agent's status file, or the status that Herdr gives."""
    digest: str | None = None
    """Names this very screen, for a key that is to be pressed on no other."""


class Reading(Struct, frozen=True):
    """The state that an agent is in, according to its screen or to all the evidence together."""

    state: SessionState
    reason: str | None = None
    """Words for people. Rules read `state` and `detail`."""
    box: str | None = None
    """The text in the input box, or None when no box is in sight."""
    timerless: bool = False
    """Whether the only sign of work is a status row with no timer."""
    close_key: str | None = None
    """The key that closes the agent's menu at a limit, and neither buys nor changes anything."""
    detail: StateDetail | None = None


class PromptReceived(Struct, frozen=True):
    text: str


class Compacted(Struct, frozen=True):
    """The agent replaced its conversation with a summary."""


class Cleared(Struct, frozen=True):
    """A new conversation has begun in the pane."""


class NotCompacted(Struct, frozen=True):
    """The agent turned its compact command down, or gave it up."""

    reason: str


Fact = PromptReceived | Turn | Compacted | NotCompacted | Cleared
LoggedFact = tuple[Proof, Fact]


class Evidence(Struct, frozen=True, kw_only=True):
    """What one look at a pane shows."""

    process: ProcessState = "running"
    screen: Reading
    status: str | None = None
    obstacle: str | None = None
    """Why no key may go to the agent, such as tmux's copy mode or a person's hold."""
    person_typing: bool = False
    """A person's terminal has just sent keys to this pane."""
    person_attached: bool = False
    """A person's terminal shows this pane."""
    tokens_pending: bool = False
    """The context may have just filled, and its new size is about to be logged."""
    is_at_hooks: bool = False
    """The message being sent has reached the agent's hooks, which may yet refuse it."""
    unreadable: bool = False
    """The back end cannot read the screen, so `screen` is only a guess."""
    paste_settles: float = 0.0
    """Seconds after a paste in which the agent would take Enter as part of the paste."""


_REASONS: dict[StateDetail, str] = {
    "unread_dialog": "a dialog is open",
    "permission": "a permission dialog is closing",
    "side_menu": "a dialog is open that is not about its work, such as a survey or an offer",
    "likely_work": "the agent seems to be at work",
    "screen_changing": "the screen is still changing",
    "background_command": "a command of its own is running in the background",
}


def detailed(state: SessionState, detail: StateDetail, box: str | None = None) -> Reading:
    """Return a reading with this detail, and the words that go with it."""
    return Reading(state, _REASONS[detail], box, detail=detail)


def at_rest(typed: str) -> Reading:
    """Return the reading of an agent that shows no work, and has `typed` in its input box."""
    return (
        Reading("draft", "the input box holds a draft", typed) if typed else Reading("idle", box="")
    )
