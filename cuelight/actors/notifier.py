"""The notifier actor: keeps one owner's pending notices together in one queued message."""

from cuelight.actors.runtime import Actor
from cuelight.protocol.events import Event, MessageChanged
from cuelight.protocol.mail import Wake
from cuelight.services import Services
from cuelight.sessions.store import notices


class NotifierActor(Actor):
    """Lives while such a message is queued, and adds new notices to it until it is typed."""

    def __init__(self, services: Services, owner: str) -> None:
        super().__init__()
        self._services = services
        self._owner = owner
        self._pending = True

    async def started(self) -> None:
        self.resources.enter_context(
            self._services.store.feed.listen(self._hear, session=self._owner)
        )
        self.tell_self(Wake(self._owner))

    def _hear(self, event: Event) -> None:
        if isinstance(event, MessageChanged) and event.state != "queued":
            self.tell_self(Wake(self._owner))

    def is_done(self) -> bool:
        return not self._pending

    async def receive(self, message: Wake) -> None:
        attended = frozenset(self._services.attended)
        self._pending = await self._services.store.write(notices.post, self._owner, attended)
