"""Stores sessions, and the turns that their agents have ended."""

from operator import attrgetter
from sqlite3 import Connection
from typing import Any

from msgspec.structs import replace

from cuelight.protocol.changes import SessionGone
from cuelight.protocol.errors import CuelightError, not_found
from cuelight.protocol.events import SessionChanged, TurnEnded
from cuelight.protocol.stored_sessions import PromptStatus, StoredSession, Turn
from cuelight.sessions.rules.compactions import holds_back
from cuelight.sessions.rules.sessions import is_replaced, is_same_agent, with_derived
from cuelight.sessions.store import messages, notices
from cuelight.store import keys, rows, settings, transcripts
from cuelight.store.transaction import Transaction

_ANNOUNCED = attrgetter("state", "reason", "closing", "held")


def create(
    tx: Transaction, session: StoredSession, key: str, *, resumes: bool = False
) -> StoredSession:
    if name := keys.recall(tx.db, "session", key):
        return get(tx.db, name)
    keys.remember(tx, "session", key, session.name)
    return _add(tx, session, resumes=resumes)


def adopt(tx: Transaction, session: StoredSession) -> StoredSession:
    """Store an adopted agent's session, or return the one it has. Two would both type into it."""
    for known in live(tx.db):
        if is_same_agent(known, session):
            return known
        if is_replaced(known, session):
            update(tx, known.name, state="exited", reason="another agent now runs in the pane")
    return _add(tx, session, resumes=False)


def _add(tx: Transaction, session: StoredSession, *, resumes: bool) -> StoredSession:
    """Store a new session. The name of one that has exited is reused, with the next generation."""
    if former := find(tx.db, session.name):
        if former.state != "exited" or former.closing:
            hint = f"Choose another name, or run `cuelight session stop {session.name}`."
            raise CuelightError("conflict", f"the session `{session.name}` already exists", hint)
        if not resumes:
            because = "another agent took its session's name"
            messages.withdraw(tx, session.name, because, in_flight=True, unasked=True)
            notices.disown(tx, session.name)
            transcripts.disown(tx, session.name)
            tx.announce(SessionGone(session.name))
        usage = former.usage if resumes else None
        session = replace(session, generation=former.generation + 1, usage=usage)
    session = with_derived(replace(session, supervised_from=tx.now))
    rows.save(tx.db, "sessions", ["name"], session)
    _log(tx, session)
    return session


def update(tx: Transaction, name: str, /, **changes: Any) -> StoredSession:
    before = get(tx.db, name)
    session = with_derived(replace(before, **changes))
    if session.state != before.state:
        session = replace(session, since=tx.now)
        if session.state == "exited":
            notices.copy_to_inbox(tx, name)
            messages.hold_after_exit(tx, name)
    rows.save(tx.db, "sessions", ["name"], session)
    if _ANNOUNCED(session) != _ANNOUNCED(before):
        _log(tx, session)
    return session


def _log(tx: Transaction, session: StoredSession) -> None:
    tx.log(rows.narrow(session, SessionChanged, time=tx.now, session=session.name))


def close(tx: Transaction, name: str) -> None:
    """Ask for a session to be stopped. Its actor does that, and then calls `closed`."""
    update(tx, name, closing=True)


def closed(tx: Transaction, name: str) -> StoredSession:
    notices.copy_to_inbox(tx, name)
    tx.announce(SessionGone(name))
    messages.withdraw(tx, name, "the session was stopped", in_flight=True)
    reason = "the session was stopped"
    return update(tx, name, closing=False, state="exited", reason=reason, detail="stopped")


def release(tx: Transaction, run_id: str, *, close: bool) -> None:
    """Cancel the queued messages of a run that has ended and, with `close`, stop its sessions."""
    query = "SELECT name FROM sessions WHERE run_id = ?"
    for (name,) in tx.unbatched.execute(query, (run_id,)).fetchall():
        messages.withdraw(tx, name, "its run had ended")
        if close:
            update(tx, name, closing=True)


def are_closing(db: Connection, run_id: str) -> bool:
    """Tell whether any of a run's panes is still being closed."""
    query = "SELECT 1 FROM sessions WHERE run_id = ? AND closing LIMIT 1"
    return db.execute(query, (run_id,)).fetchone() is not None


def end_turn(tx: Transaction, session: StoredSession, turn: Turn) -> None:
    """Store a turn for the session's stage, with the latest message delivered before it ended."""
    name = session.name
    tx.db.execute(
        """INSERT INTO turns (session, follows, ending, reply)
        SELECT ?, coalesce(max(position), 0), ?, ?
        FROM messages WHERE session = ? AND state = 'delivered' AND purpose IS NULL""",
        (name, turn.ending, turn.reply, name),
    )
    tx.log(TurnEnded(time=tx.now, run_id=session.run_id, session=name, ending=turn.ending))


def prompt_status(db: Connection, name: str, prompt_key: str, reminder_key: str) -> PromptStatus:
    prompt = messages.by_key(db, name, prompt_key)
    assert prompt is not None
    reminder = messages.by_key(db, name, reminder_key)
    after = """turns WHERE session = ? AND follows >= (SELECT position FROM messages WHERE id = ?)
        ORDER BY position"""
    session = get(db, name)
    return PromptStatus(
        session=session,
        on_hold=session.held or settings.is_paused(db) or bool(holds_back(session.cycle)),
        prompt=prompt,
        reminder=reminder,
        turns=rows.select(db, Turn, after, name, prompt.id),
        answered=rows.first(db, Turn, after, name, (reminder or prompt).id) is not None,
    )


def find(db: Connection, name: str) -> StoredSession | None:
    return rows.first(db, StoredSession, "sessions WHERE name = ?", name)


def by_launch(db: Connection, launch: str) -> StoredSession | None:
    return rows.first(db, StoredSession, "sessions WHERE launch = ?", launch)


def in_pane(db: Connection, pane: str) -> list[StoredSession]:
    return rows.select(db, StoredSession, "sessions WHERE pane = ? ORDER BY since DESC", pane)


def get(db: Connection, name: str) -> StoredSession:
    return find(db, name) or not_found("session", name, "session list")


def of_run(db: Connection, run_id: str) -> list[StoredSession]:
    return rows.select(db, StoredSession, "sessions WHERE run_id = ?", run_id)


def of_family(db: Connection, run_id: str) -> list[StoredSession]:
    """Return the sessions of a run and, if that is a root, those of its descendants."""
    descendants = "SELECT run_id FROM beginnings WHERE root = ?1 AND root != run_id"
    source = f"sessions WHERE run_id IN (SELECT ?1 UNION ALL {descendants})"
    return rows.select(db, StoredSession, source, run_id)


def live(db: Connection) -> list[StoredSession]:
    source = "sessions WHERE state != 'exited' OR closing ORDER BY name"
    return rows.select(db, StoredSession, source)


def every(db: Connection, limit: int, offset: int) -> list[StoredSession]:
    return rows.select(db, StoredSession, "sessions ORDER BY name LIMIT ? OFFSET ?", limit, offset)
