"""What the actors and the handlers of one supervisor share."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    ExitStack,
    asynccontextmanager,
    nullcontext,
    suppress,
)
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cuelight.drivers.temporal.on_demand import PoolClients
from cuelight.drivers.tmux import TmuxServers
from cuelight.drivers.workers import WorkerRegistry
from cuelight.protocol.clock import Clock
from cuelight.protocol.definitions import Snapshot
from cuelight.protocol.events import Event, PauseChanged
from cuelight.protocol.home import Home
from cuelight.protocol.mail import Mailbox
from cuelight.protocol.records import ActorNode
from cuelight.protocol.stored import Identity
from cuelight.store.access import Store

Spawn = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]
"""Starts an asyncio task that an actor owns."""


class Duty(NamedTuple):
    """Work that nobody asks for, and that the scheduler does."""

    hears: tuple[type[Event], ...]
    concerns: Callable[[Any], object]
    """Tells whether an event of a type that it `hears` may have made some of the work due."""
    carry_out: Callable[[Spawn], Awaitable[datetime | None]]
    """Does all that the store says is due, and returns when more will be."""


@dataclass
class PauseSwitch:
    """Mirrors whether Cuelight is paused, so that asking costs no read."""

    is_on: bool = False

    def hear(self, event: Event) -> None:
        if isinstance(event, PauseChanged):
            self.is_on = event.paused


class Closing(asyncio.Event):
    """Set once the supervisor is to stop."""

    is_handing_over = False
    """Whether another supervisor is about to take its place, so that its clients should stay."""


@dataclass(frozen=True, kw_only=True)
class Services:
    home: Home
    clock: Clock
    store: Store
    tmux: TmuxServers
    pause: PauseSwitch
    workers: WorkerRegistry
    pools: PoolClients
    sessions: Mailbox
    notifiers: Mailbox
    runs: Mailbox
    web: Mailbox
    actor_tree: Callable[[], tuple[ActorNode, ...]]
    is_replaceable: bool
    """Whether a client started this supervisor, and so may start another in its place."""
    closing: Closing = field(default_factory=Closing)
    attended: Counter[str] = field(default_factory=Counter)
    """The runs for whose results a caller is waiting at this moment."""
    loaded: dict[bytes, Snapshot] = field(default_factory=dict)
    """The pipelines that a host gave as mappings, so that each is read once."""
    config_stamps: dict[tuple[str, str], str] = field(default_factory=dict)
    """The stamps that were taken in this turn of the loop, by folder and user's config file."""
    recent_environments: deque[bytes] = field(default_factory=lambda: deque(maxlen=16), repr=False)
    """Those of the person's latest commands, newest first, for the secrets in `notify.urls`."""
    forges: dict[str, Any] = field(default_factory=dict, repr=False)
    """The open forge of each repository, with its ETags. Only `forges.access` uses this."""
    _locks: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def remember_environment(self, environ: bytes) -> None:
        if environ in self.recent_environments:
            self.recent_environments.remove(environ)
        self.recent_environments.appendleft(environ)

    def lock(self, name: str) -> asyncio.Lock:
        """Return the one lock that has this name."""
        return self._locks.setdefault(name, asyncio.Lock())


def at_most(limit: float | datetime | None) -> AbstractAsyncContextManager[None]:
    """Stop waiting after some seconds, or at a time. Both are by the real clock."""
    return nullcontext() if limit is None else _at_most(limit)


@asynccontextmanager
async def _at_most(limit: float | datetime) -> AsyncIterator[None]:
    seconds = (limit - datetime.now(UTC)).total_seconds() if isinstance(limit, datetime) else limit
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            yield


async def _ignore(events: Sequence[Event]) -> None:
    pass


@dataclass
class Caller:
    """What is known about the sender of one request."""

    emit: Callable[[Sequence[Event]], Awaitable[None]] = _ignore
    """Sends the caller the events that a request streams."""
    pid: int | None = None
    while_connected: ExitStack = field(default_factory=ExitStack)
    """Holds what must be released when the caller goes away."""
    agent: str | None = None
    """The calling agent's name, if the request comes from one of its MCP tools."""
    binds_key: bool = False
    """Whether the request's idempotency key may never be used for a different request."""
    frees_key: bool = False
    """Whether that key is free again if the request is refused. Over HTTP it is not."""
    identity: Identity | None = field(default=None, init=False)
    """Cached by `identify`, which has to walk through the ancestors of the caller's process."""
