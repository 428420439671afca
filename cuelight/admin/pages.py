"""Serves the read-only requests that the web pages and the metrics need."""

import os
from sqlite3 import Connection

from cuelight.agents.projects import project_of
from cuelight.drivers import journals
from cuelight.drivers.clock import local_zone
from cuelight.drivers.jobs import Job
from cuelight.drivers.threads import in_thread
from cuelight.engine.store import runs, stages
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event
from cuelight.protocol.records import RunSummary, TaskLabel
from cuelight.protocol.requests import pages, parse_environ
from cuelight.protocol.routines import Spending
from cuelight.services import Caller, Services
from cuelight.sessions.store import inbox
from cuelight.store import events, labels, states
from cuelight.tasks.store import listing, tasks

_ENDED_RUNS_SHOWN = 10
_MAX_SHOWN_BYTES = 32 * 2**10
_OF_PROJECTS = "spending WHERE account GLOB 'project *'"


async def choices(request: pages.ListChoices, services: Services, caller: Caller) -> pages.Choices:
    project, known = project_of(request.origin), await services.store.read(_projects)
    assignees = await services.store.read(listing.assignees)

    def read_project() -> pages.Choices:
        try:
            agents, fault = tuple(project.config().agents), None
        except CuelightError as error:
            agents, fault = (), error.message
        return pages.Choices(
            project=project.root,
            projects=tuple(sorted({project.root, *filter(os.path.isdir, known)})),
            agents=agents,
            pipelines=tuple(sorted(project.pipelines())),
            assignees=assignees,
            zone=local_zone(parse_environ(request.origin.environ)),
            fault=fault,
        )

    return await in_thread(read_project)


async def latest_events(
    request: pages.LatestEvents, services: Services, caller: Caller
) -> list[Event]:
    if request.run:
        await services.store.read(runs.summary, request.run)
    return await services.store.read(events.latest, request.run, request.limit, request.offset)


async def last_ended(
    request: pages.LastEnded, services: Services, caller: Caller
) -> list[RunSummary]:
    return await services.store.read(runs.last_ended, _ENDED_RUNS_SHOWN)


async def label_tasks(
    request: pages.LabelTasks, services: Services, caller: Caller
) -> dict[str, TaskLabel]:
    return await services.store.read(labels.of_each, request.runs)


async def printed(
    request: pages.ShowStageOutput, services: Services, caller: Caller
) -> pages.StageOutput:
    if (execution := await services.store.read(stages.find, request.run, request.number)) is None:
        raise CuelightError("not_found", f"the run {request.run} has no stage {request.number}")
    if (attempt := request.attempt or execution.total_attempts) > execution.total_attempts:
        message = f"the stage `{execution.name}` has no attempt {attempt}"
        raise CuelightError("not_found", message, f"It has had {execution.total_attempts}.")
    files = services.home.attempt_files(request.run, request.number, attempt)
    paths = {stream: f"{files}.{stream}" for stream in ("stdout", "stderr")}
    job = Job(files, "", 0)
    stdout, stdout_cut = job.tail("stdout", _MAX_SHOWN_BYTES)
    stderr, stderr_cut = job.tail("stderr", _MAX_SHOWN_BYTES)
    return pages.StageOutput(
        stdout=stdout,
        stderr=stderr,
        left_out=stdout_cut + stderr_cut,
        files={stream: path for stream, path in paths.items() if journals.size(path)},
    )


async def count(request: pages.ShowCounts, services: Services, caller: Caller) -> pages.Counts:
    return await services.store.read(_count_all)


def _count_all(db: Connection) -> pages.Counts:
    def by(column: str, source: str) -> dict[str, int]:
        return dict(db.execute(f"SELECT {column}, count(*) FROM {source} GROUP BY 1").fetchall())

    def one(query: str) -> int:
        return int(db.execute(query).fetchone()[0] or 0)

    sums = "total(runs), total(tokens), total(usd), total(unpriced_tokens)"
    runs, tokens, usd, unpriced = db.execute(f"SELECT {sums} FROM {_OF_PROJECTS}").fetchone()
    return pages.Counts(
        runs=by("status", "runs"),
        sessions=by("state", "sessions WHERE state != 'exited' OR closing"),
        firings=by("status", "firings"),
        open_messages=by("state", f"messages WHERE {states.OPEN_MESSAGE}"),
        questions=one("SELECT count(*) FROM questions WHERE state = 'pending'"),
        candidates=len(tasks.candidates(db)),
        inbox=inbox.count(db),
        routines=one("SELECT count(*) FROM routines"),
        events=one("SELECT max(id) FROM events"),
        spent=Spending(int(runs), int(tokens), round(usd, 8), int(unpriced)),
    )


def _projects(db: Connection) -> list[str]:
    """Return the folders of the projects that have had work or have routines."""
    query = f"""SELECT substr(account, length('project ') + 1) FROM {_OF_PROJECTS}
        UNION SELECT project FROM routines"""
    return [project for (project,) in db.execute(query)]
