"""The SQL for routines, their revisions and their triggers."""

from datetime import datetime, timedelta
from itertools import islice
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec.structs import replace

from cuelight.protocol.errors import not_found
from cuelight.protocol.events import RoutineChanged
from cuelight.protocol.forges import Repository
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
from cuelight.sessions.store import alerts
from cuelight.store import rows
from cuelight.store.transaction import Transaction

_CLOCK_CORRECTION = timedelta(hours=3)
"""A clock that goes back by more than this was wrong before. Debian's cron assumes the same."""


def save(tx: Transaction, routine: StoredRoutine) -> None:
    rows.save(tx.db, "routines", ["id"], routine)


def log(tx: Transaction, routine: StoredRoutine, change: Any) -> None:
    tx.log(RoutineChanged(time=tx.now, routine=routine.name, change=change))


def revise(tx: Transaction, routine: StoredRoutine, author: str) -> None:
    """Store a routine, with its current triggers, as its next revision."""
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
    """Delete a routine and clear its alerts. Its tasks are kept."""
    tx.db.execute("DELETE FROM routines WHERE id = ?", (routine.id,))
    for topic in ("failures", "skips", "queue", "issues"):
        alerts.resolve(tx, f"{topic} {routine.id}")
    log(tx, routine, "removed")


def schedule(tx: Transaction, routine: StoredRoutine, trigger: StoredTrigger) -> None:
    """Store a trigger with its first slot from now on. If it is off, skip its pending firings."""
    is_on = trigger.enabled and not routine.paused
    first = next(slots.after(trigger, tx.now.replace(microsecond=0)), None) if is_on else None
    set_next_slot(tx, trigger, first)
    if not is_on:
        query = """UPDATE firings SET status = 'skipped', reason = 'it was paused', finished_at = ?
            WHERE routine = ? AND "trigger" = ? AND status = 'pending'
            AND source NOT IN ('webhook', 'issues', 'line')"""
        tx.db.execute(query, (rows.time(tx.now), routine.id, trigger.id))


def set_next_slot(tx: Transaction, trigger: StoredTrigger, following: datetime | None) -> None:
    rows.save(tx.db, "triggers", ["id"], replace(trigger, next_at=following, planned_at=tx.now))


def remove_trigger(tx: Transaction, trigger_id: str) -> None:
    tx.db.execute("DELETE FROM triggers WHERE id = ?", (trigger_id,))


def find(db: Connection, name: str) -> StoredRoutine | None:
    return rows.first(db, StoredRoutine, "routines WHERE id = ?1 OR name = ?1", name)


def get(db: Connection, name: str) -> StoredRoutine:
    return find(db, name) or not_found("routine", name, "routine list")


def find_trigger(db: Connection, trigger_id: str) -> StoredTrigger | None:
    return rows.first(db, StoredTrigger, "triggers WHERE id = ?", trigger_id)


def get_trigger(db: Connection, trigger_id: str) -> StoredTrigger:
    return find_trigger(db, trigger_id) or not_found("trigger", trigger_id, "routine show NAME")


def triggers_of(db: Connection, routine_id: str) -> list[StoredTrigger]:
    source = "triggers WHERE routine = ? ORDER BY position"
    return rows.select(db, StoredTrigger, source, routine_id)


def watching_issues(db: Connection) -> list[tuple[StoredRoutine, StoredTrigger]]:
    """Return the triggers that look for labelled issues now, each with its routine."""
    source = "triggers INDEXED BY triggers_on_issues WHERE kind = 'issues' AND enabled"
    found = ((get(db, each.routine), each) for each in rows.select(db, StoredTrigger, source))
    return [(routine, trigger) for routine, trigger in found if not routine.paused]


def repositories(db: Connection) -> set[Repository]:
    """Return the repositories that routines watch or publish to, paused or not."""
    found = db.execute("SELECT DISTINCT repository FROM routines WHERE repository != 'null'")
    return {msgspec.json.decode(text, type=Repository) for (text,) in found}


def next_due(db: Connection) -> datetime | None:
    (moment,) = db.execute("SELECT min(next_at) FROM triggers WHERE next_at IS NOT NULL").fetchone()
    return datetime.fromisoformat(moment) if moment else None


def due(db: Connection, now: datetime) -> list[tuple[StoredRoutine, StoredTrigger]]:
    source = "triggers WHERE next_at <= ? ORDER BY next_at"
    return [(get(db, t.routine), t) for t in rows.select(db, StoredTrigger, source, rows.time(now))]


def planned_by_a_wrong_clock(db: Connection, now: datetime) -> list[StoredTrigger]:
    source = "triggers INDEXED BY triggers_by_plan WHERE next_at IS NOT NULL AND planned_at > ?"
    return rows.select(db, StoredTrigger, source, rows.time(now + _CLOCK_CORRECTION))


def show_trigger(trigger: StoredTrigger) -> Trigger:
    first = trigger.next_at
    upcoming = (first, *islice(slots.after(trigger, first), 2)) if first else ()
    path = webhooks.path_of(trigger.id) if trigger.signing else None
    return rows.narrow(trigger, Trigger, upcoming=upcoming, path=path)


def show(db: Connection, name: str) -> Routine:
    triggers = tuple(map(show_trigger, triggers_of(db, (routine := get(db, name)).id)))
    last = rows.first(db, Firing, "firings WHERE routine = ? ORDER BY position DESC", routine.id)
    next_at = min((trigger.next_at for trigger in triggers if trigger.next_at), default=None)
    return rows.narrow(routine, Routine, triggers=triggers, next_at=next_at, last_firing=last)


def page(db: Connection, limit: int, offset: int) -> list[Routine]:
    query = "SELECT id FROM routines ORDER BY name LIMIT ? OFFSET ?"
    return [show(db, each) for (each,) in db.execute(query, (limit, offset)).fetchall()]


def self_paused(db: Connection) -> list[StoredRoutine]:
    return rows.select(db, StoredRoutine, "routines WHERE paused_because IS NOT NULL")


def revisions(db: Connection, name: str) -> list[RoutineRevision]:
    source = "routine_revisions WHERE routine = ? ORDER BY revision DESC"
    return rows.select(db, RoutineRevision, source, get(db, name).id)
