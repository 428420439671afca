"""The notifier actor: keeps one owner's pending notices together in one queued message."""

from cuelight.actors.roster import Wake
from cuelight.actors.runtime import Actor
from cuelight.actors.world import World
from cuelight.protocol.events import Event, MessageChanged
from cuelight.store import notices


class NotifierActor(Actor):
    """Until the session actor takes that message up, it is reworded as its runs move on."""

    def __init__(self, world: World, owner: str) -> None:
        super().__init__()
        self._world = world
        self._owner = owner
        self._pending = True

    async def started(self) -> None:
        self.resources.enter_context(self._world.store.feed.listen(self._hear, session=self._owner))
        self.tell_self(Wake(self._owner))

    def _hear(self, event: Event) -> None:
        if isinstance(event, MessageChanged) and event.state != "queued":
            self.tell_self(Wake(self._owner))

    def is_done(self) -> bool:
        return not self._pending

    async def receive(self, message: Wake) -> None:
        if not isinstance(message, Wake):
            await super().receive(message)
        attended = frozenset(self._world.attended)
        self._pending = await self._world.store.write(notices.post, self._owner, attended)
