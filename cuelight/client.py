"""The blocking client of a home's supervisor."""

from typing import Self, Unpack

from cuelight.api.places import Folder, Place, Where
from cuelight.api.top import Verbs
from cuelight.api.verbs import Blocking
from cuelight.connection import SupervisorConnection


class Client(Verbs[Blocking]):
    """A blocking client. If there is no supervisor, or it dies, the client starts one and goes on.

    `cwd` and `env` are the folder and the whole environment of work that names none of its own.
    A client holds one connection, so use it from one thread.
    """

    def __init__(self, home: Folder | None = None, **where: Unpack[Where]) -> None:
        place = Place().moved(where)
        self._connection = SupervisorConnection(place.home(home), place.env)
        super().__init__(self._connection, place)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()
