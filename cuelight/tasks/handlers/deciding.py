"""Requests that accept, reject and apply a task's result."""

from contextlib import suppress
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.actors.world import World
from cuelight.drivers.cancelling import cancellably
from cuelight.handlers.desk import Desk
from cuelight.handlers.identity import Identity, identify
from cuelight.protocol import delegation
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.tasks import Result, Task
from cuelight.store import runs, sessions, tasks
from cuelight.store.transaction import Transaction
from cuelight.tasks import rules
from cuelight.tasks.handlers import access
from cuelight.tasks.results import applying
from cuelight.tasks.store import results
from cuelight.tasks.worktrees.opened import OpenWorktree


def _result_in(task: Task, *states: str, needed_for: str) -> Result:
    if task.result is None or task.status not in states:
        raise CuelightError(
            "conflict", f"{task.identifier} is {task.status}, and cannot be {needed_for}"
        )
    return task.result


def _check_digest(task: Task, result: Result, seen: str | None) -> None:
    if seen and not result.digest.startswith(seen):
        message = f"the result of {task.identifier} is now {result.digest[:12]}, not that one"
        raise CuelightError("conflict", message, f"See `cuelight task diff {task.identifier}`.")


def check_is_anothers(db: Connection, task: Task, who: Identity) -> None:
    """Raise if the caller is, or was started by, an agent of any of the task's revisions."""
    session = sessions.find(db, who.session) if who.session else None
    run_id = who.run or (session.run_id if session else None)
    if run_id and runs.summary(db, runs.load(db, run_id)[0].root).task == task.identifier:
        raise CuelightError("forbidden", "an agent cannot decide on its own work")


async def decide(request: delegation.Decide, desk: Desk, caller: Caller) -> Task:
    world, who = desk.world, await identify(desk.world, caller)

    def record(tx: Transaction) -> Task:
        task = tasks.show(tx.db, request.task)
        result = _result_in(
            task, "candidate", "accepted", request.decision, needed_for=request.decision
        )
        _check_digest(task, result, request.digest)
        check_is_anothers(tx.db, task, who)
        if result.decision != request.decision:
            decided = replace(result, decision=request.decision, reason=request.reason)
            tasks.decide(tx, task, decided, who.name)
        return tasks.show(tx.db, task.id)

    async with access.exclusively(world, request.task, request.origin):
        task = await world.store.write(record)
    return await access.with_later_edits(world, task, request.origin)


async def apply(request: delegation.Apply, desk: Desk, caller: Caller) -> Task:
    world, who = desk.world, await identify(desk.world, caller)
    async with access.exclusively(world, request.task, request.origin) as task:
        result = _result_in(task, "accepted", "applied", needed_for="applied until it is accepted")
        _check_digest(task, result, request.digest)
        worktree = await access.worktree_of(world, task, request.origin)
        is_due = not result.applied_at or (worktree and await _is_absent(worktree, result))
        if worktree and is_due:
            await _check_foundations(world, task, worktree)
        if worktree and is_due and result.files:
            await _merge(world, task, result, worktree)
            await access.settle(world, task.run, who.name)
        await world.store.write(access.record_applied, task.run, who.name)
        task = await world.store.read(tasks.show, task.id)
    return await access.with_later_edits(world, task, request.origin)


async def _is_absent(worktree: OpenWorktree, result: Result) -> bool:
    """Tell whether nothing of an applied result is in the files, as after a `git restore`."""
    with suppress(CuelightError):
        return bool(result.files) and await cancellably(applying.is_absent, worktree, result)
    return False


async def _check_foundations(world: World, task: Task, worktree: OpenWorktree) -> None:
    """Raise unless the project's files have the work of each task that this one stands on."""
    obstacles = (rules.obstacle(task.identifier, under) for under in task.stands_on)
    if found := next(filter(None, obstacles), None):
        raise CuelightError("conflict", *found)
    rewritten: set[str] = set()
    for name in reversed([under.task for under in task.stands_on]):
        if under := await world.store.read(results.latest, name):
            theirs = OpenWorktree(under.worktree, worktree.env, world.home)
            is_its_own = rewritten.isdisjoint(under.result.files)  # A later one may have undone it.
            rewritten.update(under.result.files)
            if is_its_own and await _is_absent(theirs, under.result):
                message = f"{task.identifier} stands on {name}, whose work has gone from your files"
                raise CuelightError("conflict", message, f"Run `cuelight task apply {name}` again.")


async def _merge(world: World, task: Task, result: Result, worktree: OpenWorktree) -> None:
    try:
        await cancellably(applying.apply, worktree, result, access.journal_of(world, task.run))
    except CuelightError as error:
        if outage(error):
            raise
        hint, name = error.hint, task.identifier
        if isinstance(error, applying.MergeConflict):
            ways = [f"`cuelight task diff {name} | git apply --3way` lets you resolve them"]
            if not worktree.has_gone():
                ways.insert(0, f"`cuelight task update {name}` has its agent resolve them")
            hint = f"Commit what is uncommitted. Then {', or '.join(ways)}."
        message = f"{name} does not apply, so nothing was changed: {error}"
        raise CuelightError(error.code, message, hint) from None
