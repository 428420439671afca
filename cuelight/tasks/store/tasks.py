"""The SQL for tasks, their results and their comments."""

from sqlite3 import Connection
from typing import Any

from msgspec.structs import asdict, replace

from cuelight.engine.store import records, runs, snapshots, totals
from cuelight.protocol.changes import RivalAccepted, TaskGivenUp
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import TaskChanged
from cuelight.protocol.records import Landing
from cuelight.protocol.stored import StoredRun
from cuelight.protocol.tasks import (
    Batch,
    CommentedLine,
    Result,
    StoredTask,
    Task,
    TaskStatus,
    status_of,
)
from cuelight.sessions.store import notices
from cuelight.store import keys, rows, states
from cuelight.store.transaction import Transaction
from cuelight.tasks import rules
from cuelight.tasks.store import comments, documents, listing, pull_requests, worktrees

_WITH_STATUS = """(SELECT tasks.*, status FROM tasks JOIN runs ON runs.id = run
    ORDER BY tasks.position)"""


class _ResultRow(Result, frozen=True, kw_only=True):
    task: str
    to_review: bool


def create(tx: Transaction, task: StoredTask, run: StoredRun, key: str) -> str:
    """Store a task and its run, and add a number to its `identifier`. Return the id for `key`."""
    if existing := keys.recall(tx.db, "task", key):
        return existing
    keys.remember(tx, "task", key, task.id)
    query = """INSERT INTO prefixes VALUES (?, 1)
        ON CONFLICT DO UPDATE SET number = number + 1 RETURNING number"""
    ((number,),) = tx.db.execute(query, (task.identifier,)).fetchall()
    start(tx, replace(task, identifier=f"{task.identifier}-{number}"), run)
    listing.index_text(tx, task.id)
    return task.id


def start(tx: Transaction, task: StoredTask, run: StoredRun) -> None:
    """Make `run` the task's latest revision."""
    rows.save(tx.db, "tasks", ["id"], replace(task, run=run.id))
    waits = task.on or task.after or task.batch or waiting(tx.db, task).earlier
    set_waits(tx, task.id, bool(waits))
    runs.create(tx, replace(run, task=task.identifier), f"task {task.id} {task.revision}")
    listing.update_status(tx, run.id, run.status)


def set_waits(tx: Transaction, task_id: str, waits: bool) -> None:
    tx.db.execute("UPDATE tasks SET waits = ? WHERE id = ?", (waits, task_id))


def awaiting_admission(db: Connection, run_id: str) -> StoredTask | None:
    return rows.first(db, StoredTask, "tasks WHERE run = ? AND waits", run_id)


def queue(db: Connection) -> list[rules.Waiting]:
    source = f"{_WITH_STATUS} WHERE waits AND status = 'queued'"
    return [waiting(db, task) for task in rows.select(db, StoredTask, source)]


def running_batches(db: Connection) -> list[Batch | None]:
    """Return the batch of each admitted task at work. A blocked task takes no room in its batch."""
    source = f"""{_WITH_STATUS}
        WHERE status IN ('queued', 'running') AND NOT waits AND batch != 'null'"""
    return [task.batch for task in rows.select(db, StoredTask, source)]


def has_self_paused_routine(db: Connection, task: StoredTask) -> bool:
    query = "SELECT 1 FROM routines WHERE name = ? AND paused_because NOT NULL"
    return bool(db.execute(query, (task.routine,)).fetchone())


def waiting(db: Connection, task: StoredTask) -> rules.Waiting:
    """Read the facts that decide whether a queued task may start."""
    names = () if worktrees.find(db, task.worktree) else filter(None, (task.on, *task.after))
    named = {name: status(db, get(db, name)) for name in names}
    if not task.firing:
        return rules.Waiting(task, named)
    query = """SELECT task FROM firings INDEXED BY firings_open
        WHERE routine = (SELECT id FROM routines WHERE name = ?) AND finished_at IS NULL
        AND position < (SELECT position FROM firings WHERE id = ?) AND task IS NOT NULL
        AND NOT held LIMIT 1"""
    found = db.execute(query, (task.routine, task.firing)).fetchall()
    earlier = {name: status(db, get(db, name)) for (name,) in found}
    held = db.execute("SELECT 1 FROM firings WHERE id = ? AND held", (task.firing,)).fetchone()
    return rules.Waiting(task, named, earlier, bool(held))


def for_issue(db: Connection, url: str) -> list[StoredTask]:
    source = "tasks WHERE issue != 'null' AND json_extract(issue, '$.url') = ?"
    return rows.select(db, StoredTask, source, url)


def why_queued(db: Connection, task: StoredTask) -> str | None:
    return rules.why_queued(waiting(db, task))


def _why_ended(db: Connection, task: StoredTask, run: StoredRun) -> str | None:
    """Return the run's reason or, if it was cancelled since a rival was accepted, say that."""
    query = "SELECT winner FROM beaten WHERE task = ?"
    beaten = task.contest and run.status == "cancelled" and db.execute(query, (task.id,)).fetchone()
    return rules.why_beaten(beaten[0]) if beaten else run.reason


def save_result(tx: Transaction, task: StoredTask, result: Result) -> None:
    row = _ResultRow(task=task.id, to_review=task.review or bool(result.files), **asdict(result))
    rows.save(tx.db, "results", ["run"], row)
    listing.update_status(tx, result.run, runs.summary(tx.db, result.run).status)
    if task.contest and (result.decision == "accepted" or result.landed_commit):
        tx.announce(RivalAccepted(task, result.decided_by or "cuelight"))


