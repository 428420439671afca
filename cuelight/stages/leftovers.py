"""Ends the processes that an attempt or a run has left in the background."""

from cuelight.drivers import processes
from cuelight.drivers.clock import on_the_machine
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.names import session_name
from cuelight.protocol.stored import StoredSession
from cuelight.stages.detached import Jobs
from cuelight.stages.seam import Site
from cuelight.store import sessions


async def end_leftovers(attempt: Attempt, site: Site) -> None:
    await Jobs(attempt, site).end_all()
    name = session_name(attempt.run_id, attempt.stage.name)
    if session := await site.store.read(sessions.find, name):
        await _end_behind(session)


async def end_leftovers_of_run(site: Site, *, spare: str | None = None) -> None:
    """End those of a run and its descendants, but for the ones whose mark lies below `spare`."""
    since = on_the_machine(site.clock, site.run.started_at)
    await processes.end_tree(None, site.run.mark, since, spare=spare)
    for session in await site.store.read(sessions.of_family, site.run.id):
        await _end_behind(session)


async def _end_behind(session: StoredSession) -> None:
    if session.process and session.launch:
        await processes.end_detached(session.process, session.launch)
