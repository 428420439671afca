"""Requests that show, cancel and retry runs."""

from sqlite3 import Connection

from cuelight.actors.control import Caller
from cuelight.actors.roster import Forward
from cuelight.actors.run import Cancel, Retry
from cuelight.actors.world import World
from cuelight.drivers import processes
from cuelight.handlers import admission, owners
from cuelight.handlers.desk import Desk, at_most
from cuelight.handlers.notices import hand_over, is_owner
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import ENDED, Run, RunSummary
from cuelight.protocol.requests import (
    BindRun,
    CancelRun,
    ListRuns,
    RetryRun,
    ShowRun,
)
from cuelight.store import children, keys, runs, sessions, stages

_TO_STOP = 30.0
_TO_FOLLOW = 2.0
"""How long a parent may take to notice that its child goes on."""


async def tidied(world: World, run_id: str) -> None:
    """Wait for the panes of a run that has ended to close."""

    def closed(db: Connection) -> bool:
        return not any(session.closing for session in sessions.of_run(db, run_id))

    async with at_most(_TO_STOP):
        await world.store.until(closed, run=run_id)


async def show(request: ShowRun, desk: Desk, caller: Caller) -> Run:
    run = await desk.world.store.read(runs.summary, request.run)
    return await hand_over(desk.world, run.id, collects=await is_owner(desk.world, run, caller))


async def newest(request: ListRuns, desk: Desk, caller: Caller) -> list[RunSummary]:
    return await desk.world.store.read(runs.newest, request.status, request.limit, request.parent)


async def cancel(request: CancelRun, desk: Desk, caller: Caller) -> Run:
    world = desk.world
    run, _ = await world.store.read(runs.load, request.run)
    if run.status in ENDED and run.status != "cancelled":
        raise CuelightError("conflict", f"the run {run.id} has already ended: it is {run.status}")
    await world.runs.ask(Forward(run.id, Cancel(), revive=True))
    async with at_most(_TO_STOP):
        await world.store.until(lambda db: runs.summary(db, run.id).ended_at, run=run.id)
    await tidied(world, run.id)
    await processes.end_tree(None, run.mark, run.started_at.timestamp())  # What stages left behind.
    return await show(ShowRun(run.id), desk, caller)


async def bind(request: BindRun, desk: Desk, caller: Caller) -> Run:
    world = desk.world
    await world.store.read(runs.summary, request.run)
    if (owner := await owners.owner_for(world, caller, request.origin, request.owner)) is None:
        raise CuelightError("usage", "this is not an agent's pane, so name the session to bind to")
    if (await world.store.read(sessions.get, owner)).state == "exited":
        raise CuelightError("conflict", f"the session `{owner}` has exited")
    await world.store.write(runs.bind, request.run, owner)
    return await world.store.read(runs.show, request.run)


async def retry(request: RetryRun, desk: Desk, caller: Caller) -> Run:
    """A blocked run gets another attempt. One that has ended stays as it is, and gets a new run."""
    world = desk.world
    if known := await world.store.read(keys.recall, "run", request.key):
        return await world.store.read(runs.show, known)
    run, executions = await world.store.read(runs.load, request.run)
    if run.status in ENDED:
        return await admission.run_again(world, run, executions, request)
    if request.stage:
        hint = f"Leave out --from, or first run `cuelight cancel {run.id}`."
        raise CuelightError("conflict", f"the run {run.id} has not ended", hint)
    if run.status != "blocked":
        raise CuelightError("conflict", f"the run {run.id} is not blocked, and has not ended")
    await _unblock(world, run.id, request.key)
    return await world.store.read(runs.show, run.id)


async def _unblock(world: World, run_id: str, key: str) -> None:
    """A run that is blocked by its children is retried in them."""
    executions = await world.store.read(stages.of_run, run_id)
    stuck = [execution for execution in executions if execution.status in ("blocked", "lost")]
    if stuck and all(execution.blocked_on == "dialog" for execution in stuck):
        session = f"{run_id}-{stuck[0].name}"
        hint = (
            f"Answer it with `cuelight session attach {session}`, and the run goes on. "
            f"To start the agent afresh, first run `cuelight session stop {session}`."
        )
        raise CuelightError("conflict", f"the agent of {run_id} is waiting at a dialog", hint)
    parents = [execution for execution in stuck if execution.blocked_on == "child"]
    for execution in parents:
        theirs = await world.store.read(children.unfinished, run_id, execution.number)
        for child in (child for child, status in theirs.items() if status == "blocked"):
            await _unblock(world, child, f"{key} {child}")
    await world.runs.ask(Forward(run_id, Retry(key), revive=True))
    if parents:
        async with at_most(_TO_FOLLOW):
            await world.store.until(
                lambda db: runs.summary(db, run_id).status != "blocked", run=run_id
            )
