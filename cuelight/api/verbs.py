"""Turns one definition of a verb into a method that blocks, or one to await, as its link does.

A definition does no I/O. It returns a request, or is a generator that yields requests, gets their
replies, and may yield a number of seconds to sleep. A request's own class will do for one.
"""

import time
from collections.abc import AsyncGenerator, Callable, Coroutine, Generator, Iterable
from contextlib import aclosing
from functools import cache, update_wrapper
from inspect import iscoroutinefunction
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar, cast, overload

from cuelight.api.places import Place, Where
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event
from cuelight.protocol.requests import Origin, Request
from cuelight.protocol.requests.runs import Logs

P = ParamSpec("P")
T = TypeVar("T")
Steps = Generator[Request[Any] | float, Any, T]
_is_awaited = cache(iscoroutinefunction)


class Blocking(Protocol):
    """A link to a supervisor whose calls block."""

    def call(self, request: Request[T]) -> T: ...
    def events(self, request: Logs) -> Generator[Event, None, None]: ...


class Awaiting(Protocol):
    """A link to a supervisor whose calls are awaited."""

    async def call(self, request: Request[T]) -> T: ...
    def events(self, request: Logs) -> AsyncGenerator[Event, None]: ...


L = TypeVar("L", covariant=True)


class Group(Generic[L]):
    """Some verbs, with the link that carries their requests and the place where they act."""

    def __init__(self, link: L, place: Place) -> None:
        self._link, self._place = link, place

    def _origin(self, where: Where) -> Origin:
        return self._place.moved(where).origin()


def reply_to(request: Request[T]) -> Steps[T]:
    return cast("T", (yield request))


def strings(name: str, values: Iterable[str]) -> tuple[str, ...]:
    """Return an argument as a tuple. One string is refused, and not taken for its letters."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise TypeError(f"{name} takes a list of strings, not {values!r}")
    return tuple(values)


class verb(Generic[P, T]):
    """Decorates the definition of a verb."""

    def __init__(self, define: Callable[Concatenate[Any, P], Request[T] | Steps[T]]) -> None:
        self.define, self.__doc__ = define, define.__doc__

    @overload
    def __get__(self, group: Group[Blocking], _: object) -> Callable[P, T]: ...
    @overload
    def __get__(self, group: Group[Awaiting], _: object) -> Callable[P, Coroutine[Any, Any, T]]: ...
    def __get__(self, group: Group[Any] | None, _: object) -> Any:
        if group is None:
            return self
        link, define = group._link, self.define
        bound: Any = define if isinstance(define, type) else define.__get__(group)

        def blocking(*args: Any, **kwargs: Any) -> Any:
            if isinstance(defined := bound(*args, **kwargs), Request):
                return link.call(defined)
            return _carry_out(link, defined)

        async def awaiting(*args: Any, **kwargs: Any) -> Any:
            if isinstance(defined := bound(*args, **kwargs), Request):
                return await link.call(defined)
            return await _carry_out_async(link, defined)

        method = awaiting if _is_awaited(link.call.__func__) else blocking
        update_wrapper(method, bound, updated=()).__doc__ = self.__doc__
        return method


def _carry_out(link: Blocking, steps: Steps[T]) -> T:
    try:
        step = next(steps)
        while True:
            try:
                reply = (link.call if isinstance(step, Request) else time.sleep)(cast("Any", step))
            except CuelightError as error:
                step = steps.throw(error)
            else:
                step = steps.send(reply)
    except StopIteration as end:
        return cast("T", end.value)


async def _carry_out_async(link: Awaiting, steps: Steps[T]) -> T:
    try:
        step = next(steps)
        while True:
            try:
                reply = await (link.call(step) if isinstance(step, Request) else _sleep(step))
            except CuelightError as error:
                step = steps.throw(error)
            else:
                step = steps.send(reply)
    except StopIteration as end:
        return cast("T", end.value)


async def _sleep(seconds: float) -> None:
    import asyncio  # The command line starts sooner without it.

    await asyncio.sleep(seconds)


def sends(request: Callable[P, Request[T]], doc: str) -> verb[P, T]:
    """Return the verb that takes a request's fields, and returns its reply."""
    made: verb[P, T] = verb(cast("Any", request))
    made.__doc__ = doc
    return made


class stream(Generic[P]):
    """Decorates the definition of a verb that yields events."""

    def __init__(self, define: Callable[Concatenate[Any, P], Logs]) -> None:
        self.define, self.__doc__ = define, define.__doc__

    @overload
    def __get__(self, group: Group[Blocking], _: object) -> Callable[P, Generator[Event]]: ...
    @overload
    def __get__(self, group: Group[Awaiting], _: object) -> Callable[P, AsyncGenerator[Event]]: ...
    def __get__(self, group: Group[Any] | None, _: object) -> Any:
        if group is None:
            return self
        link, bound = group._link, self.define.__get__(group)

        def blocking(*args: Any, **kwargs: Any) -> Any:
            yield from link.events(bound(*args, **kwargs))

        async def awaiting(*args: Any, **kwargs: Any) -> Any:
            async with aclosing(link.events(bound(*args, **kwargs))) as events:
                async for event in events:
                    yield event

        return update_wrapper(awaiting if _is_awaited(link.call.__func__) else blocking, bound)
