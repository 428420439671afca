"""A pool's worker: a supervisor that also runs attempts for other machines."""

import asyncio
import os
from collections.abc import Callable
from functools import partial

from cuelight.drivers.slots import Slots
from cuelight.drivers.temporal import Unreachable
from cuelight.log import log
from cuelight.pools import placements
from cuelight.pools.remote_attempts import RemoteAttempts
from cuelight.protocol.definitions import Temporal
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import RunChanged
from cuelight.supervisor import Supervisor

_BETWEEN_TRIES = 2.0


class PoolWorker(Supervisor):
    """Runs remote attempts in this process's environment. They survive a restart of it."""

    def __init__(
        self, home: str | os.PathLike[str], pool: str, temporal: Temporal, slots: int
    ) -> None:
        super().__init__(home, serve=True)
        self._pool = pool
        self._temporal = temporal
        self._slots = Slots(slots)

    async def serve(self, on_ready: Callable[[str], None]) -> None:
        """Take attempts until cancelled. `on_ready` gets the machine's name at each connection."""
        try:
            async with asyncio.TaskGroup() as tasks:
                await self._take_attempts(
                    RemoteAttempts(self._services, self._slots, tasks), on_ready
                )
        except* CuelightError as errors:
            raise errors.exceptions[0] from None

    async def _take_attempts(
        self, attempts: RemoteAttempts, on_ready: Callable[[str], None]
    ) -> None:
        from cuelight.drivers.temporal.machine import serve

        store, slots = self._services.store, self._slots
        name, fault = await store.write(placements.machine_name), None
        ready = partial(on_ready, name)
        with store.feed.listen(attempts.on_event, [RunChanged]):
            await attempts.restore_slots()
            while True:
                try:
                    await serve(self._temporal, self._pool, name, slots, attempts.answer, ready)
                except Unreachable as error:
                    if fault != (fault := str(error)):
                        log.warning("waiting for Temporal", why=fault)
                await asyncio.sleep(_BETWEEN_TRIES)
