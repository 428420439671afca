"""The blocking client of a home's supervisor."""

import os
from collections import defaultdict
from collections.abc import Callable, Generator
from functools import partial
from typing import Self, TypeVar, Unpack

from cuelight.api.places import Folder, Place, Where
from cuelight.api.top import Verbs
from cuelight.api.verbs import Blocking
from cuelight.connection import SupervisorConnection
from cuelight.protocol.events import Event
from cuelight.protocol.requests import Request

T = TypeVar("T")


class Client(Verbs[Blocking]):
    """A blocking client. If there is no supervisor, or it dies, the client starts one and goes on.

    `cwd` and `env` are the folder and the whole environment of work that names none of its own.
    Threads and forked processes may share a client.
    """

    def __init__(self, home: Folder | None = None, **where: Unpack[Where]) -> None:
        place = Place().moved(where)
        self._connections = _Connections(partial(SupervisorConnection, place.home(home), place.env))
        super().__init__(self._connections, place)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connections.close()


class _Connections:
    """Lends each call a connection that no other call is using, and keeps it for the next."""

    def __init__(self, connect: Callable[[], SupervisorConnection]) -> None:
        self._connect = connect
        self._idle: defaultdict[int, list[SupervisorConnection]] = defaultdict(list)
        """By process id, since a forked process would read its parent's replies."""

    def call(self, request: Request[T]) -> T:
        idle = self._idle[os.getpid()]
        try:
            connection = idle.pop()
        except IndexError:
            connection = self._connect()
        try:
            return connection.call(request)
        finally:
            idle.append(connection)

    def events(self, request: Request[None]) -> Generator[Event, None, None]:
        return self._connect().events(request)

    def close(self) -> None:
        for connection in self._idle.pop(os.getpid(), ()):
            connection.close()
