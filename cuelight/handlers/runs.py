"""Requests that show, cancel and retry runs."""

from sqlite3 import Connection
from typing import Any

from cuelight.actors.control import Caller
from cuelight.actors.roster import Forward
from cuelight.actors.run import Cancel, EndLoop, Retry
from cuelight.actors.world import World
from cuelight.drivers import processes
from cuelight.drivers.clock import on_the_machine
from cuelight.handlers import owners, resuming
from cuelight.handlers.desk import Desk, at_most
from cuelight.handlers.notices import hand_over, is_owner
from cuelight.protocol import codec, requests
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.names import session_name
from cuelight.protocol.records import ENDED, Run, RunSummary
from cuelight.protocol.requests import (
    BindRun,
    CancelRun,
    ListRuns,
    RetryRun,
    ShowRun,
    ShowSnapshot,
)
from cuelight.protocol.stored import StoredRun
from cuelight.rules import advice
from cuelight.store import children, keys, runs, sessions, stages, tasks, workflows
from cuelight.store.transaction import Transaction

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
    wanted = (request.status, request.limit, request.parent, request.offset)
    return await desk.world.store.read(runs.newest, *wanted)


async def cancel(request: CancelRun, desk: Desk, caller: Caller) -> Run:
    world = desk.world
    run, _ = await world.store.read(runs.load, request.run)
    had_leftovers = await end(world, run)
    if run.status in ENDED and run.status != "cancelled" and not had_leftovers:
        raise CuelightError("conflict", f"the run {run.id} has already ended: it is {run.status}")
    return await show(ShowRun(run.id), desk, caller)


async def end(world: World, run: StoredRun) -> bool:
    """Cancel a run, if it has not ended. End the panes and processes that it has left, if any."""
    await world.runs.ask(Forward(run.id, Cancel(), revive=True))
    async with at_most(_TO_STOP):
        await world.store.until(lambda db: runs.summary(db, run.id).ended_at, run=run.id)
    await cancel_steps(world, run.id)
    had_panes = await world.store.write(_close_panes, run.id)
    await tidied(world, run.id)
    if not (await world.store.read(runs.summary, run.id)).ended_at and run.definition.checkout:
        return False  # Its teardown is still at work, and ends them itself.
    since = on_the_machine(world.clock, run.started_at)
    return await processes.end_tree(None, run.mark, since) or had_panes


def _close_panes(tx: Transaction, run_id: str) -> bool:
    """Close the panes that a failed run has kept."""
    kept = [s for s in sessions.of_family(tx.db, run_id) if s.state != "exited" and not s.closing]
    for session in kept:
        sessions.close(tx, session.name)
    return bool(kept)


async def cancel_steps(world: World, run_id: str) -> None:
    if journal := await world.store.read(workflows.find, run_id):
        for task in await world.store.read(tasks.steps, journal.journal):
            await world.runs.ask(Forward(task.run, Cancel(), revive=True))


async def snapshot(request: ShowSnapshot, desk: Desk, caller: Caller) -> dict[str, Any]:
    run, _ = await desk.world.store.read(runs.load, request.run)
    frozen = run.snapshot
    own = {"run": run.id, "digest": run.fingerprint, "input": run.input, "entry": frozen.entry}
    return own | {
        "capabilities": frozen.capabilities,
        "pipelines": codec.convert(frozen.pipelines),
    }


async def end_loop(request: requests.EndLoop, desk: Desk, caller: Caller) -> Run:
    world = desk.world
    run = await world.store.read(runs.summary, request.run)
    if run.ended_at or not await world.runs.ask(Forward(run.id, EndLoop(request.stage))):
        which = f"the stage `{request.stage}`" if request.stage else "no stage"
        verb = "is not looping" if request.stage else "is looping"
        raise CuelightError("conflict", f"{which} {verb} in the run {run.id}")
    return await world.store.read(runs.show, run.id)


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
    if await world.store.read(workflows.find, run.id) and (run.ended_at or not executions):
        hint = "See `cuelight workflow -h` for `set-state` and `run --resume`."
        raise CuelightError("conflict", f"the run {run.id} is a workflow", hint)
    if run.status in ENDED:
        return await resuming.run_again(world, run, executions, request)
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
        session = session_name(run_id, stuck[0].name)
        hint = (
            f"Answer it with `cuelight session attach {session}`, and the run goes on. "
            f"To start the agent afresh, first run `cuelight session stop {session}`."
        )
        raise CuelightError("conflict", f"the agent of {run_id} is waiting at a dialog", hint)
    if stuck and all(execution.blocked_on == "question" for execution in stuck):
        hint = f"Next: {advice.for_run(run_id, 'blocked', stuck[0].reason)}."
        raise CuelightError("conflict", f"the run {run_id} is waiting for an answer", hint)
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
