"""The requests that start a task's next revision: revise, update and reseal."""

import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.agents import TRAITS
from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.threads import in_thread
from cuelight.engine.handlers import starting
from cuelight.engine.handlers.collecting import attending
from cuelight.engine.handlers.runs import repeat_of
from cuelight.engine.identity import identify
from cuelight.engine.rules.resuming import resumption
from cuelight.engine.store import runs
from cuelight.formats.project import Project
from cuelight.language import inputs
from cuelight.protocol.changes import TaskRevised
from cuelight.protocol.definitions import Base, Checkout, Group, Incoming, Isolation, Seal, Stage
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.tasks import Reseal, Revise, Update
from cuelight.protocol.stored import Identity, Level, StoredRun, StoredStage
from cuelight.protocol.tasks import Result, Task
from cuelight.services import Caller, Services
from cuelight.sessions.store import sessions
from cuelight.store import keys
from cuelight.store.transaction import Transaction
from cuelight.tasks import access, rules
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results import bases, diffs
from cuelight.tasks.store import comments, results, tasks
from cuelight.tasks.worktrees import planning, updating
from cuelight.wording.review import counted

_REVISABLE = ("candidate", "accepted", "rejected", "done", "failed", "cancelled")


class RevisionPlan(NamedTuple):
    run: StoredRun
    reason: str
    """Why the previous result was set aside."""
    instruction: str | None = None
    """What every later revision is told too."""
    comments: tuple[int, ...] = ()
    """The ids of the comments that this revision alone is told."""


async def revise(request: Revise, services: Services, caller: Caller) -> Task:
    """Send a task back. The work goes on in the same worktree, and the earlier result is kept."""

    async def plan(task: Task, worktree: OpenWorktree | None, who: Identity) -> RevisionPlan:
        text, pending = request.text if request.text.strip() else None, rules.pending(task)
        if not (text or pending):
            hint = f"Give a note, or first run `cuelight task comment {task.identifier} TEXT`."
            raise CuelightError("usage", "say what should be different", hint)
        if worktree:
            access.require_worktree(task, worktree)
        note = rules.comments_note(pending, task.revision)
        run, _ = await next_run(services, task, worktree, instruction=text, note=note)
        reason = text or f"Sent back with {counted(len(pending), 'comment')}."
        return RevisionPlan(run, reason, text, tuple(comment.id for comment in pending))

    return await _start_revision(request, services, caller, plan, "revised")


async def update(request: Update, services: Services, caller: Caller) -> Task:
    """Merge the new commits of a task's branch. The agent works again only if it is needed."""

    async def plan(task: Task, worktree: OpenWorktree | None, who: Identity) -> RevisionPlan | None:
        worktree = await cancellably(bases.upgraded, access.require_worktree(task, worktree))
        under = await services.store.read(results.prerequisites, task, worktree.record)
        for other in under:
            if not rules.lets_begin(other.status, is_stacked=True):
                name = other.task.identifier
                message = f"{task.identifier} stands on {name}, which is {other.status}"
                hint = f"Update it once {name} has a result that is not rejected."
                raise CuelightError("conflict", message, hint)
        if (merge := await cancellably(updating.plan, worktree, under)) is None:
            return None
        note = rules.update_note(merge.base.commit, merge.conflicts)
        run, earlier = await next_run(services, task, worktree, note=note)
        run = with_merge(run, merge.base)
        if task.result and not merge.conflicts:
            run = from_first_check(run, earlier, task.result)
        return RevisionPlan(run, f"Updated to {merge.base.commit[:12]}.")

    return await _start_revision(request, services, caller, plan, "updated")


async def reseal(request: Reseal, services: Services, caller: Caller) -> Task:
    """Seal the worktree's files as they are. No agent and no check runs."""

    async def plan(task: Task, worktree: OpenWorktree | None, who: Identity) -> RevisionPlan:
        worktree = access.require_worktree(task, worktree)
        if task.result and not await cancellably(diffs.unsealed, worktree, task.result):
            message = f"the worktree of {task.identifier} has no edits since its last result"
            raise CuelightError(
                "conflict", message, f"Make your edits in {worktree.record.path} first."
            )
        run, _ = await next_run(services, task, worktree)
        seal = Stage(name="seal", work=Seal(task.worktree, by_person=who.is_person))
        return RevisionPlan(
            _with_stages(run, seal), "Edits in its worktree were saved as a new revision."
        )

    return await _start_revision(request, services, caller, plan, "resealed")


async def _start_revision(
    request: Revise | Update | Reseal,
    services: Services,
    caller: Caller,
    plan: Callable[[Task, OpenWorktree | None, Identity], Awaitable[RevisionPlan | None]],
    verb: str,
) -> Task:
    """Start the revision that `plan` returns. If that is None, the task is up to date."""
    store, who = services.store, await identify(services, caller)
    async with access.locked_task(services, request.task, request.origin) as task:
        if known := await store.read(keys.recall, "task", request.key):
            return await store.read(tasks.show, known)
        access.check_revision(task, request.revision)
        if task.status not in _REVISABLE:
            access.refuse(task, verb)
        revision = await plan(task, await access.worktree_of(services, task, request.origin), who)
        if revision is None:
            return replace(task, warnings=(*task.warnings, "it is up to date, so nothing was done"))

        def create(tx: Transaction) -> Task:
            keys.remember(tx, "task", request.key, task.id)
            store_revision(tx, task, revision, who.name)
            return tasks.show(tx.db, task.id)

        if request.attended:
            caller.while_connected.enter_context(attending(services, revision.run))
        origin = access.origin_for(task, request.origin)
        return await starting.submit_with(services, revision.run, origin, create)


