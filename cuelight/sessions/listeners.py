"""Writes and withdraws notices as runs change, inside the same transaction."""

from cuelight.protocol.changes import OwnerChanged, ResultCollected, RunMoved
from cuelight.protocol.records import SETTLED
from cuelight.sessions.rules import notices as rules
from cuelight.sessions.store import notices
from cuelight.store.transaction import Transaction


def on_run_moved(tx: Transaction, change: RunMoved) -> None:
    run = change.run
    if run.status not in SETTLED:
        if not change.was_queued:
            notices.outdate(tx, run.id)
    elif rules.needs_notice(change, is_step=notices.is_workflow_step(tx.unbatched, run)):
        notices.write(tx, run, collected=rules.is_told_by_parent(change))


def on_owner_changed(tx: Transaction, change: OwnerChanged) -> None:
    notices.redirect(tx, change.run_id, change.owner)


def on_result_collected(tx: Transaction, change: ResultCollected) -> None:
    notices.collect(tx, change.run_id, change.seq)
