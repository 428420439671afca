"""The request that makes a task."""

from collections.abc import Awaitable, Callable
from sqlite3 import Connection
from typing import Any

from msgspec.structs import replace

from cuelight.drivers.threads import in_thread
from cuelight.engine import agent_checks
from cuelight.engine.handlers import starting
from cuelight.engine.handlers.collecting import attending
from cuelight.engine.identity import identify
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.tasks import NewTask
from cuelight.protocol.tasks import Brief, StoredTask, Task
from cuelight.services import Caller, Services
from cuelight.sessions.owners import owner_for
from cuelight.store import keys
from cuelight.store.transaction import Transaction
from cuelight.tasks import access, rules
from cuelight.tasks.drafts import TaskDraft, TaskTemplate
from cuelight.tasks.store import contests, tasks, workflows

Addition = Callable[[Transaction, StoredTask], object]
"""Stores something of another feature's together with a new task."""


async def create(
    request: NewTask,
    services: Services,
    caller: Caller,
    prepare: Callable[[TaskDraft], Awaitable[Addition | None]] | None = None,
) -> Task:
    store, origin = services.store, request.origin
    brief = await store.read(_checked, request)
    if known := await store.read(_made_before, request, brief):
        return await store.read(tasks.show, known)
    template = await TaskTemplate.load(services, brief, origin, _settings(request))
    await _check_contest(services, request, brief)
    who = await identify(services, caller)
    parent = await store.read(tasks.served_by, who.run)
    if (depth := parent.depth + 1 if parent else 1) > (deepest := template.config.limits.depth):
        hint = "Do the work yourself, or ask your user to raise `limits.depth` in the config."
        raise CuelightError("forbidden", f"work may be delegated only {deepest} deep", hint)
    owner = await owner_for(services, caller, origin, request.owner)
    fields = {"origin": who.name, "depth": depth, "step": request.step, "batch": request.batch}
    task, run, *_ = await template.build(
        brief, rules.request_for(brief), in_place=request.in_place, **fields
    )
    task = replace(task, contest=request.contest.id if request.contest else None)
    run = replace(run, owner=owner, meta=request.meta)
    addition = await prepare(TaskDraft(task, run)) if prepare else None

    def record(tx: Transaction) -> Task:
        _check_stacking(tx.db, task)
        journal = workflows.get(tx.db, request.workflow).journal if request.workflow else None
        made = _made_before(tx.db, request, brief)
        if not made:
            contests.check_may_join(tx.db, task)
        made = made or tasks.create(tx, replace(task, workflow=journal), run, request.key)
        if addition and made == task.id:
            addition(tx, tasks.get(tx.db, made))
        return tasks.show(tx.db, made)

    if request.attended:
        caller.while_connected.enter_context(attending(services, run))
    return await starting.submit_with(services, run, access.origin_for(brief, origin), record)


async def _check_contest(services: Services, request: NewTask, brief: Brief) -> None:
    """Raise unless a task may be one of several, and every agent of its contest could start."""
    if (contest := request.contest) is None:
        return
    if brief.land:
        hint = (
            "Leave out --land. Then compare the results, and run "
            "`cuelight task accept TASK --land`."
        )
        raise CuelightError("usage", "--land would accept the work of every agent", hint)
    if brief.pr:
        hint = "Leave out --pr. Then compare the results, and run `cuelight task pr TASK` for one."
        raise CuelightError("usage", "--pr would publish the work of every agent", hint)
    if request.in_place:
        message = "several agents need a worktree each, and --in-place has none"
        raise CuelightError("usage", message)
    if request.step:
        raise CuelightError("usage", "a workflow's step is one task, so it has one agent")
    origin = request.origin
    for agent in dict.fromkeys(contest.agents):
        theirs = replace(brief, agent=agent)
        template = await TaskTemplate.load(services, theirs, origin, _settings(request))
        await in_thread(agent_checks.checked_environment, template.snapshot, origin, origin.cwd)


def _settings(request: NewTask) -> dict[str, Any]:
    """Return the settings that a request gives to the task's agent."""
    names = ("model", "permission_mode", "allow")
    given = {name: value for name in names if (value := getattr(request, name))}
    if given and request.brief.pipeline and not request.brief.agent:
        hint = "Set them on the pipeline's stages, or on its agents in .cuelight/config.yaml."
        raise CuelightError("usage", "--model, --permission-mode and --allow go with --agent", hint)
    return given


def _checked(db: Connection, request: NewTask) -> Brief:
    """Validate a request, and return its brief with other tasks named by their identifiers."""
    brief = request.brief
    if not brief.text.strip():
        raise CuelightError("usage", "the task is empty")
    if bool(request.workflow) != bool(request.step):
        raise CuelightError("usage", "--workflow and --step go together; give both")
    if request.in_place and (brief.on or brief.base):
        raise CuelightError("usage", "--on and --base need a worktree, and --in-place has none")
    if brief.land and brief.pr:
        raise CuelightError(
            "usage", "--land and --pr each say where the result goes; give only one"
        )
    if brief.on and brief.base:
        raise CuelightError(
            "usage", "--on and --base each say where the task starts; give only one"
        )
    after = tuple(tasks.get(db, other).identifier for other in brief.after)
    return replace(brief, after=after, on=brief.on and tasks.get(db, brief.on).identifier)


def _check_stacking(db: Connection, task: StoredTask) -> None:
    under = tasks.get(db, task.on) if task.on else None
    hint = f"To wait for it, use --after {task.on}."
    if under and under.worktree is None:
        raise CuelightError("usage", f"{task.on} works in place, and has no commit", hint)
    if under and under.project != task.project:
        raise CuelightError("usage", f"{task.on} belongs to {under.project}", hint)


def _made_before(db: Connection, request: NewTask, brief: Brief) -> str | None:
    """Return the id of the task that has this request's idempotency key or workflow step."""
    if (known := keys.recall(db, "task", request.key)) or not request.workflow:
        return known
    workflow = workflows.show(db, request.workflow)
    task = next((tasks.get(db, s.task) for s in workflow.steps if s.step == request.step), None)
    rules.check_step(workflow, task, brief)
    return task.id if task else None
