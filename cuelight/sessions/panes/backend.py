"""The interface of a pane back end, and the reading of logs that all back ends share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from cuelight.agents import keymaps, product_of
from cuelight.agents.product import JOURNAL, LogSource, LogUpdate
from cuelight.agents.screens import Screen
from cuelight.drivers import processes
from cuelight.drivers.threads import in_thread
from cuelight.drivers.tmux import TmuxServers
from cuelight.protocol import names
from cuelight.protocol.evidence import Evidence, Frame
from cuelight.protocol.home import Home
from cuelight.protocol.stored_sessions import Process, StoredMessage, StoredSession
from cuelight.sessions.rules import delivery, gate


class Unreachable(Exception):
    """The back end did not answer."""


class NothingTyped(Exception):
    """It is certain that no key reached the pane. The message, if any, says why."""


class View(Struct, frozen=True):
    """What a back end sees of a pane."""

    evidence: Evidence
    frame: Frame | None = None
    process: Process | None = None


class Look(Struct, frozen=True):
    """A view of a pane, and what its agent has logged since the look before."""

    view: View
    logged: LogUpdate
    state_dir: Path
    idle_spinner: str = ""

    @property
    def output(self) -> str:
        """The screen down to the cursor. Below that is the footer, which may tick for ever."""
        frame = self.view.frame
        rows = frame.screen.split("\n") if frame else []
        shown = "\n".join(rows[: frame.cursor[1] + 1] if frame and frame.cursor else rows)
        return re.sub(f"[{self.idle_spinner}]", "", shown) if self.idle_spinner else shown


class PaneBackend(ABC):
    pastes_and_enters: ClassVar[bool] = False
    """Whether the back end's paste presses Enter too."""
    may_miss_logs: ClassVar[bool] = False
    """Whether the agent's process, and so its transcript, may be impossible to find."""

    def __init__(self, session: StoredSession, home: Home, servers: TmuxServers) -> None:
        self.session = session
        self.home = home
        self.servers = servers
        self.product = product_of(session.definition)
        self.state_dir = Path(session.state_dir)
        self._pane = session.pane or ""
        self.folder = home.sessions / session.launch if session.launch else None

    @property
    def is_hooked(self) -> bool:
        return self.product.has_hooks and not self.session.adopted

    @abstractmethod
    async def start(self) -> dict[str, Any] | None:
        """Take the next step in starting the agent, and return the session's fields to store.

        Return None if no step is left. Raise `Unreachable` if it may be worth trying again.
        """

    @abstractmethod
    async def view(self) -> View: ...

    async def has_changed(self, evidence: Evidence, frame: Frame | None) -> bool:
        """Tell cheaply whether a look might find more than this. If in doubt, it might."""
        return True

    @abstractmethod
    async def paste(self, texts: Sequence[str]) -> bool:
        """Return True if the keys went, False if they may have, or raise `NothingTyped`."""

    @abstractmethod
    async def press(self, key: str) -> bool:
        """Press a key or a chord, such as the agent's `submit_key`. It ends as `paste` does."""

    @abstractmethod
    async def end(self) -> None:
        """End all that Cuelight started for this session. An adopted agent is left alone."""

    async def follow(self, on_change: Callable[[], None]) -> None:  # noqa: B027
        """Call `on_change` at each of the back end's own events about the pane, if it has any."""

    def submit_key(self) -> str:
        """Return the key that submits a prompt. Bindings can change, so they are read each time."""
        session = self.session
        env = processes.cwd_and_environment(session.process)[1] if session.process else {}
        keys = self.product.submit_keys(self.state_dir, Path(session.cwd), env)
        return keymaps.first_typable(keys) or keymaps.ENTER

    async def look(self, awaited: StoredMessage | None, now: datetime) -> Look:
        """View the pane, and read the logs last, so that they are never behind the screen."""
        view, session = await self.view(), self.session
        waited = (now - (awaited.touched_at or now)).total_seconds() if awaited else 0
        source = LogSource(
            process=view.process,
            state_dir=self.state_dir,
            cwd=session.cwd,
            journal=self.folder and self.folder / JOURNAL,
            offsets=session.offsets,
            conversation=session.conversation,
            title=view.frame.title if view.frame else None,
            awaited=names.message_tag(awaited.id) if awaited else None,
            awaited_since=awaited.queued_at.timestamp() - 5 if awaited else 0,
            overdue=bool(awaited and awaited.enters and waited > gate.ECHO),
        )
        state_dir, logged = await in_thread(self._read_logs, source)
        if awaited and awaited.enters and view.frame and not logged.facts:
            proof = delivery.screen_proof(
                awaited,
                view.evidence.screen,
                Screen(view.frame).words(),
                keeps_records=self.product.keeps_records,
                may_miss_logs=self.may_miss_logs and not self.is_hooked,
            )
            logged = replace(logged, facts=proof, age=0) if proof else logged
        return Look(view, logged, state_dir, self.product.idle_spinner)

    def _read_logs(self, source: LogSource) -> tuple[Path, LogUpdate]:
        """Read the logs from where the agent really keeps them, and return that folder too."""
        its_own = source.process and self.product.state_dir_of(source.process)
        state_dir = its_own or source.state_dir
        return state_dir, self.product.read_logs(replace(source, state_dir=state_dir))
