"""Decides whether a message has reached its agent. Nothing else makes a message `delivered`.

Having typed a message proves nothing. The proof is the agent's own record of a prompt with the
message's tag, from a hook or a transcript. Where no such record can be read, the screen or Herdr
stands in, by giving the same fact. A compact command has no tag, so its effects are its proof.
"""

from collections.abc import Sequence

from cuelight.protocol.evidence import Cleared, Fact, LoggedFact, PromptReceived, Reading
from cuelight.protocol.names import message_tag, tagged_messages
from cuelight.protocol.stored import StoredMessage
from cuelight.sessions.rules.readiness import BUSY, PaneHistory

PUT_BACK = "the agent put it back in the input box: a hook refused it, or Esc was pressed"


def proved_by(
    fact: Fact, session: str, tagged: Sequence[StoredMessage], step: StoredMessage | None
) -> list[StoredMessage]:
    """Return the messages that a fact newly proves to have been delivered.

    `tagged` has the messages whose tags are in a received prompt. One that was never pasted into
    this session is only being quoted. `step` is the message of the compaction's current step.
    """
    if isinstance(fact, PromptReceived):
        proved = [message for message in tagged if message.session == session and message.pastes]
    else:
        proved = [step] if step and is_entered_command(step) and fact != Cleared() else []
    return [message for message in proved if message.state != "delivered"]


def is_entered_command(message: StoredMessage | None) -> bool:
    return message is not None and message.purpose == "compact" and message.enters > 0


def screen_proof(
    message: StoredMessage, screen: Reading, words: str, *, keeps_records: bool, may_miss_logs: bool
) -> list[LoggedFact]:
    """Return a proof if the screen shows that a message has left the box for the conversation.

    The screen counts only for an agent that keeps no records, or whose records may not be found.
    """
    if not message.enters or screen.box or screen.state == "exited":
        return []
    tag = message_tag(message.id)
    if keeps_records:
        is_shown = may_miss_logs and screen.box == "" and tag in words
    else:
        is_shown = tag in words or screen.state == "working"
    return [("screen", PromptReceived(tag))] if is_shown else []


def herdr_proof(message: StoredMessage, seen: PaneHistory) -> list[LoggedFact]:
    """Return a proof for a message that Herdr has accepted, if this Herdr cannot read screens."""
    return [("herdr", PromptReceived(message_tag(message.id)))] if seen.evidence.unreadable else []


def shows_command_running(message: StoredMessage, seen: PaneHistory) -> bool:
    """Tell whether the screen proves that the agent took a compact command that is being sent."""
    is_running = seen.reading.state in BUSY and seen.evidence.screen.box in (None, "")
    is_sending = message.state == "sending" and is_entered_command(message)
    return is_sending and is_running and not seen.evidence.unreadable


def back_in_box(seen: PaneHistory) -> list[str]:
    """Return the ids of messages that are in the input box although their turn has begun.

    For a moment this is only a screen that has not been redrawn. If it lasts, the proof is void.
    """
    in_turn = seen.last_logged and not seen.last_logged.ended_turn
    box = " ".join((seen.reading.box or "").split())
    return tagged_messages(box) if in_turn and seen.reading.state == "draft" else []
