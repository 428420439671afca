"""Requests about sessions."""

import asyncio
import os
import re

from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.actors.roster import Forward, Wake
from cuelight.actors.session import Look
from cuelight.agents import TERMS, product_of
from cuelight.drivers.herdr import HerdrError
from cuelight.drivers.programs import own_program
from cuelight.drivers.threads import in_thread
from cuelight.drivers.tmux_control import TmuxError
from cuelight.handlers.agents import pane_agents
from cuelight.handlers.desk import Desk, at_most, check_name, project_of
from cuelight.panes import adoption, launch
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.evidence import Frame
from cuelight.protocol.records import Session
from cuelight.protocol.requests import (
    AdoptSession,
    CaptureSession,
    HoldSession,
    Hook,
    ListSessions,
    Origin,
    ResumeSession,
    ShowSession,
    StartSession,
    StopSession,
    parse_environ,
)
from cuelight.protocol.stored import StoredSession
from cuelight.rules.gate import START
from cuelight.rules.readiness import CHANGING, STILL
from cuelight.store import keys, messages, observations, rows, sessions

_TO_LOOK = 2.0
_HERDR_PANE = re.compile(r"w\w+:p\w+")


async def start(request: StartSession, desk: Desk, caller: Caller) -> Session:
    """Replies once the agent is ready, or shows why it is not."""
    world, origin, name = desk.world, request.origin, request.name
    if not await world.store.read(keys.recall, "session", request.key):
        check_name(name)
        cwd = request.cwd or origin.cwd
        # The project that the agent will work in has the last word on what its name means.
        there = replace(origin, cwd=cwd)
        settings = there if project_of(there).folder else origin
        (agent,) = await in_thread(pane_agents, settings, request.agent)
        agent = replace(agent, args=agent.args + request.args)
        if request.tools and TERMS[agent.product].shows_tools:
            server = own_program("cuelight", "mcp", f"--home={world.home.path}")
            agent = replace(agent, args=(*agent.args, *product_of(agent).tool_args(server)))
        session = launch.new_session(name, agent, cwd, origin.user_config, world.clock.now())
        await refresh(desk, name)
        await _launch(
            desk,
            replace(session, project=settings.cwd, backend="herdr" if request.herdr else "tmux"),
            origin,
            request.key,
        )
    return await _once_started(desk, name)


async def _launch(
    desk: Desk, session: StoredSession, origin: Origin, key: str, *, resumes: bool = False
) -> None:
    world, env = desk.world, parse_environ(origin.environ)
    if not os.path.isdir(session.cwd):
        raise CuelightError("usage", f"there is no folder {session.cwd}")
    if session.backend == "tmux":
        launch.check_installed(session.definition, session.cwd, env)
    elif not env.get("HERDR_PANE_ID"):
        raise CuelightError("usage", "a session in Herdr must be started from a Herdr pane")
    session = replace(session, state="starting", reason=None, since=world.clock.now())
    session = replace(session, context_tokens=None, limit=None, speaker="other")
    session = launch.prepare(
        world.home, replace(session, pane=None, pane_pid=None, process=None, pulse=None), env
    )
    try:
        await world.store.write(sessions.create, session, key, resumes=resumes)
    except CuelightError:
        await in_thread(launch.discard, world.home, session)
        raise


async def _once_started(desk: Desk, name: str) -> Session:
    store = desk.world.store
    async with at_most(START + _TO_LOOK):
        await store.until(lambda db: sessions.get(db, name).state != "starting", session=name)
    return await record_of(desk, name)


async def record_of(desk: Desk, name: str) -> Session:
    return rows.narrow(await desk.world.store.read(sessions.get, name), Session)


async def refresh(desk: Desk, *names: str) -> None:
    """A session that cannot look just now is shown as it was last seen."""
    async with at_most(_TO_LOOK):
        looks = (desk.world.sessions.ask(Forward(name, Look())) for name in names)
        await asyncio.gather(*looks, return_exceptions=True)


async def refresh_all(desk: Desk) -> None:
    await refresh(desk, *(session.name for session in await desk.world.store.read(sessions.live)))


async def show(request: ShowSession, desk: Desk, caller: Caller) -> Session:
    await refresh(desk, request.name)
    return await record_of(desk, request.name)


