"""Each session's outbox."""

from sqlite3 import Connection
from typing import Any, Literal

from msgspec.structs import replace

from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import MessageChanged
from cuelight.protocol.records import Message
from cuelight.protocol.stored import StoredMessage
from cuelight.store import keys, rows
from cuelight.store.transaction import Transaction

_OPEN = "state IN ('queued', 'sending', 'uncertain')"


def enqueue(tx: Transaction, session: str, text: str, key: str | None = None) -> StoredMessage:
    if key and (existing := by_key(tx.db, session, key)):
        return existing
    while find(tx.db, message_id := keys.new_id("m")):
        pass
    if key:
        keys.remember(tx, f"message:{session}", key, message_id)
    return _save(tx, StoredMessage(id=message_id, session=session, text=text, queued_at=tx.now))


def update(tx: Transaction, seen: StoredMessage, /, **changes: Any) -> StoredMessage | None:
    """Change a message, unless someone else has moved it on since it was `seen`."""
    current = get(tx.db, seen.id)
    return _save(tx, replace(current, **changes)) if current.state == seen.state else None


def cancel(tx: Transaction, message_id: str, because: str) -> None:
    _save(tx, replace(get(tx.db, message_id), state="cancelled", held_because=because))


def withdraw(tx: Transaction, session: str, because: str, *, in_flight: bool = False) -> None:
    """Cancel what a session is still owed. Unless its agent is gone, a paste must be seen out."""
    for message in rows.select(tx.db, Message, f"messages WHERE session = ? AND {_OPEN}", session):
        if message.state == "queued":
            cancel(tx, message.id, because)
        elif in_flight:
            cancel(tx, message.id, f"{because}; it may have arrived before that")


def receive(
    tx: Transaction, session: str, message_id: str, proof: Literal["hook", "transcript"]
) -> None:
    """The agent has shown that it took the message in. One that was never typed is only quoted."""
    message = find(tx.db, message_id)
    if message and message.session == session and message.pastes and message.state != "delivered":
        update(tx, message, state="delivered", proof=proof, held_because=None, delivered_at=tx.now)


def _save(tx: Transaction, message: StoredMessage) -> StoredMessage:
    rows.save(tx.db, "messages", ["id"], message)
    event = MessageChanged(
        time=tx.now,
        session=message.session,
        message_id=message.id,
        state=message.state,
        held_because=message.held_because,
    )
    tx.log(event)
    return message


def find(db: Connection, message_id: str) -> StoredMessage | None:
    return rows.first(db, StoredMessage, "messages WHERE id = ?", message_id)


def get(db: Connection, message_id: str) -> StoredMessage:
    if message := find(db, message_id):
        return message
    hint = "`cuelight messages SESSION` lists them."
    raise CuelightError("not_found", f"there is no message `{message_id}`", hint)


def by_key(db: Connection, session: str, key: str) -> StoredMessage | None:
    message_id = keys.recall(db, f"message:{session}", key)
    return find(db, message_id) if message_id else None


def next_for(db: Connection, session: str) -> StoredMessage | None:
    source = "messages WHERE session = ? AND state IN ('queued', 'sending') ORDER BY position"
    return rows.first(db, StoredMessage, source, session)


def of_session(db: Connection, session: str) -> list[Message]:
    return rows.select(db, Message, "messages WHERE session = ? ORDER BY position", session)


def stranded(db: Connection) -> list[Message]:
    """Messages that will get no further without a person."""
    source = f"""messages WHERE {_OPEN} AND (state = 'uncertain'
        OR (SELECT state FROM sessions WHERE name = session) = 'exited') ORDER BY position"""
    return rows.select(db, Message, source)
