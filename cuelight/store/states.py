"""Conditions and queries that the SQL of several features shares."""

from sqlite3 import Connection

OPEN_RUN = "status IN ('queued', 'running', 'blocked')"
OPEN_MESSAGE = "state IN ('queued', 'sending', 'uncertain')"
"""SQLite uses the index of open messages only for a query that has these very words."""


def awaited_questions(db: Connection, run_id: str) -> list[str]:
    """Return the ids of the questions for which a run or one of its descendants waits."""
    query = """WITH RECURSIVE family (id) AS (
            VALUES (?) UNION ALL SELECT runs.id FROM runs JOIN family ON parent = family.id)
        SELECT id FROM questions WHERE state = 'pending' AND id IN (
            SELECT question FROM askings WHERE run_id IN family AND state = 'open')
        ORDER BY position"""
    return [question_id for (question_id,) in db.execute(query, (run_id,))]
