"""Blocking calls, each on a thread of its own: a host's executor is neither used nor left grown."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_abandoned: set[threading.Thread] = set()


async def in_thread(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Cancelling the wait does not stop the call."""
    loop, done = asyncio.get_running_loop(), asyncio.Event()
    results: list[T] = []
    errors: list[BaseException] = []

    def call() -> None:
        try:
            results.append(function(*args, **kwargs))
        except BaseException as error:  # noqa: BLE001 - it is raised where the call is awaited
            errors.append(error)
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(done.set)

    (thread := threading.Thread(target=call, name="cuelight", daemon=True)).start()
    try:
        await done.wait()
    except asyncio.CancelledError:
        _abandoned.difference_update([t for t in list(_abandoned) if not t.is_alive()])
        _abandoned.add(thread)
        raise
    thread.join()
    if errors:
        raise errors[0]
    return results[0]


async def let_finish(seconds: float) -> None:
    """Give the calls whose waits were cancelled so long to return."""
    give_up_at = time.monotonic() + seconds
    while any(thread.is_alive() for thread in list(_abandoned)) and time.monotonic() < give_up_at:
        await asyncio.sleep(0.01)
