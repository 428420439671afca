"""The requests that remove worktrees: `gc` and `task discard`."""

from msgspec.structs import replace

from cuelight.engine.handlers import runs as run_handlers
from cuelight.engine.identity import identify
from cuelight.engine.store import runs
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.tasks import Discard, Sweep
from cuelight.protocol.tasks import Sweeping, Task
from cuelight.services import Caller, Services
from cuelight.sessions.store import sessions
from cuelight.store.transaction import Transaction
from cuelight.tasks import access
from cuelight.tasks.store import tasks, worktrees
from cuelight.tasks.worktrees.sweeping import remove_if_unused, sweep_one


async def sweep(request: Sweep, services: Services, caller: Caller) -> list[Sweeping]:
    env = access.environment_of(request.origin)
    await access.follow_project(services, request.origin)
    paths = [record.path for record in await services.store.read(worktrees.existing)]
    found = [await sweep_one(services, path, env, dry_run=request.dry_run) for path in paths]
    return list(filter(None, found))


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

    async with access.locked_task(services, request.task, request.origin) as task:
        access.check_revision(task, request.revision)
        if await store.read(worktrees.is_a_source, task.worktree):
            message = f"other tasks' worktrees were made from that of {task.identifier}"
            raise CuelightError("conflict", message, "Discard those first; `task list` has them.")
        await run_handlers.end(services, (await store.read(runs.load, task.run))[0])
        await store.write(give_up, task.id)
        await run_handlers.tidied(services, task.run)
        worktree = await access.worktree_of(services, task, request.origin)
        is_there = worktree and worktree.record.state != "removed"
        if worktree and is_there and (needed := await remove_if_unused(services, worktree)):
            message = f"the worktree of {task.identifier} is kept, since {needed}"
            raise CuelightError("conflict", message, "Discard it again once that has ended.")
        return await store.read(tasks.show, task.id)
