"""A clock that moves only when it is told to."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta


@dataclass(eq=False)
class _Timer:
    due: datetime
    callback: Callable[[], object]
    pending: list["_Timer"]

    def cancel(self) -> None:
        if self in self.pending:
            self.pending.remove(self)


class ManualClock:
    """A clock for `Supervisor(clock=...)`. Backoff, time-outs and pane polling follow it."""

    def __init__(self, start: datetime | None = None) -> None:
        self._now = start or datetime.now(UTC)
        self._timers: list[_Timer] = []
        self._changed = asyncio.Event()

    def now(self) -> datetime:
        return self._now

    def call_later(self, seconds: float, callback: Callable[[], object]) -> _Timer:
        timer = _Timer(self._now + timedelta(seconds=seconds), callback, self._timers)
        self._timers.append(timer)
        self._changed.set()
        if seconds <= 0:
            asyncio.get_running_loop().call_soon(self.advance, 0)
        return timer

    async def sleep(self, seconds: float) -> None:
        woken = asyncio.Event()
        timer = self.call_later(seconds, woken.set)
        try:
            await woken.wait()
        finally:
            timer.cancel()

    def advance(self, seconds: float) -> None:
        """Move the time forward, and fire the timers that fall due, in order."""
        end = self._now + timedelta(seconds=seconds)
        while due := [timer for timer in self._timers if timer.due <= end]:
            timer = min(due, key=lambda timer: timer.due)
            timer.cancel()
            self._now = max(self._now, timer.due)
            timer.callback()
        self._now = end

    def jump(self, seconds: float) -> None:
        """Set the time forward or back while timers stand still, as they do through a suspend."""
        self._now += timedelta(seconds=seconds)
        for timer in self._timers:
            timer.due += timedelta(seconds=seconds)

    async def next_timer(self, within: float = float("inf")) -> float:
        """Wait until a timer is set to fire `within` some seconds, and return how many are left."""
        while True:
            waits = [(timer.due - self._now).total_seconds() for timer in self._timers]
            if waits and min(waits) <= within:
                return min(waits)
            self._changed.clear()
            await self._changed.wait()
