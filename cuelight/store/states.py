"""Conditions and queries that the SQL of several features shares."""

from sqlite3 import Connection

from cuelight.protocol.names import session_name

OPEN_RUN = "status IN ('queued', 'running', 'blocked')"
OPEN_MESSAGE = "state IN ('queued', 'sending', 'uncertain')"
"""SQLite uses the index of open messages only for a query that has these very words."""
_FAMILY = """WITH RECURSIVE family (id) AS (
    VALUES (?) UNION ALL SELECT runs.id FROM runs JOIN family ON parent = family.id)"""


def awaited_questions(db: Connection, run_id: str) -> list[str]:
    """Return the ids of the questions for which a run or one of its descendants waits."""
    query = f"""{_FAMILY}
        SELECT id FROM questions WHERE state = 'pending' AND id IN (
            SELECT question FROM askings WHERE run_id IN family AND state = 'open')
        ORDER BY position"""
    return [question_id for (question_id,) in db.execute(query, (run_id,))]


def session_at_dialog(db: Connection, run_id: str) -> str | None:
    """Return a session whose open dialog blocks a run or one of its descendants."""
    query = f"""{_FAMILY}
        SELECT run_id, json_extract(execution, '$.name') FROM stages
        WHERE run_id IN family AND status = 'blocked' AND blocked_on = 'dialog'"""
    found = db.execute(query, (run_id,)).fetchone()
    return session_name(*found) if found else None
