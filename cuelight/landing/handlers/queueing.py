"""The requests that put tasks into a queue, and take them out."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.threads import in_thread
from cuelight.engine.identity import identify
from cuelight.landing import store, terms, undoing
from cuelight.landing.rules.queue import moved_to
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.landing import StoredLanding
from cuelight.protocol.requests.landing import Land, Withdraw
from cuelight.protocol.requests.tasks import NewTask
from cuelight.protocol.stored import PERSON, Identity, Worktree
from cuelight.protocol.tasks import Result, Task, check_one_of_each_contest
from cuelight.services import Caller, Services
from cuelight.sessions.store import notices
from cuelight.store import keys, secrets
from cuelight.store.transaction import Transaction
from cuelight.tasks import access, discarding
from cuelight.tasks.drafts import TaskDraft
from cuelight.tasks.handlers import creating, deciding, revising
from cuelight.tasks.store import tasks, worktrees


async def new_task(request: NewTask, services: Services, caller: Caller) -> Task:
    """Make a task that is accepted in advance, and store it together with its landing."""
    made: list[StoredLanding] = []

    async def with_landing(draft: TaskDraft) -> creating.Addition:
        made.append(entry := await terms.in_advance(services, draft, request.origin))
        await in_thread(terms.save_environment, services, made, request.origin)
        return lambda tx, task: store.expect(tx, entry, task)

    try:
        return await creating.create(request, services, caller, with_landing)
    except CuelightError:
        await _drop_unused(services, made)
        raise


async def land(request: Land, services: Services, caller: Caller) -> list[Task]:
    read, who = services.store.read, await identify(services, caller)
    named = [await read(tasks.get, name) for name in request.tasks]
    ids = list(dict.fromkeys(task.id for task in named))
    if ids[1:] and (request.digest or request.message):
        raise CuelightError(
            "usage", "--digest and --message are for one task, and several were named"
        )
    if request.message is not None and not request.message.strip():
        raise CuelightError("usage", "the commit message is empty")
    if request.accept:
        check_one_of_each_contest(named)
    maker = _EntryMaker(services, request)

    def record(tx: Transaction) -> None:
        keys.remember(tx, "land", request.key, ids[0])
        added = [_enqueue(tx, request, entry, who) for entry in maker.entries]
        for entry in filter(None, added):
            _check_dependencies(tx.db, entry)

    async with AsyncExitStack() as locks:
        for task_id in sorted(ids):
            await locks.enter_async_context(access.locked_task(services, task_id, request.origin))
        if not await read(keys.recall, "land", request.key):
            for task_id in ids:
                await undoing.note_if_undone(services, task_id, request.origin)
                await maker.add(await read(tasks.show, task_id))
            await in_thread(terms.save_environment, services, maker.entries, request.origin)
            try:
                await services.store.write(record)
            except CuelightError:
                await _drop_unused(services, maker.entries)
                raise
            await _drop_unused(services, maker.entries)
    for contest in filter(None, {task.contest for task in named}):
        await discarding.discard_beaten(services, contest, request.origin)
    return await read(lambda db: [tasks.show(db, task_id) for task_id in ids])


class _EntryMaker:
    """Builds one request's landings. Tasks that land alike share one reading of the settings."""

    def __init__(self, services: Services, request: Land) -> None:
        self._services, self._request = services, request
        self._known: dict[object, StoredLanding] = {}
        self.entries: list[StoredLanding] = []

    async def add(self, task: Task) -> None:
        """Build a task's landing, unless it has landed, or will once it has a result."""
        services, request = self._services, self._request
        is_coming = task.landing and task.landing.in_advance and not task.result
        is_at_work = task.status in ("queued", "running", "blocked")
        if task.status == "landed" or (is_coming and is_at_work):
            _check_asks_nothing_new(task, request)
            return
        _check_landable(task, request)
        worktree = _with_a_commit(task, await services.store.read(worktrees.find, task.worktree))
        onto, message, so_far = request.onto, request.message, None
        before = await services.store.read(store.latest, task.identifier)
        if before and before.state != "withdrawn":
            onto, message = onto or before.terms.onto, message or before.terms.message
            so_far = before.branch if _goes_on(before) else None
        where = (task.project, worktree.source, worktree.branch)
        if (key := (*where, task.pipeline, onto, so_far, message)) not in self._known:
            isolation = await revising.current_isolation(services, task)
            self._known[key] = await cancellably(
                terms.new_entry, *where, isolation, request.origin, services.clock.now(),
                onto=onto, so_far=so_far, check=request.check, message=message,
            )  # fmt: skip
        own = dict.fromkeys(("id", "environment"), keys.new_id("l"))
        entry = replace(self._known[key], task=task.identifier, priority=task.priority, **own)
        self.entries.append(entry)


def _check_asks_nothing_new(task: Task, request: Land) -> None:
    """Refuse other terms for a task that has landed, or that will once it has a result."""
    if task.landing is None:  # Its pull request was merged.
        return
    name, branch = task.identifier, task.landing.branch
    is_elsewhere = request.onto and request.onto.removeprefix("refs/heads/") != branch
    if task.status == "landed" and is_elsewhere:
        hint = f"`git cherry-pick {(task.landed_commit or '')[:12]}` brings it to another branch."
        raise CuelightError("conflict", f"{name} has already landed on {branch}", hint)
    if task.status != "landed" and (is_elsewhere or request.message or not request.check):
        hint = f"Run `cuelight task withdraw {name}`, and land it once it has a result."
        raise CuelightError("conflict", f"{name} is still at work, and will land on {branch}", hint)


