"""Decides whether a message has reached its agent. Nothing else makes a message `delivered`.

Having typed a message proves nothing. The proof is the agent's own record of a prompt with the
message's tag, from a hook or a transcript. Where no such record can be read, the screen or Herdr
stands in, by giving the same fact. A compact command has no tag, so its effects are its proof.

How a message's record changes on the way, and when it may be cancelled, is decided here too.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from cuelight.protocol.evidence import Cleared, Fact, LoggedFact, PromptReceived, Reading
from cuelight.protocol.names import message_tag, tagged_messages
from cuelight.protocol.records import Message
from cuelight.protocol.stored_sessions import StoredMessage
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


def changed(before: StoredMessage, changes: dict[str, Any], now: datetime) -> StoredMessage:
    """Apply changes to a message. A new state or a new hold resets `held_since` and `stuck`."""
    after = replace(before, **changes)
    if (after.state, after.held_because) == (before.state, before.held_because):
        return after
    reset = {"held_since": now if after.held_because else None, "stuck": after.state == "uncertain"}
    return replace(after, **reset | changes)


def reason_to_drop(message: Message, because: str) -> str | None:
    """Return why one of Cuelight's own messages is cancelled, or None if it must be left alone.

    A paste is finished, so that it does not stay in the box. But a command is never entered late.
    """
    if message.state == "sending" and message.purpose == "compact":
        return f"{because}; its text may still be in the input box"
    return because if message.state in ("queued", "uncertain") else None


def in_line(message: Message, first: Message | None) -> Message:
    """Show a queued message as held by the first in line, the only one that the gate looks at."""
    if message.state != "queued" or first is None or first.id == message.id:
        return message
    because = f"it is behind {first.id}" + (f": {first.held_because}" if first.held_because else "")
    return replace(message, held_because=because, held_since=message.queued_at)