async def every(request: ListSessions, desk: Desk, caller: Caller) -> list[Session]:
    await refresh_all(desk)
    store, limit, offset = desk.world.store, request.limit, request.offset
    if request.exited:
        found = await store.read(sessions.every, limit, offset)
    else:
        found = (await store.read(sessions.live))[offset:][:limit]
    return [rows.narrow(session, Session) for session in found]


async def stop(request: StopSession, desk: Desk, caller: Caller) -> Session:
    await desk.world.store.write(sessions.close, request.name)
    await desk.world.sessions.ask(Forward(request.name, Look(), revive=True))
    return await record_of(desk, request.name)


async def hook(request: Hook, desk: Desk, caller: Caller) -> None:
    desk.world.sessions.tell(Wake(request.session))


async def adopt(request: AdoptSession, desk: Desk, caller: Caller) -> Session:
    world, env = desk.world, parse_environ(request.origin.environ)
    check_name(request.name)
    agents = await in_thread(pane_agents, request.origin, request.agent)
    try:
        if _HERDR_PANE.fullmatch(request.pane) and not request.tmux_socket:
            found = await adoption.in_herdr_pane(env, request.pane, agents)
        else:
            socket = request.tmux_socket or adoption.tmux_socket(env)
            if (pane := await world.tmux.at(socket).look(request.pane)) is None:
                raise CuelightError("not_found", f"tmux at {socket} has no pane `{request.pane}`")
            if (agent := adoption.in_tmux_pane(socket, pane, agents)) is None:
                wanted = ", ".join(agent.name for agent in agents)
                hint = (
                    "Start the agent there first. Another kind can be described in the config file."
                )
                raise CuelightError("not_found", f"the pane {pane.id} runs none of: {wanted}", hint)
            found = agent
    except (TmuxError, HerdrError) as error:
        raise CuelightError("unavailable", str(error)) from None
    session = found.as_session(request.name, request.origin, world.clock.now())
    if (name := (await world.store.write(sessions.adopt, session)).name) != request.name:
        hint = f"Use that name, or first run `cuelight session stop {name}`."
        raise CuelightError("conflict", f"that agent is already the session `{name}`", hint)
    await world.store.write(sessions.override, name, _overrides(request))
    await refresh(desk, name)
    # An agent with no status file counts as idle only once its screen has been seen to hold still.
    async with at_most(STILL + 1):
        while (await record_of(desk, name)).reason == CHANGING:
            await asyncio.sleep(0.2)
            await refresh(desk, name)
    return await record_of(desk, name)


def _overrides(request: AdoptSession) -> dict[str, int | bool]:
    given = {"enabled": request.compact, "adopted": request.compact}
    sizes = {"window": request.window, "threshold_tokens": request.threshold_tokens}
    return {key: value for key, value in {**given, **sizes}.items() if value is not None}


async def resume(request: ResumeSession, desk: Desk, caller: Caller) -> Session:
    world, name = desk.world, request.name
    if not await world.store.read(keys.recall, "session", request.key):
        await refresh(desk, name)
        former = await world.store.read(sessions.get, name)
        if former.adopted:
            hint = "Start its agent yourself, and adopt the pane again."
            raise CuelightError("conflict", f"Cuelight did not start `{name}`", hint)
        if former.state != "exited":
            raise CuelightError("conflict", f"the session `{name}` has not exited")
        had_prompts = await world.store.read(messages.any_delivered, name)
        if former.conversation is None and had_prompts:
            hint = "`cuelight session start` begins a new one."
            raise CuelightError("conflict", f"the conversation of `{name}` is not known", hint)
        await _launch(desk, former, request.origin, request.key, resumes=True)
    return await _once_started(desk, name)


async def hold(request: HoldSession, desk: Desk, caller: Caller) -> Session:
    """Replies after the session's next round, so that no keystroke comes after the reply."""
    before = await desk.world.store.read(sessions.get, request.name)
    await desk.world.store.write(sessions.update, request.name, held=request.held)
    if not (request.held or before.held):
        await desk.world.store.write(observations.nudge, request.name)
    await desk.world.sessions.ask(Forward(request.name, Look(), revive=True))
    return await record_of(desk, request.name)


async def capture(request: CaptureSession, desk: Desk, caller: Caller) -> Frame:
    frame = await desk.world.sessions.ask(Forward(request.name, Look()))
    session = await record_of(desk, request.name)
    if frame is None:
        why = session.reason or "its back end cannot read screens"
        raise CuelightError("unavailable", f"the screen of `{session.name}` cannot be read: {why}")
    return replace(frame, alive=session.state != "exited")
