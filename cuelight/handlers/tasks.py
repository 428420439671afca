"""Requests that make tasks, and that decide on their results."""

import os
from collections.abc import Sequence
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.agents import TERMS
from cuelight.drivers import worktrees as git
from cuelight.drivers.threads import in_thread
from cuelight.formats.project import Project
from cuelight.handlers import admission, isolation, resuming
from cuelight.handlers.desk import Desk
from cuelight.handlers.drafts import Mould
from cuelight.handlers.identity import Identity, identify
from cuelight.handlers.notices import hand_over, is_owner
from cuelight.protocol import delegation
from cuelight.protocol.definitions import Stage
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import Brief, Result, Task
from cuelight.rules import inputs
from cuelight.store import keys, runs, sessions, tasks, workflows, worktrees
from cuelight.store.access import Store
from cuelight.store.transaction import Transaction

_SENT_BACK = "Sent back: "


async def new(request: delegation.NewTask, desk: Desk, caller: Caller) -> Task:
    world, store, origin = desk.world, desk.world.store, request.origin
    brief = await store.read(_checked, request)
    if known := await store.read(_made_before, request, brief):
        return await store.read(tasks.show, known)
    mould, who = await Mould.make(desk, brief, origin), await identify(world, caller)
    if (depth := await store.read(_depth_below, who)) > (deepest := mould.config.limits.depth):
        raise CuelightError("forbidden", f"work may be delegated only {deepest} deep")
    task, run = await mould.cast(
        brief,
        caller,
        in_place=request.in_place,
        run={"input": _words(brief), "owner": request.owner, "meta": request.meta},
        origin=who.name,
        depth=depth,
        step=request.step,
        batch=request.batch,
    )

    def create(tx: Transaction) -> Task:
        journal = workflows.get(tx.db, request.workflow).journal if request.workflow else None
        made = _made_before(tx.db, request, brief)
        made = made or tasks.create(tx, replace(task, workflow=journal), run, request.key)
        return tasks.show(tx.db, made)

    return await admission.admit_with(world, caller, run, request, create)


def _checked(db: Connection, request: delegation.NewTask) -> Brief:
    brief = request.brief
    if not brief.text.strip():
        raise CuelightError("usage", "the task is empty")
    if bool(request.workflow) != bool(request.step):
        raise CuelightError("usage", "a workflow and a step's key go together")
    return replace(brief, after=tuple(tasks.get(db, other).identifier for other in brief.after))


def _made_before(db: Connection, request: delegation.NewTask, brief: Brief) -> str | None:
    if known := keys.recall(db, "task", request.key):
        return known
    if request.workflow and request.step:
        return (
            task.id
            if (task := workflows.journaled(db, request.workflow, request.step, brief))
            else None
        )
    return None


def _depth_below(db: Connection, who: Identity) -> int:
    if who.execution is None:
        return 1
    run, _ = runs.load(db, who.execution.run_id)
    name = runs.summary(db, run.root).task
    return 1 + (tasks.get(db, name).depth if name else 0)


def _words(brief: Brief, revisions: Sequence[str] = ()) -> str:
    criteria = "".join(f"\n- {criterion}" for criterion in brief.criteria)
    parts = [brief.text, f"It is done when:{criteria}" if criteria else ""]
    parts += [
        f"An earlier try is in the workspace, and was sent back: {text}" for text in revisions
    ]
    return "\n\n".join(filter(None, parts))


async def show(request: delegation.ShowTask, desk: Desk, caller: Caller) -> Task:
    world = desk.world
    run = await world.store.read(lambda db: runs.summary(db, tasks.get(db, request.task).run))
    await hand_over(world, run.id, collects=await is_owner(world, run, caller))
    return await world.store.read(tasks.show, request.task)


async def newest(request: delegation.ListTasks, desk: Desk, caller: Caller) -> list[Task]:
    project = request.project and Project(request.project, "", TERMS).root
    return await desk.world.store.read(tasks.newest, replace(request, project=project))


async def patch(request: delegation.ShowPatch, desk: Desk, caller: Caller) -> bytes:
    task = await desk.world.store.read(tasks.show, request.task)
    wanted = request.revision or task.revision
    if (result := next((r for r in task.results if r.revision == wanted), None)) is None:
        raise CuelightError("conflict", f"revision {wanted} of {task.identifier} has no result")
    return await desk.world.store.read(tasks.patch_of, result.run)


def _result_in(task: Task, *states: str, needed_for: str) -> Result:
    if task.result is None or task.status not in states:
        raise CuelightError(
            "conflict", f"{task.identifier} is {task.status}, and cannot be {needed_for}"
        )
    return task.result


