"""The SQL that finds and deletes old data. Open work, results and documents are never old."""

from collections.abc import Iterable
from datetime import datetime
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.protocol.routines import Retention
from cuelight.protocol.stored import Worktree
from cuelight.store import rows, settings, states, transcripts
from cuelight.store.transaction import Transaction

_BATCH_SIZE = 2000
_OPEN_ROOTS = f"""(SELECT id FROM runs WHERE {states.OPEN_RUN}
    UNION ALL SELECT run FROM results WHERE to_review AND decision IS NULL)"""
_OLD_FIRINGS = f"""SELECT position FROM firings
    WHERE finished_at < ? AND (run IS NULL OR run NOT IN {_OPEN_ROOTS})"""


def policy(db: Connection) -> Retention:
    return settings.find(db, "retention", Retention) or Retention()


def change_policy(tx: Transaction, /, **changes: float) -> None:
    settings.save(tx, "retention", replace(policy(tx.db), **changes))


def _expired(db: Connection, run_ids: Iterable[str | None], before: datetime) -> set[str]:
    """Return the runs whose root ended before a time, and waits for no decision."""
    query = f"""SELECT run_id FROM beginnings JOIN runs ON id = root
        WHERE run_id IN (SELECT value FROM json_each(?)) AND ended_at < ?
        AND root NOT IN {_OPEN_ROOTS}"""
    found = db.execute(query, (rows.to_json(list(run_ids)), rows.time(before)))
    return {run_id for (run_id,) in found}


def with_old_logs(db: Connection, before: datetime) -> set[str]:
    query = "SELECT id FROM runs INDEXED BY runs_with_logs WHERE ended_at < ? AND has_logs"
    return _expired(db, (run_id for (run_id,) in db.execute(query, (rows.time(before),))), before)


def note_logs_removed(tx: Transaction, run_ids: Iterable[str]) -> None:
    query = "UPDATE runs SET has_logs = 0 WHERE id IN (SELECT value FROM json_each(?))"
    tx.db.execute(query, (rows.to_json(run_ids := list(run_ids)),))
    transcripts.forget(tx, run_ids)


def prune_events(tx: Transaction, before: datetime, after: int) -> int | None:
    """Delete one batch of old events past the cursor `after`. Return the next cursor, if any."""
    query = f"""SELECT id, run_id, json_extract(event, '$.time') FROM events
        WHERE id > ? AND id < (SELECT max(id) FROM events) ORDER BY id LIMIT {_BATCH_SIZE}"""
    old = [r for r in tx.db.execute(query, (after,)) if datetime.fromisoformat(r[2]) < before]
    over = {None, *_expired(tx.db, {run_id for _, run_id, _ in old}, before)}
    tx.db.executemany("DELETE FROM events WHERE id = ?", [r[:1] for r in old if r[1] in over])
    return old[-1][0] if old else None


def has_events_before(db: Connection, moment: datetime) -> bool:
    query = "SELECT json_extract(event, '$.time') FROM events ORDER BY id LIMIT 1"
    return any(datetime.fromisoformat(oldest) < moment for (oldest,) in db.execute(query))


def has_firings_before(db: Connection, moment: datetime) -> bool:
    return db.execute(f"{_OLD_FIRINGS} LIMIT 1", (rows.time(moment),)).fetchone() is not None


def prune_firings(tx: Transaction, before: datetime) -> None:
    query = f"DELETE FROM firings WHERE position IN ({_OLD_FIRINGS} LIMIT {_BATCH_SIZE})"
    tx.db.execute(query, (rows.time(before),))


def old_routine_worktrees(db: Connection, before: datetime) -> list[Worktree]:
    """Return the worktrees of routine tasks that ended with no patch, except each latest."""
    source = """worktrees INDEXED BY worktrees_standing WHERE state != 'removed' AND EXISTS (
        SELECT 1 FROM tasks t JOIN runs ON runs.id = t.run LEFT JOIN results USING (run)
        WHERE worktree = path AND ended_at <= ? AND NOT coalesce(to_review, 0)
        AND EXISTS (SELECT 1 FROM tasks WHERE routine = t.routine AND position > t.position))"""
    return rows.select(db, Worktree, source, rows.time(before))
