"""Workflows: runs whose steps are tasks, added from outside and journaled by key."""

from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import asdict

from cuelight.engine.store import records, runs
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import Brief, Step, StoredTask, Workflow
from cuelight.store import rows
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import tasks


class Journal(Struct, frozen=True):
    run_id: str
    journal: str
    max_parallel: int


def save(tx: Transaction, journal: Journal) -> None:
    rows.save(tx.db, "workflows", ["run_id"], journal)


def find(db: Connection, run_id: str) -> Journal | None:
    return rows.first(db, Journal, "workflows WHERE run_id = ?", run_id)


def get(db: Connection, run_id: str) -> Journal:
    runs.summary(db, run_id)
    if journal := find(db, run_id):
        return journal
    raise CuelightError("usage", f"the run {run_id} is no workflow")


def journaled(db: Connection, run_id: str, step: str, brief: Brief) -> StoredTask | None:
    """The task that this step made before. With none, there is room for it to make one."""
    journal, status = get(db, run_id), runs.summary(db, run_id).status
    if status != "running":
        raise CuelightError("conflict", f"the workflow {run_id} is {status}, and takes no step")
    steps = tasks.steps(db, journal.journal)
    if known := next((task for task in steps if task.step == step), None):
        if rows.narrow(known, Brief) != brief:
            message = f"the step `{step}` has diverged: {known.identifier} was asked something else"
            raise CuelightError("conflict", message, "Give the new work another key.")
        return known
    if sum(not runs.summary(db, task.run).ended_at for task in steps) >= journal.max_parallel:
        message = f"the workflow {run_id} has {journal.max_parallel} steps under way, its most"
        raise CuelightError("at_capacity", message, "Try again once one has ended.")
    return None


def show(db: Connection, run_id: str) -> Workflow:
    journal = get(db, run_id)
    steps = tuple(
        Step(step=task.step or "", task=task.identifier, status=tasks.status(db, task))
        for task in tasks.steps(db, journal.journal)
    )
    return Workflow(
        **asdict(records.show(db, run_id)), max_parallel=journal.max_parallel, steps=steps
    )
