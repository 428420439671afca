"""Gives a task up: stops its run, rejects its result, and removes its worktree as it is."""

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.clock import machine_timestamp
from cuelight.engine.handlers import runs as run_handlers
from cuelight.engine.store import runs
from cuelight.log import log
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.requests import Origin
from cuelight.protocol.tasks import Task
from cuelight.services import Services
from cuelight.sessions.store import notices, sessions
from cuelight.store.transaction import Transaction
from cuelight.tasks import access, rules
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.store import contests, tasks
from cuelight.tasks.sweeping import can_remove, has_changes_since, remove_if_unused


async def discard(
    services: Services, task: Task, origin: Origin | None, by: str, *, winner: str | None = None
) -> str | None:
    """Discard a task that the caller has locked. If its worktree must stay, return why.

    Nobody has named a task that a `winner` has beaten, so a person's edits keep its worktree.
    """
    store, why = services.store, rules.why_beaten(winner) if winner else None

    def give_up(tx: Transaction) -> None:
        if (now := tasks.show(tx.db, task.id)).status == "landing":  # Its run has just completed.
            access.refuse(now, "discarded")
        if now.result and now.status in ("candidate", "accepted"):
            rejected = replace(now.result, decision="rejected", reason=why or "It was discarded.")
            tasks.decide(tx, now, rejected, by)
        if now.status == "failed" or winner:  # Nobody needs to hear of it any more.
            notices.collect(tx, now.run, notices.latest_seq(tx.db, now.run))
        sessions.release(tx, now.run, close=True)
        if not winner:  # A beaten task has had this event, with the winner's acceptance.
            tasks.log(tx, now, "discarded", by)

    await run_handlers.end(services, (await store.read(runs.load, task.run))[0])
    await store.write(give_up)
    await run_handlers.tidied(services, task.run)
    worktree = await access.worktree_of(services, task, origin)
    if worktree and worktree.record.state != "removed":
        if winner and await _may_have_edits(services, task, worktree):
            return "it has been edited since its run"
        return await remove_if_unused(services, worktree)
    return None


async def _may_have_edits(services: Services, task: Task, worktree: OpenWorktree) -> bool:
    """Tell whether the worktree of a task whose run has ended may hold a person's own edits."""
    if worktree.has_gone() or worktree.record.base is None:
        return False
    result = await services.store.read(tasks.result_of, task.run)
    if result or task.revision > 1:  # A later revision may have begun on top of such edits.
        return not (await cancellably(can_remove, worktree, result))[0]
    ended_at = (await services.store.read(runs.load, task.run))[0].ended_at
    since = machine_timestamp(services.clock, ended_at) if ended_at else 0
    return await cancellably(has_changes_since, worktree, since)


async def discard_beaten(
    services: Services, contest: str | None = None, origin: Origin | None = None
) -> None:
    """Discard the tasks whose rival has been accepted, in one contest or in all.

    A worktree that is in use or edited, or that cannot be removed, is left for `gc`.
    """
    store = services.store
    for task_id, winner in (await store.read(contests.due_discards, contest)).items():
        async with access.locked_task(services, task_id, origin) as task:
            if task_id not in await store.read(contests.due_discards, contest):
                continue
            try:
                by = await store.read(contests.chooser, task_id)
                await discard(services, task, origin, by, winner=winner)
            except (CuelightError, OSError) as error:
                if outage(error):
                    raise
                log.warning("a worktree was not removed", task=task.identifier, why=str(error))
            await store.write(contests.mark_discarded, task_id)
