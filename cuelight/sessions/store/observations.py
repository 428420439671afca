"""Records one look at a session, together with all that follows from it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from cuelight.protocol.evidence import Cleared, Compacted, Fact, Heard, NotCompacted, Signal
from cuelight.protocol.names import tagged_messages
from cuelight.protocol.records import Proof
from cuelight.protocol.stored import Limit, StoredMessage, StoredSession, Turn
from cuelight.sessions.notices import alerts
from cuelight.sessions.rules import compactions as cycles
from cuelight.sessions.rules import limits
from cuelight.sessions.store import compactions, messages, sessions
from cuelight.store.transaction import Transaction

_NEW_CONVERSATION = "another conversation was begun"


def observe(
    tx: Transaction, name: str, signals: Sequence[Signal], at: datetime, /, **changes: Any
) -> StoredSession:
    """What the agent has logged, in order and by the time `at`, and how it stands now."""
    for source, fact in signals:
        session = sessions.get(tx.db, name)
        if isinstance(fact, Heard):
            _prompted(tx, session, source, fact.text, at)
        elif isinstance(fact, Turn):
            _answered(tx, session, fact, at)
        _mind_the_limit(tx, session, fact, at)
        _mind_the_cycle(tx, session, source, fact)
    before = sessions.get(tx.db, name)
    if changes.get("state") == "exited":
        compactions.void(tx, name, "the agent exited")
    elif before.conversation not in (None, changes.get("conversation", before.conversation)):
        compactions.void(tx, name, _NEW_CONVERSATION, forget=True)
    return sessions.update(tx, name, **changes)


def _prompted(
    tx: Transaction, session: StoredSession, source: Proof, prompt: str, at: datetime
) -> None:
    ours = [message for m in tagged_messages(prompt) if (message := messages.find(tx.db, m))]
    for message in ours:
        messages.receive(tx, session.name, message.id, source)
    if any(message.purpose not in (None, "nudge") for message in ours):
        sessions.update(tx, session.name, speaker="compaction")
    elif ours or prompt.startswith("<task-notification>"):
        sessions.update(tx, session.name, speaker="other")
    else:
        sessions.update(tx, session.name, speaker="person", attended_at=at)


def _answered(tx: Transaction, session: StoredSession, turn: Turn, at: datetime) -> None:
    # Codex ends a turn of its own for a compaction.
    aside = session.speaker == "compaction" or _command(tx, session)
    if session.run_id and not aside:
        sessions.end_turn(tx, session, turn)
    attended_at = at if session.speaker == "person" else session.attended_at
    sessions.update(tx, session.name, speaker="other", attended_at=attended_at)


def _command(tx: Transaction, session: StoredSession) -> StoredMessage | None:
    """The compact command, once it has been entered."""
    message = compactions.message_of(tx.db, session)
    return message if message and message.purpose == "compact" and message.enters else None


def _mind_the_cycle(tx: Transaction, session: StoredSession, source: Proof, fact: Fact) -> None:
    if isinstance(fact, Cleared):
        compactions.void(tx, session.name, _NEW_CONVERSATION, forget=True)
        return
    message = compactions.message_of(tx.db, session)
    if (command := _command(tx, session)) and isinstance(fact, Compacted | NotCompacted | Turn):
        messages.receive(tx, session.name, command.id, source)
    if (cycle := cycles.hear(session, message, fact, tx.now)) and cycle != session.cycle:
        compactions.save(tx, session.name, cycle)


def _mind_the_limit(tx: Transaction, session: StoredSession, fact: Fact, at: datetime) -> None:
    if isinstance(fact, Turn) and fact.ending == "reply":
        alerts.settled(tx, _login(session))
    if (limit := limits.hear(session.limit, fact, at, session.zone)) == session.limit:
        return
    if session.limit:
        messages.drop(tx, session.limit.nudge, "the agent went on by itself")
    sessions.update(tx, session.name, limit=limit)
    if limit and not limit.lifted:
        _alert(tx, session, limit)


def _login(session: StoredSession) -> str:
    return f"login {session.definition.product} {session.state_dir}"


def _alert(tx: Transaction, session: StoredSession, limit: Limit) -> None:
    again = f"`cuelight session release {session.name}`"
    if limit.cause == "login":
        reason = f"the login of {session.agent} was refused ({limit.said}). Log in, then {again}"
        alerts.write(tx, session, "blocked", reason, _login(session))
    elif limit.until is None and not session.run_id:  # A run blocks, which is told anyway.
        alerts.write(tx, session, "blocked", f"{limits.reason(limit)}, but for {again}")


def nudge(tx: Transaction, name: str) -> None:
    """Queue the one nudge that a limit is owed, now."""
    limit = sessions.get(tx.db, name).limit
    if limit is None or limit.lifted:
        return
    if limit.nudge and messages.get(tx.db, limit.nudge).state in ("queued", "sending"):
        return
    # An agent that has lost its context cannot be told just to carry on.
    text = compactions.take_briefing(tx, name) or limits.NUDGE
    message = messages.enqueue(tx, name, text, purpose="nudge")
    sessions.update(tx, name, limit=replace(limit, until=tx.now, nudge=message.id))


def give_up_nudging(tx: Transaction, name: str) -> None:
    session = sessions.get(tx.db, name)
    if session.limit:
        sessions.update(tx, name, limit=(limit := replace(session.limit, until=None)))
        _alert(tx, session, limit)
