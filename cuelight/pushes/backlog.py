"""The SQL that finds what is to be pushed, what it is about, and whether it has been settled."""

from collections.abc import Iterable
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.engine.store import questions
from cuelight.protocol.pools import REMOTE_PIPELINE
from cuelight.protocol.records import InboxItem, LandingState
from cuelight.protocol.requests.web import WebSettings
from cuelight.protocol.stored import Unpushed
from cuelight.pushes import rules, texts
from cuelight.sessions.store import inbox
from cuelight.store import rows, settings, states
from cuelight.store.transaction import Transaction

_OWNED = f"""SELECT n.run_id || '.' || seq, 'run', n.run_id, seq, pipeline,
        {inbox.TASK % "n.run_id"}, n.owner, n.state, n.reason, written_at, cwd, user_config, push
    FROM notices n JOIN runs ON runs.id = n.run_id JOIN beginnings USING (run_id)
    WHERE push = 'due' AND (inbox IS NOT 'new' OR collected)"""
"""The notices that went to an owner, but tell of something that needs a person."""
_QUESTIONS = f"""SELECT q.id, 'question', r.id, NULL, r.pipeline, r.task, a.session,
        coalesce(r.status, 'blocked'), prompt, asked_at, coalesce(r.cwd, s.cwd),
        coalesce(b.user_config, s.user_config), NULL
    FROM questions q INDEXED BY questions_to_push
        CROSS JOIN askings a ON question = q.id AND a.state = 'open'
        LEFT JOIN beginnings b ON b.run_id = a.run_id LEFT JOIN runs r ON r.id = b.root
        LEFT JOIN sessions s ON s.name = a.session
    WHERE q.state = 'pending' AND NOT q.pushed AND r.pipeline IS NOT '{REMOTE_PIPELINE}'
    AND (audience = 'person' OR NOT EXISTS (SELECT 1 FROM sessions o WHERE o.name = r.owner
        AND o.name IS NOT a.session AND o.state != 'exited' AND NOT o.closing))
    GROUP BY q.position"""
"""The open questions that are for a person, or that have no owner to answer them."""
_DIALOGS = f"""SELECT name, 'session', NULL, NULL, NULL, NULL, name, state, reason, since, cwd,
        user_config, NULL
    FROM sessions s WHERE (state != 'exited' OR closing) AND state = 'blocked' AND run_id IS NULL
    AND pushed_since IS NOT since
    AND (held OR NOT EXISTS (SELECT 1 FROM messages m
        WHERE session = s.name AND m.{states.OPEN_MESSAGE} AND m.state != 'uncertain'))
    AND NOT EXISTS (SELECT 1 FROM questions q WHERE q.state = 'pending' AND session = s.name)"""
"""The blocked sessions of which no run's notice, stuck message or question will tell."""
_INBOX = f"""SELECT * FROM ({inbox.UNPUSHED}) i WHERE NOT (type = 'message' AND state = 'queued'
    AND EXISTS (SELECT 1 FROM sessions WHERE name = i.session AND detail = 'permission'))"""
"""Leaves out a message that waits behind a request for permission, which has its own push."""
_UNPUSHED = f"""(SELECT *, {inbox.UNDESCRIBED}, 0 AS is_silent FROM (
        {_INBOX} UNION ALL {_OWNED} UNION ALL {_QUESTIONS} UNION ALL {_DIALOGS}))
    ORDER BY time, id"""

_IS_CURRENT = {
    "question": "SELECT 1 FROM questions WHERE id = :question AND state = 'pending'",
    "message": "SELECT 1 FROM messages WHERE id = :id AND stuck",
    "alert": "SELECT 1 FROM alerts WHERE id = :id AND inbox != 'cleared'",
    "session": """SELECT 1 FROM sessions
        WHERE name = :id AND state = 'blocked' AND pushed_since = since""",
    "run": """SELECT 1 FROM notices n JOIN runs r ON r.id = n.run_id
        WHERE run_id = :run_id AND seq = :seq AND status = n.state
        AND ((NOT collected AND (inbox IS NOT NULL OR status = 'blocked'))
            OR (push IS NOT NULL AND (status = 'blocked' OR (SELECT needs_person FROM landings
                WHERE task = r.task ORDER BY position DESC LIMIT 1))))
        AND NOT EXISTS (SELECT 1 FROM notices WHERE run_id = r.id AND seq > n.seq)
        AND NOT EXISTS (SELECT 1 FROM runs WHERE position > r.position AND retry_of = r.id)
        AND NOT EXISTS (SELECT 1 FROM results
            WHERE run = r.id AND julianday(decided_at) > julianday(written_at))""",
}


