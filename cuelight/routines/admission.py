"""Records each firing once, applies its routine's overlap policy, and stores its task with it."""

from datetime import datetime
from sqlite3 import Connection
from typing import Any

from msgspec.structs import replace

from cuelight.budgets import spending
from cuelight.forges import store as pulls
from cuelight.landing import store as landings
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.routines import StoredFiring, StoredRoutine, StoredTrigger
from cuelight.routines import pausing
from cuelight.routines.planner import FiringPlan, Lines, NoTask, held_up
from cuelight.routines.rules import filters, instructions, overlap, slots
from cuelight.routines.store import firings, items, routines
from cuelight.store import keys
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import tasks


def new_firing(routine: StoredRoutine, now: datetime, **fields: Any) -> StoredFiring:
    """Return a firing, not yet stored. By default it is due now, in its routine's zone."""
    fields = {"id": keys.new_id("f"), "scheduled_for": now, "zone": routine.zone, **fields}
    return StoredFiring(routine=routine.id, revision=routine.revision, fired_at=now, **fields)


def for_slot(
    routine: StoredRoutine, trigger: StoredTrigger, slot: slots.Slot, now: datetime
) -> StoredFiring:
    when = {"scheduled_for": slot.at, "slots": slot.stands_for, "zone": trigger.tz or routine.zone}
    firing = new_firing(routine, now, trigger=trigger.id, source=trigger.kind, **when)
    return replace(firing, status="missed", reason=why) if (why := slot.missed_because) else firing


def filtered(routine: StoredRoutine, firing: StoredFiring) -> StoredFiring:
    """Return a new firing, as skipped if it does not meet its routine's condition."""
    why = filters.why_filtered(routine, firing) if firing.status == "pending" else None
    return replace(firing, status="skipped", reason=why) if why else firing


def miss_overdue(tx: Transaction, routine: StoredRoutine, trigger: StoredTrigger) -> None:
    """Record a trigger's overdue slots as missed. Call this before it is paused or changed."""
    if trigger.next_at and trigger.next_at <= tx.now:
        for slot in slots.catch_up(trigger, trigger.next_at, tx.now, routine)[0]:
            why = slot.missed_because or (
                "the trigger was paused or changed before Cuelight could act on this scheduled time"
            )
            arrive(tx, for_slot(routine, trigger, slot._replace(missed_because=why), tx.now), None)


def arrive(tx: Transaction, firing: StoredFiring, plan: FiringPlan | None) -> bool:
    """Record a new firing. Return False if it is refused, which leaves no record."""
    if not firing.item and firings.has_slot(tx.db, firing):
        return False  # The clock was set back, and the slot has fired already.
    routine = routines.get(tx.db, firing.routine)
    if firing.status != "pending":
        firings.save(tx, routine, replace(firing, finished_at=tx.now))
        return True
    arrival = overlap.on_arrival(routine, firing, firings.active(tx.db, routine.id))
    if firing.source == "webhook":
        pausing.note_queue(tx, routine, arrival.skipped_because if arrival.is_refused else None)
    for older in arrival.supersedes:
        why = f"a newer start of the routine, {firing.id}, took its place as the follow-up"
        _end(tx, routine, older, NoTask("skipped", why, is_held_up=True))
    if arrival.is_refused:
        return False
    if arrival.skipped_because:
        _end(tx, routine, firing, NoTask("skipped", arrival.skipped_because, is_held_up=True))
    elif arrival.waits or plan is None:
        firings.save(tx, routine, firing)
    else:
        firings.insert(tx, firing)
        begin(tx, firing, plan)
    return True


def arrive_once(tx: Transaction, routine: StoredRoutine, firing: StoredFiring) -> bool:
    """Record the firing for a line or an issue. Return False if its item has fired before."""
    if items.is_known(tx.db, routine.id, firing.item or ""):
        return False
    items.remember(tx, firing := filtered(routine, firing))
    try:
        instructions.values_for(routine, firing, needs_all=firing.status == "pending")
    except CuelightError as error:
        firing = replace(firing, status="failed", reason=error.message)
    return arrive(tx, firing, None)


