"""Works out which agent, if any, a caller is."""

from cuelight.agents.projects import pane_agents
from cuelight.drivers import processes
from cuelight.drivers.herdr import HerdrError
from cuelight.drivers.threads import in_thread
from cuelight.drivers.tmux_control import TmuxError
from cuelight.log import log
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.services import Caller, Services
from cuelight.sessions.panes import adoption
from cuelight.sessions.store import sessions


async def session_of(services: Services, caller: Caller) -> str | None:
    """Return the name of the live session from whose agent the caller descends."""
    if caller.pid is None or not (live := await services.store.read(sessions.live)):
        return None
    ancestors, in_daemon = await in_thread(adoption.lineage, caller.pid)
    if in_daemon:
        _, env = await in_thread(processes.cwd_and_environment, ancestors[0])
        thread = env.get("CODEX_THREAD_ID")
        return next((s.name for s in live if thread and s.conversation == thread), None)
    names = {session.process: session.name for session in live}
    return next((names[process] for process in ancestors if process in names), None)


async def owner_for(
    services: Services, caller: Caller, origin: Origin, named: str | None
) -> str | None:
    """Return the session that was named, or else the caller's own, adopting it if need be."""
    if named:
        return (await services.store.read(sessions.get, named)).name
    if (known := await session_of(services, caller)) or caller.pid is None:
        return known
    env = parse_environ(origin.environ)
    if not (env.get("TMUX") or env.get("HERDR_ENV")):
        return None
    try:
        agents = await in_thread(pane_agents, origin)
        found = await adoption.Finder(services, origin, agents).of_caller(caller.pid)
    except (TmuxError, HerdrError, CuelightError) as error:
        log.info("the caller's pane gave no owner", why=str(error))
        return None
    return (await services.store.write(sessions.adopt, found)).name if found else None
