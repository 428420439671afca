"""Makes pool clients on first use, so that a supervisor with no pool never imports `temporalio`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from importlib import import_module
from typing import TYPE_CHECKING

from cuelight.drivers.temporal import check_installed
from cuelight.drivers.threads import in_thread
from cuelight.protocol.definitions import Temporal

if TYPE_CHECKING:
    from cuelight.drivers.temporal.client import PoolClient


class PoolClients:
    """A supervisor's pool clients, one for each Temporal server."""

    def __init__(self, own_name: Callable[[], Awaitable[str]]) -> None:
        self._own_name = own_name
        self._clients: dict[Temporal, PoolClient] = {}
        self._lock = asyncio.Lock()

    async def to(self, temporal: Temporal) -> "PoolClient":
        async with self._lock:
            if temporal not in self._clients:
                check_installed()
                module = await in_thread(import_module, f"{__package__}.client")  # It is slow.
                self._clients[temporal] = module.PoolClient(temporal, await self._own_name())
            return self._clients[temporal]

    async def close(self) -> None:
        async with AsyncExitStack() as closing:  # One failure leaves no other client open.
            for client in self._clients.values():
                closing.push_async_callback(client.close)
