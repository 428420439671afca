"""The real clock, and the machine's time zone."""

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


def machine_timestamp(clock: Clock, when: datetime) -> float:
    """Convert a clock's time to epoch seconds, to compare with process start and boot times.

    A host's own clock may read any year, so each of its times counts as just after the boot.
    """
    return when.timestamp() if isinstance(clock, SystemClock) else processes.booted_at() + 1


def clock_time(clock: Clock, timestamp: float | None) -> datetime:
    """Convert a past time in epoch seconds to a clock's time. On a host's clock, that is now."""
    now = clock.now()
    if timestamp and isinstance(clock, SystemClock) and 0 < timestamp < now.timestamp():
        return datetime.fromtimestamp(timestamp, now.tzinfo)
    return now


def local_zone(env: Mapping[str, str]) -> str:
    """Return the IANA name of the zone in `TZ`, or else of the machine's zone."""
    from tzlocal import get_localzone_name

    with suppress(LookupError, ValueError, OSError):
        return ZoneInfo(env["TZ"].removeprefix(":")).key
    with suppress(LookupError, ValueError, OSError):
        return ZoneInfo(get_localzone_name() or "UTC").key
    return "UTC"
