"""Stores the questions that agents' hooks ask, and counts what was asked most."""

from collections.abc import Iterable
from datetime import datetime
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.engine.store import questions, stages
from cuelight.protocol import codec
from cuelight.protocol.names import session_name
from cuelight.protocol.permissions import ALLOW_ALWAYS, ALLOW_ONCE, PERMISSION
from cuelight.protocol.questions import Asking, Question, StoredQuestion
from cuelight.protocol.records import OftenAsked
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.store import rows
from cuelight.store.transaction import Transaction

_MAX_OFTEN_ASKED = 10


def place_of(db: Connection, session: StoredSession) -> Asking:
    """Return where a session's questions wait: in its stage, for as long as that is at work."""
    place = Asking(slot="", question="", session=session.name)
    for stage in stages.of_run(db, session.run_id) if session.run_id else ():
        is_at_work = not (stage.ended_at or stage.stopping)
        if is_at_work and session_name(stage.run_id, stage.name) == session.name:
            own = {"execution": stage.number, "attempt": stage.total_attempts}
            return replace(place, run_id=stage.run_id, stage=stage.name, **own)
    return place


def ask(
    tx: Transaction, fresh: StoredQuestion, place: Asking, *, may_wait: bool
) -> StoredQuestion | None:
    """Return the answer that allows this call for the whole session, or else ask if it may wait."""
    source = "questions WHERE state = 'answered' AND project = ? AND template_key = ? AND value = ?"
    same = (fresh.project, fresh.template_key, rows.to_json(ALLOW_ALWAYS))
    if allowed := rows.first(tx.db, StoredQuestion, source, *same):
        fresh = replace(fresh, key=allowed.key)
    elif not may_wait:
        return None
    if place.run_id:
        query = "SELECT pipeline FROM runs WHERE id = ?"
        fresh = replace(fresh, pipeline=tx.db.execute(query, (place.run_id,)).fetchone()[0])
    return questions.ask(tx, fresh, place, takes=False)[1]


def unsettled(db: Connection, prefix: str) -> dict[str, StoredQuestion]:
    """Return, by slot, the questions of one agent's hooks that are open or yet to be passed on."""
    source = "askings WHERE slot > ?1 AND slot < ?1 || '~' AND +state IN ('open', 'answered')"
    return {p.slot: questions.get(db, p.question) for p in rows.select(db, Asking, source, prefix)}


def withdraw(tx: Transaction, slot: str) -> StoredQuestion:
    """Withdraw a question unless an answer has come first, and return how it stands."""
    (place,) = rows.select(tx.db, Asking, "askings WHERE slot = ?", slot)
    if place.state == "open":
        questions.leave(tx, place, "withdrawn")
    return questions.get(tx.db, place.question)


def close(tx: Transaction, slots: Iterable[str]) -> None:
    """Settle the places whose hooks wait no longer."""
    for slot in slots:
        withdraw(tx, slot)
        query = "UPDATE askings SET state = 'taken' WHERE slot = ? AND state = 'answered'"
        tx.db.execute(query, (slot,))


def awaited(db: Connection, run_id: str, execution: int) -> Question | None:
    """Return the oldest request for permission at which an execution's agent waits."""
    source = """questions WHERE id IN (SELECT question FROM askings
        WHERE run_id = ? AND execution = ? AND is_permission AND state = 'open')
        ORDER BY position"""
    return rows.first(db, Question, source, run_id, execution)


def most_asked(db: Connection, since: datetime) -> tuple[OftenAsked, ...]:
    """Count the requests that were put to a person, by the rule that would have allowed them."""
    query = f"""SELECT json_extract(schema, '$."{PERMISSION}".agent') AS agent,
            json_extract(schema, '$."{PERMISSION}".rule') AS rule,
            min(prompt), count(*), sum(value IN (?, ?))
        FROM questions WHERE asked_at >= ? AND name = 'permission' AND agent IS NOT NULL
        GROUP BY agent, coalesce(rule, prompt) ORDER BY 4 DESC, 3 LIMIT {_MAX_OFTEN_ASKED}"""
    values = (rows.to_json(ALLOW_ONCE), rows.to_json(ALLOW_ALWAYS), rows.time(since))
    return tuple(
        OftenAsked(
            agent=agent,
            prompt=prompt,
            times=times,
            allowed=allowed,
            rule=rule,
            config=rule and f"agents: {{{agent}: {{allow: [{codec.encode(rule).decode()}]}}}}",
        )
        for agent, rule, prompt, times, allowed in db.execute(query, values)
    )
