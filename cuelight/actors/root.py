"""The root of the supervision tree."""

from collections.abc import Callable, Sequence

from cuelight.actors.address import Address
from cuelight.actors.runtime import Actor
from cuelight.actors.supervision import GaveUp, Policy, Supervising
from cuelight.protocol.clock import Clock
from cuelight.protocol.errors import CuelightError

ChildSpec = tuple[str, Callable[[], Actor], Address | None]


class RootActor(Supervising):
    """Starts the top-level actors. Each rebuilds itself from the store, so each restarts alone."""

    policy = Policy(max_restarts=10)

    def __init__(self, clock: Clock, children: Sequence[ChildSpec]) -> None:
        super().__init__(clock)
        self._specs = children

    async def started(self) -> None:
        for spec in self._specs:
            self.child(*spec)

    async def receive(self, message: GaveUp) -> None:
        # There is no supervisor without any one of them. The next command starts a new process.
        raise CuelightError("internal", f"the {message.name} actor keeps crashing: {message.error}")
