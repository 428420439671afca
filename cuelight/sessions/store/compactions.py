"""Stores each session's compaction cycle, in one transaction with its step's message."""

from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.protocol import codec
from cuelight.protocol.events import CompactionChanged
from cuelight.protocol.names import attempt_id, prompt_key, session_name
from cuelight.protocol.questions import Question
from cuelight.protocol.records import RunSummary
from cuelight.protocol.stored import StoredStage
from cuelight.protocol.stored_sessions import Cycle, StoredMessage, StoredSession
from cuelight.sessions.rules import compactions as rules
from cuelight.sessions.rules.compaction_prompts import Briefing, StageBrief, briefing_text, wording
from cuelight.sessions.store import alerts, messages, sessions
from cuelight.store import rows
from cuelight.store.states import OPEN_RUN, awaited_questions
from cuelight.store.transaction import Transaction


def advance(tx: Transaction, seen: StoredSession, cycle: Cycle) -> None:
    """Save the next cycle, unless the stored one has changed since the session was `seen`."""
    if sessions.get(tx.db, seen.name).cycle == seen.cycle:
        save(tx, seen.name, cycle)


def save(tx: Transaction, name: str, cycle: Cycle) -> None:
    session = sessions.get(tx.db, name)
    before = session.cycle
    if before and (before.id, before.step) == (cycle.id, cycle.step):
        sessions.update(tx, name, cycle=cycle)
        return
    if before and before.step:
        messages.drop(tx, before.message, cycle.reason or "the agent compacted by itself")
        if message := message_of(tx.db, session):
            cycle = rules.after_leaving(cycle, message)
    if cycle.step:
        purpose = rules.PURPOSES[cycle.step]
        text = wording(purpose, replace(session, cycle=cycle), _briefing(tx.db, session))
        cycle = replace(cycle, message=messages.enqueue(tx, name, text, purpose=purpose).id)
    sessions.update(tx, name, cycle=cycle)
    own = {"time": tx.now, "run_id": session.run_id, "session": name, "compaction_id": cycle.id}
    tx.log(rows.narrow(cycle, CompactionChanged, id=0, **own))
    if cycle.outcome == "failed":
        alerts.write(tx, session, "failed", f"its compaction failed: {cycle.reason}")


def abandon(tx: Transaction, name: str, because: str, *, forget: bool = False) -> None:
    """Cancel the cycle of a conversation that has ended. With `forget`, drop its briefing too."""
    session = sessions.get(tx.db, name)
    if (cycle := session.cycle) and cycle.step:
        save(tx, name, rules.end(session, "cancelled", because, tx.now))
    if forget and (cycle := sessions.get(tx.db, name).cycle):
        save(tx, name, replace(cycle, needs_briefing=False, tokens_at_end=None))


def brief(tx: Transaction, name: str) -> None:
    """Queue the briefing that a session is due, if any."""
    if text := take_briefing(tx, name):
        messages.enqueue(tx, name, text, purpose="briefing")


def take_briefing(tx: Transaction, name: str) -> str | None:
    """Return the briefing that a session is due, if any, and note that it has been given."""
    session = sessions.get(tx.db, name)
    if not ((cycle := session.cycle) and cycle.needs_briefing and not cycle.step):
        return None
    save(tx, name, replace(cycle, needs_briefing=False))
    return briefing_text(session, _briefing(tx.db, session))


def message_of(db: Connection, session: StoredSession) -> StoredMessage | None:
    cycle = session.cycle
    return messages.get(db, cycle.message) if cycle and cycle.step and cycle.message else None


def assignment_of(db: Connection, session: StoredSession) -> StageBrief | None:
    if not (run_id := session.run_id):
        return None
    stage = session.name.removeprefix(session_name(run_id, ""))
    query = """SELECT execution FROM stages WHERE run_id = ?
        AND json_extract(execution, '$.name') = ? ORDER BY number DESC LIMIT 1"""
    if (found := db.execute(query, (run_id, stage)).fetchone()) is None:
        return None
    execution: StoredStage = codec.decode(found[0], StoredStage)
    attempts = range(0 if execution.ended_at else execution.total_attempts)
    keys = (prompt_key(attempt_id(run_id, execution.number, n + 1)) for n in attempts)
    prompts = (messages.by_key(db, session.name, key) for key in keys)
    asked = next((prompt.text for prompt in prompts if prompt and prompt.enters), None)
    return StageBrief(rows.select(db, RunSummary, "runs WHERE id = ?", run_id)[0], execution, asked)


def _briefing(db: Connection, session: StoredSession) -> Briefing:
    owned = f"runs WHERE {OPEN_RUN} AND owner = ? ORDER BY position"
    own = rows.select(db, RunSummary, owned, session.name)
    pending = "questions WHERE state = 'pending' AND session = ?"
    asked = rows.select(db, Question, pending, session.name)
    for question_id in dict.fromkeys(q for run in own for q in awaited_questions(db, run.id)):
        asked += rows.select(db, Question, "questions WHERE id = ?", question_id)
    return Briefing(assignment_of(db, session), own, asked)
