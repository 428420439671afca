"""Searches and filters the list of tasks through indexes, so that it stays fast as it grows."""

from sqlite3 import Connection

from msgspec.structs import asdict

from cuelight.protocol.changes import RunMoved
from cuelight.protocol.records import RunStatus
from cuelight.protocol.requests.tasks import ListTasks
from cuelight.protocol.tasks import Result, status_of
from cuelight.store import rows
from cuelight.store.transaction import Transaction

_TRIGRAM = 3
_COLUMNS = {"status": "filed_as", "project": "project", "assignee": "assignee"}


def index_text(tx: Transaction, task_id: str) -> None:
    """Add a new task to the full-text index. A task's text never changes afterwards."""
    query = """INSERT INTO task_words (rowid, identifier, text)
        SELECT position, identifier, text FROM tasks WHERE id = ?"""
    tx.db.execute(query, (task_id,))


def on_run_moved(tx: Transaction, change: RunMoved) -> None:
    if change.run.task:
        update_status(tx, change.run.id, change.run.status)


def update_status(tx: Transaction, run_id: str, status: RunStatus) -> None:
    """Store a task's derived status for filtering. Call this when its run or result changes."""
    for (review,) in tx.db.execute("SELECT review FROM tasks WHERE run = ?", (run_id,)).fetchall():
        result = rows.first(tx.db, Result, "results WHERE run = ?", run_id)
        values = (status_of(status, result, review=review), run_id)
        tx.db.execute("UPDATE tasks SET filed_as = ? WHERE run = ?", values)


def newest(db: Connection, wanted: ListTasks) -> list[str]:
    """Return the matching tasks' ids, newest first. A very short search reads every task."""
    values, source, order = asdict(wanted), "tasks", "position"
    conditions = [f"{column} = :{name}" for name, column in _COLUMNS.items() if values[name]]
    if (search := wanted.search) and len(search) >= _TRIGRAM and "\0" not in search:
        source = "task_words(:phrase) CROSS JOIN tasks ON position = task_words.rowid"
        order, values["phrase"] = "task_words.rowid", '"' + search.replace('"', '""') + '"'
    elif search:
        conditions.append("instr(lower(identifier || ' ' || text), lower(:search))")
    query = f"""SELECT id FROM {source} WHERE {" AND ".join(conditions) or 1}
        ORDER BY {order} DESC LIMIT :limit OFFSET :offset"""
    return [task for (task,) in db.execute(query, values)]


def assignees(db: Connection) -> tuple[str, ...]:
    """Return the agents and pipelines that have tasks. DISTINCT would read the whole index."""
    query = """WITH RECURSIVE names (name) AS (SELECT min(assignee) FROM tasks UNION ALL
        SELECT (SELECT min(assignee) FROM tasks WHERE assignee > name) FROM names WHERE name NOTNULL
    ) SELECT name FROM names WHERE name NOTNULL"""
    return tuple(name for (name,) in db.execute(query))
