"""Tasks, their results and comments, and whose turn it is to begin."""

from sqlite3 import Connection
from typing import Any, get_args

from msgspec.structs import asdict, replace

from cuelight.budgets import store as budgets
from cuelight.engine.rules.inputs import Admitted
from cuelight.engine.store import records, runs, snapshots
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import TaskChanged
from cuelight.protocol.mail import Cancel
from cuelight.protocol.requests.tasks import ListTasks
from cuelight.protocol.stored import StoredRun, Worktree
from cuelight.protocol.tasks import (
    Comment,
    Dependency,
    DependencyState,
    Priority,
    Result,
    StoredTask,
    Task,
    TaskStatus,
    status_of,
)
from cuelight.sessions.notices import notices
from cuelight.store import keys, rows
from cuelight.store.states import OPEN_RUN
from cuelight.store.transaction import Transaction
from cuelight.tasks import rules
from cuelight.tasks.store import catalogue, documents

_WITH_STATUS = """(SELECT tasks.*, status FROM tasks JOIN runs ON runs.id = run
    ORDER BY tasks.position)"""


class _ResultRow(Result, frozen=True, kw_only=True):
    task: str
    to_review: bool


def create(tx: Transaction, task: StoredTask, run: StoredRun, key: str) -> str:
    """`task.identifier` is only its prefix so far. Returns the id that `key` leads to."""
    if existing := keys.recall(tx.db, "task", key):
        return existing
    keys.remember(tx, "task", key, task.id)
    query = """INSERT INTO prefixes VALUES (?, 1)
        ON CONFLICT DO UPDATE SET number = number + 1 RETURNING number"""
    ((number,),) = tx.db.execute(query, (task.identifier,)).fetchall()
    start(tx, replace(task, identifier=f"{task.identifier}-{number}"), run)
    catalogue.add(tx, task.id)
    return task.id


def start(tx: Transaction, task: StoredTask, run: StoredRun) -> None:
    """Make `run` the task's latest revision."""
    rows.save(tx.db, "tasks", ["id"], replace(task, run=run.id))
    waits = bool(task.on or task.after or task.batch or (task.routine and awaited(tx.db, task)))
    tx.db.execute("UPDATE tasks SET waits = ? WHERE id = ?", (waits, task.id))
    runs.create(tx, replace(run, task=task.identifier), f"task {task.id} {task.revision}")
    catalogue.refile(tx, run.id, run.status)


def admit(tx: Transaction, run_id: str) -> Admitted | Cancel | None:
    """Return the input that begins a task's run or cancels it. With None, it goes on waiting."""
    if (task := rows.first(tx.db, StoredTask, "tasks WHERE run = ? AND waits", run_id)) is None:
        return Admitted()
    if _is_held(tx.db, task):
        return None
    if why := _too_late(tx, task):
        return Cancel(why)
    if awaited(tx.db, task) or (task.batch and run_id not in ready(tx.db)):
        return None
    tx.db.execute("UPDATE tasks SET waits = 0 WHERE id = ?", (task.id,))
    return Admitted()


def _too_late(tx: Transaction, task: StoredTask) -> str | None:
    if task.batch and task.batch.stop_at and task.batch.stop_at <= tx.now and task.revision == 1:
        return "it had not begun by the time to stop"
    query = "SELECT 1 FROM routines WHERE name = ? AND paused_because NOT NULL"
    if tx.db.execute(query, (task.routine,)).fetchone():
        return "its routine had paused itself before it began"
    snapshot = snapshots.load(tx.db, runs.summary(tx.db, task.run)).snapshot
    return budgets.used_up(tx.db, snapshot, task.routine, tx.now, is_counted=True)


def ready(db: Connection) -> list[str]:
    """The runs of the waiting tasks whose turn it is. One that waits for a person takes no room."""
    line = rows.select(db, StoredTask, f"{_WITH_STATUS} WHERE waits AND status = 'queued'")
    at_work = f"{_WITH_STATUS} WHERE status IN ('queued', 'running') AND NOT waits"
    at_work += " AND batch != 'null'"
    busy = [task.batch for task in rows.select(db, StoredTask, at_work)] if line else []
    found = []
    for task in sorted(line, key=lambda task: get_args(Priority).index(task.priority)):
        if not (_is_held(db, task) or awaited(db, task)) and not (
            task.batch and busy.count(task.batch) >= task.batch.parallel
        ):
            busy.append(task.batch)
            found.append(task.run)
    return found


def awaited(db: Connection, task: StoredTask) -> list[str]:
    """Those that it names, and its routine's earlier ones: a routine does one thing at a time."""
    query = """SELECT task FROM firings INDEXED BY firings_open
        WHERE routine = (SELECT id FROM routines WHERE name = ?) AND finished_at IS NULL
        AND position < (SELECT position FROM firings WHERE id = ?) AND task IS NOT NULL
        AND NOT held LIMIT 1"""
    ahead = db.execute(query, (task.routine, task.firing)).fetchall() if task.routine else ()
    return [*_unmet(db, task), *(other for (other,) in ahead)]


def _unmet(db: Connection, task: StoredTask) -> list[str]:
    """Return the tasks that it names, and still waits for. Once it has their work, it does not."""
    if db.execute("SELECT 1 FROM worktrees WHERE path = ?", (task.worktree,)).fetchone():
        return []
    return [
        other
        for other in dict.fromkeys(filter(None, (task.on, *task.after)))
        if not rules.lets_begin(status(db, get(db, other)), is_stacked=other not in task.after)
    ]


