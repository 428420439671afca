"""Requests that accept, reject and apply a task's result."""

from contextlib import suppress

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.engine.identity import identify
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.requests.tasks import Apply, Decide
from cuelight.protocol.tasks import Result, Task
from cuelight.services import Caller, Services
from cuelight.store.transaction import Transaction
from cuelight.tasks import access, rules
from cuelight.tasks.results import applying
from cuelight.tasks.store import results, tasks
from cuelight.tasks.worktrees.opened import OpenWorktree


def _result_in(task: Task, *states: str, needed_for: str) -> Result:
    """Return a task's result, or raise unless the task has one of these statuses."""
    if task.result is None or task.status not in states:
        message = f"{task.identifier} is {task.status}, and cannot be {needed_for}"
        raise CuelightError("conflict", message)
    return task.result


def _check_digest(task: Task, result: Result, seen: str | None) -> None:
    if seen and not result.digest.startswith(seen):
        message = f"the result of {task.identifier} is now {result.digest[:12]}, not that one"
        raise CuelightError("conflict", message, f"See `cuelight task diff {task.identifier}`.")


async def decide(request: Decide, services: Services, caller: Caller) -> Task:
    who = await identify(services, caller)

    def record(tx: Transaction) -> Task:
        task, decision = tasks.show(tx.db, request.task), request.decision
        result = _result_in(task, "candidate", "accepted", decision, needed_for=decision)
        _check_digest(task, result, request.digest)
        if result.decision != request.decision:
            decided = replace(result, decision=request.decision, reason=request.reason)
            tasks.decide(tx, task, decided, who.name)
        return tasks.show(tx.db, task.id)

    async with access.locked_task(services, request.task, request.origin):
        task = await services.store.write(record)
    return await access.with_later_edits(services, task, request.origin)


async def apply(request: Apply, services: Services, caller: Caller) -> Task:
    who = await identify(services, caller)
    async with access.locked_task(services, request.task, request.origin) as task:
        result = _result_in(task, "accepted", "applied", needed_for="applied until it is accepted")
        _check_digest(task, result, request.digest)
        worktree = await access.worktree_of(services, task, request.origin)
        is_due = not result.applied_at or (worktree and await _is_absent(worktree, result))
        if worktree and is_due:
            await _check_dependencies(services, task, worktree)
        if worktree and is_due and result.files:
            await _merge(services, task, result, worktree)
            await access.finish_apply(services, task.run, who.name)
        await services.store.write(access.record_applied, task.run, who.name)
        task = await services.store.read(tasks.show, task.id)
    return await access.with_later_edits(services, task, request.origin)


async def _is_absent(worktree: OpenWorktree, result: Result) -> bool:
    """Tell whether nothing of an applied result is in the files, as after a `git restore`."""
    with suppress(CuelightError):
        return bool(result.files) and await cancellably(applying.is_absent, worktree, result)
    return False


async def _check_dependencies(services: Services, task: Task, worktree: OpenWorktree) -> None:
    """Raise unless the project's files have the work of each task that this task stands on."""
    obstacles = (rules.why_not_applicable(task.identifier, under) for under in task.stands_on)
    if found := next(filter(None, obstacles), None):
        raise CuelightError("conflict", *found)
    rewritten: set[str] = set()
    for name in reversed([under.task for under in task.stands_on]):
        if under := await services.store.read(results.latest, name):
            theirs = OpenWorktree(under.worktree, worktree.env, services.home)
            is_its_own = rewritten.isdisjoint(under.result.files)  # A later task may undo it.
            rewritten.update(under.result.files)
            if is_its_own and await _is_absent(theirs, under.result):
                message = f"{task.identifier} stands on {name}, whose work has gone from your files"
                raise CuelightError("conflict", message, f"Run `cuelight task apply {name}` again.")


async def _merge(services: Services, task: Task, result: Result, worktree: OpenWorktree) -> None:
    try:
        await cancellably(applying.apply, worktree, result, access.journal_of(services, task.run))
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
