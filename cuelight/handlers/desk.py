"""What a handler has to hand."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from msgspec.structs import replace

from cuelight.actors.world import World
from cuelight.agents import TERMS
from cuelight.formats.project import Project
from cuelight.protocol.definitions import Agent, Snapshot
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.records import ActorNode
from cuelight.protocol.requests import Origin


@dataclass(frozen=True)
class Desk:
    world: World
    tree: Callable[[], tuple[ActorNode, ...]]
    closing: asyncio.Event
    applying: asyncio.Lock = field(default_factory=asyncio.Lock)
    loaded: dict[bytes, Snapshot] = field(default_factory=dict)


def project_of(origin: Origin) -> Project:
    return Project(origin.cwd, origin.user_config, TERMS)


def pane_agents(origin: Origin, name: str | None = None) -> list[Agent]:
    """The agents that can have a pane, or just the one with this `name`."""
    known = project_of(origin).config().agents
    agents = {
        n: replace(a, mode="pane") for n, a in known.items() if "pane" in TERMS[a.product].modes
    }
    if name is None:
        return list(agents.values())
    if name in known and name not in agents:
        hint = "To give it one, describe its screens under `screen` in the config file."
        raise CuelightError("usage", f"`{name}` is a plain command, which cannot have a pane", hint)
    if name not in agents:
        raise CuelightError("usage", f"unknown agent `{name}`{suggest(name, agents)}")
    return [agents[name]]


@asynccontextmanager
async def at_most(limit: float | datetime | None) -> AsyncIterator[None]:
    """Stop waiting after some seconds, or at a time. A caller's patience is in real time."""
    seconds = (limit - datetime.now(UTC)).total_seconds() if isinstance(limit, datetime) else limit
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            yield
