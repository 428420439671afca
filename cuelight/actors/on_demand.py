"""A parent with one child for each run, session or owner that has something to do.

Nobody has to remember to wake a child. The parent hears the committed events and wakes the child
that each concerns. When it starts, it wakes those for which the store has work.
"""

from abc import abstractmethod
from collections.abc import Iterable
from sqlite3 import Connection
from typing import TypeVar

from cuelight.actors.address import Address
from cuelight.actors.runtime import Actor
from cuelight.actors.supervision import GaveUp, Supervising
from cuelight.protocol.events import Event, PauseChanged
from cuelight.protocol.mail import Forward, Wake, WakeAll
from cuelight.services import Services

T = TypeVar("T")


class OnDemandParent(Supervising):
    hears: tuple[type[Event], ...]
    """The types of event that may concern a child."""

    def __init__(self, services: Services) -> None:
        super().__init__(services.clock)
        self.services = services

    @abstractmethod
    def create(self, name: str) -> Actor: ...

    @abstractmethod
    def busy(self, db: Connection) -> Iterable[str]:
        """Return the names that have work in the store."""

    @abstractmethod
    def concerns(self, event: Event) -> Iterable[str | None]:
        """Return the names for which this event means work."""

    async def gave_up(self, name: str, error: str) -> None:
        """React to a child that was given up. It shows in `ps` in any case."""

    async def started(self) -> None:
        feed = self.services.store.feed
        self.resources.enter_context(feed.listen(self._hear, (*self.hears, PauseChanged)))
        await self._wake_the_busy()

    async def _wake_the_busy(self) -> None:
        for name in await self.services.store.read(self.busy):
            self.tell_self(Wake(name))

    def _hear(self, event: Event) -> None:
        if isinstance(event, PauseChanged) and not event.paused:
            self.tell_self(WakeAll())
        for name in filter(None, self.concerns(event)):
            self.tell_self(Wake(name))

    async def receive(self, message: Wake | WakeAll | Forward[object] | GaveUp) -> None:
        match message:
            case Wake(name):
                self._address(name).tell(message)
            case WakeAll():
                await self._wake_the_busy()
            case Forward(name, inner, revive):
                if revive:
                    self.revive(name)
                self._address(name).forward(inner, self.reply_later())
            case GaveUp(name, error):
                await self.gave_up(name, error)

    def _address(self, name: str) -> Address:
        return self.child(name, lambda: self.create(name))
