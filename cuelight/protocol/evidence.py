"""What can be observed of an agent in a pane."""

from typing import Literal

from msgspec import Struct

from cuelight.protocol.records import SessionState


class Frame(Struct, frozen=True, kw_only=True):
    """A captured screen, with its styles as escape sequences."""

    screen: str
    cursor: tuple[int, int] | None = None


class Reading(Struct, frozen=True):
    """What one source, the screen or the agent's status file, says about the agent."""

    state: SessionState
    reason: str | None = None
    box: str | None = None
    """The text in the input box; None when no box is in sight."""


class Heard(Struct, frozen=True):
    """The agent took in a prompt."""

    text: str


class Evidence(Struct, frozen=True, kw_only=True):
    """One look at a pane."""

    process: Literal["running", "suspended", "gone"]
    screen: Reading
    status: Reading | None = None
    obstacle: str | None = None
    """Why keys would not reach the agent, such as tmux's copy mode."""
    still_for: float = 0.0
    """Seconds for which the screen has been seen not to change."""
