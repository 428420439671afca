"""The request that makes a task."""

from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.caller import Caller, Identity
from cuelight.engine.handlers import starting
from cuelight.engine.identity import identify
from cuelight.engine.store import runs
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.tasks import NewTask
from cuelight.protocol.tasks import Brief, StoredTask, Task
from cuelight.services import Services
from cuelight.store import keys
from cuelight.store.transaction import Transaction
from cuelight.tasks.handlers.drafts import TaskTemplate
from cuelight.tasks.rules import request_for
from cuelight.tasks.store import tasks, workflows


async def new(request: NewTask, services: Services, caller: Caller) -> Task:
    store, origin = services.store, request.origin
    brief = await store.read(_checked, request)
    if known := await store.read(_made_before, request, brief):
        return await store.read(tasks.show, known)
    mould, who = await TaskTemplate.make(services, brief, origin), await identify(services, caller)
    if (depth := await store.read(_depth_below, who)) > (deepest := mould.config.limits.depth):
        raise CuelightError("forbidden", f"work may be delegated only {deepest} deep")
    task, run = await mould.cast(
        brief,
        caller,
        in_place=request.in_place,
        run={"input": request_for(brief), "owner": request.owner, "meta": request.meta},
        origin=who.name,
        depth=depth,
        step=request.step,
        batch=request.batch,
    )

    def create(tx: Transaction) -> Task:
        _check_stacking(tx.db, task)
        journal = workflows.get(tx.db, request.workflow).journal if request.workflow else None
        made = _made_before(tx.db, request, brief)
        made = made or tasks.create(tx, replace(task, workflow=journal), run, request.key)
        return tasks.show(tx.db, made)

    return await starting.admit_with(services, caller, run, request, create)


def _checked(db: Connection, request: NewTask) -> Brief:
    """Return the brief, with other tasks named by their identifiers."""
    brief = request.brief
    if not brief.text.strip():
        raise CuelightError("usage", "the task is empty")
    if bool(request.workflow) != bool(request.step):
        raise CuelightError("usage", "a workflow and a step's key go together")
    if request.in_place and (brief.on or brief.base):
        raise CuelightError("usage", "--on and --base need a worktree, and --in-place has none")
    if brief.on and brief.base:
        raise CuelightError("usage", "--on and --base each say where it starts; give only one")
    after = tuple(tasks.get(db, other).identifier for other in brief.after)
    return replace(brief, after=after, on=brief.on and tasks.get(db, brief.on).identifier)


def _check_stacking(db: Connection, task: StoredTask) -> None:
    under = tasks.get(db, task.on) if task.on else None
    if under and under.worktree is None:
        hint = f"To wait for it, use --after {under.identifier}."
        raise CuelightError("usage", f"{under.identifier} works in place, and has no commit", hint)
    if under and under.project != task.project:
        hint = f"To wait for it, use --after {under.identifier}."
        raise CuelightError("usage", f"{under.identifier} belongs to {under.project}", hint)


def _made_before(db: Connection, request: NewTask, brief: Brief) -> str | None:
    if known := keys.recall(db, "task", request.key):
        return known
    if request.workflow and request.step:
        task = workflows.journaled(db, request.workflow, request.step, brief)
        return task.id if task else None
    return None


def _depth_below(db: Connection, who: Identity) -> int:
    if who.execution is None:
        return 1
    run, _ = runs.load(db, who.execution.run_id)
    name = runs.summary(db, run.root).task
    return 1 + (tasks.get(db, name).depth if name else 0)