def _goes_on(before: StoredLanding) -> bool:
    """Tell whether a task's next landing takes over from this one, with its age and repairs."""
    return before.state == "returned" or not before.ended_at


def _with_a_commit(task: Task, worktree: Worktree | None) -> Worktree:
    if worktree and not worktree.is_copy:
        return worktree
    why = "its folder is not a git repository" if worktree else "it worked in place"
    hint = f"`cuelight task apply {task.identifier}` brings its result in." if worktree else None
    raise CuelightError("usage", f"{task.identifier} has no commit to land: {why}", hint)


def _check_landable(task: Task, request: Land) -> None:
    name = task.identifier
    if (pull := task.pull_request) and pull.state == "open":
        message = f"{name} has an open pull request, and lands when that is merged"
        raise CuelightError("conflict", message, f"Merge it at {pull.url}.")
    if task.status == "candidate" and not request.accept:
        hint = f"`cuelight task accept {name} --land` accepts and lands it."
        raise CuelightError("conflict", f"{name} is a candidate, and has not been accepted", hint)
    deciding.result_in(
        task, ("candidate", "accepted", "applied", "landing"), request.digest, "landed"
    )


def _enqueue(
    tx: Transaction, request: Land, entry: StoredLanding, who: Identity
) -> StoredLanding | None:
    """Queue a landing, in place of one that waits or has other terms. Return it, if it is new."""
    task, before = tasks.show(tx.db, entry.task), store.latest(tx.db, entry.task)
    if task.status == "landed":
        return None
    _check_landable(task, request)
    assert task.result
    if request.accept:
        deciding.record_decision(tx, task, task.result, "accepted", request.reason, who)
    elif not who.is_person:
        _check_person_agrees(task.result, entry, before)
    is_void = before and (before.state == "withdrawn" or before.cause == "work_failed")
    entry = replace(
        entry,
        queued_at=tx.now,
        accepted_revision=task.revision,
        in_advance=bool(before and before.in_advance and not is_void and who.is_person),
    )
    if before and _goes_on(before):
        entry = replace(entry, repairs=before.repairs, queued_at=before.queued_at)
    if before and not before.ended_at:
        is_alike = (before.queue, before.terms) == (entry.queue, entry.terms)
        if before.state == "moving" or (is_alike and not before.needs_person):
            return None
        entry = replace(entry, in_advance=before.in_advance)
        store.save(tx, moved_to(before, "withdrawn"))
    notices.collect(tx, task.run, notices.latest_seq(tx.db, task.run))
    return store.save(tx, entry)


def _check_person_agrees(
    result: Result, entry: StoredLanding, before: StoredLanding | None
) -> None:
    """Refuse an agent's landing unless a person has accepted it, and has not said otherwise."""
    hint = f"Ask your user to run `cuelight task accept {entry.task} --land`."
    if result.decided_by != PERSON:
        raise CuelightError("forbidden", "an agent may land only what a person has accepted", hint)
    if before is None or (before.ended_at and (result.decided_at or before.since) > before.since):
        return
    if before.state == "withdrawn":
        raise CuelightError("forbidden", f"{entry.task} was withdrawn after it was accepted", hint)
    if (before.branch, before.terms.message) != (entry.branch, entry.terms.message):
        message = f"only a person may change the branch or the message of {entry.task}"
        raise CuelightError("forbidden", message, hint)


def _check_dependencies(db: Connection, entry: StoredLanding) -> None:
    for name in store.unlanded(db, entry):
        if (theirs := store.under_way(db, name)) is None or theirs.branch != entry.branch:
            message = f"{entry.task} stands on {name}, which has not landed on {entry.branch}"
            hint = (
                f"Land both: `cuelight task accept {name} {entry.task} --land`. If the branch has "
                f"that work already, run `cuelight task update {entry.task}`."
            )
            raise CuelightError("conflict", message, hint)


async def _drop_unused(services: Services, entries: Sequence[StoredLanding]) -> None:
    for entry in entries:
        if not await services.store.read(store.find, entry.id):
            secrets.remove(services.home, entry.id)


async def withdraw(request: Withdraw, services: Services, caller: Caller) -> Task:
    """Take a task out of its queue. A repair that is under way goes on, and ends as a candidate."""

    def record(tx: Transaction) -> Task:
        task = tasks.get(tx.db, request.task)
        name, entry = task.identifier, store.latest(tx.db, task.identifier)
        if entry is None or entry.state == "landed":
            why = "has landed already" if entry else "is not in a landing queue"
            raise CuelightError("conflict", f"{name} {why}")
        if entry.state == "moving":
            raise CuelightError("conflict", f"it is too late: {name} is being put on its branch")
        if entry.cause == "unreadable" and entry.trial and entry.trial.final:
            hint = (
                "Make the branch readable, or queue the task again with "
                f"`cuelight task land {name}`."
            )
            message = f"{name} may have landed, and its branch cannot be read to find out"
            raise CuelightError("conflict", message, hint)
        if entry.state != "withdrawn":
            store.save(tx, moved_to(entry, "withdrawn"))
        return tasks.show(tx.db, task.id)

    return await services.store.write(record)
