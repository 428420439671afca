"""Requests that remove worktrees: those that are no longer needed, and one that is given up."""

from collections.abc import Mapping
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.caller import Caller
from cuelight.drivers import processes
from cuelight.drivers.cancelling import cancellably
from cuelight.engine.handlers import runs as run_handlers
from cuelight.engine.identity import identify
from cuelight.engine.store import runs
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.tasks import Discard, Sweep
from cuelight.protocol.tasks import Result, Sweeping, Task
from cuelight.services import Services
from cuelight.sessions.store import sessions
from cuelight.store.transaction import Transaction
from cuelight.tasks.handlers import access
from cuelight.tasks.store import tasks, worktrees
from cuelight.tasks.worktrees import making, sweeping
from cuelight.tasks.worktrees.opened import OpenWorktree


async def sweep(request: Sweep, services: Services, caller: Caller) -> list[Sweeping]:
    env = access.environment_of(request.origin)
    await access.arrive(services, request.origin)
    paths = [record.path for record in await services.store.read(worktrees.standing)]
    found = [await sweep_one(services, path, env, dry_run=request.dry_run) for path in paths]
    return list(filter(None, found))


async def sweep_one(
    services: Services, path: str, env: Mapping[str, str], *, dry_run: bool = False
) -> Sweeping | None:
    """Remove a worktree if nothing would be lost. Return None if another request just has."""
    store = services.store
    # One that is plainly in use is not waited for, since its lock may be held for long.
    if claim := await store.read(_claim_on, path):
        return Sweeping(worktree=path, removed=False, reason=claim)
    async with access.lock_worktree(services, path):
        record = await store.read(worktrees.find, path)
        if record is None or record.state == "removed":
            return None
        worktree, result = OpenWorktree(record, env, services.home), await store.read(_result, path)
        try:
            is_spent, reason = await cancellably(sweeping.judge, worktree, result)
        except CuelightError as error:
            is_spent, reason = False, f"it cannot be read: {error}"
        claim = await store.read(_claim_on, path)
        if is_spent and not (claim or dry_run):
            claim = await _remove(services, worktree)
    return Sweeping(worktree=path, removed=is_spent and not claim, reason=claim or reason)


def _result(db: Connection, path: str) -> Result | None:
    task = tasks.of_worktree(db, path)
    return tasks.result_of(db, task.run) if task else None


def _claim_on(db: Connection, path: str) -> str | None:
    """Return why a worktree is needed, whatever its files are."""
    if user := worktrees.user_of(db, path):
        return f"{user} is at work in it"
    if worktrees.is_a_source(db, path):
        return "another worktree was made from it"
    if (task := tasks.of_worktree(db, path)) and (result := _result(db, path)):
        match tasks.status(db, task):
            case "candidate":
                return f"{task.identifier} waits for a decision"
            case "accepted" if result.files:
                return f"{task.identifier} waits for `task apply`"
    return None


async def _remove(services: Services, worktree: OpenWorktree) -> str | None:
    """Remove a worktree, unless a run has just taken it up. Then return that claim."""
    path = worktree.record.path

    def begin(tx: Transaction) -> str | None:
        if (claim := _claim_on(tx.db, path)) is None:
            worktrees.save(tx, replace(worktree.record, state="removing"))
        return claim

    if claim := await services.store.write(begin):
        return claim
    if sweeping.lock_of(worktree).exists():
        await processes.end_tree(None, sweeping.mark_of_exec(worktree), 0)
    await cancellably(making.remove, worktree)
    await services.store.write(worktrees.save, replace(worktree.record, state="removed"))
    return None


async def discard(request: Discard, services: Services, caller: Caller) -> Task:
    """Give a task up: stop its run, reject its result, and remove its worktree as it is."""
    store, who = services.store, await identify(services, caller)

    def give_up(tx: Transaction, task_id: str) -> None:
        task = tasks.show(tx.db, task_id)
        if task.result and task.status in ("candidate", "accepted"):
            rejected = replace(task.result, decision="rejected", reason="It was discarded.")
            tasks.decide(tx, task, rejected, who.name)
        sessions.release(tx, task.run, close=True)
        tasks.log(tx, task, "discarded", who.name)

    async with access.exclusively(services, request.task, request.origin) as task:
        access.check_revision(task, request.revision)
        if await store.read(worktrees.is_a_source, task.worktree):
            message = f"other tasks' worktrees were made from that of {task.identifier}"
            raise CuelightError("conflict", message, "Discard those first; `task list` has them.")
        await run_handlers.end(services, (await store.read(runs.load, task.run))[0])
        await store.write(give_up, task.id)
        await run_handlers.tidied(services, task.run)
        worktree = await access.worktree_of(services, task, request.origin)
        if (
            worktree
            and worktree.record.state != "removed"
            and (claim := await _remove(services, worktree))
        ):
            message = f"the worktree of {task.identifier} is kept, since {claim}"
            raise CuelightError("conflict", message, "Discard it again once that has ended.")
        return await store.read(tasks.show, task.id)
