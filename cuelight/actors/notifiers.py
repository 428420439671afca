"""The parent of the notifier actors, and of the inbox actor."""

from collections.abc import Iterable
from sqlite3 import Connection

from cuelight.actors.inbox import InboxActor
from cuelight.actors.notifier import NotifierActor
from cuelight.actors.on_demand import OnDemandParent
from cuelight.actors.runtime import Actor
from cuelight.protocol.events import (
    Alerted,
    Event,
    MessageChanged,
    NoticeChanged,
    QuestionChanged,
    SessionChanged,
)
from cuelight.protocol.mail import INBOX
from cuelight.sessions.store import notices


class NotifiersActor(OnDemandParent):
    hears = (NoticeChanged, SessionChanged, MessageChanged, Alerted, QuestionChanged)

    def create(self, name: str) -> Actor:
        return InboxActor(self.services) if name == INBOX else NotifierActor(self.services, name)

    def busy(self, db: Connection) -> Iterable[str]:
        return [*notices.owners_waiting(db), INBOX]

    def concerns(self, event: Event) -> Iterable[str | None]:
        match event:
            case NoticeChanged():
                yield from (event.session, INBOX)
            case QuestionChanged(state="asked") | MessageChanged(stuck=True) | Alerted():
                yield INBOX
            case SessionChanged(state="exited" | "blocked") | SessionChanged(closing=True):
                yield INBOX