def unpushed(db: Connection) -> list[Unpushed]:
    """Return the inbox's new items, and all else that has come to need a person."""
    items = rows.select(db, Unpushed, _UNPUSHED)
    blocks = (item for item in items if item.type == "run" and item.state == "blocked")
    awaited = {item.id: states.awaited_questions(db, item.run_id or "") for item in blocks}
    return rules.one_for_each_question(items, awaited) if awaited else items


def mark_pushed(tx: Transaction, items: Iterable[Unpushed]) -> None:
    for item in items:
        if item.type == "question" or item.question:
            query = "UPDATE questions SET pushed = 1 WHERE id = ?"
            tx.db.execute(query, (item.question or item.id,))
        if item.type == "session":
            query = "UPDATE sessions SET pushed_since = ? WHERE name = ?"
            tx.db.execute(query, (rows.time(item.time), item.id))
        elif item.type != "question":
            inbox.pushed(tx, item)


def is_settled(db: Connection, item: InboxItem) -> bool:
    """Tell whether an item has been dealt with, or overtaken, since it was queued."""
    is_a_plain_block = item.type == "run" and item.state == "blocked" and not item.question
    if is_a_plain_block and states.awaited_questions(db, item.run_id or ""):
        return True  # Its dialog has become a question, which has a push of its own.
    return not _is_current(db, item)


def _is_current(db: Connection, item: InboxItem) -> bool:
    query = _IS_CURRENT["question" if item.question else item.type]
    names = {"id": item.id, "question": item.question, "run_id": item.run_id, "seq": item.seq}
    return db.execute(query, names).fetchone() is not None


def subject_of(db: Connection, item: InboxItem) -> texts.Subject:
    question_id = item.id if item.type == "question" else item.question
    question = questions.get(db, question_id) if question_id else None
    dialog_in = states.session_at_dialog(db, item.run_id) if item.run_id else None
    if not item.task:
        return texts.Subject(question=question, dialog_in=dialog_in)
    query = """SELECT text, EXISTS (SELECT 1 FROM results
        WHERE run = ? AND to_review AND decision IS NULL) FROM tasks WHERE identifier = ?"""
    text, is_to_review = db.execute(query, (item.run_id, item.task)).fetchone() or (None, False)
    is_to_review = bool(is_to_review) and item.state == "completed"
    return texts.Subject(text, is_to_review, question, _landing_told_by(db, item), dialog_in)


def _landing_told_by(db: Connection, item: InboxItem) -> LandingState | None:
    """Return the state of the landing that a notice tells of. Its own state is that of its run."""
    if item.type != "run" or item.state != "completed":
        return None
    query = "SELECT landing_state FROM notices WHERE run_id = ? AND seq = ?"
    return next((state for (state,) in db.execute(query, (item.run_id, item.seq))), None)


def page_address(db: Connection) -> str | None:
    """Return the address with which links begin, or None if the web server is off."""
    web = settings.find(db, "web", WebSettings)
    return (web.url or web.local_url) if web else None


def described(db: Connection, items: Iterable[InboxItem]) -> list[InboxItem]:
    """Return the inbox's items with the words and links that their pushes have."""
    page, found = page_address(db), []
    for item in items:
        if item.type == "run" and item.state == "blocked" and _is_current(db, item):
            awaited = states.awaited_questions(db, item.run_id or "")
            item = replace(item, question=next(iter(awaited), None))
        found.append(texts.described(item, subject_of(db, item), page))
    return found
