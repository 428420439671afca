"""The SQL for firings."""

from datetime import datetime
from sqlite3 import Connection

from cuelight.protocol.events import FiringChanged
from cuelight.protocol.records import RunSummary
from cuelight.protocol.routines import Firing, StoredFiring, StoredRoutine
from cuelight.routines.store import routines
from cuelight.store import rows
from cuelight.store.transaction import Transaction


def insert(tx: Transaction, firing: StoredFiring) -> None:
    """Store a firing without an event, to fix its place among its routine's firings."""
    rows.save(tx.db, "firings", ["id"], firing)


def save(tx: Transaction, routine: StoredRoutine, firing: StoredFiring) -> None:
    rows.save(tx.db, "firings", ["id"], firing)
    own = {"time": tx.now, "routine": routine.name, "firing": firing.id, "run_id": None}
    tx.log(rows.narrow(firing, FiringChanged, id=0, **own))


def set_held(tx: Transaction, firing_id: str, held: bool) -> None:
    """Hold a firing or release it. The task of a held firing must ask for admission again."""
    tx.db.execute("UPDATE firings SET held = ? WHERE id = ?", (held, firing_id))
    if held:
        query = """UPDATE tasks SET waits = 1
            WHERE identifier = (SELECT task FROM firings WHERE id = ?)"""
        tx.db.execute(query, (firing_id,))


def copy_status(tx: Transaction, run: RunSummary) -> list[tuple[str, bool]]:
    """Copy a run's status to its task's firing. Return that firing's `routine` and `replaced`."""
    query = """UPDATE firings SET status = :status, run = :run, finished_at = :ended,
        reason = CASE WHEN replaced THEN reason ELSE :reason END,
        started_at = coalesce(started_at, :started), held = held AND :ended IS NULL
        WHERE task = :task RETURNING routine, replaced"""
    values = {"status": run.status, "run": run.id, "reason": run.reason, "task": run.task}
    values["started"] = rows.time(tx.now) if run.status != "cancelled" else None
    values["ended"] = rows.time(run.ended_at) if run.ended_at else None
    return tx.db.execute(query, values).fetchall()


def clear_earlier_successes(tx: Transaction, routine_id: str, run_id: str) -> None:
    """Clear from the inbox the notices of a routine's completed runs, except this run's."""
    query = """UPDATE notices SET inbox = 'cleared' WHERE inbox = 'pushed' AND state = 'completed'
        AND run_id IN (SELECT run FROM firings WHERE routine = ? AND status = 'completed'
            AND run != ? ORDER BY position DESC LIMIT 10)"""
    tx.db.execute(query, (routine_id, run_id))


def is_pending(db: Connection, firing_id: str) -> bool:
    query = "SELECT 1 FROM firings WHERE id = ? AND status = 'pending' AND NOT held"
    return bool(db.execute(query, (firing_id,)).fetchone())


def unfinished(db: Connection, routine_id: str) -> list[StoredFiring]:
    source = "firings INDEXED BY firings_open WHERE routine = ? AND finished_at IS NULL"
    return rows.select(db, StoredFiring, source, routine_id)


def active(db: Connection, routine_id: str) -> list[StoredFiring]:
    """Return a routine's firings that are unfinished or wait for a decision, oldest first."""
    source = """firings WHERE position IN (
        SELECT position FROM firings INDEXED BY firings_open
            WHERE routine = ?1 AND finished_at IS NULL AND NOT held
        UNION ALL SELECT f.position FROM results INDEXED BY results_to_review
            CROSS JOIN tasks ON tasks.run = results.run CROSS JOIN firings f ON f.id = firing
            WHERE to_review AND decision IS NULL AND f.routine = ?1 AND status = 'completed'
        ) ORDER BY position"""
    return rows.select(db, StoredFiring, source, routine_id)


def routines_with_pending(db: Connection) -> list[str]:
    query = "SELECT DISTINCT routine FROM firings WHERE status = 'pending'"
    return [routine_id for (routine_id,) in db.execute(query)]


def to_cancel(db: Connection) -> list[str]:
    """Return the unfinished runs of firings that have been replaced."""
    query = "SELECT run FROM firings WHERE replaced AND finished_at IS NULL"
    return [run_id for (run_id,) in db.execute(query)]


def has_slot(db: Connection, firing: StoredFiring) -> bool:
    query = """SELECT 1 FROM firings
        WHERE "trigger" = ? AND scheduled_for = ? AND source IN ('cron', 'interval')"""
    return bool(db.execute(query, (firing.trigger, rows.time(firing.scheduled_for))).fetchone())


def any_running(db: Connection) -> bool:
    query = "SELECT 1 FROM firings WHERE finished_at IS NULL AND status = 'running'"
    return bool(db.execute(query).fetchone())


def by_key(db: Connection, firing: StoredFiring) -> StoredFiring | None:
    source = "firings WHERE routine = ? AND key = ?"
    return rows.first(db, StoredFiring, source, firing.routine, firing.key)


def by_signature(db: Connection, signature: str | None) -> Firing | None:
    return rows.first(db, Firing, "firings WHERE signature = ?", signature)


def count_since(db: Connection, firing: StoredFiring, moment: datetime, most: int) -> int:
    """Count the firings of this firing's trigger since `moment`, up to `most`."""
    query = """SELECT total(fired_at > ?) FROM (SELECT fired_at FROM firings
        WHERE routine = ? AND "trigger" = ? ORDER BY position DESC LIMIT ?)"""
    values = (rows.time(moment), firing.routine, firing.trigger, most)
    return int(db.execute(query, values).fetchone()[0])


def show(db: Connection, firing_id: str) -> Firing:
    (firing,) = rows.select(db, Firing, "firings WHERE id = ?", firing_id)
    return firing


def is_settled(db: Connection, firing_id: str) -> bool:
    """Tell whether a firing, and each firing for one of its lines, has gone as far as it can."""
    query = """SELECT reason FROM firings WHERE (id = ?1 OR parent = ?1) AND status = 'pending'
        ORDER BY position LIMIT 1"""
    return all(reason for (reason,) in db.execute(query, (firing_id,)))


def last_failure_was_a_checks(db: Connection, routine_id: str) -> bool:
    query = """SELECT task IS NULL AND item IS NULL FROM firings
        WHERE routine = ? AND status IN ('failed', 'rejected') ORDER BY finished_at DESC LIMIT 1"""
    return any(is_so for (is_so,) in db.execute(query, (routine_id,)))


def history(db: Connection, name: str, limit: int, offset: int, parent: str | None) -> list[Firing]:
    only = "AND parent = ?4" if parent else "AND ?4 IS NULL"
    source = f"firings WHERE routine = ?1 {only} ORDER BY position DESC LIMIT ?2 OFFSET ?3"
    return rows.select(db, Firing, source, routines.get(db, name).id, limit, offset, parent)
