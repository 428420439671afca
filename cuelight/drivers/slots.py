"""Counts a pool worker's slots: those in use by attempts, and those reserved for attempts."""

import asyncio

FIRST_REQUEST_TIMEOUT, WORK_TIMEOUT = 10.0, 60.0
"""Seconds for which a slot is reserved: for a supervisor's first request, then for its work.

These are short because a sleeping supervisor's queued attempts each reserve a slot in turn.
"""


class Slots:
    def __init__(self, count: int) -> None:
        self.count = count
        self._working: set[str] = set()
        self._reserved: dict[str, asyncio.TimerHandle] = {}
        self._freed = asyncio.Event()

    @property
    def busy(self) -> int:
        return len(self._working) + len(self._reserved)

    @property
    def has_room(self) -> bool:
        return self.busy < self.count

    async def room(self) -> None:
        while not self.has_room:
            self._freed.clear()
            await self._freed.wait()

    def reserve(self, attempt: str, seconds: float) -> bool:
        if attempt not in self._reserved and not self.has_room:
            return False
        self.give_up(attempt)
        loop = asyncio.get_running_loop()
        self._reserved[attempt] = loop.call_later(seconds, self.give_up, attempt)
        return True

    def give_up(self, attempt: str) -> None:
        if timer := self._reserved.pop(attempt, None):
            timer.cancel()
            self._freed.set()

    def note(self, run_id: str, *, is_at_work: bool) -> None:
        """Record whether a run uses a slot. A blocked run frees it, and resumes even if full."""
        (self._working.add if is_at_work else self._working.discard)(run_id)
        self._freed.set()
