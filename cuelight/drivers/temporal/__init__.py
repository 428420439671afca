"""Pools, over Temporal. Only this package imports `temporalio`, and this module does not.

An attempt is a workflow with the attempt's id, which its supervisor hosts. Its first activity waits
in the pool's queue for a worker with a free slot. Each later one takes a request to that machine's
own queue. The work itself is in no activity, so a retry or a time-out can never repeat it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from datetime import timedelta
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from cuelight.drivers.threads import in_thread
from cuelight.protocol.definitions import Temporal
from cuelight.protocol.errors import CuelightError

if TYPE_CHECKING:
    from cuelight.drivers.temporal.client import PoolClient

RELEASE_TIMEOUT = timedelta(days=7)
"""How long the news that an attempt is over waits for a machine that is offline."""


class Unreachable(Exception):
    """Temporal cannot be reached, so nothing is known of any machine."""


class Silent(Exception):
    """Temporal can be reached, but a machine has not answered."""


def check_installed() -> None:
    if not find_spec("temporalio"):
        hint = "Install Cuelight with its `temporal` extra: pip install 'cuelight[temporal]'."
        raise CuelightError("unavailable", "pools need `temporalio`, which is not installed", hint)


class PoolClients:
    """A supervisor's pool clients, one for each Temporal server, made on first use."""

    def __init__(self, own_name: Callable[[], Awaitable[str]]) -> None:
        self._own_name = own_name
        self._links: dict[Temporal, PoolClient] = {}
        self._lock = asyncio.Lock()

    async def to(self, temporal: Temporal) -> "PoolClient":
        async with self._lock:
            if temporal not in self._links:
                check_installed()
                module = await in_thread(import_module, f"{__name__}.client")  # Slow to import.
                self._links[temporal] = module.PoolClient(temporal, await self._own_name())
            return self._links[temporal]

    async def close(self) -> None:
        async with AsyncExitStack() as closing:  # One failure leaves no other link open.
            for link in self._links.values():
                closing.push_async_callback(link.close)
