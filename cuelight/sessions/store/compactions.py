"""Each session's compaction cycle, stored together with the message that its step owes."""

from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.protocol.events import CompactionChanged
from cuelight.protocol.names import attempt_id, prompt_key, session_name
from cuelight.protocol.questions import Question
from cuelight.protocol.records import Purpose, RunSummary
from cuelight.protocol.stored import Cycle, StoredMessage, StoredSession, StoredStage
from cuelight.sessions.notices import alerts
from cuelight.sessions.rules import compaction_prompts
from cuelight.sessions.rules import compactions as rules
from cuelight.sessions.rules.compaction_prompts import Briefing, Charge
from cuelight.sessions.rules.compactions import Engagement
from cuelight.sessions.store import messages, sessions
from cuelight.store import rows
from cuelight.store.states import OPEN_RUN, awaited_questions
from cuelight.store.transaction import Transaction


def advance(tx: Transaction, seen: StoredSession, cycle: Cycle) -> None:
    """Take a step, unless someone else has moved the cycle on since the session was `seen`."""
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
        if before.step == "restoring" and (message := message_of(tx.db, session)):
            told = message.state == "sending" or (message.enters and cycle.outcome == "cancelled")
            cycle = replace(cycle, owes_briefing=cycle.owes_briefing and not told)
    if cycle.step:
        message = _say(tx, replace(session, cycle=cycle), rules.SAYS[cycle.step])
        cycle = replace(cycle, message=message.id)
    sessions.update(tx, name, cycle=cycle)
    event = CompactionChanged(
        time=tx.now,
        run_id=session.run_id,
        session=name,
        compaction_id=cycle.id,
        step=cycle.step,
        outcome=cycle.outcome,
        reason=cycle.reason,
    )
    tx.log(event)
    if cycle.outcome == "failed":
        alerts.write(tx, session, "failed", f"its compaction failed: {cycle.reason}")


def void(tx: Transaction, name: str, because: str, *, forget: bool = False) -> None:
    """The conversation has ended. If it can never be resumed, `forget` what it was owed."""
    session = sessions.get(tx.db, name)
    if (cycle := session.cycle) and cycle.step:
        save(tx, name, rules.end(session, "cancelled", because, tx.now))
    if forget and (cycle := sessions.get(tx.db, name).cycle):
        save(tx, name, replace(cycle, owes_briefing=False, latch=None))


def brief(tx: Transaction, name: str) -> None:
    if text := take_briefing(tx, name):
        messages.enqueue(tx, name, text, purpose="briefing")


def take_briefing(tx: Transaction, name: str) -> str | None:
    """A session that Cuelight does not compact is briefed only if there is something to say."""
    session = sessions.get(tx.db, name)
    if not ((cycle := session.cycle) and cycle.owes_briefing and not cycle.step):
        return None
    save(tx, name, replace(cycle, owes_briefing=False))
    facts = _briefing(tx.db, session)
    wanted = session.auto_compact or cycle.trigger != "agent" or facts
    return compaction_prompts.wording("briefing", session, facts) if wanted else None


def _say(tx: Transaction, session: StoredSession, purpose: Purpose) -> StoredMessage:
    text = compaction_prompts.wording(purpose, session, _briefing(tx.db, session))
    return messages.enqueue(tx, session.name, text, purpose=purpose)


def message_of(db: Connection, session: StoredSession) -> StoredMessage | None:
    cycle = session.cycle
    return messages.get(db, cycle.message) if cycle and cycle.step and cycle.message else None


def engagement(db: Connection, session: StoredSession) -> Engagement:
    if (execution := _execution(db, session)) is None:
        return "free"
    if not execution.ended_at:
        return "mid-stage" if _prompt(db, session, execution) else "between"
    may_loop = len(execution.place) > 1 and not _run(db, execution).ended_at
    return "between" if may_loop else "over"


def _execution(db: Connection, session: StoredSession) -> StoredStage | None:
    if not session.run_id:
        return None
    stage = session.name.removeprefix(session_name(session.run_id, ""))
    source = "stages WHERE run_id = ? AND name = ? ORDER BY number DESC"
    return rows.first(db, StoredStage, source, session.run_id, stage)


def _run(db: Connection, execution: StoredStage) -> RunSummary:
    return rows.select(db, RunSummary, "runs WHERE id = ?", execution.run_id)[0]


def _prompt(db: Connection, session: StoredSession, execution: StoredStage) -> str | None:
    """What the agent has been asked in this execution, if it has."""
    keys = (
        prompt_key(attempt_id(execution.run_id, execution.number, n + 1))
        for n in range(execution.total_attempts)
    )
    prompts = (messages.by_key(db, session.name, key) for key in keys)
    return next((prompt.text for prompt in prompts if prompt and prompt.enters), None)


def _briefing(db: Connection, session: StoredSession) -> Briefing:
    charge = None
    if execution := _execution(db, session):
        prompt = None if execution.ended_at else _prompt(db, session, execution)
        charge = Charge(_run(db, execution), execution.name, prompt)
    owned = f"runs WHERE {OPEN_RUN} AND owner = ? ORDER BY position"
    own = rows.select(db, RunSummary, owned, session.name)
    asked = rows.select(
        db, Question, "questions WHERE state = 'pending' AND session = ?", session.name
    )
    for question_id in dict.fromkeys(q for run in own for q in awaited_questions(db, run.id)):
        asked += rows.select(db, Question, "questions WHERE id = ?", question_id)
    return Briefing(charge, own, asked)
