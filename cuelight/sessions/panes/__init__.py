"""The pane back ends, tmux and Herdr, and the starting and finding of agents in them."""

from cuelight.drivers.tmux import TmuxServers
from cuelight.protocol.home import Home
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.sessions.panes.backend import PaneBackend
from cuelight.sessions.panes.herdr import HerdrBackend
from cuelight.sessions.panes.tmux import TmuxBackend

_BACKENDS: dict[str, type[PaneBackend]] = {"tmux": TmuxBackend, "herdr": HerdrBackend}


def backend_of(session: StoredSession, home: Home, servers: TmuxServers) -> PaneBackend:
    return _BACKENDS[session.backend](session, home, servers)
