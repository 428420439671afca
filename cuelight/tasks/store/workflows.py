"""Workflows: runs whose steps are tasks, added from outside and journaled by key."""

from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import asdict

from cuelight.engine.store import records, runs
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import Step, Workflow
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


def show(db: Connection, run_id: str) -> Workflow:
    journal = get(db, run_id)
    steps = tuple(
        Step(step=task.step or "", task=task.identifier, status=tasks.status(db, task))
        for task in tasks.steps(db, journal.journal)
    )
    return Workflow(
        **asdict(records.show(db, run_id)), max_parallel=journal.max_parallel, steps=steps
    )
