"""The SQL for workflows: runs whose steps are tasks, which a script adds by key."""

from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import asdict

from cuelight.engine.store import records, runs
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import Workflow, WorkflowStep
from cuelight.store import rows
from cuelight.store.states import OPEN_RUN
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import tasks


class StoredWorkflow(Struct, frozen=True):
    run_id: str
    journal: str
    """The id under which its steps are stored. A resumed workflow keeps its forerunner's."""
    max_parallel: int


def save(tx: Transaction, journal: StoredWorkflow) -> None:
    rows.save(tx.db, "workflows", ["run_id"], journal)


def find(db: Connection, run_id: str) -> StoredWorkflow | None:
    return rows.first(db, StoredWorkflow, "workflows WHERE run_id = ?", run_id)


def get(db: Connection, run_id: str) -> StoredWorkflow:
    runs.summary(db, run_id)
    if journal := find(db, run_id):
        return journal
    raise CuelightError("usage", f"the run {run_id} is not a workflow")


def is_resumed(db: Connection, workflow: StoredWorkflow) -> bool:
    """Tell whether another run, which is still open, shares a workflow's journal."""
    query = f"""SELECT 1 FROM runs JOIN workflows ON run_id = id
        WHERE {OPEN_RUN} AND journal = ? AND id != ?"""
    return bool(db.execute(query, (workflow.journal, workflow.run_id)).fetchone())


def show(db: Connection, run_id: str) -> Workflow:
    journal = get(db, run_id)
    steps = tuple(
        WorkflowStep(step=task.step or "", task=task.identifier, status=tasks.status(db, task))
        for task in tasks.steps(db, journal.journal)
    )
    run = records.show(db, run_id)
    return Workflow(**asdict(run), max_parallel=journal.max_parallel, steps=steps)
