"""What can be observed of an agent in a pane."""

from typing import Literal

from msgspec import Struct

from cuelight.protocol.records import Proof, SessionState
from cuelight.protocol.stored import Turn


class Frame(Struct, frozen=True, kw_only=True):
    """A captured screen, with its styles as escape sequences. The rest may be unknown."""

    agent: str
    screen: str
    size: tuple[int, int] | None = None
    cursor: tuple[int, int] | None = None
    cursor_visible: bool | None = None
    title: str | None = None
    alive: bool | None = None
    status: str | None = None
    """The word in the agent's status file, or Herdr's."""


class Reading(Struct, frozen=True):
    """What a screen, or all the evidence together, says about the agent."""

    state: SessionState
    reason: str | None = None
    box: str | None = None
    """The text in the input box; None when no box is in sight."""
    faint: bool = False
    """The only sign of work is a status row with no timer."""
    way_out: str | None = None
    """The key that closes the agent's menu at a limit, and neither buys nor changes anything."""


class Heard(Struct, frozen=True):
    """The agent took in a prompt."""

    text: str


class Compacted(Struct, frozen=True):
    """The agent replaced its conversation with a summary."""


class Cleared(Struct, frozen=True):
    """A new conversation has begun in the pane."""


class NotCompacted(Struct, frozen=True):
    """The agent turned its compact command down, or gave it up."""

    reason: str


Fact = Heard | Turn | Compacted | NotCompacted | Cleared
Signal = tuple[Proof, Fact]


class Evidence(Struct, frozen=True, kw_only=True):
    """One look at a pane."""

    process: Literal["running", "suspended", "gone"]
    screen: Reading
    status: str | None = None
    obstacle: str | None = None
    """Why no key may go to the agent, such as tmux's copy mode or a person's hold."""
    touched: bool = False
    """A person's terminal has just sent keys to this pane."""
    measuring: bool = False
    """The context may have just filled, and the figure that would say so is on its way."""
    submitted: bool = False
    """The message in flight has reached the agent's hooks, and is not known to have passed them."""
    blind: bool = False
    """The screen cannot be read, and `screen` holds the back end's word for it."""
    paste_settles: float = 0.0
    """How long after a paste this agent would take Enter for part of it."""


LIKELY_WORK = "the agent seems to be at work"
"""The screen's only sign of work may be old, or part of a reply. A status file overrules it."""
SIDE_MENU = "a dialog is open that is not about its work, such as a survey or an offer"


def at_rest(typed: str) -> Reading:
    """Return the reading of an agent that shows no work, and has `typed` in its input box."""
    return (
        Reading("draft", "the input box holds a draft", typed) if typed else Reading("idle", box="")
    )