def decide(tx: Transaction, task: StoredTask, decided: Result, by: str) -> None:
    """Store a decision on a result, and mark the notices of its run as collected."""
    save_result(tx, task, replace(decided, decided_by=by, decided_at=tx.now))
    notices.collect(tx, task.run, notices.latest_seq(tx.db, task.run))
    log(tx, task, decided.decision, by)


def log(tx: Transaction, task: StoredTask, change: Any, by: str) -> None:
    tx.log(TaskChanged(time=tx.now, run_id=task.run, task=task.identifier, change=change, by=by))
    if change in ("rejected", "discarded"):
        tx.announce(TaskGivenUp(task.identifier))


def comment(
    tx: Transaction,
    task: StoredTask,
    text: str,
    author: str,
    run: str | None,
    instruction: str | None = None,
    *,
    at: CommentedLine | None = None,
    is_for_agent: bool = False,
) -> None:
    query = """INSERT INTO comments (task, author, run, text, written_at, instruction, at, state)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)"""
    values = (task.id, author, run, text, rows.time(tx.now), instruction, rows.to_json(at))
    tx.db.execute(query, (*values, "pending" if is_for_agent else None))
    log(tx, task, "comment", author)


def get(db: Connection, name: str) -> StoredTask:
    if task := rows.first(db, StoredTask, "tasks WHERE id = ?1 OR identifier = ?1", name):
        return task
    hint = "`cuelight task list` lists them."
    raise CuelightError("not_found", f"there is no task `{name}`", hint)


def of_run(db: Connection, run_id: str) -> StoredTask | None:
    return rows.first(db, StoredTask, "tasks WHERE run = ?", run_id)


def served_by(db: Connection, run_id: str | None) -> StoredTask | None:
    """Return the task that a run works for, itself or as the descendant of the task's run."""
    source = """tasks WHERE identifier =
        (SELECT task FROM beginnings JOIN runs ON id = root WHERE run_id = ?)"""
    return rows.first(db, StoredTask, source, run_id)


def of_worktree(db: Connection, path: str) -> StoredTask | None:
    return rows.first(db, StoredTask, "tasks WHERE worktree = ?", path)


def rivals(db: Connection, task: StoredTask) -> tuple[str, ...]:
    """Return the identifiers of the other tasks in a task's contest."""
    query = "SELECT identifier FROM tasks WHERE contest = ? AND id != ? ORDER BY position"
    return tuple(name for (name,) in db.execute(query, (task.contest, task.id)))


def steps(db: Connection, journal: str) -> list[StoredTask]:
    return rows.select(db, StoredTask, "tasks WHERE workflow = ? ORDER BY position", journal)


def result_of(db: Connection, run_id: str) -> Result | None:
    return rows.first(db, Result, "results WHERE run = ?", run_id)


def instructions(db: Connection, task_id: str) -> list[str]:
    """Return the instructions that a task has been sent back with, oldest first."""
    query = """SELECT instruction FROM comments
        WHERE task = ? AND instruction NOT NULL ORDER BY position"""
    return [text for (text,) in db.execute(query, (task_id,))]


def status(db: Connection, task: StoredTask) -> TaskStatus:
    return status_of(runs.summary(db, task.run).status, result_of(db, task.run), review=task.review)


def landing(db: Connection, identifier: str) -> Landing | None:
    """Return a task's latest landing, unless the task has been revised or decided on since."""
    source = """landings l WHERE position = (SELECT max(position) FROM landings WHERE task = ?1)
        AND NOT EXISTS (SELECT 1 FROM tasks t JOIN runs ON runs.id = t.run
            LEFT JOIN results r ON r.run = t.run WHERE identifier = ?1 AND state != 'landed'
            AND (started_at > l.ended_at OR decided_at > l.ended_at OR applied_at > l.ended_at))"""
    return rows.first(db, Landing, source, identifier)


def show(db: Connection, name: str) -> Task:
    run = snapshots.load(db, (task := get(db, name)).run)
    result = result_of(db, run.id) if run.status == "completed" else None
    worktree = worktrees.find(db, task.worktree)
    stack = result or (worktree and (worktree.merging or worktree.base))
    under = [(each, get(db, each.task)) for each in (stack.stands_on if stack else ())]
    shown = Task(
        **asdict(task),
        status=status(db, task),
        reason=why_queued(db, task) if run.status == "queued" else _why_ended(db, task, run),
        owner=run.owner,
        meta=run.meta,
        result=result,
        landing=landing(db, task.identifier),
        landed_commit=result.landed_commit if result else None,
        pull_request=pull_requests.latest(db, task.identifier),
        results=tuple(rows.select(db, Result, "results WHERE task = ? ORDER BY revision", task.id)),
        comments=comments.of_task(db, task.id),
        rivals=rivals(db, task),
        documents=documents.keys_of(db, task.identifier),
        notices=records.notices_of(db, run.id),
        usage=totals.of_task(db, task.identifier),
        stands_on=tuple(rules.state_of(each, status(db, t), t.revision) for each, t in under),
        warnings=(*map(str, run.snapshot.warnings), *(worktree.warnings if worktree else ())),
    )
    shown = replace(shown, warnings=(*shown.warnings, *pull_requests.delays(db, task.identifier)))
    return rules.with_warnings(shown)


def candidates(db: Connection) -> list[StoredTask]:
    """Return the tasks that wait for a decision, except the steps of a workflow that is open."""
    source = f"""tasks WHERE run IN (SELECT run FROM results WHERE to_review AND decision IS NULL)
        AND identifier NOT IN ({pull_requests.TASKS})
        AND coalesce(workflow, '') NOT IN (SELECT journal FROM runs
            JOIN workflows ON run_id = runs.id WHERE {states.OPEN_RUN})"""
    return [task for task in rows.select(db, StoredTask, source) if status(db, task) == "candidate"]
