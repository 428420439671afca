"""Keeps a pull request in step with its task, inside the same transaction."""

from cuelight.forges import store
from cuelight.protocol.changes import RunMoved, TaskGivenUp, TaskRevised
from cuelight.protocol.stored import PERSON
from cuelight.sessions.store import notices
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import tasks


def on_run_moved(tx: Transaction, change: RunMoved) -> None:
    run = change.run
    if not (run.task and run.ended_at and (pull := store.under_way(tx.db, run.task))):
        return
    is_unopened = pull.state == "expected"
    if run.status == "cancelled" and is_unopened:
        store.change(tx, pull.id, {"is_closing": True})
    result = tasks.result_of(tx.db, run.id) if run.status == "completed" else None
    is_a_round = pull.round and pull.round.run == run.id
    if pull.round and is_a_round and run.status in ("failed", "rejected"):
        # Its comments are unanswered, so they go to the agent once the task has a result again.
        sent = tuple(key for key in pull.sent if key not in pull.round.comments)
        store.change(tx, pull.id, {"sent": sent})
    if result and not pull.is_held and (is_a_round or (is_unopened and result.files)):
        # Nobody is to review this result here. The owner is told once the pull request is open.
        notices.collect(tx, run.id, notices.latest_seq(tx.db, run.id))


def on_task_revised(tx: Transaction, change: TaskRevised) -> None:
    if change.by != store.BY and (pull := store.under_way(tx.db, change.task)):
        is_held = pull.is_held or change.by != PERSON
        store.change(tx, pull.id, {"is_held": is_held, "cause": None, "detail": None})


def on_task_given_up(tx: Transaction, change: TaskGivenUp) -> None:
    if pull := store.under_way(tx.db, change.task):
        store.change(tx, pull.id, {"is_closing": True, "cause": None, "detail": None})
