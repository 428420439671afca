"""Requests about sessions."""

import asyncio
import os

from msgspec.structs import replace

from cuelight.agents import TRAITS, product_of
from cuelight.agents.projects import pane_agents, project_of
from cuelight.drivers.herdr import HerdrError
from cuelight.drivers.programs import own_program
from cuelight.drivers.threads import in_thread
from cuelight.drivers.tmux_control import TmuxError
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.evidence import Frame
from cuelight.protocol.mail import Forward, RefreshSession, Wake
from cuelight.protocol.names import check_name
from cuelight.protocol.records import Session
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.requests import sessions as requests
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.services import Caller, Services, at_most
from cuelight.sessions.keys import digest
from cuelight.sessions.panes import adoption, launch
from cuelight.sessions.rules.observations import START
from cuelight.sessions.rules.readiness import STILL
from cuelight.sessions.store import messages, observations, sessions
from cuelight.store import keys, rows

_LOOK_TIMEOUT = 2.0


async def start(request: requests.StartSession, services: Services, caller: Caller) -> Session:
    """Start an agent, and reply once it is ready or shows why it is not."""
    origin, name = request.origin, request.name
    if not await services.store.read(keys.recall, "session", request.key):
        check_name(name)
        cwd = request.cwd or origin.cwd
        # The agent's name is looked up in the project where it will work, if there is one.
        there = replace(origin, cwd=cwd)
        settings = there if project_of(there).folder else origin
        (agent,) = await in_thread(pane_agents, settings, request.agent)
        agent = replace(agent, args=agent.args + request.args)
        if request.tools and "pane" in TRAITS[agent.product].tool_modes:
            server = own_program("cuelight", "mcp", f"--home={services.home.path}")
            agent = replace(agent, args=(*agent.args, *product_of(agent).tool_args(server)))
        session = launch.new_session(name, agent, cwd, origin.user_config, services.clock.now())
        session = replace(session, project=settings.cwd)
        if request.herdr:
            session = replace(session, backend="herdr")
        await refresh(services, name)
        await _launch(services, session, origin, request.key)
    return await _once_started(services, name)


async def _launch(
    services: Services, session: StoredSession, origin: Origin, key: str, *, resumes: bool = False
) -> None:
    env = parse_environ(origin.environ)
    if not os.path.isdir(session.cwd):
        raise CuelightError("usage", f"there is no folder {session.cwd}")
    if session.backend == "tmux":
        launch.check_installed(session.definition, session.cwd, env)
    elif not env.get("HERDR_PANE_ID"):
        raise CuelightError("usage", "a session in Herdr must be started from a Herdr pane")
    session = launch.prepare(services.home, launch.again(session, services.clock.now()), env)
    try:
        await services.store.write(sessions.create, session, key, resumes=resumes)
    except CuelightError:
        await in_thread(launch.discard, services.home, session)
        raise


async def _once_started(services: Services, name: str) -> Session:
    store = services.store
    async with at_most(START + _LOOK_TIMEOUT):
        await store.until(lambda db: sessions.get(db, name).state != "starting", session=name)
    return await record_of(services, name)


async def record_of(services: Services, name: str) -> Session:
    return rows.narrow(await services.store.read(sessions.get, name), Session)


async def refresh(services: Services, *names: str, timeout: float = _LOOK_TIMEOUT) -> None:
    """Have these sessions look at their panes now. One that cannot keeps its last state."""
    async with at_most(timeout):
        looks = (services.sessions.ask(Forward(name, RefreshSession())) for name in names)
        await asyncio.gather(*looks, return_exceptions=True)


async def refresh_all(services: Services) -> None:
    await refresh(services, *(session.name for session in await services.store.read(sessions.live)))


async def show(request: requests.ShowSession, services: Services, caller: Caller) -> Session:
    await refresh(services, request.name)
    return await record_of(services, request.name)


