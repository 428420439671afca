"""Finds the agent in a pane that a user already has. Nothing in the pane is changed."""

import asyncio
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.agents import TRAITS, product_of
from cuelight.agents.codex.logs import latest_command
from cuelight.agents.screens import Screen
from cuelight.drivers import herdr, processes
from cuelight.drivers.tmux import TmuxPane
from cuelight.formats.project import Project
from cuelight.protocol.agents import Agent
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.stored_sessions import HerdrPane, Process, StoredSession
from cuelight.services import Services
from cuelight.sessions.panes.herdr import agent_session
from cuelight.sessions.panes.launch import new_session

_HERDR_PANE = re.compile(r"w\w+:p\w+")
_LOOKS_FOR_COMMAND = 30


class Finder:
    """Looks for one of `agents` on a caller's behalf, and gives it a session, not yet stored."""

    def __init__(self, services: Services, origin: Origin, agents: list[Agent]) -> None:
        self._services, self._origin, self._agents = services, origin, agents
        self._env = env = parse_environ(origin.environ)
        self._herdr = herdr.Herdr(herdr.variables(env))
        default = Path(env.get("TMUX_TMPDIR") or "/tmp", f"tmux-{os.getuid()}", "default")
        self._socket = env.get("TMUX", "").rsplit(",", 2)[0] or str(default)
        """The server that the caller's plain `tmux` would reach."""

    async def in_pane(self, pane_id: str, socket: str | None) -> StoredSession:
        if _HERDR_PANE.fullmatch(pane_id) and not socket:
            return await self._in_herdr(pane_id)
        socket = socket or self._socket
        if (pane := await self._services.tmux.at(socket).look(pane_id)) is None:
            raise CuelightError("not_found", f"tmux at {socket} has no pane `{pane_id}`")
        if found := self._in_tmux(socket, pane, self._agents):
            return found
        wanted = ", ".join(agent.name for agent in self._agents)
        hint = "Start the agent there first. Another kind can be described in the config file."
        raise CuelightError("not_found", f"the pane {pane.id} runs none of: {wanted}", hint)

    async def of_caller(self, pid: int) -> StoredSession | None:
        """Find the agent from which a caller descends. Variables only say where to look."""
        ancestors, in_daemon = lineage(pid)
        env, found, pids = self._env, None, {ancestor.pid for ancestor in ancestors}
        if env.get("TMUX") and (pane_id := env.get("TMUX_PANE", "")).startswith("%"):
            tmux = self._services.tmux.at(self._socket)
            if in_daemon:
                found = await self._codex_running_the_call()
            elif (pane := await tmux.look(pane_id)) and pane.pid in pids:
                found = self._in_tmux(self._socket, pane, self._agents)
                found = found if found and found.process in ancestors else None
        if found is None and env.get("HERDR_ENV") == "1" and env.get("HERDR_PANE_ID"):
            found = await self._herdr_caller(None if in_daemon else ancestors)
        return found

    def _in_tmux(self, socket: str, pane: TmuxPane, agents: list[Agent]) -> StoredSession | None:
        """Find the outermost agent among a pane's processes."""
        leader = processes.identify(pane.pid)
        family = [leader, *processes.descendants(leader)] if leader and not pane.dead else []
        found = _recognise(family, agents)
        return found and self._session(*found, pane.id, tmux_socket=socket, pane_pid=pane.pid)

    async def _in_herdr(self, pane: str) -> StoredSession:
        info = await self._herdr.agent(pane)
        kind, pane, agents = info.get("agent"), info.get("pane_id") or pane, self._agents
        matching = [agent for agent in agents if kind in (agent.product, agent.name)]
        if not matching and len(agents) != 1:
            hint = "Describe its screens in the config file, and pass --agent."
            raise CuelightError("not_found", f"Cuelight does not know the agent `{kind}`", hint)
        agents, pids = matching or agents, await self._herdr.foreground(pane) or ()
        found = _recognise(filter(None, map(processes.identify, pids)), agents)
        env = herdr.variables(self._env)
        known = HerdrPane(env, kind, info.get("terminal_id"), agent_session(info))
        return self._session(agents[0], found and found[1], pane, backend="herdr", herdr=known)

    async def _codex_running_the_call(self) -> StoredSession | None:
        """Find the one Codex pane that shows the command which the caller's thread is running."""
        codex, tmux = TRAITS["codex"].default, self._services.tmux.at(self._socket)
        product, thread = product_of(codex), self._env.get("CODEX_THREAD_ID", "")
        for _ in range(_LOOKS_FOR_COMMAND if thread else 0):
            command = latest_command(product.state_dir(self._env), thread)
            needle = command and "".join(command.split("\n")[0].split())[:30]
            matches = []
            for pane_id in await tmux.pane_ids() if needle else ():
                pane = await tmux.look(pane_id)
                if pane and product.read_screen(pane.frame).state == "working":
                    shown = f"Running{needle}" in Screen(pane.frame).words().replace(" ", "")
                    matches += [self._in_tmux(self._socket, pane, [codex])] if shown else []
            if matches:
                found = matches[0] if len(matches) == 1 else None
                return found and replace(found, conversation=thread)
            await asyncio.sleep(0.1)  # Codex shows a command once it has run for a moment.
        return None

    async def _herdr_caller(self, ancestors: list[Process] | None) -> StoredSession | None:
        found = await self._in_herdr(self._env["HERDR_PANE_ID"])
        thread = self._env.get("CODEX_THREAD_ID")
        reported = found.herdr and found.herdr.agent_session
        if thread and reported == thread:
            return found
        if thread and (ancestors is None or (reported and found.definition.product == "codex")):
            listed = await self._herdr.agents()
            panes = [agent["pane_id"] for agent in listed if agent_session(agent) == thread]
            return await self._in_herdr(panes[0]) if len(panes) == 1 else None
        return found if found.process is None or found.process in (ancestors or ()) else None

    def _session(
        self, agent: Agent, process: Process | None, pane: str, **where: Any
    ) -> StoredSession:
        cwd, env = processes.cwd_and_environment(process) if process else (None, {})
        origin, now = self._origin, self._services.clock.now()
        name = f"{agent.name}-{process.pid if process else pane.replace(':', '-')}"
        return replace(
            new_session(name, agent, cwd or origin.cwd, origin.user_config, now),
            project=cwd if cwd and Project(cwd, "", TRAITS).folder else origin.cwd,
            zone=env.get("TZ"),
            attended_at=now,
            adopted=True,
            state="unknown",
            pane=pane,
            process=process,
            state_dir=str(product_of(agent).state_dir(env or self._env)),
            **where,
        )


def _recognise(candidates: Iterable[Process], agents: list[Agent]) -> tuple[Agent, Process] | None:
    for process in candidates:
        env = processes.cwd_and_environment(process)[1]
        for agent in agents:
            product = product_of(agent)
            if product.recognises(process, product.state_dir(env)):
                return agent, process
    return None


def lineage(pid: int) -> tuple[list[Process], bool]:
    """Return a caller's ancestors, and whether they were cut short at Codex's shared daemon.

    That daemon descends from the first pane that started it, and runs every pane's tools with that
    pane's variables. So above it, neither ancestry nor the environment says who is calling.
    """
    ancestors = processes.ancestry(pid)
    for depth, process in enumerate(ancestors[1:], 1):
        if processes.command_line(process)[1:2] == ["app-server"]:
            return ancestors[:depth], True
    return ancestors, False