async def decide(request: delegation.Decide, desk: Desk, caller: Caller) -> Task:
    who = await identify(desk.world, caller)

    def record(tx: Transaction) -> Task:
        task = tasks.show(tx.db, request.task)
        result = _result_in(
            task, "candidate", "accepted", request.decision, needed_for=request.decision
        )
        if request.digest and not result.digest.startswith(request.digest):
            message = f"the result of {task.identifier} is now {result.digest[:12]}, not that one"
            raise CuelightError("conflict", message, f"See `cuelight task diff {task.identifier}`.")
        if who.execution and runs.load(tx.db, who.execution.run_id)[0].root == task.run:
            raise CuelightError("forbidden", "an agent cannot decide on its own work")
        if result.decision != request.decision:
            decided = replace(result, decision=request.decision, reason=request.reason)
            tasks.decide(tx, task, decided, who.name)
        return tasks.show(tx.db, task.id)

    return await desk.world.store.write(record)


async def revise(request: delegation.Revise, desk: Desk, caller: Caller) -> Task:
    """The work goes on in the same worktree, and the earlier result is kept."""
    world, store = desk.world, desk.world.store
    if known := await store.read(keys.recall, "task", request.key):
        return await store.read(tasks.show, known)
    task, who = await store.read(tasks.show, request.task), await identify(world, caller)
    if task.status not in ("candidate", "accepted", "rejected", "done", "failed", "cancelled"):
        raise CuelightError(
            "conflict", f"{task.identifier} is {task.status}, and cannot be revised"
        )
    if not request.text.strip():
        raise CuelightError("usage", "say what should be different")
    kept = await store.read(worktrees.find, task.worktree) if task.worktree else None
    if kept and (kept.removed or git.has_gone(kept.path)):
        message = f"the worktree of {task.identifier} has been removed"
        raise CuelightError("conflict", message, "Make a new task. Its results are kept.")
    earlier, _ = await store.read(runs.load, task.run)
    asked = [
        c.text.removeprefix(_SENT_BACK) for c in task.comments if c.text.startswith(_SENT_BACK)
    ]
    given = inputs.complete(
        earlier.definition, _words(task, [*asked, request.text]), {}, os.path.exists
    )
    run = replace(resuming.afresh(world, replace(earlier, task=None)), input=given)
    if task.agent and (checkout := isolation.checkout_of(run)):  # Its set-up may have been mended.
        needs = (
            await in_thread(Project(run.snapshot.project, run.user_config, TERMS).config)
        ).isolation
        first = Stage(name="worktree", work=isolation.equipped(checkout, run, needs))
        run = isolation.with_stages(run, (first, *run.definition.stages[1:]))

    def create(tx: Transaction) -> Task:
        if (stored := tasks.get(tx.db, task.id)).run != task.run:
            raise CuelightError("conflict", f"{task.identifier} has just been revised by another")
        keys.remember(tx, "task", request.key, task.id)
        if (result := tasks.result_of(tx.db, task.run)) and result.decision != "rejected":
            tasks.decide(
                tx, task, replace(result, decision="revised", reason=request.text), who.name
            )
        sessions.release(tx, task.run, close=True)  # Two agents must not share a worktree.
        tasks.comment(tx, stored, _SENT_BACK + request.text, who.name, None)
        tasks.start(tx, replace(stored, revision=stored.revision + 1), run)
        return tasks.show(tx.db, task.id)

    return await admission.admit_with(world, caller, run, request, create)


async def apply(request: delegation.Apply, desk: Desk, caller: Caller) -> Task:
    store, who = desk.world.store, await identify(desk.world, caller)
    async with desk.applying:
        task = await store.read(tasks.show, request.task)
        result = _result_in(task, "accepted", "applied", needed_for="applied until it is accepted")
        if result.applied_at:
            return task
        if result.files and (record := await store.read(worktrees.find, task.worktree or "")):
            await _bring_in(store, task, result, record.source)

        def note(tx: Transaction) -> Task:
            tasks.save_result(tx, task, replace(result, applied_at=tx.now))
            tasks.log(tx, task, "applied", who.name)
            return tasks.show(tx.db, task.id)

        return await store.write(note)


async def _bring_in(store: Store, task: Task, result: Result, folder: str) -> None:
    """The intent is stored first, so that after a crash a patch that is in place is no conflict."""
    if not (was_begun := bool(await store.read(keys.recall, "apply", task.run))):
        await store.write(keys.remember, "apply", task.run, task.id)
    patch = await store.read(tasks.patch_of, task.run)
    try:
        await in_thread(git.apply, folder, patch, result.files, may_be_in=was_begun)
    except CuelightError as error:
        await store.write(keys.forget, "apply", task.run)
        message = f"the patch does not apply, so nothing was changed:\n{error}"
        merge = f"`cuelight task diff {task.identifier} | git apply --3way`"
        hint = f"Merge it yourself with {merge}, or `revise` or `reject` it."
        raise CuelightError(error.code, message, hint) from None