def store_revision(tx: Transaction, task: Task, revision: RevisionPlan, by: str) -> None:
    """Set a task's result aside, and make the planned run its next revision."""
    stored = tasks.get(tx.db, task.id)
    if (result := tasks.result_of(tx.db, task.run)) and result.decision != "rejected":
        tasks.decide(tx, task, replace(result, decision="revised", reason=revision.reason), by)
    sessions.release(tx, task.run, close=True)  # Two agents must not share a worktree.
    words = f"Sent back: {revision.reason}" if revision.instruction else revision.reason
    tasks.comment(tx, stored, words, by, None, revision.instruction)
    comments.mark_sent(tx, revision.comments, stored.revision + 1)
    tx.announce(TaskRevised(task.identifier, by))
    tasks.start(tx, replace(stored, revision=stored.revision + 1), revision.run)


async def next_run(
    services: Services,
    task: Task,
    worktree: OpenWorktree | None,
    *,
    instruction: str | None = None,
    note: str = "",
) -> tuple[StoredRun, list[StoredStage]]:
    """Return a new run of the task's pipeline, and the executions of its last full run."""
    earlier, executions = await services.store.read(_last_full_run, task)
    asked = [*await services.store.read(tasks.instructions, task.id), *filter(None, [instruction])]
    words = rules.request_for(task, asked, note)
    given = inputs.complete(earlier.definition, words, {}, os.path.exists)
    run = repeat_of(services, replace(_with_current_paths(earlier, task), task=None))
    run = replace(run, input=given, retry_of=task.run)
    if (before := run.definition.checkout) and task.worktree:
        source = worktree.record.source if worktree else before.source
        checkout = replace(before, path=task.worktree, source=source, merge=None, takes_in=None)
        settings = await in_thread(_settings, task, run)
        checkout = planning.with_settings(checkout, run.snapshot.project_root, settings)
        is_changed = (checkout.copy, checkout.setup) != (before.copy, before.setup)
        run = _with_checkout(run, replace(checkout, sets_up_again=is_changed))
    return run, executions


def _last_full_run(db: Connection, task: Task) -> tuple[StoredRun, list[StoredStage]]:
    """Return the task's latest run of its whole pipeline, passing over any reseals."""
    run, executions = runs.load(db, task.run)
    while task.worktree and run.retry_of and not run.definition.checkout:
        run, executions = runs.load(db, run.retry_of)
    return run, executions


def _with_current_paths(run: StoredRun, task: Task) -> StoredRun:
    """Return the run with its paths updated, in case its project has moved."""
    snapshot, old = run.snapshot, run.snapshot.project_root
    folders = {
        name: rules.moved(folder, old, task.project)
        for name in ("project", "project_root", "settings", "workspace")
        if (folder := getattr(snapshot, name))
    }
    cwd = run.cwd if task.worktree else rules.moved(run.cwd, old, task.project)
    return replace(run, cwd=cwd, snapshot=replace(snapshot, **folders))


async def current_isolation(services: Services, task: Task) -> Isolation:
    """Return the settings that a new worktree for the task's work would get."""
    earlier, _ = await services.store.read(_last_full_run, task)
    return await in_thread(_settings, task, _with_current_paths(earlier, task))


def _settings(task: Task, run: StoredRun) -> Isolation:
    """Read the worktree's settings again, since the person may have corrected them."""
    project = Project(run.snapshot.project, run.user_config, TRAITS)
    if task.pipeline is None:
        return project.config().isolation
    project.config()  # Raises if the settings are invalid, which must not be suppressed.
    with suppress(CuelightError):
        return project.load(task.pipeline).pipeline.isolation
    return run.definition.isolation


def with_merge(run: StoredRun, base: Base) -> StoredRun:
    """Return a run that first merges a new base into its worktree."""
    checkout = run.definition.checkout
    assert checkout
    return _with_checkout(run, replace(checkout, merge=base, sets_up_again=True))


def with_incoming(run: StoredRun, incoming: Incoming) -> StoredRun:
    """Return a run that first merges others' changes into its work."""
    checkout = run.definition.checkout
    assert checkout
    return _with_checkout(run, replace(checkout, takes_in=incoming, sets_up_again=True))


def from_first_check(
    run: StoredRun, earlier: list[StoredStage], result: Result | None
) -> StoredRun:
    """Return a run that builds nothing, but checks a result again. With none, it only seals."""
    start = rules.first_check(run.definition, result) if result else None
    start = start or (Level(len(run.definition.stages) - 1),)
    return replace(run, resumption=resumption(run, earlier, start))


def _with_checkout(run: StoredRun, checkout: Checkout) -> StoredRun:
    return _with_stages(run, Stage(name="worktree", work=checkout), *run.definition.stages[1:])


def _with_stages(run: StoredRun, *stages: Stage | Group) -> StoredRun:
    return replace(run, snapshot=starting.with_stages(run.snapshot, stages))
