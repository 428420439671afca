"""The SQL for contests: tasks that do the same work, of which one is kept."""

from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.protocol.changes import RivalAccepted
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import StoredTask
from cuelight.store.transaction import Transaction
from cuelight.tasks import rules
from cuelight.tasks.store import tasks

_KEPT = ("accepted", "applied", "landing", "landed")


def on_rival_accepted(tx: Transaction, change: RivalAccepted) -> None:
    """Reject the other results of a task's contest, and note that their tasks are to be discarded.

    Stopping a run and removing a worktree are effects, which `handlers/contests.py` carries out.
    """
    winner = change.task
    if (beaten_by := due_discards(tx.db, winner.contest).get(winner.id)) is not None:
        message = f"{winner.identifier} is being discarded, since {beaten_by} was accepted"
        raise CuelightError("conflict", message)
    for name in tasks.rivals(tx.db, winner):
        rival = tasks.get(tx.db, name)
        if (status := tasks.status(tx.db, rival)) in _KEPT:
            continue
        values = (rival.id, winner.contest, winner.identifier, change.by)
        if tx.db.execute("INSERT OR IGNORE INTO beaten VALUES (?, ?, ?, ?, 1)", values).rowcount:
            if status == "candidate" and (result := tasks.result_of(tx.db, rival.run)):
                reason = rules.why_beaten(winner.identifier)
                lost = replace(result, decision="rejected", reason=reason)
                tasks.decide(tx, rival, lost, change.by)
            tasks.log(tx, rival, "discarded", change.by)


def due_discards(db: Connection, contest: str | None = None) -> dict[str, str]:
    """Return the winner's identifier by the id of each task that is yet to be discarded."""
    query = "SELECT task, winner FROM beaten WHERE is_due AND contest = coalesce(?, contest)"
    return dict(db.execute(query, (contest,)).fetchall())


def chooser(db: Connection, task_id: str) -> str:
    """Return who accepted the task that has beaten this one."""
    query = "SELECT chosen_by FROM beaten WHERE task = ?"
    return str(db.execute(query, (task_id,)).fetchone()[0])


def mark_discarded(tx: Transaction, task_id: str) -> None:
    tx.db.execute("UPDATE beaten SET is_due = 0 WHERE task = ?", (task_id,))


def check_may_join(db: Connection, task: StoredTask) -> None:
    """Raise unless a new task's contest is still open, and in the task's own project."""
    for rival in (tasks.get(db, name) for name in tasks.rivals(db, task)):
        if rival.project != task.project:
            raise CuelightError("usage", f"its rival {rival.identifier} is in {rival.project}")
        if tasks.status(db, rival) in _KEPT:
            raise CuelightError("conflict", f"its rival {rival.identifier} is already accepted")
