"""Gives a task up: stops its run, rejects its result, and removes its worktree as it is."""

from msgspec.structs import replace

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
from cuelight.tasks.store import contests, tasks
from cuelight.tasks.sweeping import remove_if_unused


async def discard(
    services: Services, task: Task, origin: Origin | None, by: str, *, winner: str | None = None
) -> str | None:
    """Discard a task that the caller has locked. If its worktree must stay, return why."""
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
        return await remove_if_unused(services, worktree)
    return None


async def discard_beaten(
    services: Services, contest: str | None = None, origin: Origin | None = None
) -> None:
    """Discard the tasks whose rival has been accepted, in one contest or in all.

    A worktree that is in use, or that cannot be removed, is left for `gc`.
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
