"""Locks a task for one request, opens its worktree, and finishes an interrupted `apply`."""

import os
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import NoReturn

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.threads import in_thread
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.forges import TOKEN_VARIABLES
from cuelight.protocol.requests import Origin, encode_environ, parse_environ
from cuelight.protocol.tasks import Brief, StoredTask, Task
from cuelight.services import Duty, Services, Spawn
from cuelight.store.transaction import Transaction
from cuelight.tasks import rules
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results import diffs
from cuelight.tasks.results.journal import Journal
from cuelight.tasks.store import tasks, worktrees
from cuelight.tasks.worktrees import projects


def environment_of(origin: Origin | None) -> Mapping[str, str]:
    """Return the environment in which git runs for a caller."""
    return parse_environ(origin.environ) if origin else os.environ


def origin_for(brief: Brief, origin: Origin) -> Origin:
    """Return the origin of a task's run. Others write issues, so their work gets no token."""
    if brief.issue is None:
        return origin
    env = {k: v for k, v in parse_environ(origin.environ).items() if k not in TOKEN_VARIABLES}
    return replace(origin, environ=encode_environ(env))


async def follow_project(services: Services, origin: Origin | None) -> None:
    """Update the stored paths if the caller's project has moved."""
    if origin:
        await projects.follow_move(services, origin.cwd, environment_of(origin))


async def worktree_of(
    services: Services, task: StoredTask, origin: Origin | None
) -> OpenWorktree | None:
    record = await services.store.read(worktrees.find, task.worktree)
    return OpenWorktree(record, environment_of(origin), services.home) if record else None


def require_worktree(task: Task, worktree: OpenWorktree | None) -> OpenWorktree:
    """Return a task's worktree, or raise if it has none to work in."""
    if worktree is None:
        why = "its worktree has not been made" if task.worktree else "it works in place"
        raise CuelightError("conflict", f"{task.identifier} has no worktree: {why}")
    if worktree.has_gone():
        worktree.check_project()
        message = f"the worktree of {task.identifier} has been removed"
        raise CuelightError(
            "conflict",
            message,
            "Make a new task with `cuelight task new`. The results of this task are kept.",
        )
    return worktree


def refuse(task: Task, verb: str) -> NoReturn:
    """Refuse a request because of a task's status. `verb` is what it cannot be."""
    name, status = task.identifier, "a candidate" if task.status == "candidate" else task.status
    raise CuelightError("conflict", f"{name} is {status}, and cannot be {verb}", _way_on(task))


def _way_on(task: Task) -> str:
    """Return what a person can do with a task whose status has ruled their request out."""
    name = task.identifier
    match task.status:
        case "landing":
            return f"First run `cuelight task withdraw {name}`."
        case "candidate":
            return f"First run `cuelight task accept {name}`."
        case "queued" | "running":
            return f"Wait for its result with `cuelight task wait {name}`."
        case "blocked":
            return f"`cuelight why {name}` says what it waits for."
        case "applied" | "landed":
            return "For further changes, make a new task with `cuelight task new`."
    return f"`cuelight task revise {name} TEXT` runs it again, unless its worktree was removed."


def check_revision(task: Task, seen: int | None) -> None:
    if seen not in (None, task.revision):
        message = f"{task.identifier} is at revision {task.revision} now, not {seen}"
        raise CuelightError("conflict", message, f"See `cuelight task show {task.identifier}`.")


def lock_worktree(services: Services, path: str) -> AbstractAsyncContextManager[None]:
    return services.lock(f"worktree {os.path.basename(path)}")


@asynccontextmanager
async def locked_task(services: Services, name: str, origin: Origin | None) -> AsyncIterator[Task]:
    """Yield a task that no other request decides on, applies, revises or sweeps meanwhile."""
    await follow_project(services, origin)
    stored = await services.store.read(tasks.get, name)
    async with lock_worktree(services, stored.worktree or stored.id):
        stored = await services.store.read(tasks.get, stored.id)  # It may have a new run by now.
        await finish_apply(services, stored.run, "cuelight")
        yield await services.store.read(tasks.show, stored.id)


def journal_of(services: Services, run_id: str) -> Journal:
    return Journal(services.home.applying / run_id)


async def finish_apply(services: Services, run_id: str, by: str) -> None:
    """Record an `apply` that has replaced all its files, or undo one that a crash cut short."""
    journal = journal_of(services, run_id)
    if journal.is_open():
        await in_thread(journal.undo)
    if journal.receipt.exists():
        await services.store.write(record_applied, run_id, by)
        journal.receipt.unlink()


def record_applied(tx: Transaction, run_id: str, by: str) -> None:
    task, result = tasks.of_run(tx.db, run_id), tasks.result_of(tx.db, run_id)
    if task and result and not result.applied_at:
        tasks.save_result(tx, task, replace(result, applied_at=tx.now))
        tasks.log(tx, task, "applied", by)


def recovery_duty(services: Services) -> Duty:
    """Return the duty that finishes or undoes, at start-up, each `apply` that was under way."""

    async def carry_out(spawn: Spawn) -> None:
        for run_id in {path.stem for path in services.home.applying.glob("r-*")}:
            if task := await services.store.read(tasks.of_run, run_id):
                async with locked_task(services, task.id, None):
                    pass

    return Duty((), bool, carry_out)


async def with_later_edits(services: Services, task: Task, origin: Origin | None) -> Task:
    """Return the task, with the files that have changed in its worktree since the seal."""
    worktree = origin and task.result and await worktree_of(services, task, origin)
    if worktree and task.result and not worktree.has_gone():
        with suppress(CuelightError):  # A result can be shown and decided on without this.
            edited = await cancellably(diffs.unsealed, worktree, task.result)
            return rules.with_warnings(replace(task, unsealed=edited))
    return task
