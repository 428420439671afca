"""The agent in a session's pane, on each pane back end."""

from cuelight.drivers.tmux import Servers
from cuelight.panes.herdr import HerdrOccupant
from cuelight.panes.occupant import Occupant
from cuelight.panes.tmux import TmuxOccupant
from cuelight.protocol.home import Home
from cuelight.protocol.stored import StoredSession

_BACKENDS: dict[str, type[Occupant]] = {"tmux": TmuxOccupant, "herdr": HerdrOccupant}


def occupant_of(session: StoredSession, home: Home, servers: Servers) -> Occupant:
    return _BACKENDS[session.backend](session, home, servers)
