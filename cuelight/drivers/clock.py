"""The real clock, and the zone that it is in."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from cuelight.drivers import processes
from cuelight.protocol.clock import Clock, Timer


class SystemClock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


def on_the_machine(clock: Clock, when: datetime) -> float:
    """A time to compare with those of processes and of the boot, in seconds since the epoch.

    A host's own clock may read any year, so its times are taken only to have followed the boot.
    """
    return when.timestamp() if isinstance(clock, SystemClock) else processes.booted_at() + 1


def local_zone(env: Mapping[str, str]) -> str:
    """The IANA name of the zone that `TZ` names, or else of the machine's."""
    from tzlocal import get_localzone_name

    with suppress(LookupError, ValueError, OSError):
        return ZoneInfo(env["TZ"].removeprefix(":")).key
    with suppress(LookupError, ValueError, OSError):
        return ZoneInfo(get_localzone_name() or "UTC").key
    return "UTC"
