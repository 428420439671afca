"""Finds the agent in a pane that a user already has. Nothing there is changed."""

import asyncio
import os
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec import Struct

from cuelight.agents import TERMS, product_of
from cuelight.agents.codex.logs import latest_command
from cuelight.agents.screens import Screen
from cuelight.drivers import herdr, processes
from cuelight.drivers.tmux import Pane, Servers
from cuelight.formats.project import Project
from cuelight.protocol.agents import Agent
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.stored import HerdrPane, Process, StoredSession
from cuelight.sessions.panes.herdr import agent_session

_LOOKS_FOR_COMMAND = 30


class Found(Struct, frozen=True):
    agent: Agent
    process: Process | None
    where: dict[str, Any]
    """The session's fields that say where its pane is."""

    def default_name(self) -> str:
        pane = self.where["pane"].replace(":", "-")
        return f"{self.agent.name}-{self.process.pid if self.process else pane}"

    def as_session(self, name: str, origin: Origin, now: datetime) -> StoredSession:
        cwd, env = processes.surroundings(self.process) if self.process else (None, {})
        return StoredSession(
            name=name,
            agent=self.agent.name,
            definition=self.agent,
            user_config=origin.user_config,
            project=cwd if cwd and Project(cwd, "", TERMS).folder else origin.cwd,
            zone=env.get("TZ"),
            compacts=product_of(self.agent).compacts,
            attended_at=now,
            adopted=True,
            state="unknown",
            since=now,
            cwd=cwd or origin.cwd,
            process=self.process,
            state_dir=str(product_of(self.agent).state_dir(env or parse_environ(origin.environ))),
            **self.where,
        )


def tmux_socket(env: Mapping[str, str]) -> str:
    """The server that a plain `tmux` would reach."""
    default = Path(env.get("TMUX_TMPDIR") or "/tmp", f"tmux-{os.getuid()}", "default")
    return env.get("TMUX", "").rsplit(",", 2)[0] or str(default)


def _recognise(candidates: Iterable[Process], agents: list[Agent]) -> tuple[Agent, Process] | None:
    for process in candidates:
        env = processes.surroundings(process)[1]
        for agent in agents:
            product = product_of(agent)
            if product.recognises(process, product.state_dir(env)):
                return agent, process
    return None


def in_tmux_pane(socket: str, pane: Pane, agents: list[Agent]) -> Found | None:
    """The outermost agent among the pane's processes."""
    leader = processes.identify(pane.pid)
    family = [leader, *processes.descendants(leader)] if leader and not pane.dead else []
    found = _recognise(family, agents)
    return found and Found(*found, {"tmux_socket": socket, "pane": pane.id, "pane_pid": pane.pid})


async def in_herdr_pane(env: Mapping[str, str], pane: str, agents: list[Agent]) -> Found:
    client = herdr.Herdr(herdr.variables(env))
    info = await client.agent(pane)
    kind = info.get("agent")
    matching = [agent for agent in agents if kind in (agent.product, agent.name)]
    if not (matching := matching or agents[: len(agents) == 1]):
        hint = "Describe its screens in the config file, and pass --agent."
        raise CuelightError("not_found", f"Cuelight does not know the agent `{kind}`", hint)
    pane = info.get("pane_id") or pane
    pids = await client.foreground(pane) or ()
    found = _recognise(filter(None, map(processes.identify, pids)), matching)
    known = HerdrPane(
        env=herdr.variables(env),
        kind=kind,
        terminal=info.get("terminal_id"),
        agent_session=agent_session(info),
    )
    return Found(
        matching[0], found and found[1], {"backend": "herdr", "pane": pane, "herdr": known}
    )


def lineage(pid: int) -> tuple[list[Process], bool]:
    """A caller's ancestors, and whether they were cut short at Codex's shared daemon.

    That daemon descends from the first pane that started it, and runs every pane's tools with that
    pane's variables. So above it, neither ancestry nor the environment says who is calling.
    """
    ancestors = processes.ancestry(pid)
    for depth, process in enumerate(ancestors[1:], 1):
        if processes.command_line(process)[1:2] == ["app-server"]:
            return ancestors[:depth], True
    return ancestors, False


async def of_caller(
    pid: int, env: Mapping[str, str], servers: Servers, agents: list[Agent]
) -> Found | None:
    """The agent from which a caller descends. Variables only say where to look for it."""
    ancestors, in_daemon = lineage(pid)
    found, pids = None, {ancestor.pid for ancestor in ancestors}
    if env.get("TMUX") and (pane_id := env.get("TMUX_PANE", "")).startswith("%"):
        socket = tmux_socket(env)
        if in_daemon:
            found = await _codex_running_the_call(env, socket, servers)
        elif (pane := await servers.at(socket).look(pane_id)) and pane.pid in pids:
            found = in_tmux_pane(socket, pane, agents)
            found = found if found and found.process in ancestors else None
    if found is None and env.get("HERDR_ENV") == "1" and env.get("HERDR_PANE_ID"):
        found = await _herdr_caller(env, None if in_daemon else ancestors, agents)
    return found


async def _codex_running_the_call(
    env: Mapping[str, str], socket: str, servers: Servers
) -> Found | None:
    """The one Codex pane that is at work, and shows the command that the caller's thread is in."""
    codex, tmux = TERMS["codex"].default, servers.at(socket)
    product = product_of(codex)
    thread = env.get("CODEX_THREAD_ID", "")
    for _ in range(_LOOKS_FOR_COMMAND if thread else 0):
        command = latest_command(product.state_dir(env), thread)
        needle = command and "".join(command.split("\n")[0].split())[:30]
        matches = []
        for pane_id in await tmux.pane_ids() if needle else ():
            pane = await tmux.look(pane_id)
            if pane and product.read_screen(pane.frame).state == "working":
                shown = f"Running{needle}" in Screen(pane.frame).words().replace(" ", "")
                matches += [in_tmux_pane(socket, pane, [codex])] if shown else []
        match matches:
            case []:
                await asyncio.sleep(0.1)  # Codex shows a command once it has run for a moment.
            case [Found() as found]:
                return Found(codex, found.process, found.where | {"conversation": thread})
            case _:
                break
    return None


async def _herdr_caller(
    env: Mapping[str, str], ancestors: list[Process] | None, agents: list[Agent]
) -> Found | None:
    found = await in_herdr_pane(env, env["HERDR_PANE_ID"], agents)
    thread, reported = env.get("CODEX_THREAD_ID"), found.where["herdr"].agent_session
    if thread and reported == thread:
        return found
    if thread and (ancestors is None or (reported and found.agent.product == "codex")):
        listed = await herdr.Herdr(herdr.variables(env)).agents()
        panes = [agent["pane_id"] for agent in listed if agent_session(agent) == thread]
        return await in_herdr_pane(env, panes[0], agents) if len(panes) == 1 else None
    return found if found.process is None or found.process in (ancestors or ()) else None
