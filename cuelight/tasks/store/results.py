"""The SQL for reading results, and for the copies of their commits that a backup carries."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from cuelight.engine.store import runs
from cuelight.protocol.stored import StoredRun, StoredStage, Worktree
from cuelight.protocol.tasks import Result, StoredTask, TaskStatus
from cuelight.store import rows
from cuelight.tasks.store import tasks, worktrees

_PIECE_BYTES = 8 * 2**20


class TaskResult(NamedTuple):
    """A task's latest result, with the task and the worktree that are needed to read it."""

    task: StoredTask
    status: TaskStatus
    result: Result
    worktree: Worktree


def latest(db: Connection, name: str) -> TaskResult | None:
    """Return a task's newest result, unless it has none or worked in place."""
    task = tasks.get(db, name)
    result = rows.first(db, Result, "results WHERE task = ? ORDER BY revision DESC", task.id)
    worktree = worktrees.find(db, task.worktree)
    if result is None or worktree is None:
        return None
    return TaskResult(task, tasks.status(db, task), result, worktree)


def prerequisites(db: Connection, task: StoredTask, ours: Worktree) -> list[TaskResult]:
    """Return the results that a task starts from, each after the results that it stands on."""
    found: dict[str, TaskResult] = {}

    def add(name: str) -> None:
        sealed = None if name in found else latest(db, name)
        theirs = sealed.worktree if sealed else None
        if sealed and theirs and (theirs.git_dir == ours.git_dir or theirs.source == ours.source):
            for under in sealed.result.stands_on:
                add(under.task)
            found[name] = sealed

    for name in filter(None, (task.on, *task.after)):
        add(name)
    return list(found.values())


def revision_runs(db: Connection, run_id: str, after: str | None = None) -> list[str]:
    """Return the runs whose work is in a revision, oldest first, from the one after `after`."""
    found = [run_id]
    while run_id != after and (before := runs.summary(db, found[-1]).retry_of) and before != after:
        found.append(before)
    return found[::-1]


def family(db: Connection, root: str) -> list[tuple[StoredRun, list[StoredStage]]]:
    """Return a run and its descendants, each with its executions."""
    query = "SELECT run_id FROM beginnings WHERE root = ? AND root != run_id"
    return [runs.load(db, run) for (run,) in [(root,), *db.execute(query, (root,))]]


def format_1_patch(database: Path, result: Result) -> bytes:
    with closing(open_for_bulk(database)) as db:
        row = db.execute("SELECT patch FROM patches WHERE run = ?", (result.run,)).fetchone()
    return bytes(row[0]) if row else b""


def to_carry(db: Connection) -> Iterator[TaskResult]:
    """Yield the results that may still be applied, and whose commits this database lacks."""
    query = """SELECT id FROM tasks WHERE filed_as NOT IN ('applied', 'landed', 'rejected', 'done')
        AND worktree NOT NULL"""
    for (task,) in db.execute(query).fetchall():
        sealed = latest(db, task)
        is_wanted = sealed and sealed.result.commit and sealed.result.files
        if sealed and is_wanted and not carried_change(db, sealed.result.run):
            yield sealed


def carry(db: Connection, run_id: str, change: str, pack: Path) -> None:
    """Store a git pack of a result's commits in the database, in pieces."""
    with pack.open("rb") as file:
        for number, piece in enumerate(iter(lambda: file.read(_PIECE_BYTES), b"")):
            values = (run_id, number, change, piece)
            db.execute("INSERT INTO carried_results VALUES (?, ?, ?, ?)", values)


def carried_change(db: Connection, run_id: str) -> str | None:
    """Return the commit of a result's changed files, if the database carries the result."""
    row = db.execute("SELECT change FROM carried_results WHERE run = ?", (run_id,)).fetchone()
    return str(row[0]) if row else None


def write_carried(db: Connection, run_id: str, pack: Path) -> None:
    """Write the git pack that the database carries for a result to a file."""
    query = "SELECT data FROM carried_results WHERE run = ? ORDER BY piece"
    with pack.open("wb") as file:
        file.writelines(piece for (piece,) in db.execute(query, (run_id,)))


def open_for_bulk(database: Path) -> Connection:
    """Open a separate connection for a long read, which would hold up the shared connection."""
    return sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)
