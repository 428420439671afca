"""Requests that settle a task: accept, reject, apply or discard it, and sweep its worktree away."""

from contextlib import suppress

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.engine.identity import identify
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.requests.tasks import Apply, Decide, Discard, Sweep
from cuelight.protocol.stored import Identity
from cuelight.protocol.tasks import Decision, Result, Sweeping, Task
from cuelight.services import Caller, Services
from cuelight.store.transaction import Transaction
from cuelight.tasks import access, discarding, rules
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results import applying
from cuelight.tasks.store import results, tasks, worktrees
from cuelight.tasks.sweeping import sweep_one


def result_in(task: Task, states: tuple[str, ...], digest: str | None, verb: str) -> Result:
    """Return a task's result. Raise unless it has one of these `states`, and this `digest`."""
    name, result = task.identifier, task.result
    if result is None or task.status not in states:
        access.refuse(task, verb)
    if digest and not result.digest.startswith(digest):
        message = f"the result of {name} is now {result.digest[:12]}, not {digest[:12]}"
        raise CuelightError("conflict", message, f"See `cuelight task diff {name}`.")
    return result


def record_decision(
    tx: Transaction,
    task: Task,
    result: Result,
    decision: Decision,
    reason: str | None,
    who: Identity,
) -> None:
    """Store a decision, unless it has been made. The person's takes the place of an agent's."""
    if result.decision != decision or (who.is_person and result.decided_by != who.name):
        tasks.decide(tx, task, replace(result, decision=decision, reason=reason), who.name)


async def decide(request: Decide, services: Services, caller: Caller) -> Task:
    who = await identify(services, caller)

    def record(tx: Transaction) -> Task:
        task, decision = tasks.show(tx.db, request.task), request.decision
        further = ("landing", "landed") if decision == "accepted" else (decision,)
        result = result_in(task, ("candidate", "accepted", *further), request.digest, decision)
        record_decision(tx, task, result, decision, request.reason, who)
        return tasks.show(tx.db, task.id)

    async with access.locked_task(services, request.task, request.origin):
        task = await services.store.write(record)
    if task.contest:
        await discarding.discard_beaten(services, task.contest, request.origin)
    return await access.with_later_edits(services, task, request.origin)


async def apply(request: Apply, services: Services, caller: Caller) -> Task:
    who = await identify(services, caller)
    async with access.locked_task(services, request.task, request.origin) as task:
        verb = "applied" + " until it is accepted" * (task.status not in ("landing", "landed"))
        result = result_in(task, ("accepted", "applied"), request.digest, verb)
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


async def sweep(request: Sweep, services: Services, caller: Caller) -> list[Sweeping]:
    env = access.environment_of(request.origin)
    await access.follow_project(services, request.origin)
    paths = [record.path for record in await services.store.read(worktrees.existing)]
    found = [await sweep_one(services, path, env, dry_run=request.dry_run) for path in paths]
    return list(filter(None, found))


async def discard(request: Discard, services: Services, caller: Caller) -> Task:
    """Give a task up: stop its run, reject its result, and remove its worktree as it is."""
    store, who = services.store, await identify(services, caller)

    async with access.locked_task(services, request.task, request.origin) as task:
        access.check_revision(task, request.revision)
        if task.status == "landing":
            access.refuse(task, "discarded")
        if await store.read(worktrees.is_a_source, task.worktree):
            message = f"other tasks' worktrees were made from the worktree of {task.identifier}"
            raise CuelightError(
                "conflict",
                message,
                "Discard those tasks first. `cuelight task list --all` lists them.",
            )
        if needed := await discarding.discard(services, task, request.origin, who.name):
            message = f"the worktree of {task.identifier} is kept, since {needed}"
            raise CuelightError("conflict", message, "Discard it again once that has ended.")
        return await store.read(tasks.show, task.id)
