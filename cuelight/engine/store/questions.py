"""Stores questions, the places that wait for each, and the answers that are remembered."""

from datetime import datetime
from sqlite3 import Connection
from typing import Any, Literal

from msgspec.structs import replace

from cuelight.engine.rules.inputs import QuestionsSettled
from cuelight.engine.rules.questions import as_asked, is_refusal
from cuelight.language.templates import as_text
from cuelight.protocol.changes import SessionGone
from cuelight.protocol.errors import CuelightError, not_found
from cuelight.protocol.events import QuestionChanged
from cuelight.protocol.questions import Asking, Question, StoredQuestion
from cuelight.protocol.stored import StoredStage
from cuelight.sessions.store import messages
from cuelight.store import rows
from cuelight.store.states import awaited_questions
from cuelight.store.transaction import Transaction

_IN_FORCE = "state = 'answered' AND (expires_at IS NULL OR expires_at > ?)"


def ask(
    tx: Transaction, fresh: StoredQuestion, place: Asking, *, takes: bool = True
) -> tuple[Asking, StoredQuestion]:
    """Ask a question for a place, and return how both now stand. Asking again changes nothing.

    A remembered answer is used, and a question that is already pending is shared.
    """
    settled = "taken" if takes else "answered"
    if known := rows.first(tx.db, Asking, "askings WHERE slot = ?", place.slot):
        question = get(tx.db, known.question)
        # An approval of another commit is none.
        if known.state in ("taken", "timed_out") or (
            question.commit == fresh.commit and question.state in ("pending", "answered")
        ):
            return _move(tx, known, settled) if known.state == "answered" else known, question
        if known.state == "open":
            leave(tx, known, "withdrawn")
    if (kept := _remembered(tx.db, fresh, tx.now)) and (kept.prefilled or not is_refusal(kept)):
        place = _move(tx, replace(place, question=kept.id), settled)
        _log(tx, place, kept, "answered", by="cache")
        return place, kept
    source = "questions WHERE key = ? AND state = 'pending'"
    question = rows.first(tx.db, StoredQuestion, source, fresh.key) or _save(
        tx, replace(fresh, run=place.run_id, stage=place.stage, session=place.session)
    )
    place = _move(tx, replace(place, question=question.id), "open")
    _log(tx, place, question, "asked")
    return place, question


def take(tx: Transaction, run_id: str, execution: int) -> None:
    query = "UPDATE askings SET state = 'taken' WHERE run_id = ? AND execution = ? AND state = ?"
    tx.db.execute(query, (run_id, execution, "answered"))


def _remembered(db: Connection, fresh: StoredQuestion, now: datetime) -> StoredQuestion | None:
    source = f"""questions WHERE (key = ? OR (key = ? AND prefilled)) AND +{_IN_FORCE}
        ORDER BY position DESC"""
    return rows.first(db, StoredQuestion, source, fresh.key, fresh.template_key, rows.time(now))


def answer(tx: Transaction, question_id: str, value: Any, by: str) -> list[Asking]:
    """Store a question's first answer, and return the places that waited for it."""
    if (question := get(tx.db, question_id)).state != "pending":
        first = question.answered_by
        whose = f" by {first}: {as_text(question.value)}" if first else ""
        raise CuelightError("conflict", f"the question {question.id} was {question.state}{whose}")
    places = waiting(tx.db, question.id)
    waited = tuple(place.run_id for place in places if place.run_id)
    settled = replace(question, state="answered", value=value, answered_by=by, answered_at=tx.now)
    _save(tx, replace(settled, runs=waited))
    for place in places:
        _log(tx, _move(tx, place, "answered"), question, "answered", by=by)
        # A stage tells its own agent, and a hook that waits for permission tells its own.
        if place.session and not (place.run_id or place.is_permission):
            text = f"You asked: {as_asked(question)}\nThe answer, from {by}, is: {as_text(value)}"
            messages.enqueue(tx, place.session, text)
    return places


def prefill(tx: Transaction, answered: StoredQuestion) -> list[Asking]:
    """Store an answer ahead of its question. It replaces earlier ones, and answers any pending."""
    source = "questions WHERE state IN ('pending', 'answered') AND project = ? AND template_key = ?"
    places = []
    for same in rows.select(tx.db, StoredQuestion, source, answered.project, answered.template_key):
        if same.state == "pending":
            places += answer(tx, same.id, answered.value, answered.answered_by or "")
        else:
            _save(tx, replace(same, state="revoked"))
    _save(tx, answered)
    return places


def revoke(tx: Transaction, project: str, which: str) -> list[StoredQuestion]:
    chosen = [q for q in remembered(tx.db, project, tx.now) if which in (q.id, q.name)]
    return [_save(tx, replace(question, state="revoked")) for question in chosen]


def withdraw(tx: Transaction, run_id: str, execution: int) -> None:
    source = "askings WHERE run_id = ? AND execution = ? AND state = 'open'"
    for place in rows.select(tx.db, Asking, source, run_id, execution):
        leave(tx, place, "withdrawn")


