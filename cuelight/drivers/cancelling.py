"""Cancels an asyncio task, or a blocking call by ending the process that the call waits for."""

import asyncio
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar

from cuelight.drivers.threads import ThreadCall

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class _CancellableCall:
    """A function that runs in a thread, and the process that it is waiting for."""

    pid: int | None = None
    is_cancelled: bool = False

    def end_process(self) -> None:
        if pid := self.pid:
            with suppress(OSError):
                os.killpg(pid, signal.SIGTERM)


_current_call: ContextVar[_CancellableCall] = ContextVar("cancellable call")


async def cancellably(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Call a function in a thread. If cancelled, end its process and wait 2 s for it to return."""
    call = _CancellableCall()

    def in_its_thread() -> T:
        _current_call.set(call)
        return function(*args, **kwargs)

    thread = ThreadCall(in_its_thread)
    try:
        return await thread.result()
    except asyncio.CancelledError:
        call.is_cancelled = True
        call.end_process()
        with suppress(TimeoutError):
            async with asyncio.timeout(2):
                await thread.done.wait()
        raise


async def cancel_and_wait(task: asyncio.Task[Any] | None, again_after: float | None = None) -> None:
    """Cancel a task, wait until it has ended, and raise its exception if it failed."""
    while task and not task.done():
        task.cancel()
        await asyncio.wait([task], timeout=again_after)
    if task and not task.cancelled():
        task.result()


def raise_if_cancelled() -> None:
    if _current_call.get(_CancellableCall()).is_cancelled:
        raise asyncio.CancelledError


@contextmanager
def waiting_for(pid: int) -> Iterator[None]:
    """Within this block, cancelling the current call ends the process group that `pid` leads."""
    call = _current_call.get(_CancellableCall())
    call.pid = pid
    if call.is_cancelled:
        call.end_process()
    try:
        yield
    finally:
        call.pid = None
    raise_if_cancelled()