def begin(tx: Transaction, firing: StoredFiring, plan: FiringPlan) -> None:
    """Carry out a pending firing's plan. Do nothing if the firing was skipped or held meanwhile."""
    if not firings.is_pending(tx.db, firing.id):
        return None
    routine = routines.get(tx.db, firing.routine)
    if isinstance(plan, NoTask):
        return _end(tx, routine, firing, plan)
    if isinstance(plan, Lines):
        return _fire_for_lines(tx, routine, firing, plan)
    if plan.task.issue and (made := tasks.for_issue(tx.db, plan.task.issue.url)):
        taken = f"issue #{plan.task.issue.number} has the task {made[0].identifier} already"
        return _end(tx, routine, firing, NoTask("skipped", taken))
    if why := spending.used_up(tx.db, plan.run.snapshot, routine.name, tx.now):
        return _end(tx, routine, firing, held_up(firing, why))
    if replaced := overlap.to_replace(routine, firing, firings.active(tx.db, routine.id)):
        for older in replaced:
            _replace(tx, routine, older, f"a newer start of the routine, {firing.id}, replaced it")
        pausing.note_skip(tx, routine.id, f"{replaced[0].task} was not over, and was replaced")
    else:
        pausing.note_start(tx, routine)
    task = tasks.get(tx.db, tasks.create(tx, plan.task, plan.run, firing.id))
    if plan.landing:
        landings.expect(tx, plan.landing, task)
    if plan.pull:
        pulls.expect(tx, plan.pull, task)
    firing = replace(firing, status="queued", reason=None, task=task.identifier, run=task.run)
    return firings.save(tx, routine, firing)


def _fire_for_lines(
    tx: Transaction, routine: StoredRoutine, firing: StoredFiring, found: Lines
) -> None:
    new, inherited = 0, ("trigger", "given", "scheduled_for", "zone")
    shared = {"parent": firing.id} | {name: getattr(firing, name) for name in inherited}
    for line in found.lines:
        own = {"source": "line", "item": line, "payload": filters.payload_of(line)}
        new += arrive_once(tx, routine, new_firing(routine, tx.now, **shared, **own))
    if routine.failures and firings.last_failure_was_a_checks(tx.db, routine.id):
        routines.save(tx, routine := replace(routine, failures=0))
    count = f"{new or 'no'} new line{'s' if new > 1 else ''}"
    outcome = NoTask("completed" if new else "skipped", f"its check printed {count}")
    _end(tx, routine, firing, outcome)


def _replace(tx: Transaction, routine: StoredRoutine, older: StoredFiring, why: str) -> None:
    """Mark a firing for the scheduler to cancel or, if it has a result, reject that result."""
    firings.save(tx, routine, replace(older, replaced=True, reason=why))
    if older.finished_at and (result := tasks.result_of(tx.db, older.run or "")):
        rejected = replace(result, decision="rejected", reason=why)
        tasks.decide(tx, tasks.get(tx.db, older.task or ""), rejected, f"routine {routine.name}")


def _end(tx: Transaction, routine: StoredRoutine, firing: StoredFiring, how: NoTask) -> None:
    at = None if how.status == "pending" else tx.now
    firings.save(tx, routine, replace(firing, status=how.status, reason=how.reason, finished_at=at))
    if how.status == "failed":
        items.forget(tx, firing)  # It has had no task, so the next look takes it up again.
        pausing.note_failure(tx, routine.id, how.reason)
    elif how.is_held_up:
        pausing.note_skip(tx, routine.id, how.reason)


def ready(db: Connection) -> list[tuple[StoredRoutine, StoredFiring]]:
    """Return, for each routine, the pending firing that may go on now."""
    waiting = [routines.get(db, routine_id) for routine_id in firings.routines_with_pending(db)]
    found = ((r, overlap.next_in_turn(r, firings.active(db, r.id))) for r in waiting)
    return [(routine, firing) for routine, firing in found if firing]
