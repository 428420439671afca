"""Requests about workflows. One is driven from outside, or by a script that is its only stage."""

import shlex

from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.handlers import admission
from cuelight.handlers.desk import Desk
from cuelight.handlers.runs import cancel_steps
from cuelight.protocol.delegation import CreateWorkflow, SetWorkflowState, ShowWorkflow
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import ENDED
from cuelight.protocol.requests import StartRun
from cuelight.protocol.stored import Halt
from cuelight.protocol.tasks import Workflow
from cuelight.rules.templates import literal
from cuelight.store import environments, keys, runs, workflows
from cuelight.store.transaction import Transaction
from cuelight.tasks.handlers import planning


async def create(request: CreateWorkflow, desk: Desk, caller: Caller) -> Workflow:
    # A script may be run again, since its steps are journaled.
    command = literal(shlex.join(request.script or ["true"]))
    stage = {"name": "script", "run": command, "idempotent": True, "timeout": "365d"}
    start = StartRun(
        pipeline={"name": "workflow", "stages": [stage]},
        origin=request.origin,
        key=request.key,
        owner=request.owner,
    )
    run = await admission.plan(start, desk, caller, await admission.load(desk, start))
    if not request.script:
        run = replace(planning.with_stages(run, ()), status="running")

    def record(tx: Transaction) -> Workflow:
        if not (run_id := keys.recall(tx.db, "run", request.key)):
            journal = workflows.get(tx.db, request.resumes).journal if request.resumes else run.id
            if request.resumes and not runs.summary(tx.db, request.resumes).ended_at:
                raise CuelightError("conflict", f"the workflow {request.resumes} has not ended")
            run_id = runs.create(tx, replace(run, retry_of=request.resumes), request.key)
            workflows.save(tx, workflows.Journal(run_id, journal, request.max_parallel))
        return workflows.show(tx.db, run_id)

    return await admission.admit_with(desk.world, caller, run, request, record)


async def set_state(request: SetWorkflowState, desk: Desk, caller: Caller) -> Workflow:
    def change(tx: Transaction) -> None:
        if keys.recall(tx.db, "run", request.key):
            return
        workflows.get(tx.db, request.run)
        run, _ = runs.load(tx.db, request.run)
        if request.state in ("queued", "rejected"):
            raise CuelightError("usage", f"a workflow cannot be `{request.state}`")
        if run.ended_at:
            raise CuelightError("conflict", f"the workflow {run.id} has ended: it is {run.status}")
        if run.definition.stages:
            raise CuelightError("conflict", f"the workflow {run.id} ends as its script does")
        if request.state != run.status:
            runs.advance(tx, run.id, (), Halt(request.state, request.reason), request.key)

    await desk.world.store.write(change)
    if request.state in ENDED:
        environments.remove(desk.world.home, request.run)
    if request.state == "cancelled":
        await cancel_steps(desk.world, request.run)
    return await show(ShowWorkflow(request.run), desk, caller)


async def show(request: ShowWorkflow, desk: Desk, caller: Caller) -> Workflow:
    return await desk.world.store.read(workflows.show, request.run)
