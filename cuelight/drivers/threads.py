"""Runs blocking calls on one bounded pool of threads, so that the event loop never waits.

The pool is not the loop's default executor, which belongs to the host. Nor is it a
`ThreadPoolExecutor`: Python joins those threads at exit, so one stuck call would prevent an exit.
A pooled call must never wait for another pooled call, or a full pool would deadlock.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import Context
from functools import partial
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

MAX_THREADS = 512
"""Generous, since each slow git command holds a thread, and must not delay other work."""
_IDLE_SECONDS = 10.0
_THREAD_NAME = "cuelight-call"
_awaited: set[object] = set()


def start_thread(target: Callable[[], None]) -> None:
    threading.Thread(target=target, name=_THREAD_NAME, daemon=True).start()


class _Executor:
    """A pool that starts threads as they are needed, and ends them when they are idle."""

    def __init__(self) -> None:
        self._queue: deque[Callable[[], None]] = deque()
        self._changed = threading.Condition()
        self._threads = self._idle = 0

    def submit(self, call: Callable[[], None]) -> None:
        with self._changed:
            if len(self._queue) >= self._idle and self._threads < MAX_THREADS:
                start_thread(self._work)
                self._threads += 1
            self._queue.append(call)
            self._changed.notify()

    def end_idle_threads(self) -> None:
        with self._changed:
            self._changed.notify_all()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._idle += 1
                if not self._queue:
                    self._changed.wait(_IDLE_SECONDS)
                self._idle -= 1
                if not self._queue:
                    self._threads -= 1
                    return
                call = self._queue.popleft()
            Context().run(call)  # No context variable passes from one call to the next.
            del call  # An idle thread must not keep a large result alive.


_executor = _Executor()


class ThreadCall(Generic[T]):
    """A blocking call, started at once: in the pool, or on its own thread by `start_thread`."""

    def __init__(
        self,
        function: Callable[[], T],
        start: Callable[[Callable[[], None]], None] = _executor.submit,
    ) -> None:
        self.done = asyncio.Event()
        self._outcome: Future[T] = Future()
        start(partial(self._run, function, asyncio.get_running_loop()))

    def _run(self, function: Callable[[], T], loop: asyncio.AbstractEventLoop) -> None:
        try:
            self._outcome.set_result(function())
        except BaseException as error:  # noqa: BLE001 - `result` raises it
            self._outcome.set_exception(error)
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(self.done.set)

    async def result(self) -> T:
        _awaited.add(self)
        try:
            await self.done.wait()
        finally:
            _awaited.remove(self)
        return self._outcome.result()


async def in_thread(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a blocking function in the pool. Cancelling the wait does not stop the call."""
    return await ThreadCall(partial(function, *args, **kwargs)).result()


async def let_finish(seconds: float) -> None:
    """Wait up to `seconds` until the only threads left are those that some task still awaits."""
    give_up_at = time.monotonic() + seconds
    while time.monotonic() < give_up_at:
        _executor.end_idle_threads()
        if sum(thread.name == _THREAD_NAME for thread in threading.enumerate()) <= len(_awaited):
            return
        await asyncio.sleep(0.002)
