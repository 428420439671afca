"""The parent of the session actors."""

from collections.abc import Iterable
from sqlite3 import Connection

from cuelight.actors.on_demand import OnDemandParent
from cuelight.actors.runtime import Actor
from cuelight.actors.session import SessionActor
from cuelight.protocol.events import (
    CompactionChanged,
    Event,
    MessageChanged,
    QuestionChanged,
    SessionChanged,
)
from cuelight.sessions.store import sessions


class SessionsActor(OnDemandParent):
    hears = (SessionChanged, MessageChanged, CompactionChanged, QuestionChanged)

    def create(self, name: str) -> Actor:
        return SessionActor(self.services, name)

    def busy(self, db: Connection) -> Iterable[str]:
        return [session.name for session in sessions.live(db)]

    def concerns(self, event: Event) -> Iterable[str | None]:
        match event:
            case SessionChanged(closing=True) | SessionChanged(state="starting" | "unknown"):
                yield event.session
            case MessageChanged(state="queued", held_because=None) | CompactionChanged(step=None):
                yield event.session
            case QuestionChanged(state="answered"):
                yield event.session
