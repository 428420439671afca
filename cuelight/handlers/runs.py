"""Requests that start, show, cancel and retry runs."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.actors import inbox
from cuelight.actors.control import Caller
from cuelight.actors.roster import Forward, Wake
from cuelight.actors.run import Cancel, Retry
from cuelight.actors.world import World
from cuelight.drivers import processes
from cuelight.handlers import owners
from cuelight.handlers.desk import Desk, at_most, project_of
from cuelight.panes.launch import check_installed
from cuelight.protocol.definitions import AgentWork, Pipeline, stages_of
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.records import ENDED, Run, RunSummary
from cuelight.protocol.requests import (
    BindRun,
    CancelRun,
    ListRuns,
    Origin,
    RetryRun,
    ShowRun,
    StartRun,
    parse_environ,
)
from cuelight.protocol.stored import StoredRun, StoredStage
from cuelight.rules import progress
from cuelight.store import environments, keys, notices, runs, sessions

_TO_STOP = 30.0


async def start(request: StartRun, desk: Desk, caller: Caller) -> Run:
    world, origin = desk.world, request.origin
    if known := await world.store.read(keys.recall, "run", request.key):
        return await world.store.read(runs.show, known)
    pipeline = await asyncio.to_thread(project_of(origin).load, request.pipeline)
    _check_agents(pipeline, origin.cwd, origin)
    owner = await owners.owner_for(world, caller, origin, request.owner)
    run = StoredRun(
        id=keys.new_id("r"),
        pipeline=pipeline.name,
        status="queued",
        owner=owner,
        cwd=origin.cwd,
        input=request.input,
        meta=request.meta,
        snapshot=pipeline,
        user_config=origin.user_config,
        started_at=world.clock.now(),
    )
    if request.attended:
        caller.presence.enter_context(attending(world, run))
    return await _admit(world, run, origin, request.key)


def _check_agents(pipeline: Pipeline, cwd: str, origin: Origin) -> None:
    env = parse_environ(origin.environ)
    for agent in {s.work.agent for s in stages_of(pipeline) if isinstance(s.work, AgentWork)}:
        check_installed(agent, cwd, env)


async def _admit(
    world: World, run: StoredRun, origin: Origin, key: str, carried: Sequence[StoredStage] = ()
) -> Run:
    await asyncio.to_thread(environments.save, world.home, run.id, origin.environ)
    run_id = await world.store.write(runs.create, run, key, carried)
    if run_id != run.id:
        environments.remove(world.home, run.id)
    return await world.store.read(runs.show, run_id)


@contextmanager
def attending(world: World, run: RunSummary) -> Iterator[None]:
    """Hold back a run's notices while a caller waits to collect its result."""
    world.attended[run.id] += 1
    try:
        yield
    finally:
        world.attended.subtract([run.id])
        if not world.attended[run.id]:
            del world.attended[run.id]
        for name in filter(None, (run.owner, inbox.NAME)):
            world.notifiers.tell(Wake(name))


async def hand_over(world: World, run_id: str, *, collects: bool) -> Run:
    """A run's record. If the caller `collects`, no notice need tell the owner the same."""
    run = await world.store.read(runs.show, run_id)
    if not collects or all(notice.delivered or notice.collected for notice in run.notices):
        return run
    await world.store.write(notices.collect, run_id, run.notices[-1].seq)
    current = await world.store.read(notices.of_run, run_id)
    return replace(run, notices=current[: len(run.notices)])


async def is_owner(world: World, run: RunSummary, caller: Caller) -> bool:
    return run.owner is not None and run.owner == await owners.session_of(world, caller)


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
    return await desk.world.store.read(runs.newest, request.status, request.limit)


async def cancel(request: CancelRun, desk: Desk, caller: Caller) -> Run:
    world = desk.world
    run = await world.store.read(runs.summary, request.run)
    if run.status in ENDED and run.status != "cancelled":
        raise CuelightError("conflict", f"the run {run.id} has already ended: it is {run.status}")
    await world.runs.ask(Forward(run.id, Cancel(), revive=True))
    async with at_most(_TO_STOP):
        await world.store.until(lambda db: runs.summary(db, run.id).ended_at, run=run.id)
    await tidied(world, run.id)
    await processes.end_tree(None, run.id, run.started_at.timestamp())  # Earlier stages' leftovers.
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
        return await _run_again(world, run, executions, request)
    if request.stage:
        hint = f"Leave out --from, or first run `cuelight cancel {run.id}`."
        raise CuelightError("conflict", f"the run {run.id} has not ended", hint)
    if executions and (last := executions[-1]).blocked_on == "dialog":
        session = f"{run.id}-{last.name}"
        hint = (
            f"Answer it with `cuelight session attach {session}`, and the run goes on. "
            f"To start the agent afresh, first run `cuelight session stop {session}`."
        )
        raise CuelightError("conflict", f"the agent of {run.id} is waiting at a dialog", hint)
    if not await world.runs.ask(Forward(run.id, Retry(request.key), revive=True)):
        raise CuelightError("conflict", f"the run {run.id} is not blocked, and has not ended")
    return await world.store.read(runs.show, run.id)


async def _run_again(
    world: World, run: StoredRun, executions: Sequence[StoredStage], request: RetryRun
) -> Run:
    names = [stage.name for stage in stages_of(run.snapshot)]
    if request.stage is None and run.status == "completed":
        hint = "Say which stage to start from with --from."
        raise CuelightError("conflict", f"the run {run.id} completed", hint)
    stage = request.stage or (
        progress.where_to_retry(run.snapshot, executions[-1]) if executions else names[0]
    )
    if stage not in names:
        message = f"there is no stage `{stage}`{suggest(stage, names)}"
        raise CuelightError("usage", message, f"The stages are: {', '.join(names)}.")
    _check_agents(run.snapshot, run.cwd, request.origin)
    now = world.clock.now()
    again = replace(run, id=keys.new_id("r"), status="queued", retry_of=run.id, started_at=now)
    again = replace(again, stage=None, reason=None, ended_at=None)
    carried = progress.carry_over(again, executions, stage, now)
    return await _admit(world, again, request.origin, request.key, carried)
