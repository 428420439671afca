"""Routines with their revisions and triggers, and how each has fared lately."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import chain, islice
from sqlite3 import Connection
from typing import Any

from msgspec.structs import replace

from cuelight.language.text import headline
from cuelight.protocol.changes import RunMoved
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import RoutineChanged
from cuelight.protocol.routines import (
    Firing,
    Recipe,
    Routine,
    RoutineRevision,
    StoredRoutine,
    StoredTrigger,
    Trigger,
    When,
)
from cuelight.routines.rules import slots, webhooks
from cuelight.sessions.notices import alerts, notices
from cuelight.store import rows
from cuelight.store.transaction import Transaction

_MAX_SKIPS = 3
_A_CORRECTION = timedelta(hours=3)
"""A clock that goes back by more than this was wrong before, as Debian's cron has it too."""


def save(tx: Transaction, routine: StoredRoutine) -> None:
    rows.save(tx.db, "routines", ["id"], routine)


def log(tx: Transaction, routine: StoredRoutine, change: Any) -> None:
    tx.log(RoutineChanged(time=tx.now, routine=routine.name, change=change))


def revise(tx: Transaction, routine: StoredRoutine, author: str) -> None:
    """Store it, with its triggers as they now stand, as its next revision."""
    save(tx, routine := replace(routine, revision=routine.revision + 1, updated_at=tx.now))
    revision = RoutineRevision(
        routine=routine.id,
        revision=routine.revision,
        recipe=rows.narrow(routine, Recipe),
        triggers=tuple(rows.narrow(trigger, When) for trigger in triggers_of(tx.db, routine.id)),
        author=author,
        written_at=tx.now,
    )
    rows.save(tx.db, "routine_revisions", ["routine", "revision"], revision)
    log(tx, routine, "revised" if routine.revision > 1 else "added")


def remove(tx: Transaction, routine: StoredRoutine) -> None:
    """Its tasks stay."""
    tx.db.execute("DELETE FROM routines WHERE id = ?", (routine.id,))
    for topic in ("failures", "skips", "queue"):
        alerts.settled(tx, f"{topic} {routine.id}")
    log(tx, routine, "removed")


def plan(tx: Transaction, routine: StoredRoutine, trigger: StoredTrigger) -> None:
    """Store a trigger with its first slot from now on, so that nothing earlier is replayed."""
    is_on = trigger.enabled and not routine.paused
    first = next(slots.after(trigger, tx.now.replace(microsecond=0)), None) if is_on else None
    rows.save(tx.db, "triggers", ["id"], replace(trigger, next_at=first, planned_at=tx.now))
    if not is_on:
        query = """UPDATE firings SET status = 'skipped', reason = 'it was paused', finished_at = ?
            WHERE routine = ? AND "trigger" = ? AND status = 'pending' AND source != 'webhook'"""
        tx.db.execute(query, (rows.time(tx.now), routine.id, trigger.id))


def move_on(tx: Transaction, trigger: StoredTrigger, following: datetime | None) -> None:
    rows.save(tx.db, "triggers", ["id"], replace(trigger, next_at=following, planned_at=tx.now))


def remove_trigger(tx: Transaction, trigger_id: str) -> None:
    tx.db.execute("DELETE FROM triggers WHERE id = ?", (trigger_id,))


def pause(tx: Transaction, routine: StoredRoutine, paused: bool, why: str | None = None) -> None:
    if routine.paused == paused:
        return
    routine = replace(routine, paused=paused, paused_because=why)
    save(tx, routine if paused else replace(routine, failures=0, skips=0))
    for trigger in triggers_of(tx.db, routine.id):
        plan(tx, routine, trigger)
    _hold(tx, routine)
    if not paused:
        alerts.settled(tx, f"failures {routine.id}")
    log(tx, routine, "paused" if paused else "resumed")


def _hold(tx: Transaction, routine: StoredRoutine) -> None:
    """Hold back the firings that have not begun, or let them go on."""
    # A routine that has paused itself keeps only its events. Its other queued tasks are cancelled.
    query = """UPDATE firings SET held = :paused WHERE routine = :id AND finished_at IS NULL
        AND (status = 'pending' OR NOT :paused
            OR (started_at IS NULL AND (:by_hand OR source = 'webhook')))"""
    values = {"paused": routine.paused, "id": routine.id, "by_hand": not routine.paused_because}
    tx.db.execute(query, values)
    held = "SELECT id FROM firings WHERE routine = ? AND finished_at IS NULL AND held"
    tx.db.execute(f"UPDATE tasks SET waits = 1 WHERE firing IN ({held})", (routine.id,))


def note_failure(tx: Transaction, routine_id: str, reason: str | None) -> None:
    routine = get(tx.db, routine_id)
    save(tx, routine := replace(routine, failures=routine.failures + 1))
    if routine.failures >= routine.max_failures and not routine.paused:
        why = f"it has failed{f' {routine.failures} times in a row' * (routine.failures > 1)}"
        why += f": {headline(reason)}"
        pause(tx, routine, True, why)
        _alert(tx, routine, "failures", f"has paused itself, since {why}")


def note_skip(tx: Transaction, routine_id: str, reason: str) -> None:
    routine = get(tx.db, routine_id)
    save(tx, routine := replace(routine, skips=routine.skips + 1))
    if routine.skips == _MAX_SKIPS:
        _alert(tx, routine, "skips", f"has been held up {_MAX_SKIPS} times in a row: {reason}")


def note_start(tx: Transaction, routine: StoredRoutine) -> None:
    """One that starts only between runs of skips is not well yet, and is not told of again."""
    if routine.skips:
        save(tx, replace(routine, skips=0))
    else:
        alerts.settled(tx, f"skips {routine.id}")


