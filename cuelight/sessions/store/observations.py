"""Records one look at a session, with all that follows from it, and queues nudges."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from cuelight.protocol.evidence import Cleared, Fact, LoggedFact, PromptReceived
from cuelight.protocol.names import tagged_messages
from cuelight.protocol.records import Proof
from cuelight.protocol.stored_sessions import Limit, StoredSession, Turn
from cuelight.sessions.rules import compactions as cycles
from cuelight.sessions.rules import delivery, limits
from cuelight.sessions.rules.observations import speaker_after, works_for_stage
from cuelight.sessions.store import alerts, compactions, messages, sessions
from cuelight.store.transaction import Transaction

_NEW_CONVERSATION = "another conversation was begun"


def observe(
    tx: Transaction, name: str, facts: Sequence[LoggedFact], at: datetime, /, **changes: Any
) -> StoredSession:
    """Record what the agent had logged by the time `at`, in order, and then the new fields."""
    for proof, fact in facts:
        _record(tx, sessions.get(tx.db, name), proof, fact, at)
    before = sessions.get(tx.db, name)
    if changes.get("state") == "exited":
        compactions.abandon(tx, name, "the agent exited")
    elif before.conversation not in (None, changes.get("conversation", before.conversation)):
        compactions.abandon(tx, name, _NEW_CONVERSATION, forget=True)
    return sessions.update(tx, name, **changes)


def _record(
    tx: Transaction, session: StoredSession, proof: Proof, fact: Fact, at: datetime
) -> None:
    ids = dict.fromkeys(tagged_messages(fact.text) if isinstance(fact, PromptReceived) else ())
    tagged = [message for message_id in ids if (message := messages.find(tx.db, message_id))]
    step = compactions.message_of(tx.db, session)
    for message in delivery.proved_by(fact, session.name, tagged, step):
        messages.set_delivered(tx, message, proof)
    if isinstance(fact, Turn) and works_for_stage(session, step):
        sessions.end_turn(tx, session, fact)
    if isinstance(fact, Turn) and fact.ending == "reply":
        alerts.resolve(tx, limits.login_topic(session))
    speaker, attended_at = speaker_after(session, fact, tagged, at)
    sessions.update(tx, session.name, speaker=speaker, attended_at=attended_at)
    if (limit := limits.after_fact(session.limit, fact, at, session.zone)) != session.limit:
        if session.limit:
            messages.drop(tx, session.limit.nudge, "the agent went on by itself")
        _set_limit(tx, session, limit)
    if isinstance(fact, Cleared):
        compactions.abandon(tx, session.name, _NEW_CONVERSATION, forget=True)
    elif (cycle := cycles.after_fact(session, step, fact, tx.now)) and cycle != session.cycle:
        compactions.save(tx, session.name, cycle)


def _set_limit(tx: Transaction, session: StoredSession, limit: Limit | None) -> None:
    sessions.update(tx, session.name, limit=limit)
    if limit and (alert := limits.alert(session, limit)):
        alerts.write(tx, session, "blocked", *alert)


def nudge(tx: Transaction, name: str) -> None:
    """Queue a message that tells a limited agent to carry on, unless one is on its way."""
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
    if (session := sessions.get(tx.db, name)).limit:
        _set_limit(tx, session, replace(session.limit, until=None))
