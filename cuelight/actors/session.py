"""The session actor: the only thing that types into its pane."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from msgspec import Struct

from cuelight.actors.roster import Roster, Wake
from cuelight.actors.runtime import Actor, Ask
from cuelight.actors.supervision import Policy
from cuelight.actors.world import World
from cuelight.agents.occupant import Occupant
from cuelight.drivers import processes
from cuelight.drivers.tmux_control import TmuxError
from cuelight.protocol.clock import Timer
from cuelight.protocol.events import Event, MessageChanged, SessionChanged
from cuelight.protocol.evidence import Evidence, Reading
from cuelight.protocol.stored import StoredMessage, StoredSession
from cuelight.rules import gate
from cuelight.rules.gate import Doubt, Enter, Hold, Paste, Requeue, Watch
from cuelight.store import messages, sessions

# Seconds between looks. After any sign of life they start short, and grow to a limit.
_SOON = 0.02
_WHILE_BUSY = 0.5
_AT_REST = 30.0


class Look(Ask[None], frozen=True):
    """Answered once the store has the session's state as of now."""


class Tick(Struct, frozen=True):
    pass


class SessionActor(Actor):
    """Every message leads to the same round: read the store, look at the pane, take one step."""

    def __init__(self, world: World, name: str) -> None:
        super().__init__()
        self._world = world
        self._store = world.store
        self._name = name
        self._watch: Watch | None = None
        self._pause = _SOON
        self._timer: Timer | None = None
        self.resources.callback(self._cancel_timer)

    async def started(self) -> None:
        self.tell_self(Tick())

    def is_done(self) -> bool:
        return self._timer is None

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    async def receive(self, message: Wake | Look | Tick) -> None:
        if not isinstance(message, Wake | Look | Tick):
            await super().receive(message)
        self._cancel_timer()
        if isinstance(message, Wake):
            self._pause = _SOON
        if limit := await self._round(routine=isinstance(message, Tick)):
            pause, self._pause = min(self._pause, limit), min(self._pause * 1.5, limit)
            self._timer = self._world.clock.call_later(pause, lambda: self.tell_self(Tick()))

    async def _round(self, *, routine: bool) -> float | None:
        """Returns the longest wait before the next round; None if none is needed."""
        session, owed = await self._store.read(_owed, self._name)
        if session is None:
            return None
        if session.closing:
            await self._occupant(session).end()
            await self._store.write(sessions.closed, self._name)
            return None
        if session.state == "exited":
            self._watch = None
            if owed:
                gone = Evidence(process="gone", screen=Reading("exited"))
                await self._step(session, owed, gate.watch(None, gone, "", self._world.clock.now()))
            return None
        if session.pane is None:
            return await self._start(session)
        if session.adopted and routine and not owed and _is_alive(session):
            return _AT_REST  # Other people's panes are looked at only for a reason.
        session, owed, seen = await self._look(session, owed)
        if owed:
            await self._step(session, owed, seen)
        return _AT_REST if session.state == "idle" and not owed else _WHILE_BUSY

    def _occupant(self, session: StoredSession) -> Occupant:
        return Occupant(session, self._world.home, self._world.tmux)

    async def _start(self, session: StoredSession) -> float:
        write, name, now = self._store.write, self._name, self._world.clock.now()
        try:
            pane = await self._occupant(session).start()
        except TmuxError as error:
            if (now - session.since).total_seconds() > gate.START:
                await write(
                    sessions.update, name, state="exited", reason=f"it never began: {error}"
                )
            return _WHILE_BUSY
        if pane is None:
            await write(sessions.update, name, state="exited", reason="the agent's pane went away")
        else:
            process = processes.identify(pane.pid)
            await write(sessions.update, name, pane=pane.id, pane_pid=pane.pid, process=process)
        return _SOON

    async def _look(
        self, session: StoredSession, owed: StoredMessage | None
    ) -> tuple[StoredSession, StoredMessage | None, Watch]:
        sighting = await self._occupant(session).look()
        seen = gate.watch(self._watch, sighting.evidence, sighting.screen, self._world.clock.now())
        if self._watch is None or self._watch.reading.state != seen.reading.state:
            self._pause = _SOON
        self._watch = seen
        reading = gate.state_to_record(session, seen, owed)
        facts = {"state": reading.state, "reason": reading.reason}
        news = {**facts, "process": sighting.process, "offsets": sighting.offsets}
        if any(getattr(session, name) != value for name, value in news.items()):
            session = await self._store.write(
                sessions.observe, self._name, sighting.signals, **news
            )
            if sighting.signals:
                owed = await self._store.read(messages.next_for, self._name)
        return session, owed, seen

    async def _step(self, session: StoredSession, message: StoredMessage, seen: Watch) -> None:
        write = self._store.write
        match gate.next_step(message, seen):
            case Hold(because):
                if because and because != message.held_because:
                    await write(messages.update, message, held_because=because)
            case Paste():
                await self._paste(session, message, seen)
            case Enter():
                await self._press_enter(session, message, seen)
            case Requeue():
                await write(messages.update, message, state="queued")
            case Doubt(because):
                await write(messages.update, message, state="uncertain", held_because=because)

    async def _paste(self, session: StoredSession, message: StoredMessage, seen: Watch) -> None:
        claimed = await self._store.write(
            messages.update,
            message,
            state="sending",
            held_because=None,
            pastes=message.pastes + 1,
            touched_at=seen.at,
        )
        if claimed and not await self._type(session, message, Paste(), gate.keystrokes(claimed)):
            await self._store.write(messages.update, claimed, state="queued", pastes=message.pastes)

    async def _press_enter(
        self, session: StoredSession, message: StoredMessage, seen: Watch
    ) -> None:
        write = self._store.write
        claimed = await write(
            messages.update, message, enters=message.enters + 1, touched_at=seen.at
        )
        if claimed and not await self._type(session, message, Enter(), ()):
            await write(messages.update, claimed, enters=message.enters)

    async def _type(
        self, session: StoredSession, message: StoredMessage, step: gate.Step, texts: Sequence[str]
    ) -> bool:
        """Make a keystroke that has been committed. False if it certainly was not made.

        A commit takes long enough for a dialog to open, so the gate is asked once more.
        """
        self._pause = _SOON
        session, owed, seen = await self._look(session, message)
        if owed is None or owed.id != message.id or gate.next_step(message, seen) != step:
            return False
        assert session.pane is not None
        assert session.pane_pid is not None
        tmux, pane = self._occupant(session).tmux, (session.pane, session.pane_pid)
        try:
            return await (tmux.paste(*pane, texts) if texts else tmux.press_enter(*pane))
        except TmuxError:
            return True  # The next looks will tell, as they would after a crash.


def _owed(db: Connection, name: str) -> tuple[StoredSession | None, StoredMessage | None]:
    return sessions.find(db, name), messages.next_for(db, name)


def _is_alive(session: StoredSession) -> bool:
    return session.process is not None and processes.condition(session.process) != "gone"


class SessionsActor(Roster):
    policy = Policy(strategy="one_for_one", max_restarts=5)

    def create(self, name: str) -> Actor:
        return SessionActor(self.world, name)

    def busy(self, db: Connection) -> Iterable[str]:
        return [session.name for session in sessions.live(db)]

    def concerns(self, event: Event) -> str | None:
        match event:
            case SessionChanged(closing=True) | SessionChanged(state="starting" | "unknown"):
                return event.session
            case MessageChanged(state="queued", held_because=None):
                return event.session
        return None
