"""The requests that list landings, and wait for them."""

from contextlib import ExitStack
from sqlite3 import Connection

from cuelight.agents import TRAITS
from cuelight.engine.handlers.collecting import attending, hand_over, is_owner
from cuelight.engine.store import runs
from cuelight.formats.project import Project
from cuelight.landing import store
from cuelight.protocol.records import Landing, RunSummary
from cuelight.protocol.requests.landing import ListLandings, WaitLanded
from cuelight.protocol.tasks import Task
from cuelight.services import Caller, Services, at_most
from cuelight.tasks import rules
from cuelight.tasks.store import tasks


async def list_landings(request: ListLandings, services: Services, caller: Caller) -> list[Landing]:
    project = request.project and Project(request.project, "", TRAITS).root
    return await services.store.read(store.to_show, project)


async def wait(request: WaitLanded, services: Services, caller: Caller) -> list[Task]:
    read = services.store.read
    names = [(await read(tasks.get, name)).identifier for name in request.tasks]

    def latest_runs(db: Connection) -> list[RunSummary]:
        return [runs.summary(db, tasks.get(db, name).run) for name in names]

    with ExitStack() as held:
        for run in await read(latest_runs):
            if request.attended or await is_owner(services, run, caller):
                held.enter_context(attending(services, run))
        async with at_most(request.until):
            await store.until(services.store, lambda db: all(_is_settled(db, n) for n in names))
        for run in await read(latest_runs):
            collects = request.attended or await is_owner(services, run, caller)
            await hand_over(services, run.id, collects=collects)
    return await read(lambda db: [tasks.show(db, name) for name in names])


def _is_settled(db: Connection, name: str) -> bool:
    """Tell whether a task's landing cannot go on without a person."""
    if (entry := store.under_way(db, name)) is None:
        return True
    if entry.cause == "branch_red":  # Another entry may be about to mend the branch.
        return all(each.needs_person for each in store.view(db, entry.queue).entries)
    if entry.state == "expected" and tasks.status(db, task := tasks.get(db, name)) == "queued":
        awaited = rules.awaited(tasks.waiting(db, task)).values()
        return any(status not in ("queued", "running") for status in awaited)
    return entry.needs_person
