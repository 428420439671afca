"""Starts asyncio tasks in the same way on any host's loop."""

import asyncio
from collections.abc import Coroutine
from contextvars import Context
from typing import Any, TypeVar

T = TypeVar("T")


def start_task(work: Coroutine[Any, Any, T], context: Context | None = None) -> asyncio.Task[T]:
    """Start a task in the loop's next turn.

    `asyncio.create_task` uses the host's task factory. An eager one would run the task at once,
    before the caller has finished making ready for it.
    """
    return asyncio.Task(work, loop=asyncio.get_running_loop(), context=context)
