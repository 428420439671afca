"""Stores the messages that are queued for each session, or have been sent to it."""

from sqlite3 import Connection
from typing import Any

from msgspec.structs import replace

from cuelight.protocol.errors import not_found
from cuelight.protocol.events import MessageChanged
from cuelight.protocol.records import Message, Proof, Purpose
from cuelight.protocol.stored_sessions import StoredMessage
from cuelight.sessions.rules import delivery
from cuelight.store import keys, rows, states
from cuelight.store.transaction import Transaction


def enqueue(
    tx: Transaction,
    session: str,
    text: str,
    key: str | None = None,
    *,
    lenient: bool = False,
    purpose: Purpose | None = None,
) -> StoredMessage:
    if key and (existing := by_key(tx.db, session, key)):
        return existing
    while find(tx.db, message_id := keys.new_id("m")):
        pass
    if key:
        keys.remember(tx, f"message:{session}", key, message_id)
    message = StoredMessage(id=message_id, session=session, text=text, queued_at=tx.now)
    return _save(tx, replace(message, lenient=lenient, purpose=purpose))


def update(tx: Transaction, seen: StoredMessage, /, **changes: Any) -> StoredMessage | None:
    """Change a message, or return None if its state has changed since it was `seen`."""
    current = get(tx.db, seen.id)
    if current.state != seen.state:
        return None
    message = delivery.changed(current, changes, tx.now)
    if message.stuck and not current.stuck:
        tx.db.execute("UPDATE messages SET pushed = 0 WHERE id = ?", (message.id,))
    if rows.narrow(message, Message) == rows.narrow(current, Message):
        rows.save(tx.db, "messages", ["id"], message)  # No public field changed, so no event.
        return message
    return _save(tx, message)


def undo_keystroke(
    tx: Transaction, claimed: StoredMessage, was: StoredMessage, because: str | None
) -> None:
    """Undo the count of a paste or an Enter that has certainly not been typed."""
    undone: dict[str, Any] = {"state": was.state, "pastes": was.pastes, "enters": was.enters}
    if because == was.held_because:
        undone |= {"held_since": was.held_since, "stuck": was.stuck}
    update(tx, claimed, held_because=because, **undone)


def cancel(tx: Transaction, message_id: str, because: str, *, unasked: bool = False) -> None:
    """Cancel a message. If nobody asked for that (`unasked`), it shows in the person's inbox."""
    update(tx, get(tx.db, message_id), state="cancelled", held_because=because, stuck=unasked)


def drop(tx: Transaction, message_id: str | None, because: str) -> None:
    """Cancel one of Cuelight's own messages that is no longer needed."""
    if message_id and (reason := delivery.reason_to_drop(get(tx.db, message_id), because)):
        cancel(tx, message_id, reason)


def withdraw(
    tx: Transaction, session: str, because: str, *, in_flight: bool = False, unasked: bool = False
) -> None:
    """Cancel a session's queued messages and, with `in_flight`, those being sent or uncertain."""
    source = f"messages WHERE session = ? AND {states.OPEN_MESSAGE}"
    for message in rows.select(tx.db, Message, source, session):
        if message.state == "queued":
            cancel(tx, message.id, because, unasked=unasked)
        elif in_flight:
            cancel(tx, message.id, f"{because}; it may have arrived before that", unasked=unasked)


def set_delivered(tx: Transaction, message: StoredMessage, proof: Proof) -> None:
    changes = {"state": "delivered", "proof": proof, "held_because": None, "delivered_at": tx.now}
    update(tx, get(tx.db, message.id), **changes)


def take_back(tx: Transaction, session: str, message_id: str) -> None:
    """Make a delivered message uncertain, since the agent has put it back in its input box."""
    message = find(tx.db, message_id)
    if message and (message.session, message.state) == (session, "delivered"):
        update(tx, message, state="uncertain", held_because=delivery.PUT_BACK, delivered_at=None)


def _save(tx: Transaction, message: StoredMessage) -> StoredMessage:
    rows.save(tx.db, "messages", ["id"], message)
    if message.state == "delivered":
        tx.db.execute("UPDATE notices SET inbox = NULL WHERE message_id = ?", (message.id,))
    tx.log(rows.narrow(message, MessageChanged, id=0, time=tx.now, message_id=message.id))
    return message


def find(db: Connection, message_id: str) -> StoredMessage | None:
    return rows.first(db, StoredMessage, "messages WHERE id = ?", message_id)


def get(db: Connection, message_id: str) -> StoredMessage:
    return find(db, message_id) or not_found("message", message_id, "messages SESSION")


def by_key(db: Connection, session: str, key: str) -> StoredMessage | None:
    message_id = keys.recall(db, f"message:{session}", key)
    return find(db, message_id) if message_id else None


def next_for(db: Connection, session: str) -> StoredMessage | None:
    """Return the first in line: one being sent, a nudge, Cuelight's own, and then the rest."""
    source = """messages WHERE session = ? AND state IN ('queued', 'sending')
        ORDER BY state = 'queued', purpose IS NOT 'nudge', purpose IS NULL, position"""
    return rows.first(db, StoredMessage, source, session)


def awaited(db: Connection, session: str) -> StoredMessage | None:
    """Return the latest message that has been typed, and whose delivery is not yet proved."""
    source = """messages WHERE session = ? AND state IN ('sending', 'uncertain') AND proof IS NULL
        ORDER BY state, touched_at DESC"""
    return rows.first(db, StoredMessage, source, session)


def any_delivered(db: Connection, session: str) -> bool:
    query = "SELECT 1 FROM messages WHERE session = ? AND state = 'delivered'"
    return db.execute(query, (session,)).fetchone() is not None


def show(db: Connection, message_id: str) -> Message:
    message = rows.narrow(get(db, message_id), Message)
    return delivery.in_line(message, next_for(db, message.session))


def of_session(db: Connection, session: str) -> list[Message]:
    first = next_for(db, session)
    found = rows.select(db, Message, "messages WHERE session = ? ORDER BY position", session)
    return [delivery.in_line(message, first) for message in found]


def stuck(db: Connection) -> list[Message]:
    return rows.select(db, Message, "messages WHERE stuck AND state != 'cancelled'")


def hold_after_exit(tx: Transaction, session: str) -> None:
    """Set `stuck` on every message that is queued for an agent that has exited."""
    source = "messages WHERE session = ? AND state = 'queued'"
    for message in rows.select(tx.db, StoredMessage, source, session):
        update(tx, message, held_because="the agent exited", stuck=True)
