"""Requests about sessions."""

import asyncio
import os
import re

from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.actors.roster import Forward, Wake
from cuelight.actors.session import Look
from cuelight.agents import PANE_PRODUCTS, launch
from cuelight.handlers.desk import Desk, at_most, project_of
from cuelight.protocol.definitions import NAME, Agent
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.records import Session
from cuelight.protocol.requests import (
    Hook,
    ListSessions,
    ShowSession,
    StartSession,
    StopSession,
    parse_environ,
)
from cuelight.rules.gate import START
from cuelight.store import keys, rows, sessions

_TO_LOOK = 2.0


async def start(request: StartSession, desk: Desk, caller: Caller) -> Session:
    """Replies once the agent is ready, or shows why it is not."""
    world, name, cwd = desk.world, request.name, request.cwd or request.origin.cwd
    if not await world.store.read(keys.recall, "session", request.key):
        if not re.fullmatch(NAME, name):
            raise CuelightError("usage", f"`{name}` is no name: use letters, digits, `_` and `-`")
        if not os.path.isdir(cwd):
            raise CuelightError("usage", f"there is no folder {cwd}")
        agent, env = await asyncio.to_thread(_agent, request), parse_environ(request.origin.environ)
        launch.check_installed(agent, cwd, env)
        new = launch.prepare_session(
            world.home, name, agent, cwd=cwd, env=env, now=world.clock.now()
        )
        try:
            await world.store.write(sessions.create, new, request.key)
        except CuelightError:
            launch.discard(world.home, new)
            raise
    async with at_most(START + _TO_LOOK):
        await world.store.until(lambda db: sessions.get(db, name).state != "starting", session=name)
    return await _record(desk, name)


def _agent(request: StartSession) -> Agent:
    """The project that the agent will work in has the last word on what its name means."""
    there = replace(request.origin, cwd=request.cwd or request.origin.cwd)
    project = project_of(there) if project_of(there).folder else project_of(request.origin)
    agents = project.config().agents
    if (agent := agents.get(request.agent)) is None:
        raise CuelightError(
            "usage", f"unknown agent `{request.agent}`{suggest(request.agent, agents)}"
        )
    if agent.product not in PANE_PRODUCTS:
        raise CuelightError("usage", f"`{agent.name}` is a plain command, which cannot have a pane")
    return replace(agent, args=agent.args + request.args, mode="pane")


async def _record(desk: Desk, name: str) -> Session:
    return rows.narrow(await desk.world.store.read(sessions.get, name), Session)


async def _refresh(desk: Desk, *names: str) -> None:
    """A session that cannot look just now is shown as it was last seen."""
    async with at_most(_TO_LOOK):
        looks = (desk.world.sessions.ask(Forward(name, Look())) for name in names)
        await asyncio.gather(*looks, return_exceptions=True)


async def refresh_all(desk: Desk) -> None:
    await _refresh(desk, *(session.name for session in await desk.world.store.read(sessions.live)))


async def show(request: ShowSession, desk: Desk, caller: Caller) -> Session:
    await _refresh(desk, request.name)
    return await _record(desk, request.name)


async def every(request: ListSessions, desk: Desk, caller: Caller) -> list[Session]:
    await refresh_all(desk)
    found = await desk.world.store.read(sessions.every if request.exited else sessions.live)
    return [rows.narrow(session, Session) for session in found]


async def stop(request: StopSession, desk: Desk, caller: Caller) -> Session:
    await desk.world.store.write(sessions.close, request.name)
    await desk.world.sessions.ask(Forward(request.name, Look(), revive=True))
    return await _record(desk, request.name)


async def hook(request: Hook, desk: Desk, caller: Caller) -> None:
    desk.world.sessions.tell(Wake(request.session))