def note_queue(tx: Transaction, routine: StoredRoutine, full_because: str | None) -> None:
    """Alert the person once that events are refused, and again only after one has been taken."""
    if full_because:
        _alert(tx, routine, "queue", f"refuses events, since its queue is full: {full_because}")
    else:
        alerts.may_repeat(tx, f"queue {routine.id}")


def _alert(tx: Transaction, routine: StoredRoutine, topic: str, words: str) -> None:
    reason = f"the routine {routine.name} {words}"
    alerts.to_person(tx, reason, routine.cwd, routine.user_config, f"{topic} {routine.id}")


def follow_run(tx: Transaction, change: RunMoved) -> None:
    """Give a firing the status of its task's run."""
    if (run := change.run).task is None:
        return
    query = """UPDATE firings SET status = :status, run = :run, finished_at = :ended,
        reason = CASE WHEN replaced THEN reason ELSE :reason END,
        started_at = coalesce(started_at, :started), held = held AND :ended IS NULL
        WHERE task = :task
        RETURNING routine, replaced"""
    values = {"status": run.status, "run": run.id, "reason": run.reason, "task": run.task}
    values["started"] = rows.time(tx.now) if run.status != "cancelled" else None
    values["ended"] = rows.time(run.ended_at) if run.ended_at else None
    for routine_id, is_replaced in tx.db.execute(query, values).fetchall():
        if run.status in ("failed", "rejected"):
            note_failure(tx, routine_id, run.reason)
        elif run.status == "completed":
            tx.db.execute("UPDATE routines SET failures = 0 WHERE id = ?", (routine_id,))
            _put_away_last_success(tx, routine_id, run.id)
        elif run.status == "cancelled" and is_replaced:
            notices.collect(tx, run.id, notices.latest_seq(tx.db, run.id))


def _put_away_last_success(tx: Transaction, routine_id: str, run_id: str) -> None:
    """The inbox keeps only a routine's latest."""
    query = """UPDATE notices SET inbox = 'cleared' WHERE inbox = 'pushed' AND state = 'completed'
        AND run_id IN (SELECT run FROM firings WHERE routine = ? AND status = 'completed'
            AND run != ? ORDER BY position DESC LIMIT 10)"""
    tx.db.execute(query, (routine_id, run_id))


def find(db: Connection, name: str) -> StoredRoutine | None:
    return rows.first(db, StoredRoutine, "routines WHERE id = ?1 OR name = ?1", name)


def get(db: Connection, name: str) -> StoredRoutine:
    if routine := find(db, name):
        return routine
    hint = "`cuelight routine list` lists them."
    raise CuelightError("not_found", f"there is no routine `{name}`", hint)


def find_trigger(db: Connection, trigger_id: str) -> StoredTrigger | None:
    return rows.first(db, StoredTrigger, "triggers WHERE id = ?", trigger_id)


def get_trigger(db: Connection, trigger_id: str) -> StoredTrigger:
    if trigger := find_trigger(db, trigger_id):
        return trigger
    hint = "`cuelight routine show NAME` lists a routine's."
    raise CuelightError("not_found", f"there is no trigger `{trigger_id}`", hint)


def triggers_of(db: Connection, routine_id: str) -> list[StoredTrigger]:
    return rows.select(
        db, StoredTrigger, "triggers WHERE routine = ? ORDER BY position", routine_id
    )


def next_due(db: Connection) -> datetime | None:
    (moment,) = db.execute("SELECT min(next_at) FROM triggers WHERE next_at IS NOT NULL").fetchone()
    return datetime.fromisoformat(moment) if moment else None


def due(db: Connection, now: datetime) -> list[tuple[StoredRoutine, StoredTrigger]]:
    source = "triggers WHERE next_at <= ? ORDER BY next_at"
    return [(get(db, t.routine), t) for t in rows.select(db, StoredTrigger, source, rows.time(now))]


def planned_by_a_wrong_clock(db: Connection, now: datetime) -> list[StoredTrigger]:
    source = "triggers INDEXED BY triggers_by_plan WHERE next_at IS NOT NULL AND planned_at > ?"
    return rows.select(db, StoredTrigger, source, rows.time(now + _A_CORRECTION))


def show_trigger(trigger: StoredTrigger) -> Trigger:
    first = trigger.next_at
    upcoming: Iterator[datetime] = (
        chain([first], slots.after(trigger, first)) if first else iter(())
    )
    path = webhooks.path_of(trigger.id) if trigger.signing else None
    return rows.narrow(trigger, Trigger, upcoming=tuple(islice(upcoming, 3)), path=path)


def show(db: Connection, name: str) -> Routine:
    triggers = tuple(map(show_trigger, triggers_of(db, (routine := get(db, name)).id)))
    last = rows.first(db, Firing, "firings WHERE routine = ? ORDER BY position DESC", routine.id)
    next_at = min((trigger.next_at for trigger in triggers if trigger.next_at), default=None)
    return rows.narrow(routine, Routine, triggers=triggers, next_at=next_at, last_firing=last)


def page(db: Connection, limit: int, offset: int) -> list[Routine]:
    query = "SELECT id FROM routines ORDER BY name LIMIT ? OFFSET ?"
    return [show(db, each) for (each,) in db.execute(query, (limit, offset)).fetchall()]


def in_trouble(db: Connection) -> list[StoredRoutine]:
    return rows.select(db, StoredRoutine, "routines WHERE paused_because IS NOT NULL")


def revisions(db: Connection, name: str) -> list[RoutineRevision]:
    source = "routine_revisions WHERE routine = ? ORDER BY revision DESC"
    return rows.select(db, RoutineRevision, source, get(db, name).id)
