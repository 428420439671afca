"""Ends the processes that an attempt or a run has left in the background."""

from cuelight.drivers import processes
from cuelight.drivers.clock import machine_timestamp
from cuelight.engine.stages.base import StageServices
from cuelight.engine.stages.detached import Jobs
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.names import session_name
from cuelight.protocol.stored import StoredSession
from cuelight.sessions.store import sessions


async def end_leftovers(attempt: Attempt, services: StageServices) -> None:
    await Jobs(attempt, services).end_all()
    name = session_name(attempt.run_id, attempt.stage.name)
    if session := await services.store.read(sessions.find, name):
        await _end_behind(session)


async def end_leftovers_of_run(services: StageServices, *, spare: str | None = None) -> None:
    """End what a run and its descendants have left, except processes marked below `spare`."""
    since = machine_timestamp(services.clock, services.run.started_at)
    await processes.end_tree(None, services.run.mark, since, spare=spare)
    for session in await services.store.read(sessions.of_family, services.run.id):
        await _end_behind(session)


async def _end_behind(session: StoredSession) -> None:
    if session.process and session.launch:
        await processes.end_detached(session.process, session.launch)