def withdraw_for_session(tx: Transaction, gone: SessionGone) -> None:
    """Withdraw the questions of a session that has gone, since nobody would hear the answers."""
    for question in of_sessions(tx.db):
        for place in waiting(tx.db, question.id) if question.session == gone.name else ():
            if place.is_permission or not place.run_id:
                leave(tx, place, "withdrawn")


def expire(tx: Transaction) -> None:
    source = "askings WHERE state = 'open' AND deadline IS NOT NULL AND deadline <= ?"
    for place in rows.select(tx.db, Asking, source, rows.time(tx.now)):
        leave(tx, place, "timed_out")


def next_deadline(db: Connection) -> datetime | None:
    query = "SELECT min(deadline) FROM askings WHERE state = 'open' AND deadline IS NOT NULL"
    (soonest,) = db.execute(query).fetchone()
    return datetime.fromisoformat(soonest) if soonest else None


def leave(tx: Transaction, place: Asking, how: Literal["withdrawn", "timed_out"]) -> None:
    """End one place's wait, and withdraw its question if no other place waits for that."""
    _log(tx, _move(tx, place, how), question := get(tx.db, place.question), how)
    if not rows.first(tx.db, Asking, "askings WHERE question = ? AND state = 'open'", question.id):
        _save(tx, replace(question, state="withdrawn"))


def _move(tx: Transaction, place: Asking, state: str) -> Asking:
    rows.save(tx.db, "askings", ["slot"], moved := replace(place, state=state))
    return moved


def _save(tx: Transaction, question: StoredQuestion) -> StoredQuestion:
    rows.save(tx.db, "questions", ["id"], question)
    return question


def _log(
    tx: Transaction,
    place: Asking,
    question: Question,
    state: Literal["asked", "answered", "timed_out", "withdrawn"],
    by: str | None = None,
) -> None:
    event = QuestionChanged(
        time=tx.now,
        run_id=place.run_id,
        session=place.session,
        question_id=question.id,
        name=question.name,
        stage=place.stage,
        state=state,
        prompt=question.prompt if state == "asked" else None,
        deadline=place.deadline,
        by=by,
    )
    tx.log(event)


def find(db: Connection, question_id: str) -> StoredQuestion | None:
    return rows.first(db, StoredQuestion, "questions WHERE id = ?", question_id)


def get(db: Connection, question_id: str) -> StoredQuestion:
    return find(db, question_id) or not_found("question", question_id, "questions")


def waiting(db: Connection, question_id: str) -> list[Asking]:
    source = "askings WHERE question = ? AND state = 'open' ORDER BY position"
    return rows.select(db, Asking, source, question_id)


def show(db: Connection, question_id: str) -> Question:
    question, places = rows.narrow(get(db, question_id), Question), waiting(db, question_id)
    if not places:
        return question
    waits = tuple(dict.fromkeys(place.run_id for place in places if place.run_id))
    return replace(question, run=places[0].run_id, stage=places[0].stage, runs=waits)


def pending(db: Connection, run_id: str | None = None) -> list[Question]:
    """Return all pending questions, or those for which a run or its descendants wait."""
    query = "SELECT id FROM questions WHERE state = 'pending' ORDER BY position"
    ids = awaited_questions(db, run_id) if run_id else [each for (each,) in db.execute(query)]
    return [show(db, question_id) for question_id in ids]


def of_sessions(db: Connection) -> list[Question]:
    return rows.select(db, Question, "questions WHERE state = 'pending' AND session IS NOT NULL")


def remembered(db: Connection, project: str, now: datetime) -> list[StoredQuestion]:
    source = f"""questions WHERE {_IN_FORCE} AND project = ?
        AND (prefilled OR persist IN ('conversation', 'project') OR (persist = 'run'
            AND (SELECT ended_at IS NULL FROM runs WHERE runs.id = scope))) ORDER BY position"""
    return rows.select(db, StoredQuestion, source, rows.time(now), project)


def answered(db: Connection, execution: StoredStage) -> QuestionsSettled | None:
    """Return what an execution has been answered, or None while any of its questions is open."""
    own = (execution.run_id, execution.number)
    places = rows.select(db, Asking, "askings WHERE run_id = ? AND execution = ?", *own)
    if any(place.state == "open" for place in places):
        return None
    asked = [(as_asked(q), q.value) for q in by_agent(db, *own, execution.total_attempts)]
    return QuestionsSettled(any(p.is_permission and p.state == "answered" for p in places), asked)


def by_agent(db: Connection, run_id: str, execution: int, attempt: int) -> list[StoredQuestion]:
    source = """questions WHERE id IN (SELECT question FROM askings
        WHERE run_id = ? AND execution = ? AND attempt = ? AND by_agent) ORDER BY position"""
    return rows.select(db, StoredQuestion, source, run_id, execution, attempt)
