"""Firings: each is recorded once, and in the same transaction as its task."""

from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.protocol.events import FiringChanged
from cuelight.protocol.routines import Firing, FiringStatus, StoredFiring, StoredRoutine
from cuelight.protocol.stored import StoredRun
from cuelight.protocol.tasks import StoredTask
from cuelight.rules import overlap
from cuelight.store import budgets, routines, rows, tasks
from cuelight.store.transaction import Transaction


class Draft(NamedTuple):
    """A task that is ready to be stored."""

    task: StoredTask
    run: StoredRun


class NoTask(NamedTuple):
    status: FiringStatus
    reason: str


Outlook = Draft | NoTask | None
"""What a firing comes to if it may begin. None where that has not been worked out."""


def arrive(tx: Transaction, firing: StoredFiring, outlook: Outlook) -> None:
    routine = routines.get(tx.db, firing.routine)
    if firing.status == "missed":
        return _end(tx, routine, firing, NoTask("missed", firing.reason or ""))
    course = overlap.on_arrival(routine, firing, active(tx.db, routine.id))
    for older in course.supersedes:
        _skip(tx, routine, older, f"the firing {firing.id} took its place as the follow-up")
    if course.skipped_because:
        return _skip(tx, routine, firing, course.skipped_because)
    if course.waits or outlook is None:
        return _save(tx, routine, firing)
    rows.save(tx.db, "firings", ["id"], firing)
    return begin(tx, firing, outlook)


def begin(tx: Transaction, firing: StoredFiring, outlook: Draft | NoTask) -> None:
    """Unless it has ceased to be pending meanwhile."""
    if not tx.db.execute(
        "SELECT 1 FROM firings WHERE id = ? AND status = 'pending'", (firing.id,)
    ).fetchone():
        return None
    routine = routines.get(tx.db, firing.routine)
    if isinstance(outlook, NoTask):
        _end(tx, routine, firing, outlook)
        is_failure = outlook.status == "failed"
        return routines.note_failure(tx, routine.id, outlook.reason) if is_failure else None
    if why := budgets.used_up(tx.db, outlook.run, routine.name, tx.now):
        return _skip(tx, routine, firing, why)
    if routine.overlap == "replace" and not firing.lines_up:
        _replace(tx, routine, firing)
    task = tasks.get(tx.db, tasks.create(tx, outlook.task, outlook.run, firing.id))
    routines.note_start(tx, routine)
    return _save(tx, routine, replace(firing, status="queued", task=task.identifier, run=task.run))


def _replace(tx: Transaction, routine: StoredRoutine, firing: StoredFiring) -> None:
    """The scheduler cancels what is marked here. A result is rejected, and stays sealed."""
    why = f"the firing {firing.id} replaced it"
    for older in (other for other in active(tx.db, routine.id) if other.task):
        _save(tx, routine, replace(older, replaced=True, reason=why))
        if older.finished_at and (result := tasks.result_of(tx.db, older.run or "")):
            rejected = replace(result, decision="rejected", reason=why)
            tasks.decide(
                tx, tasks.get(tx.db, older.task or ""), rejected, f"routine {routine.name}"
            )


def _skip(tx: Transaction, routine: StoredRoutine, firing: StoredFiring, why: str) -> None:
    _end(tx, routine, firing, NoTask("skipped", why))
    routines.note_skip(tx, routine.id, why)


def _end(tx: Transaction, routine: StoredRoutine, firing: StoredFiring, how: NoTask) -> None:
    _save(tx, routine, replace(firing, status=how.status, reason=how.reason, finished_at=tx.now))


def _save(tx: Transaction, routine: StoredRoutine, firing: StoredFiring) -> None:
    rows.save(tx.db, "firings", ["id"], firing)
    own = {"time": tx.now, "routine": routine.name, "firing": firing.id, "run_id": None}
    tx.log(rows.narrow(firing, FiringChanged, id=0, **own))


def active(db: Connection, routine_id: str) -> list[StoredFiring]:
    source = """firings WHERE position IN (
        SELECT position FROM firings INDEXED BY firings_open
            WHERE routine = ?1 AND finished_at IS NULL
        UNION ALL SELECT f.position FROM results INDEXED BY results_to_review
            CROSS JOIN tasks ON tasks.run = results.run CROSS JOIN firings f ON f.id = firing
            WHERE to_review AND decision IS NULL AND f.routine = ?1 AND status = 'completed'
        ) ORDER BY position"""
    return rows.select(db, StoredFiring, source, routine_id)


def in_turn(db: Connection) -> list[tuple[StoredRoutine, StoredFiring]]:
    query = "SELECT DISTINCT routine FROM firings WHERE status = 'pending'"
    waiting = [routines.get(db, routine_id) for (routine_id,) in db.execute(query).fetchall()]
    return [(r, firing) for r in waiting if (firing := overlap.next_in_turn(r, active(db, r.id)))]


def to_cancel(db: Connection) -> Sequence[str]:
    query = "SELECT run FROM firings WHERE replaced AND finished_at IS NULL"
    return [run_id for (run_id,) in db.execute(query)]


def has_slot(db: Connection, firing: StoredFiring) -> bool:
    query = """SELECT 1 FROM firings
        WHERE "trigger" = ? AND scheduled_for = ? AND source IN ('cron', 'interval')"""
    return bool(db.execute(query, (firing.trigger, rows.time(firing.scheduled_for))).fetchone())


def by_key(db: Connection, firing: StoredFiring) -> StoredFiring | None:
    source = "firings WHERE routine = ? AND key = ?"
    return rows.first(db, StoredFiring, source, firing.routine, firing.key)


def by_signature(db: Connection, signature: str | None) -> Firing | None:
    return rows.first(db, Firing, "firings WHERE signature = ?", signature)


def count_since(db: Connection, firing: StoredFiring, moment: datetime, most: int) -> int:
    """Of its trigger's, and up to `most`."""
    query = """SELECT total(fired_at > ?) FROM (SELECT fired_at FROM firings
        WHERE routine = ? AND "trigger" = ? ORDER BY position DESC LIMIT ?)"""
    values = (rows.time(moment), firing.routine, firing.trigger, most)
    return int(db.execute(query, values).fetchone()[0])


def show(db: Connection, firing_id: str) -> Firing:
    (firing,) = rows.select(db, Firing, "firings WHERE id = ?", firing_id)
    return firing


def history(db: Connection, name: str, limit: int, offset: int) -> list[Firing]:
    source = "firings WHERE routine = ? ORDER BY position DESC LIMIT ? OFFSET ?"
    return rows.select(db, Firing, source, routines.get(db, name).id, limit, offset)
