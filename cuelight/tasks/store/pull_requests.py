"""Reads what tasks need to know of their pull requests. `forges/` writes those."""

from sqlite3 import Connection

from cuelight.protocol.tasks import PullRequest
from cuelight.store import rows

TASKS = "SELECT task FROM pull_requests WHERE ended_at IS NULL AND NOT is_closing"
"""Selects the tasks that are decided on a forge, and not here."""


def latest(db: Connection, task: str) -> PullRequest | None:
    source = "pull_requests WHERE task = ? AND number NOT NULL ORDER BY position DESC"
    return rows.first(db, PullRequest, source, task)


def is_open(db: Connection, task: str) -> bool:
    return db.execute(f"{TASKS} AND task = ? AND state = 'open'", (task,)).fetchone() is not None


def delays(db: Connection, task: str) -> list[str]:
    """Say why a task that has a result has not got the pull request that was asked for."""
    query = """SELECT p.reason || coalesce('. Next: ' || p.next, '') FROM pull_requests p
        JOIN tasks t ON identifier = p.task JOIN results r ON r.run = t.run
        WHERE p.task = ? AND state = 'expected' AND NOT is_closing"""
    return [words for (words,) in db.execute(query, (task,))]
