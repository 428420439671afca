"""Reads the facts about queued tasks, and asks `tasks.rules` which of them may start."""

from sqlite3 import Connection

from cuelight.budgets import spending
from cuelight.engine.rules.inputs import Admitted
from cuelight.protocol.changes import AdmissionAsked
from cuelight.protocol.mail import Cancel
from cuelight.protocol.tasks import StoredTask
from cuelight.store.transaction import Transaction
from cuelight.tasks import rules
from cuelight.tasks.store import tasks


def admit(tx: Transaction, change: AdmissionAsked) -> Admitted | Cancel | None:
    """Return the input that starts a run or cancels it, or None if its task must go on waiting."""
    db, run_id, snapshot = tx.db, change.run.id, change.run.snapshot
    if (task := tasks.awaiting_admission(db, run_id)) is None:
        return Admitted()
    decision = rules.admit(
        tasks.waiting(db, task),
        tx.now,
        has_room=not task.batch or run_id in ready(db),
        paused_itself=tasks.has_self_paused_routine(db, task),
        over_budget=spending.used_up(db, snapshot, task.routine, tx.now, is_counted=True),
    )
    if isinstance(decision, Admitted):
        tasks.set_waits(tx, task.id, False)
    return decision


def ready(db: Connection) -> list[str]:
    """Return the runs of the queued tasks that may start now."""
    queued = tasks.queue(db)
    return rules.next_to_start(queued, tasks.running_batches(db)) if queued else []


def with_failed_dependency(db: Connection) -> list[StoredTask]:
    """Return the queued tasks that wait for a task which was rejected, failed or was cancelled."""
    return [each.task for each in tasks.queue(db) if rules.has_failed_dependency(each)]
