"""The parent of the notifier actors, and of the inbox actor."""

from collections.abc import Iterable
from sqlite3 import Connection

from cuelight.actors import inbox
from cuelight.actors.inbox import InboxActor
from cuelight.actors.notifier import NotifierActor
from cuelight.actors.roster import Roster
from cuelight.actors.runtime import Actor
from cuelight.actors.supervision import Policy
from cuelight.protocol.events import Alerted, Event, MessageChanged, NoticeChanged, SessionChanged
from cuelight.store import notices


class NotifiersActor(Roster):
    policy = Policy(strategy="one_for_one", max_restarts=5)

    def create(self, name: str) -> Actor:
        return InboxActor(self.world) if name == inbox.NAME else NotifierActor(self.world, name)

    def busy(self, db: Connection) -> Iterable[str]:
        return [*notices.owners_waiting(db), inbox.NAME]

    def concerns(self, event: Event) -> Iterable[str | None]:
        match event:
            case NoticeChanged():
                yield from (event.session, inbox.NAME)
            case SessionChanged(state="exited") | MessageChanged(stuck=True) | Alerted():
                yield inbox.NAME
