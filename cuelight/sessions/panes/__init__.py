"""The agent in a session's pane, on each pane back end."""

from cuelight.drivers.tmux import Servers
from cuelight.protocol.home import Home
from cuelight.protocol.stored import StoredSession
from cuelight.sessions.panes.herdr import HerdrOccupant
from cuelight.sessions.panes.occupant import Occupant
from cuelight.sessions.panes.tmux import TmuxOccupant

_BACKENDS: dict[str, type[Occupant]] = {"tmux": TmuxOccupant, "herdr": HerdrOccupant}


def occupant_of(session: StoredSession, home: Home, servers: Servers) -> Occupant:
    return _BACKENDS[session.backend](session, home, servers)
