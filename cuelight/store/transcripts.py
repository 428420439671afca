"""The SQL for the files that transcripts are made of."""

from collections.abc import Iterable
from datetime import datetime
from sqlite3 import Connection

from cuelight.protocol.transcripts import TranscriptPart
from cuelight.store import rows
from cuelight.store.transaction import Transaction


class Listed(TranscriptPart, frozen=True, kw_only=True):
    position: int
    root: str | None
    is_open: bool
    """Whether the file may yet grow."""


def save(tx: Transaction, part: TranscriptPart) -> None:
    rows.save(tx.db, "transcripts", ["file"], part)


def find(db: Connection, file: str) -> TranscriptPart | None:
    return rows.first(db, TranscriptPart, "transcripts WHERE file = ?", file)


def of_session(db: Connection, name: str) -> Listed | None:
    """Return the one file of a session that works for no run."""
    source = """(SELECT *, NULL AS root, 1 AS is_open FROM transcripts
        WHERE session = ? AND run_id IS NULL)"""
    return rows.first(db, Listed, source, name)


def of_runs(db: Connection, run_ids: Iterable[str]) -> list[Listed]:
    """Return the files of some runs and of their descendants, in the order that they were begun."""
    # A stage's row can be megabytes, so it is read only while its run is open.
    source = """(WITH RECURSIVE family (id, root) AS (SELECT value, value FROM json_each(?)
            UNION ALL SELECT runs.id, root FROM runs JOIN family ON parent = family.id)
        SELECT t.*, root, CASE WHEN runs.ended_at IS NULL THEN EXISTS (SELECT 1 FROM stages s
            WHERE s.run_id = t.run_id AND number = t.execution
            AND s.status IN ('queued', 'running', 'blocked', 'lost')) ELSE 0 END AS is_open
        FROM family CROSS JOIN transcripts t ON t.run_id = family.id
        CROSS JOIN runs ON runs.id = t.run_id) ORDER BY position"""
    return rows.select(db, Listed, source, rows.to_json(list(run_ids)))


def any_removed(db: Connection, run_ids: Iterable[str]) -> bool:
    query = "SELECT 1 FROM runs WHERE id IN (SELECT value FROM json_each(?)) AND NOT has_logs"
    return db.execute(query, (rows.to_json(list(run_ids)),)).fetchone() is not None


def disown(tx: Transaction, session: str) -> None:
    """Take a transcript from a session's name, which another agent is about to get."""
    query = "UPDATE transcripts SET session = NULL WHERE session = ? AND run_id IS NULL"
    tx.db.execute(query, (session,))


def of_old_sessions(db: Connection, before: datetime) -> list[str]:
    """Return the files of the sessions that ended before a time."""
    query = """SELECT file FROM transcripts t LEFT JOIN sessions ON name = session
        WHERE t.run_id IS NULL AND written_at < ?1
        AND (name IS NULL OR (state = 'exited' AND since < ?1))"""
    return [file for (file,) in db.execute(query, (rows.time(before),))]


def forget(tx: Transaction, run_ids: Iterable[str] = (), files: Iterable[str] = ()) -> None:
    for column, values in (("run_id", run_ids), ("file", files)):
        query = f"DELETE FROM transcripts WHERE {column} IN (SELECT value FROM json_each(?))"
        tx.db.execute(query, (rows.to_json(list(values)),))
