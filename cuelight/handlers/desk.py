"""What a handler has to hand."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from cuelight.actors.control import Closing
from cuelight.actors.world import World
from cuelight.agents import TERMS
from cuelight.formats.project import Project
from cuelight.protocol.definitions import NAME, Snapshot
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import ActorNode
from cuelight.protocol.requests import Origin


@dataclass(frozen=True)
class Desk:
    world: World
    tree: Callable[[], tuple[ActorNode, ...]]
    closing: Closing
    is_replaceable: bool
    loaded: dict[bytes, Snapshot] = field(default_factory=dict)


def project_of(origin: Origin) -> Project:
    return Project(origin.cwd, origin.user_config, TERMS)


@asynccontextmanager
async def at_most(limit: float | datetime | None) -> AsyncIterator[None]:
    """Stop waiting after some seconds, or at a time. A caller's patience is in real time."""
    seconds = (limit - datetime.now(UTC)).total_seconds() if isinstance(limit, datetime) else limit
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            yield


def check_name(name: str) -> None:
    if not re.fullmatch(NAME, name):
        raise CuelightError("usage", f"`{name}` is no name: use letters, digits, `_` and `-`")
