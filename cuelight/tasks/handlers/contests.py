"""Compares tasks, and discards those whose rival has been accepted."""

from contextlib import suppress
from datetime import datetime
from sqlite3 import Connection

from msgspec.structs import asdict

from cuelight.engine.store import runs
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import TaskChanged
from cuelight.protocol.requests.review import CompareTasks, ShowChanges
from cuelight.protocol.tasks import ComparedTask, Task
from cuelight.services import Caller, Duty, Services, Spawn
from cuelight.tasks import access, discarding
from cuelight.tasks.handlers import reviewing
from cuelight.tasks.store import tasks


async def compare(request: CompareTasks, services: Services, caller: Caller) -> list[ComparedTask]:
    store, compared = services.store, []
    await access.follow_project(services, request.origin)
    for task in await store.read(_named, request.tasks):
        changes, is_live = None, task.result is None
        with suppress(CuelightError):  # It may have neither a result nor a worktree.
            wanted = ShowChanges(task=task.id, live=is_live, origin=request.origin)
            changes = await reviewing.changes(wanted, services, caller) if task.worktree else None
        seconds = await store.read(_seconds, task.run, services.clock.now())
        compared.append(ComparedTask(**asdict(task), changes=changes, seconds=seconds))
    return compared


def _named(db: Connection, names: tuple[str, ...]) -> list[Task]:
    found = {task.id: task for task in (tasks.show(db, name) for name in names)}
    first, *others = found.values()
    if others:
        return [first, *others]
    if not first.rivals:
        hint = "Name another task, or give `task new` several agents."
        raise CuelightError(
            "usage",
            f"{first.identifier} has no rival to compare it with: no other agent was given "
            "the same task",
            hint,
        )
    return sorted([first, *(tasks.show(db, n) for n in first.rivals)], key=lambda t: t.created_at)


def _seconds(db: Connection, run_id: str | None, now: datetime) -> float:
    """Return how long a task's revisions have taken together, without the time between them."""
    total = 0.0
    while run_id:
        run = runs.summary(db, run_id)
        total += ((run.ended_at or now) - run.started_at).total_seconds()
        run_id = run.retry_of
    return round(total, 3)


def duty(services: Services) -> Duty:
    """Return the duty that discards beaten tasks when no request does, as after a crash."""

    async def carry_out(spawn: Spawn) -> None:
        await discarding.discard_beaten(services)

    return Duty((TaskChanged,), lambda event: event.change == "discarded", carry_out)
