"""The requests that ask for a pull request, and wait for one."""

import asyncio
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.forges import access, following, steps, store, terms
from cuelight.forges.rules import pulls as rules
from cuelight.forges.rules import texts
from cuelight.forges.seam import Unavailable
from cuelight.landing.handlers import queueing
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.pulls import StoredPull
from cuelight.protocol.requests import parse_environ
from cuelight.protocol.requests.pulls import OpenPull, WaitPublished
from cuelight.protocol.requests.tasks import NewTask
from cuelight.protocol.stored import PERSON, Worktree
from cuelight.protocol.tasks import Task
from cuelight.services import Caller, Services, at_most
from cuelight.store import secrets
from cuelight.store.transaction import Transaction
from cuelight.tasks import access as task_access
from cuelight.tasks.drafts import TaskDraft
from cuelight.tasks.handlers import creating, deciding
from cuelight.tasks.store import tasks, worktrees

_PUBLISHABLE = ("candidate", "accepted", "applied")


async def new_task(request: NewTask, services: Services, caller: Caller) -> Task:
    """Make a task, together with the landing or the pull request that it is to end in."""
    if request.brief.land:
        return await queueing.new_task(request, services, caller)
    made: list[str] = []

    async def with_pull(draft: TaskDraft) -> creating.Addition | None:
        asked = {"pr": request.brief.pr, "land": False, "in_place": request.in_place}
        # A contest's work waits until one task is chosen, whatever its pipeline says.
        if request.contest or not terms.is_wanted(
            draft.run.definition, **asked, by_person=draft.task.origin == PERSON
        ):
            return None
        env = parse_environ(request.origin.environ)
        pull = await terms.new_pull(services, draft.task.project, request.origin)
        await terms.check_access(services, pull, env)
        made.append(pull.id)
        await terms.save_environment(services, pull.id, env)
        return lambda tx, task: store.expect(tx, pull, task)

    try:
        return await creating.create(request, services, caller, with_pull)
    except CuelightError:
        secrets.remove(services.home, *made)
        raise


async def open_pull(request: OpenPull, services: Services, caller: Caller) -> Task:
    """Open or update a task's pull request. Repeating this is also how a person lets it go on."""
    read, origin = services.store.read, request.origin
    await task_access.follow_project(services, origin)
    task = await read(tasks.show, request.task)
    async with services.lock(f"asking for a pull {task.id}"):
        before = await read(store.under_way, task.identifier)
        if before is None and task.pull_request and task.pull_request.state == "merged":
            return task
        _check_publishable(task, before, await read(worktrees.find, task.worktree), request)
        known = before.repository if before else None
        fresh = await terms.new_pull(services, task.project, origin, known)
        fresh = replace(fresh, draft=request.draft)
        await terms.check_access(services, fresh, parse_environ(origin.environ))
        pull_id = (before or fresh).id
        async with services.lock(f"pull {pull_id}"):
            await terms.save_environment(
                services, pull_id, await _for_agent(services, task, request)
            )
            await services.store.write(_record, request, fresh, pull_id, task.run)
            await _first_look(services, fresh, pull_id, is_new=before is None)
    return await read(tasks.show, task.id)


def _check_publishable(
    task: Task, pull: StoredPull | None, worktree: Worktree | None, request: OpenPull
) -> None:
    name = task.identifier
    if pull and pull.is_closing:
        message = f"the pull request of {name} is being closed"
        raise CuelightError("conflict", message, "Try again once it is closed.")
    if task.worktree is None or (worktree and worktree.is_copy):
        why = "its folder is not a git repository" if worktree else "it works in place"
        raise CuelightError("usage", f"{name} has no commit to publish: {why}")
    if task.status == "rejected" and not pull:
        hint = f"First run `cuelight task revise {name} TEXT`. It then gets a new pull request."
        raise CuelightError("conflict", f"{name} is rejected, and cannot be published", hint)
    if request.digest or not (pull or task.status in rules.AT_WORK):
        result = deciding.result_in(task, _PUBLISHABLE, request.digest, "published")
        if not (pull or (result.files and result.commit)):
            why = (
                "changed no file"
                if not result.files
                else f"is not a commit; run `cuelight task update {name}` first"
            )
            raise CuelightError("conflict", f"the result of {name} {why}")


async def _for_agent(services: Services, task: Task, request: OpenPull) -> dict[str, str]:
    """Return the environment for later rounds. A routine's agent gets no more than it had."""
    env = parse_environ(request.origin.environ)
    if task.routine is None:
        return env
    routine_id = await services.store.read(store.routine_id, task.routine)
    saved = secrets.environment(services.home, routine_id) if routine_id else None
    return parse_environ(saved) if saved else secrets.for_a_routine(env, ())


def _record(tx: Transaction, request: OpenPull, fresh: StoredPull, pull_id: str, run: str) -> None:
    task = tasks.get(tx.db, request.task)
    if task.run != run and request.digest:
        raise CuelightError("conflict", f"{task.identifier} has just been revised")
    store.let_in(tx, fresh.repository)
    if (before := store.find(tx.db, pull_id)) is None:
        store.expect(tx, fresh, task)
        return
    changes = {name: getattr(fresh, name) for name in ("poll", "max_rounds", "asked_at")}
    changes |= {"environment": pull_id, "draft": before.draft or fresh.draft, "rounds": 0}
    changes |= {"is_held": before.is_held and task.run != run}
    if before.cause == "unmended":
        changes["sent"] = rules.without_checks(before.sent)
    store.change(tx, pull_id, changes)


async def _first_look(services: Services, fresh: StoredPull, pull_id: str, *, is_new: bool) -> None:
    """Take the first steps for the caller, who hears of any trouble. A refusal leaves nothing."""
    try:
        forge = await access.in_background(services, fresh.repository, fresh.user_config)
        await steps.look(services, forge, pull_id, steps.Seen())
    except Unavailable as error:
        raise CuelightError(error.code, error.message, "Cuelight keeps trying.") from None
    except CuelightError as error:
        pull = await services.store.read(store.get, pull_id)
        if is_new and not (pull.published or (pull.pushing and not isinstance(error, rules.Stuck))):
            await services.store.write(store.change, pull_id, {"state": "withdrawn"})
        if not isinstance(error, rules.Stuck):
            raise
        pull = replace(pull, cause=error.cause, detail=error.message)
        message = f"{pull.task}: {texts.reason(pull)}"
        raise CuelightError("conflict", message, f"Next: {texts.next_step(pull)}.") from None


async def wait(request: WaitPublished, services: Services, caller: Caller) -> Task:
    name, changed = (await services.store.read(tasks.get, request.task)).identifier, asyncio.Event()
    with services.store.feed.listen(lambda _: changed.set(), following.HEARS):
        async with at_most(request.until):
            while not await services.store.read(_is_settled, name):
                await changed.wait()
                changed.clear()
    return await services.store.read(tasks.show, name)


def _is_settled(db: Connection, name: str) -> bool:
    """Tell whether a task's pull request has its result, or cannot get it without a person."""
    if (pull := store.under_way(db, name)) is None or pull.needs_person:
        return True
    view = store.view(db, pull.id)
    if view.stack.waits and view.result:
        return any(_is_stopped(db, each.task) for each in view.result.stands_on)
    if view.result is None:
        return view.status not in ("queued", "running")
    return pull.state == "open" and pull.revision == view.result.revision


def _is_stopped(db: Connection, name: str) -> bool:
    pull = store.under_way(db, name)
    has_stopped = tasks.status(db, tasks.get(db, name)) in ("blocked", "failed", "cancelled")
    return has_stopped or bool(pull and pull.needs_person)
