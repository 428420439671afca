"""The requests about workflows. A workflow is driven from outside, or by its own script."""

import shlex

from cuelight.engine.handlers import starting
from cuelight.engine.handlers.collecting import attending
from cuelight.engine.store import runs
from cuelight.language.templates import literal
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import Cancel, Forward, Refresh, SetStatus
from cuelight.protocol.records import ENDED
from cuelight.protocol.requests.tasks import CreateWorkflow, SetWorkflowState, ShowWorkflow
from cuelight.protocol.tasks import Workflow
from cuelight.services import Caller, Services
from cuelight.sessions.owners import owner_for
from cuelight.store import keys
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import tasks, workflows


async def create(request: CreateWorkflow, services: Services, caller: Caller) -> Workflow:
    # A script may be run again, since its steps are journaled.
    command = literal(shlex.join(request.script or ["true"]))
    stage = {"name": "script", "run": command, "idempotent": True, "timeout": "365d"}
    origin, run_id = request.origin, keys.new_id("r")
    snapshot = await starting.load(services, {"name": "workflow", "stages": [stage]}, origin)
    run = starting.new_run(
        services,
        run_id,
        snapshot if request.script else starting.with_stages(snapshot, ()),
        owner=await owner_for(services, caller, origin, request.owner),
        cwd=await starting.workspace(services, snapshot, origin, run_id),
        input=starting.checked_input(snapshot, None, origin.cwd, {}),
        user_config=origin.user_config,
        retry_of=request.resumes,
    )

    def record(tx: Transaction) -> Workflow:
        if not (run_id := keys.recall(tx.db, "run", request.key)):
            journal = workflows.get(tx.db, request.resumes).journal if request.resumes else run.id
            if request.resumes and not runs.summary(tx.db, request.resumes).ended_at:
                raise CuelightError("conflict", f"the workflow {request.resumes} has not ended")
            run_id = runs.create(tx, run, request.key)
            workflows.save(tx, workflows.StoredWorkflow(run_id, journal, request.max_parallel))
        return workflows.show(tx.db, run_id)

    if request.attended:
        caller.while_connected.enter_context(attending(services, run))
    workflow = await starting.submit_with(services, run, origin, record)
    if request.script:
        return workflow
    await services.runs.ask(Forward(workflow.id, Refresh()))  # Waits until it is running.
    return await services.store.read(workflows.show, workflow.id)


async def set_state(request: SetWorkflowState, services: Services, caller: Caller) -> Workflow:
    store = services.store
    run_id = (await store.read(workflows.get, request.run)).run_id
    if request.state in ("queued", "rejected"):
        raise CuelightError("usage", f"a workflow cannot be `{request.state}`")
    change = Forward(run_id, SetStatus(request.state, request.reason, request.key), revive=True)
    is_repeated = await store.read(keys.recall, "run", request.key) is not None
    if not (is_repeated or await services.runs.ask(change)):
        status = (await store.read(runs.summary, run_id)).status
        why = (
            f"has ended: it is {status}"
            if status in ENDED
            else "is run by a script, whose exit sets its state"
        )
        raise CuelightError("conflict", f"the workflow {run_id} {why}")
    if request.state == "cancelled":
        await cancel_steps(services, request.run)
    return await store.read(workflows.show, run_id)


async def show(request: ShowWorkflow, services: Services, caller: Caller) -> Workflow:
    return await services.store.read(workflows.show, request.run)


async def cancel_steps(services: Services, run_id: str) -> None:
    """Cancel a workflow's steps, unless a run that has resumed it now has them."""
    store = services.store
    workflow = await store.read(workflows.find, run_id)
    if workflow and not await store.read(workflows.is_resumed, workflow):
        for task in await store.read(tasks.steps, workflow.journal):
            await services.runs.ask(Forward(task.run, Cancel(), revive=True))
