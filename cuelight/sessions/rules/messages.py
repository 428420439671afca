"""Decides how a message's record changes, and which messages may be cancelled."""

from datetime import datetime
from typing import Any

from msgspec.structs import replace

from cuelight.protocol.records import Message
from cuelight.protocol.stored import StoredMessage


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
