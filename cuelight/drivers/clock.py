"""The real clock."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime

from cuelight.protocol.clock import Timer


class SystemClock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
