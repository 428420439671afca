"""A supervisor's workers: Python functions, registered by name or found as entry points."""

import asyncio
import inspect
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from typing import Any, NamedTuple

import msgspec

from cuelight.drivers.threads import ThreadCall, start_thread
from cuelight.protocol import codec

GROUP = "cuelight.workers"

Function = Callable[[dict[str, Any]], Any]
WorkerCaller = tuple[str | None, str]
"""The id of a run, and the name of its stage."""


class WorkerFault(Exception):
    pass


class Worker(NamedTuple):
    function: Function
    idempotent: bool = False

    async def call(self, context: dict[str, Any], on_return: Callable[[], object]) -> Any:
        """Call the function with a copy of `context`. A plain function gets its own thread.

        Cancelling cannot stop that thread. `on_return` is called once the function has returned.
        """
        given, on_exit = msgspec.json.decode(codec.encode(context)), ExitStack()
        on_exit.callback(on_return)

        def blocking() -> Any:
            with on_exit:
                return self.function(given)

        try:
            if inspect.iscoroutinefunction(self.function):
                with on_exit:
                    output = await self.function(given)
            elif inspect.isawaitable(output := await ThreadCall(blocking, start_thread).result()):
                output = await output
        except (Exception, SystemExit, asyncio.CancelledError) as error:  # noqa: BLE001
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError from None
            where = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"{type(error).__name__}: {error} ({where.filename}:{where.lineno})"
            raise WorkerFault(f"raised {cause.encode(errors='replace').decode()}") from None
        try:
            return codec.convert(output)
        except (TypeError, ValueError, RecursionError, msgspec.MsgspecError) as error:
            raise WorkerFault(f"returned what JSON cannot hold: {error}") from None


class WorkerRegistry:
    def __init__(self) -> None:
        self._registered: dict[str, Worker] = {}
        self._calls: list[WorkerCaller] = []

    async def call(self, worker: Worker, context: dict[str, Any], caller: WorkerCaller) -> Any:
        self._calls.append(caller)
        return await worker.call(context, lambda: self._calls.remove(caller))

    def is_busy(self, *callers: WorkerCaller) -> bool:
        """Tell whether a function is still running for one of `callers`, or with none, at all."""
        return any(map(self._calls.count, callers)) if callers else bool(self._calls)

    def register(self, name: str, worker: Worker) -> None:
        self._registered[name] = worker

    def get(self, name: str) -> Worker | None:
        if name in self._registered or name not in self._installed:
            return self._registered.get(name)
        point = self._installed[name]
        return Worker(lambda context: point.load()(context))  # A failed import fails the call.

    def names(self) -> set[str]:
        return {*self._registered, *self._installed}

    @cached_property
    def _installed(self) -> dict[str, EntryPoint]:
        return {point.name: point for point in entry_points(group=GROUP)}
