"""The agent in a session's pane: starts it, looks at it and ends it."""

import asyncio
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from cuelight.agents import PANE_PRODUCTS, launch
from cuelight.agents.product import Signal
from cuelight.agents.styled import rows_of
from cuelight.drivers import processes
from cuelight.drivers.tmux import Pane, Servers
from cuelight.drivers.tmux_control import TmuxError
from cuelight.protocol.evidence import Evidence, Reading
from cuelight.protocol.home import Home
from cuelight.protocol.stored import Process, StoredSession
from cuelight.rules.text import headline


class Sighting(Struct, frozen=True):
    evidence: Evidence
    screen: str
    process: Process | None
    signals: list[Signal]
    offsets: dict[str, int]


class Occupant:
    def __init__(self, session: StoredSession, home: Home, servers: Servers) -> None:
        self._session = session
        self._home = home
        self._product = PANE_PRODUCTS[session.product]
        self._state_dir = Path(session.state_dir)
        self._folder = home.sessions / session.launch if session.launch else None
        self.tmux = servers.at(session.tmux_socket)

    def _tmux_name(self, back: int = 0) -> str:
        return f"{self._session.name}-{self._session.generation - back}"

    async def start(self) -> Pane | None:
        """Open the pane, or find it if that was done before a crash. None if it came and went."""
        assert self._folder
        script = self._folder / launch.SCRIPT
        if await self.tmux.find(self._tmux_name()) is None and script.exists():
            await self.tmux.kill(self._tmux_name(back=1))
            await self.tmux.open(self._tmux_name(), ["/bin/sh", str(script)])
        return await self.tmux.find(self._tmux_name())

    async def look(self) -> Sighting:
        """The logs are read last, so they hold everything that the screen has shown to be over."""
        session = self._session
        process = self._process()
        condition = processes.condition(process) if process else "gone"
        status = self._product.read_status(process, self._state_dir) if process else None
        pane, trouble = None, "its pane has gone, or holds another program"
        try:
            pane = await self.tmux.look(session.pane) if session.pane else None
        except TmuxError as error:
            trouble = str(error)
        if pane is None or pane.pid != session.pane_pid:
            pane, screen = None, Reading("unknown", trouble)
        elif condition == "gone" or pane.dead:
            screen = Reading("exited", None if session.adopted else await self._last_words(pane))
        else:
            screen = self._product.read_screen(pane.frame)
        signals: list[Signal] = []
        offsets = session.offsets
        if process:
            journal = self._folder and self._folder / launch.JOURNAL
            signals, offsets = await asyncio.to_thread(
                self._product.read_signals, process, self._state_dir, journal, offsets
            )
        evidence = Evidence(
            process="gone" if screen.state == "exited" else condition,
            screen=screen,
            status=status,
            obstacle=pane.obstacle if pane else None,
        )
        return Sighting(evidence, pane.frame.screen if pane else "", process, signals, offsets)

    def _process(self) -> Process | None:
        """The agent's own process. The pane's may be a wrapper, which can outlive it."""
        known = self._session.process
        if known is None or known.pid != self._session.pane_pid:
            return known
        if self._product.read_status(known, self._state_dir):
            return known
        inner = processes.descendants(known)
        return next((p for p in inner if self._product.read_status(p, self._state_dir)), known)

    async def _last_words(self, pane: Pane) -> str:
        """What an agent printed as it exited. If it was killed, its input box is still there."""
        with suppress(TmuxError):  # tmux scrolls the screen to say that the pane is dead.
            pane = await self.tmux.look(pane.id, history=2) or pane
        lines = [row.text.strip() for row in rows_of(pane.frame.screen)]
        if any(line.startswith("──") for line in lines):
            return ""
        said = [line for line in lines if line and not line.startswith("Pane is dead")]
        return headline(" ".join(said[-4:]), 300)

    async def end(self) -> None:
        """End all that Cuelight started for this session. An adopted agent is left alone."""
        session = self._session
        if session.launch is None:
            return
        process = session.process
        since = processes.started_at(process) if process else session.since.timestamp()
        await processes.end_tree(process, session.launch, since)
        with suppress(TmuxError):
            await self.tmux.kill(self._tmux_name())
        launch.discard(self._home, session)
