"""The parent of the session actors."""

from collections.abc import Iterable
from sqlite3 import Connection

from cuelight.actors.roster import Roster
from cuelight.actors.runtime import Actor
from cuelight.actors.session import SessionActor
from cuelight.actors.supervision import Policy
from cuelight.protocol.events import CompactionChanged, Event, MessageChanged, SessionChanged
from cuelight.store import sessions


class SessionsActor(Roster):
    policy = Policy(strategy="one_for_one", max_restarts=5)

    def create(self, name: str) -> Actor:
        return SessionActor(self.world, name)

    def busy(self, db: Connection) -> Iterable[str]:
        return [session.name for session in sessions.live(db)]

    def concerns(self, event: Event) -> Iterable[str | None]:
        match event:
            case SessionChanged(closing=True) | SessionChanged(state="starting" | "unknown"):
                yield event.session
            case MessageChanged(state="queued", held_because=None) | CompactionChanged(step=None):
                yield event.session