async def every(
    request: requests.ListSessions, services: Services, caller: Caller
) -> list[Session]:
    await refresh_all(services)
    store, limit, offset = services.store, request.limit, request.offset
    if request.exited:
        found = await store.read(sessions.every, limit, offset)
    else:
        found = (await store.read(sessions.live))[offset:][:limit]
    return [rows.narrow(session, Session) for session in found]


async def stop(request: requests.StopSession, services: Services, caller: Caller) -> Session:
    await services.store.write(sessions.close, request.name)
    await services.sessions.ask(Forward(request.name, RefreshSession(), revive=True))
    return await record_of(services, request.name)


async def hook(request: requests.Hook, services: Services, caller: Caller) -> None:
    services.sessions.tell(Wake(request.session))


async def adopt(request: requests.AdoptSession, services: Services, caller: Caller) -> Session:
    name, store = request.name, services.store
    check_name(name)
    agents = await in_thread(pane_agents, request.origin, request.agent)
    finder = adoption.Finder(services, request.origin, agents)
    try:
        found = await finder.in_pane(request.pane, request.tmux_socket)
    except (TmuxError, HerdrError) as error:
        raise CuelightError("unavailable", str(error)) from None
    stored = await store.write(sessions.adopt, replace(found, name=name))
    if stored.name != name:
        hint = f"Use that name, or first run `cuelight session stop {stored.name}`."
        raise CuelightError("conflict", f"that agent is already the session `{stored.name}`", hint)
    switches = {"enabled": request.compact, "adopted": request.compact}
    sizes = {"window": request.window, "threshold_tokens": request.threshold_tokens}
    given = {key: value for key, value in {**switches, **sizes}.items() if value is not None}
    await store.write(sessions.update, name, overrides=stored.overrides | given)
    await refresh(services, name)
    # An agent with no status file counts as idle only once its screen has been seen to hold still.
    async with at_most(STILL + 1):
        while (await store.read(sessions.get, name)).detail == "screen_changing":
            await asyncio.sleep(0.2)
            await refresh(services, name)
    return await record_of(services, name)


async def resume(request: requests.ResumeSession, services: Services, caller: Caller) -> Session:
    name = request.name
    if not await services.store.read(keys.recall, "session", request.key):
        await refresh(services, name)
        former = await services.store.read(sessions.get, name)
        if former.adopted:
            hint = f"Start its agent yourself, and run `cuelight session adopt {name} --pane PANE`."
            raise CuelightError(
                "conflict", f"Cuelight did not start `{name}`, so it cannot resume it", hint
            )
        if former.state != "exited":
            raise CuelightError("conflict", f"the session `{name}` has not exited")
        had_prompts = await services.store.read(messages.any_delivered, name)
        if former.conversation is None and had_prompts:
            hint = (
                f"`cuelight session start {name} --agent {former.agent}` begins a new conversation."
            )
            raise CuelightError("conflict", f"the conversation of `{name}` is not known", hint)
        await _launch(services, former, request.origin, request.key, resumes=True)
    return await _once_started(services, name)


async def hold(request: requests.HoldSession, services: Services, caller: Caller) -> Session:
    """Hold or release a session. The reply follows its next round, so no key comes after it."""
    before = await services.store.read(sessions.get, request.name)
    await services.store.write(sessions.update, request.name, held=request.held)
    if not (request.held or before.held):
        await services.store.write(observations.nudge, request.name)
    await services.sessions.ask(Forward(request.name, RefreshSession(), revive=True))
    return await record_of(services, request.name)


async def capture(request: requests.CaptureSession, services: Services, caller: Caller) -> Frame:
    frame = await services.sessions.ask(Forward(request.name, RefreshSession()))
    session = await services.store.read(sessions.get, request.name)
    if frame is None:
        why = session.reason or "its back end cannot read screens"
        raise CuelightError("unavailable", f"the screen of `{session.name}` cannot be read: {why}")
    return replace(frame, alive=session.state != "exited", digest=digest(session, frame))