def _is_held(db: Connection, task: StoredTask) -> bool:
    query = "SELECT 1 FROM firings WHERE id = ? AND held"
    return bool(task.firing and db.execute(query, (task.firing,)).fetchone())


def why_queued(db: Connection, task: StoredTask) -> str | None:
    if _is_held(db, task):
        return f"its routine is paused; `cuelight routine resume {task.routine}` lets it begin"
    if others := awaited(db, task):
        return "it waits for " + ", ".join(f"{t} ({status(db, get(db, t))})" for t in others)
    return (
        f"it waits its turn: {task.batch.parallel} of its batch run at once" if task.batch else None
    )


def save_result(tx: Transaction, task: StoredTask, result: Result) -> None:
    row = _ResultRow(task=task.id, to_review=task.review or bool(result.files), **asdict(result))
    rows.save(tx.db, "results", ["run"], row)
    catalogue.refile(tx, result.run, runs.summary(tx.db, result.run).status)


def decide(tx: Transaction, task: StoredTask, decided: Result, by: str) -> None:
    save_result(tx, task, replace(decided, decided_by=by, decided_at=tx.now))
    notices.collect(tx, task.run, notices.latest_seq(tx.db, task.run))
    log(tx, task, decided.decision, by)


def log(tx: Transaction, task: StoredTask, change: Any, by: str) -> None:
    tx.log(TaskChanged(time=tx.now, run_id=task.run, task=task.identifier, change=change, by=by))


def comment(
    tx: Transaction,
    task: StoredTask,
    text: str,
    author: str,
    run: str | None,
    instruction: str | None = None,
) -> None:
    values = (task.id, author, run, text, rows.time(tx.now), instruction)
    tx.db.execute("INSERT INTO comments VALUES (NULL, ?, ?, ?, ?, ?, ?)", values)
    log(tx, task, "comment", author)


def get(db: Connection, name: str) -> StoredTask:
    if task := rows.first(db, StoredTask, "tasks WHERE id = ?1 OR identifier = ?1", name):
        return task
    raise CuelightError(
        "not_found", f"there is no task `{name}`", "`cuelight task list` lists them."
    )


def of_run(db: Connection, run_id: str) -> StoredTask | None:
    return rows.first(db, StoredTask, "tasks WHERE run = ?", run_id)


def of_worktree(db: Connection, path: str) -> StoredTask | None:
    return rows.first(db, StoredTask, "tasks WHERE worktree = ?", path)


def steps(db: Connection, journal: str) -> list[StoredTask]:
    return rows.select(db, StoredTask, "tasks WHERE workflow = ? ORDER BY position", journal)


def result_of(db: Connection, run_id: str) -> Result | None:
    return rows.first(db, Result, "results WHERE run = ?", run_id)


def instructions(db: Connection, task_id: str) -> list[str]:
    """Return what a task has been sent back with, the oldest first."""
    query = (
        "SELECT instruction FROM comments WHERE task = ? AND instruction NOT NULL ORDER BY position"
    )
    return [text for (text,) in db.execute(query, (task_id,))]


def status(db: Connection, task: StoredTask) -> TaskStatus:
    return status_of(runs.summary(db, task.run).status, result_of(db, task.run), review=task.review)


def show(db: Connection, name: str) -> Task:
    run = snapshots.load(db, runs.summary(db, (task := get(db, name)).run))
    result = result_of(db, run.id) if run.status == "completed" else None
    worktree = rows.first(db, Worktree, "worktrees WHERE path = ?", task.worktree)
    stack = result or (worktree and (worktree.merging or worktree.base))
    shown = Task(
        **asdict(task),
        status=status(db, task),
        reason=why_queued(db, task) if run.status == "queued" else run.reason,
        owner=run.owner,
        meta=run.meta,
        result=result,
        results=tuple(rows.select(db, Result, "results WHERE task = ? ORDER BY revision", task.id)),
        comments=tuple(
            rows.select(db, Comment, "comments WHERE task = ? ORDER BY position", task.id)
        ),
        documents=documents.keys_of(db, task.identifier),
        notices=records.notices_of(db, run.id),
        stands_on=tuple(_state_of(db, under) for under in (stack.stands_on if stack else ())),
        warnings=(*map(str, run.snapshot.warnings), *(worktree.warnings if worktree else ())),
    )
    return rules.with_cautions(shown)


def _state_of(db: Connection, dependency: Dependency) -> DependencyState:
    other = get(db, dependency.task)
    return rules.state_of(dependency, status(db, other), other.revision)


def newest(db: Connection, wanted: ListTasks) -> list[Task]:
    return [show(db, task) for task in catalogue.newest(db, wanted)]


def candidates(db: Connection) -> list[StoredTask]:
    """A workflow's steps are left to it, for as long as it goes on."""
    source = f"""tasks WHERE run IN (SELECT run FROM results WHERE to_review AND decision IS NULL)
        AND coalesce(workflow, '') NOT IN (SELECT journal FROM runs
            JOIN workflows ON run_id = runs.id WHERE {OPEN_RUN})"""
    return [task for task in rows.select(db, StoredTask, source) if status(db, task) == "candidate"]


def stranded(db: Connection) -> list[StoredTask]:
    """Those that wait for a task which will not be accepted as it stands."""
    line = rows.select(db, StoredTask, f"{_WITH_STATUS} WHERE waits AND status = 'queued'")
    dead = ("rejected", "failed", "cancelled")
    return [
        task
        for task in line
        if any(status(db, get(db, other)) in dead for other in _unmet(db, task))
    ]
