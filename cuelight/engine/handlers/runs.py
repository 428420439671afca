"""Serves the requests that show, cancel, retry, replay and bind runs."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from cuelight.drivers import processes
from cuelight.drivers.clock import machine_timestamp
from cuelight.engine.handlers.collecting import hand_over, is_owner
from cuelight.engine.handlers.starting import new_run, submit
from cuelight.engine.rules import resuming
from cuelight.engine.store import children, records, runs, stages
from cuelight.protocol import codec
from cuelight.protocol.definitions import stages_of
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.mail import Cancel, Forward, Retry, StopLooping
from cuelight.protocol.names import session_name
from cuelight.protocol.records import ENDED, Run, RunSummary
from cuelight.protocol.requests import runs as requests
from cuelight.protocol.stored import StoredRun, StoredStage
from cuelight.services import Caller, Services, at_most
from cuelight.sessions import owners
from cuelight.sessions.store import sessions
from cuelight.store import keys
from cuelight.store.states import awaited_questions
from cuelight.store.transaction import Transaction
from cuelight.wording import advice

_TO_STOP = 30.0
_TO_FOLLOW = 2.0
"""How long a parent may take to notice that its child goes on."""


async def tidied(services: Services, run_id: str) -> None:
    """Wait for the panes of a run that has ended to close."""
    if await services.store.read(sessions.are_closing, run_id):
        async with at_most(_TO_STOP):
            await services.store.until(lambda db: not sessions.are_closing(db, run_id), run=run_id)


async def show(request: requests.ShowRun, services: Services, caller: Caller) -> Run:
    run = await services.store.read(runs.summary, request.run)
    return await hand_over(services, run.id, collects=await is_owner(services, run, caller))


async def newest(
    request: requests.ListRuns, services: Services, caller: Caller
) -> list[RunSummary]:
    wanted = (request.status, request.limit, request.parent, request.offset, request.retry_of)
    return await services.store.read(runs.newest, *wanted)


async def cancel(request: requests.CancelRun, services: Services, caller: Caller) -> Run:
    run, _ = await services.store.read(runs.load, request.run)
    had_leftovers = await end(services, run)
    if run.status in ENDED and run.status != "cancelled" and not had_leftovers:
        raise CuelightError("conflict", f"the run {run.id} has already ended: it is {run.status}")
    return await show(requests.ShowRun(run.id), services, caller)


async def end(services: Services, run: StoredRun) -> bool:
    """Cancel a run, if it has not ended. End the panes and processes that it has left, if any."""
    await services.runs.ask(Forward(run.id, Cancel(), revive=True))
    async with at_most(_TO_STOP):
        await services.store.until(lambda db: runs.summary(db, run.id).ended_at, run=run.id)
    had_panes = await services.store.write(_close_panes, run.id)
    await tidied(services, run.id)
    if not (await services.store.read(runs.summary, run.id)).ended_at and run.definition.checkout:
        return False  # Its teardown is still at work, and ends them itself.
    since = machine_timestamp(services.clock, run.started_at)
    return await processes.end_tree(None, run.mark, since) or had_panes


def _close_panes(tx: Transaction, run_id: str) -> bool:
    """Close the panes that a failed run has kept."""
    kept = [s for s in sessions.of_family(tx.db, run_id) if s.state != "exited" and not s.closing]
    for session in kept:
        sessions.close(tx, session.name)
    return bool(kept)


async def snapshot(
    request: requests.ShowSnapshot, services: Services, caller: Caller
) -> dict[str, Any]:
    run, _ = await services.store.read(runs.load, request.run)
    frozen = run.snapshot
    own = {"run": run.id, "digest": run.fingerprint, "input": run.input, "entry": frozen.entry}
    return own | {
        "capabilities": frozen.capabilities,
        "pipelines": codec.convert(frozen.pipelines),
    }


async def end_loop(request: requests.EndLoop, services: Services, caller: Caller) -> Run:
    run = await services.store.read(runs.summary, request.run)
    if run.ended_at or not await services.runs.ask(Forward(run.id, StopLooping(request.stage))):
        which = f"the stage `{request.stage}`" if request.stage else "no stage"
        verb = "is not looping" if request.stage else "is looping"
        raise CuelightError("conflict", f"{which} {verb} in the run {run.id}")
    return await services.store.read(records.show, run.id)


async def bind(request: requests.BindRun, services: Services, caller: Caller) -> Run:
    await services.store.read(runs.summary, request.run)
    if (owner := await owners.owner_for(services, caller, request.origin, request.owner)) is None:
        raise CuelightError("usage", "this is not an agent's pane, so name the session to bind to")
    if (await services.store.read(sessions.get, owner)).state == "exited":
        raise CuelightError("conflict", f"the session `{owner}` has exited")
    await services.store.write(runs.bind, request.run, owner)
    return await services.store.read(records.show, request.run)


async def retry(request: requests.RetryRun, services: Services, caller: Caller) -> Run:
    """Give a blocked run another attempt, or start a new run that takes up an ended one."""
    if known := await services.store.read(keys.recall, "run", request.key):
        return await services.store.read(records.show, known)
    run, executions = await services.store.read(runs.load, request.run)
    if run.status in ENDED:
        return await run_again(services, run, executions, request)
    if request.stage:
        hint = f"Leave out --from, or first run `cuelight cancel {run.id}`."
        raise CuelightError("conflict", f"the run {run.id} has not ended", hint)
    if run.status != "blocked":
        hint = "Only a run that is blocked or has ended can be retried."
        raise CuelightError("conflict", f"the run {run.id} is not blocked, and has not ended", hint)
    await _unblock(services, run.id, request.key)
    return await services.store.read(records.show, run.id)


async def _unblock(services: Services, run_id: str, key: str) -> None:
    """Retry a blocked run, and first any children that block it."""
    executions = await services.store.read(stages.of_run, run_id)
    stuck = [execution for execution in executions if execution.status in ("blocked", "lost")]
    if stuck and all(execution.blocked_on == "dialog" for execution in stuck):
        session = session_name(run_id, stuck[0].name)
        hint = (
            f"Answer it with `cuelight session attach {session}`, and the run goes on. "
            f"To start the agent afresh, first run `cuelight session stop {session}`."
        )
        raise CuelightError("conflict", f"the agent of {run_id} is waiting at a dialog", hint)
    if stuck and all(each.blocked_on in ("question", "permission") for each in stuck):
        awaited = await services.store.read(awaited_questions, run_id)
        hint = f"Next: {advice.for_run(run_id, 'blocked', awaited)}."
        raise CuelightError("conflict", f"the run {run_id} is waiting for an answer", hint)
    parents = [execution for execution in stuck if execution.blocked_on == "child"]
    for execution in parents:
        theirs = await services.store.read(children.unfinished, run_id, execution.number)
        for child in (child for child, status in theirs.items() if status == "blocked"):
            await _unblock(services, child, f"{key} {child}")
    await services.runs.ask(Forward(run_id, Retry(key), revive=True))
    if parents:
        async with at_most(_TO_FOLLOW):
            await services.store.until(
                lambda db: runs.summary(db, run_id).status != "blocked", run=run_id
            )


async def run_again(
    services: Services,
    run: StoredRun,
    executions: Sequence[StoredStage],
    request: requests.RetryRun,
) -> Run:
    """Start a run that keeps an ended run's results up to the stage from which it retries."""
    pipeline, name = run.definition, request.stage
    if name is None and run.status == "completed":
        hint = "Say which stage to start from with --from."
        raise CuelightError("conflict", f"the run {run.id} completed", hint)
    if name:
        start = resuming.place_of(pipeline, name)
    else:
        start = resuming.where_it_stopped(run.stage, executions)
    if start is None:
        names = [stage.name for stage in stages_of(pipeline)]
        message = f"there is no stage `{name}`{suggest(name or '', names)}"
        raise CuelightError("usage", message, f"The stages are: {', '.join(names)}.")
    again = replace(
        repeat_of(services, run), resumption=resuming.resumption(run, executions, start)
    )
    return await submit(services, again, request.origin, request.key)


async def replay(request: requests.ReplayRun, services: Services, caller: Caller) -> Run:
    run, _ = await services.store.read(runs.load, request.run)
    return await submit(services, repeat_of(services, run), request.origin, request.key)


def repeat_of(services: Services, run: StoredRun) -> StoredRun:
    """Build a new run with the pipeline, input and folder that `run` began with."""
    if run.task:
        hint = f"Try `cuelight task revise {run.task} TEXT`."
        raise CuelightError("conflict", f"the run {run.id} belongs to the task {run.task}", hint)
    kept = ("owner", "cwd", "conversation", "input", "meta", "user_config")
    fields = {name: getattr(run, name) for name in kept}
    again = new_run(services, keys.new_id("r"), run.snapshot, retry_of=run.id, **fields)
    return replace(again, deepest=run.deepest - run.depth)
