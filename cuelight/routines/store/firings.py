"""Firings: each is recorded once, and in the same transaction as its task."""

from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.budgets import store as budgets
from cuelight.protocol.events import FiringChanged
from cuelight.protocol.routines import (
    Firing,
    FiringStatus,
    StoredFiring,
    StoredRoutine,
    StoredTrigger,
)
from cuelight.routines.rules import overlap, slots
from cuelight.routines.store import routines
from cuelight.store import keys, rows
from cuelight.store.transaction import Transaction
from cuelight.tasks.handlers.drafts import Draft
from cuelight.tasks.store import tasks


class NoTask(NamedTuple):
    status: FiringStatus
    reason: str
    is_held_up: bool = False
    """Whether it counts towards the alert about repeated skips."""


FiringPlan = Draft | NoTask | None
"""What a firing comes to if it may begin. None where that has not been worked out."""


def for_slot(
    routine: StoredRoutine, trigger: StoredTrigger, slot: slots.Slot, now: datetime
) -> StoredFiring:
    return StoredFiring(
        id=keys.new_id("f"),
        routine=routine.id,
        revision=routine.revision,
        trigger=trigger.id,
        source=trigger.kind,
        scheduled_for=slot.at,
        slots=slot.stands_for,
        zone=trigger.tz or routine.zone,
        status="missed" if slot.missed_because else "pending",
        reason=slot.missed_because,
        fired_at=now,
    )


def miss_overdue(tx: Transaction, routine: StoredRoutine, triggers: list[StoredTrigger]) -> None:
    """Before these are paused or changed, so that each slot which has gone by has its record."""
    for trigger in triggers:
        if trigger.next_at and trigger.next_at <= tx.now:
            for slot in slots.catch_up(trigger, trigger.next_at, tx.now, routine)[0]:
                why = slot.missed_because or "it was paused or changed before this was seen"
                arrive(
                    tx, for_slot(routine, trigger, slot._replace(missed_because=why), tx.now), None
                )


def refusal(tx: Transaction, firing: StoredFiring) -> str | None:
    """Return why there is no room for a webhook's event, and alert the person. Or return None."""
    routine = routines.get(tx.db, firing.routine)
    arrival = overlap.on_arrival(routine, firing, active(tx.db, routine.id))
    why = arrival.skipped_because if arrival.is_refused else None
    routines.note_queue(tx, routine, why)
    return why


def arrive(tx: Transaction, firing: StoredFiring, outlook: FiringPlan) -> None:
    if _has_slot(tx.db, firing):  # The clock has been here before.
        return None
    routine = routines.get(tx.db, firing.routine)
    if firing.status != "pending":
        return _end(tx, routine, firing, NoTask(firing.status, firing.reason or ""))
    arrival = overlap.on_arrival(routine, firing, active(tx.db, routine.id))
    for older in arrival.supersedes:
        _skip(tx, routine, older, f"the firing {firing.id} took its place as the follow-up")
    if arrival.skipped_because:
        return _skip(tx, routine, firing, arrival.skipped_because)
    if arrival.waits or outlook is None:
        return _save(tx, routine, firing)
    rows.save(tx.db, "firings", ["id"], firing)
    return begin(tx, firing, outlook)


def begin(tx: Transaction, firing: StoredFiring, outlook: Draft | NoTask) -> None:
    """Unless it has ceased to be pending meanwhile."""
    if not tx.db.execute(
        "SELECT 1 FROM firings WHERE id = ? AND status = 'pending' AND NOT held", (firing.id,)
    ).fetchone():
        return None
    routine = routines.get(tx.db, firing.routine)
    if isinstance(outlook, NoTask):
        _end(tx, routine, firing, outlook)
        if outlook.status == "failed":
            routines.note_failure(tx, routine.id, outlook.reason)
        elif outlook.is_held_up:
            routines.note_skip(tx, routine.id, outlook.reason)
        return None
    if why := budgets.used_up(tx.db, outlook.run.snapshot, routine.name, tx.now):
        return _skip(tx, routine, firing, why)
    older = [other for other in active(tx.db, routine.id) if other.task]
    if older and overlap.policy_for(routine, firing) == "replace" and not firing.lines_up:
        _replace(tx, routine, older, f"the firing {firing.id} replaced it")
        routines.note_skip(tx, routine.id, f"{older[0].task} was not over, and was replaced")
    else:
        routines.note_start(tx, routine)
    task = tasks.get(tx.db, tasks.create(tx, outlook.task, outlook.run, firing.id))
    return _save(tx, routine, replace(firing, status="queued", task=task.identifier, run=task.run))


def _replace(tx: Transaction, routine: StoredRoutine, active: list[StoredFiring], why: str) -> None:
    """The scheduler cancels what is marked here. A result is rejected, and stays sealed."""
    for older in active:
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
            WHERE routine = ?1 AND finished_at IS NULL AND NOT held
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


def _has_slot(db: Connection, firing: StoredFiring) -> bool:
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
