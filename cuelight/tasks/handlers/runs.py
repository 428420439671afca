"""Requests about runs that may concern a worktree or a workflow too."""

from cuelight.caller import Caller
from cuelight.engine.handlers import runs
from cuelight.engine.handlers.collecting import attending
from cuelight.engine.handlers.starting import admit, load, plan
from cuelight.engine.store import records
from cuelight.engine.store import runs as run_store
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import Run
from cuelight.protocol.requests import parse_environ
from cuelight.protocol.requests.runs import CancelRun, RetryRun, StartRun
from cuelight.services import Services
from cuelight.store import keys
from cuelight.tasks.handlers import planning
from cuelight.tasks.handlers.workflows import cancel_steps
from cuelight.tasks.store import workflows


async def start(request: StartRun, services: Services, caller: Caller) -> Run:
    origin = request.origin
    if known := await services.store.read(keys.recall, "run", request.key):
        return await services.store.read(records.show, known)
    run = await plan(request, services, caller, await load(services, request))
    if request.worktree or run.definition.worktree:
        source = await planning.source_for(services, run, parse_environ(origin.environ))
        run = planning.in_a_worktree(run, source, services.home)
    if request.attended:
        caller.presence.enter_context(attending(services, run))
    return await admit(services, run, origin, request.key)


async def cancel(request: CancelRun, services: Services, caller: Caller) -> Run:
    """Cancel a run and, if it is a workflow, its steps."""
    try:
        return await runs.cancel(request, services, caller)
    finally:
        await cancel_steps(services, request.run)


async def retry(request: RetryRun, services: Services, caller: Caller) -> Run:
    """Retry a run, unless it is a workflow that has ended or has no script."""
    store = services.store
    is_repeated = await store.read(keys.recall, "run", request.key)
    workflow = await store.read(workflows.find, request.run)
    if workflow and not is_repeated:
        run, executions = await store.read(run_store.load, request.run)
        if run.ended_at or not executions:
            hint = "See `cuelight workflow -h` for `set-state` and `run --resume`."
            raise CuelightError("conflict", f"the run {run.id} is a workflow", hint)
    return await runs.retry(request, services, caller)
