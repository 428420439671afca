"""Requests that only look, at what a page has room for."""

import os

from cuelight.actors.control import Caller
from cuelight.drivers.clock import local_zone
from cuelight.drivers.jobs import Job
from cuelight.drivers.threads import in_thread
from cuelight.handlers.desk import Desk, project_of
from cuelight.protocol import browsing
from cuelight.protocol.browsing import Choices, Counts, Printed
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event
from cuelight.protocol.records import RunSummary
from cuelight.protocol.requests import parse_environ
from cuelight.store import catalogue, counts, events, runs, stages

_LAST_FEW = 10
_MAX_SHOWN_BYTES = 32 * 2**10


async def choices(request: browsing.ListChoices, desk: Desk, caller: Caller) -> Choices:
    project, known = project_of(request.origin), await desk.world.store.read(counts.projects)
    assignees = await desk.world.store.read(catalogue.assignees)

    def look() -> Choices:
        try:
            agents, fault = tuple(project.config().agents), None
        except CuelightError as error:
            agents, fault = (), error.message
        return Choices(
            project=project.root,
            projects=tuple(sorted({project.root, *filter(os.path.isdir, known)})),
            agents=agents,
            pipelines=tuple(sorted(project.pipelines())),
            assignees=assignees,
            zone=local_zone(parse_environ(request.origin.environ)),
            fault=fault,
        )

    return await in_thread(look)


async def latest_events(request: browsing.LatestEvents, desk: Desk, caller: Caller) -> list[Event]:
    if request.run:
        await desk.world.store.read(runs.summary, request.run)
    return await desk.world.store.read(events.latest, request.run, request.limit, request.offset)


async def last_ended(request: browsing.LastEnded, desk: Desk, caller: Caller) -> list[RunSummary]:
    return await desk.world.store.read(runs.last_ended, _LAST_FEW)


async def printed(request: browsing.ShowPrinted, desk: Desk, caller: Caller) -> Printed:
    if (execution := await desk.world.store.read(stages.find, request.run, request.number)) is None:
        raise CuelightError("not_found", f"the run {request.run} has no stage {request.number}")
    files = desk.world.home.attempt_files(request.run, request.number, execution.total_attempts)
    job = Job(files, "", 0)
    (stdout, before), (stderr, more) = (
        job.tail("stdout", _MAX_SHOWN_BYTES),
        job.tail("stderr", _MAX_SHOWN_BYTES),
    )
    return Printed(stdout=stdout, stderr=stderr, left_out=before + more)


async def count(request: browsing.ShowCounts, desk: Desk, caller: Caller) -> Counts:
    return await desk.world.store.read(counts.everything)
