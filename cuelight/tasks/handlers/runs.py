"""Starts, cancels and retries runs, adding to the engine what worktrees and workflows need."""

import os

from msgspec.structs import replace

from cuelight.engine.handlers import runs, starting
from cuelight.engine.handlers.collecting import attending
from cuelight.engine.store import records
from cuelight.engine.store import runs as run_store
from cuelight.protocol.errors import CuelightError, Fault
from cuelight.protocol.records import Run
from cuelight.protocol.requests.runs import CancelRun, RetryRun, StartRun
from cuelight.services import Caller, Services
from cuelight.sessions.owners import owner_for
from cuelight.store import keys
from cuelight.tasks.handlers.workflows import cancel_steps
from cuelight.tasks.store import workflows
from cuelight.tasks.worktrees import planning


async def start(request: StartRun, services: Services, caller: Caller) -> Run:
    origin, given, url = request.origin, request.input, request.repo_url
    if request.key and (known := await services.store.read(keys.recall, "run", request.key)):
        return await services.store.read(records.show, known)
    snapshot = await starting.load(
        services, request.pipeline, origin, request.provider, request.grant
    )
    if snapshot.pipeline.pr:
        words = "`pr` has no effect on a run; `cuelight task new --pipeline` opens a pull request"
        warning = Fault(snapshot.pipeline.name, None, words)
        snapshot = replace(snapshot, warnings=(*snapshot.warnings, warning))
    if isinstance(given, dict) and snapshot.repository_key in given:
        url = url or str((given := dict(given)).pop(snapshot.repository_key) or "")
    run_id, cwd = keys.new_id("r"), os.path.abspath(os.path.join(origin.cwd, request.repo or ""))
    given = starting.checked_input(snapshot, given, cwd, request.fields)
    owner = await owner_for(services, caller, origin, request.owner)
    if not request.repo:
        cwd = await starting.workspace(services, snapshot, origin, run_id, url)
    elif not os.path.isdir(cwd):
        raise CuelightError("usage", f"there is no folder `{request.repo}`")
    if request.worktree or snapshot.pipeline.worktree:
        source = await planning.source_for(services, snapshot, cwd, origin)
        snapshot, cwd = planning.in_a_worktree(snapshot, cwd, run_id, source, services.home)
    run = starting.new_run(
        services,
        run_id,
        replace(snapshot, anonymize=True) if request.anonymize else snapshot,
        cwd=cwd,
        user_config=origin.user_config,
        input=given,
        owner=owner,
        meta=request.meta,
        conversation=request.conversation,
    )
    if request.attended:
        caller.while_connected.enter_context(attending(services, run))
    return await starting.submit(services, run, origin, request.key)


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
            hint = (
                f"Use `cuelight workflow set-state {run.id} running` if it is blocked, or "
                f"`cuelight workflow run SCRIPT --resume {run.id}` if it has ended."
            )
            raise CuelightError(
                "conflict", f"the run {run.id} is a workflow, and cannot be retried", hint
            )
    return await runs.retry(request, services, caller)
