"""A supervisor's workers: Python functions, registered by name or found as entry points."""

import asyncio
import inspect
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from importlib.metadata import EntryPoint, entry_points
from typing import Any

import msgspec

from cuelight.drivers.threads import ThreadCall, start_thread
from cuelight.drivers.worker_context import copy_of
from cuelight.protocol import codec

GROUP = "cuelight.workers"

Function = Callable[[dict[str, Any]], Any]
WorkerCaller = tuple[str | None, str]
"""The id of a run, and the name of its stage."""


class WorkerFault(Exception):
    pass


@dataclass
class Worker:
    function: Function
    idempotent: bool = False

    @cached_property
    def is_async(self) -> bool:
        return inspect.iscoroutinefunction(self.function)


class WorkerRegistry:
    def __init__(self) -> None:
        self._registered: dict[str, Worker] = {}
        self._calls: list[WorkerCaller] = []

    async def call(self, worker: Worker, context: dict[str, Any], caller: WorkerCaller) -> Any:
        """Call a function with a copy of `context`. A plain function gets its own thread.

        Cancelling cannot stop that thread, so the caller stays busy until the function returns.
        """
        given = copy_of(context)
        try:
            if worker.is_async:
                output = worker.function(given)
            else:
                self._calls.append(caller)
                call = partial(self._call_blocking, worker.function, given, caller)
                output = await ThreadCall(call, start_thread).result()
            if worker.is_async or inspect.isawaitable(output):
                self._calls.append(caller)
                try:
                    output = await output
                finally:
                    self._calls.remove(caller)
        except (Exception, SystemExit, asyncio.CancelledError) as error:  # noqa: BLE001
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError from None
            where = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"{type(error).__name__}: {error} ({where.filename}:{where.lineno})"
            raise WorkerFault(f"raised {cause.encode(errors='replace').decode()}") from None
        try:
            return None if output is None else codec.convert(output)
        except (TypeError, ValueError, RecursionError, msgspec.MsgspecError) as error:
            raise WorkerFault(f"returned what JSON cannot hold: {error}") from None

    def _call_blocking(self, function: Function, given: Any, caller: WorkerCaller) -> Any:
        try:
            return function(given)
        finally:
            self._calls.remove(caller)

    def is_busy(self, *callers: WorkerCaller) -> bool:
        """Tell whether a function is still running for one of `callers`, or with none, at all."""
        return bool(self._calls) and not (callers and set(callers).isdisjoint(self._calls))

    def register(self, name: str, worker: Worker) -> None:
        self._registered[name] = worker

    def get(self, name: str) -> Worker | None:
        if name in self._registered or name not in self._installed:
            return self._registered.get(name)
        point = self._installed[name]
        return Worker(lambda context: point.load()(context))  # A failed import fails the call.

    def missing(self, names: Iterable[str]) -> set[str]:
        unregistered = set(names).difference(self._registered)
        return unregistered and unregistered.difference(self._installed)

    def names(self) -> set[str]:
        return {*self._registered, *self._installed}

    @cached_property
    def _installed(self) -> dict[str, EntryPoint]:
        return {point.name: point for point in entry_points(group=GROUP)}
