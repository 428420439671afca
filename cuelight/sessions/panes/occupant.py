"""What the session actor asks of a pane back end, and the part that all back ends share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from cuelight.agents import keymaps, product_of
from cuelight.agents.product import Logged, Trail
from cuelight.agents.screens import Screen
from cuelight.drivers import processes
from cuelight.drivers.threads import in_thread
from cuelight.drivers.tmux import Servers
from cuelight.protocol import names
from cuelight.protocol.evidence import Evidence, Frame, Heard, Reading
from cuelight.protocol.home import Home
from cuelight.protocol.stored import Process, StoredMessage, StoredSession
from cuelight.sessions.panes import launch
from cuelight.sessions.rules import gate


class Unreachable(Exception):
    """The back end did not answer."""


class Untyped(Exception):
    """It is certain that no key reached the pane."""

    def __init__(self, because: str | None) -> None:
        self.because = because


class View(Struct, frozen=True, kw_only=True):
    """What a back end sees. `screen` is its own word, where it has no frame to be read."""

    condition: Literal["running", "suspended", "gone"] = "running"
    frame: Frame | None = None
    screen: Reading | None = None
    process: Process | None = None
    status: str | None = None
    obstacle: str | None = None
    touched: bool = False
    blind: bool = False


class Sighting(Struct, frozen=True, kw_only=True):
    evidence: Evidence
    frame: Frame | None
    picture: str
    process: Process | None
    logged: Logged
    state_dir: Path


class Occupant(ABC):
    pastes_and_enters: ClassVar[bool] = False
    """Whether the back end's paste presses Enter too."""
    shows_receipts: ClassVar[bool] = False
    """Whether the screen may stand as a receipt, for want of a sure way to the agent's records."""

    def __init__(self, session: StoredSession, home: Home, servers: Servers) -> None:
        self.session = session
        self.home = home
        self.servers = servers
        self.product = product_of(session.definition)
        self.state_dir = Path(session.state_dir)
        self.folder = home.sessions / session.launch if session.launch else None

    @property
    def is_hooked(self) -> bool:
        return self.product.has_hooks and not self.session.adopted

    @abstractmethod
    async def start(self) -> dict[str, Any] | None:
        """Take the next step of a start, perhaps after a crash, and say what to store.

        None if there is none left. Raises `Unreachable` if it may be worth trying again.
        """

    @abstractmethod
    async def view(self) -> View: ...

    @abstractmethod
    async def paste(self, texts: Sequence[str]) -> bool:
        """True if the keys went, False if they may have. Raises `Untyped` if they did not."""

    @abstractmethod
    async def press_enter(self, key: str) -> bool:
        """Press Enter, or the `key` that the user has bound in its place."""

    @abstractmethod
    async def press(self, key: str) -> bool:
        """Press `esc` or a digit."""

    @abstractmethod
    async def end(self) -> None:
        """End all that Cuelight started for this session. An adopted agent is left alone."""

    async def follow(self, on_change: Callable[[], None]) -> None:  # noqa: B027
        """Pass on the back end's own events, if it has any."""

    def submit_key(self) -> str:
        """Return the key that submits a prompt. Bindings can change, so they are read each time."""
        session = self.session
        env = processes.surroundings(session.process)[1] if session.process else {}
        keys = self.product.submit_keys(self.state_dir, Path(session.cwd), env)
        return keymaps.first_typable(keys) or keymaps.ENTER

    async def look(self, awaited: StoredMessage | None, now: datetime) -> Sighting:
        """The logs are read last, so they hold everything that the screen has shown to be over."""
        view, session = await self.view(), self.session
        frame = view.frame and replace(view.frame, agent=session.agent, status=view.status)
        screen = view.screen or self.product.read_screen(frame or Frame(agent="", screen=""))
        evidence = Evidence(
            process=view.condition,
            screen=screen,
            status=view.status,
            obstacle=view.obstacle,
            touched=view.touched,
            blind=view.blind,
            paste_settles=self.product.paste_settles,
        )
        trail = Trail(
            process=view.process,
            state_dir=self.state_dir,
            cwd=session.cwd,
            journal=self.folder and self.folder / launch.JOURNAL,
            offsets=session.offsets,
            conversation=session.conversation,
            title=frame.title if frame else None,
            awaited=names.message_tag(awaited.id) if awaited else None,
            awaited_since=awaited.queued_at.timestamp() - 5 if awaited else 0,
            overdue=bool(awaited and awaited.enters and gate.is_overdue(awaited, now)),
        )
        state_dir, logged = await in_thread(self._read_logs, trail)
        if awaited and frame and not logged.signals and self._shows(awaited, frame, screen):
            logged = replace(
                logged, signals=[("screen", Heard(names.message_tag(awaited.id)))], age=0
            )
        # Below the cursor is the footer, where a status line may tick for ever.
        rows = frame.screen.split("\n") if frame else []
        picture = "\n".join(rows[: frame.cursor[1] + 1] if frame and frame.cursor else rows)
        return Sighting(
            evidence=replace(evidence, submitted=logged.submitted),
            frame=frame,
            picture=picture,
            process=view.process,
            logged=logged,
            state_dir=state_dir,
        )

    def _read_logs(self, trail: Trail) -> tuple[Path, Logged]:
        """Read the logs from where the agent really keeps them, and return that folder too."""
        state_dir = (trail.process and self.product.state_dir_of(trail.process)) or trail.state_dir
        return state_dir, self.product.read_logs(replace(trail, state_dir=state_dir))

    def _shows(self, message: StoredMessage, frame: Frame, screen: Reading) -> bool:
        """Whether the screen shows that a message has left the box for the conversation."""
        if not message.enters or screen.box or screen.state == "exited":
            return False
        hard_to_trace = self.shows_receipts and not self.is_hooked and screen.box == ""
        if self.product.keeps_records and not hard_to_trace:
            return False
        echoed = names.message_tag(message.id) in Screen(frame).words()
        return echoed or (screen.state == "working" and not self.product.keeps_records)
