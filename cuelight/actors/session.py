"""The session actor: the only thing that types into its pane."""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import replace

from cuelight.actors.runtime import Actor
from cuelight.drivers import journals, processes
from cuelight.drivers.threads import in_thread
from cuelight.engine.store import environments
from cuelight.language.redaction import Redactor
from cuelight.protocol import names
from cuelight.protocol.clock import Timer
from cuelight.protocol.evidence import Evidence, Frame, Heard, Reading, Signal
from cuelight.protocol.home import Home
from cuelight.protocol.mail import RefreshSession, Wake
from cuelight.protocol.stored import Process, StoredMessage, StoredSession
from cuelight.services import Services
from cuelight.sessions.maintenance import Maintenance
from cuelight.sessions.panes import launch, occupant_of
from cuelight.sessions.panes.occupant import Occupant, Sighting, Unreachable, Untyped
from cuelight.sessions.rules import gate, limits, menus, readiness
from cuelight.sessions.rules.compactions import is_full
from cuelight.sessions.rules.gate import Doubt, Enter, Hold, Paste, Requeue, Taken
from cuelight.sessions.rules.readiness import Watch
from cuelight.sessions.store import compactions, messages, observations, sessions

# Seconds between looks. After any sign of life they start short, and grow to one of the limits.
_SOON = 0.008
_CLOSELY = 0.1
_REGULARLY = 0.5
_NOW_AND_THEN = 3.0
_AFTER_REFUSAL = timedelta(seconds=5)
_AT_REST = 60.0
"""At rest, only the agent's process and the settings' files are checked."""
_UNHOOKED = 5.0
"""With no hook to wake it, a session at rest checks the size of its transcript this often."""
_LOG_LAG = 1.0
"""A transcript is written up to 0.2 s after the hook that tells of the same thing."""


class Tick(Struct, frozen=True):
    pass


class Owed(Struct, frozen=True):
    session: StoredSession
    message: StoredMessage | None
    """The first in line of those that are queued or being sent."""
    awaited: StoredMessage | None
    """The latest whose receipt may yet turn up."""


class SessionActor(Actor):
    """Every message leads to the same round: read the store, look at the pane, take one step."""

    def __init__(self, services: Services, name: str) -> None:
        super().__init__()
        self._services = services
        self._write = services.store.write
        self._name = name
        self._watch: Watch | None = None
        self._frame: Frame | None = None
        self._drafted_at: datetime | None = None
        self._refused_until: datetime | None = None
        self._presses = menus.Presses()
        self._redactor: tuple[Process | None, Redactor] | None = None
        self._resting: StoredSession | None = None
        self._rest = _AT_REST
        self._checked_at = self._now()
        self._due: datetime | None = None
        """When the upkeep next has something to decide."""
        self._upkeep = Maintenance(services.store, services.home)
        self._events: asyncio.Task[None] | None = None
        self._pause = _SOON
        self._timer: Timer | None = None
        self.resources.callback(self._cancel_timer)

    def is_done(self) -> bool:
        return self._timer is None

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    async def started(self) -> None:
        self.tell_self(Tick())

    async def receive(self, message: Wake | RefreshSession | Tick) -> Frame | None:
        if not isinstance(message, Wake | RefreshSession | Tick):
            await super().receive(message)
        self._cancel_timer()
        if isinstance(message, Wake):
            self._pause = _SOON
        undisturbed = isinstance(message, Tick) and self._is_undisturbed()
        if limit := self._rest if undisturbed else await self._round():
            pause = limit if self._resting else min(self._pause, limit)
            self._pause = pause * 1.4
            if self._due:
                pause = min(pause, max(_SOON, (self._due - self._now()).total_seconds()))
            self._timer = self._services.clock.call_later(pause, lambda: self.tell_self(Tick()))
        return self._frame

    def _now(self) -> datetime:
        return self._services.clock.now()

    def _is_undisturbed(self) -> bool:
        session, now = self._resting, self._now()
        if session is None or session.process is None or (self._due and self._due <= now):
            return False
        if any(journals.size(Path(name)) > read for name, read in session.offsets.items()):
            return False
        if abs(now - self._checked_at).total_seconds() < _AT_REST - 1:
            return True
        self._checked_at = now
        return (
            processes.is_alive(session.process)
            and not self._upkeep.has_new_settings(session)
            # Until its transcript is found, nothing says that the agent's context has grown.
            and (bool(session.offsets) or not session.auto_compact)
        )

    async def _round(self) -> float | None:
        """Returns the longest wait before the next round; None if none is needed."""
        self._resting = self._frame = self._due = None
        if (owed := await self._services.store.read(_if_known, self._name)) is None:
            return None
        session, now = owed.session, self._now()
        if session.closing:
            await self._occupant(session).end()
            await in_thread(launch.discard, self._services.home, session)
            await self._write(compactions.void, self._name, "the session was stopped")
            await self._write(sessions.closed, self._name)
            return None
        if session.state == "exited":
            self._watch = None
            gone = Evidence(process="gone", screen=Reading("exited"))
            await self._step(owed, readiness.watch(None, gone, "", None, now))
            return None
        if session.state == "starting" and await self._start(session):
            return _REGULARLY
        sighting, seen = await self._look(owed)
        await self._redactor_for(session)
        owed = await self._tend(await self._record(owed, sighting, seen))
        if key := menus.key_to_press(owed.session, owed.message, seen, self._presses):
            await self._close_menu(owed, key)
            return _CLOSELY
        limit = await self._step(owed, seen)
        for message_id in gate.lingering(seen):
            if seen.steady_for < gate.ECHO:
                return _CLOSELY
            await self._write(messages.take_back, self._name, message_id)
        if owed.message and (self._events is None or self._events.done()):
            wake = Wake(self._name)
            following = self._occupant(session).follow(lambda: self.tell_self(wake))
            self._events = self.in_background(following)
        return min(limit or _AT_REST, self._attention(owed, seen))

    def _attention(self, owed: Owed, seen: Watch) -> float:
        session = owed.session
        hooked = self._occupant(session).is_hooked
        if (owed.message and session.state != "limited") or session.compaction:
            # With no hook or event to say so, only looking shows that a turn has ended.
            unannounced = session.backend == "tmux" and not hooked
            busy = session.state in ("working", "compacting")
            return _CLOSELY if unannounced and busy else _REGULARLY
        if seen.pulse and seen.since(seen.pulse.at) < _LOG_LAG:
            return _REGULARLY
        if session.state == "limited":
            return _REGULARLY if session.limit and session.limit.nudge else _NOW_AND_THEN
        if session.state in ("starting", "exited") or (session.run_id and session.state != "idle"):
            return _CLOSELY if session.state == "starting" else _REGULARLY
        owes = session.cycle and session.cycle.owes_briefing
        wanted = owes or (session.auto_compact and is_full(session))
        if session.run_id or (wanted and session.state != "idle"):
            return _NOW_AND_THEN
        if session.state in ("working", "compacting") and not session.adopted:
            return _NOW_AND_THEN
        watched = session.compacts != "no" and session.offsets and not hooked
        self._resting, self._rest = session, _UNHOOKED if watched else _AT_REST
        return self._rest

    def _occupant(self, session: StoredSession) -> Occupant:
        return occupant_of(session, self._services.home, self._services.tmux)

    async def _start(self, session: StoredSession) -> bool:
        """False once there is an agent to look at."""
        try:
            if (changes := await self._occupant(session).start()) is None:
                return False
        except Unreachable as error:
            if (self._now() - session.since).total_seconds() < gate.START:
                return True
            changes = {"state": "exited", "reason": f"it never began: {error}"}
        await self._write(sessions.update, self._name, **changes)
        return True

    async def _look(self, owed: Owed) -> tuple[Sighting, Watch]:
        session = owed.session
        sighting = await self._occupant(session).look(owed.awaited, self._now())
        evidence, logged, now = sighting.evidence, sighting.logged, self._now()
        if self._watch and now < self._watch.at:  # The clock has been set back.
            self._watch = self._refused_until = None
            self._drafted_at = self._drafted_at and now
        if self._services.pause.is_on:
            evidence = replace(evidence, obstacle="Cuelight is paused")
        elif session.held:
            evidence = replace(evidence, obstacle="a person holds the session")
        elif logged.lagging and session.auto_compact and not session.compaction:
            evidence = replace(evidence, measuring=True)
        self._presses, evidence = menus.after(self._presses, evidence, now)
        pulse = readiness.pulse_of(session.pulse, logged.signals, logged.age, now)
        seen = readiness.watch(self._watch, evidence, sighting.picture, pulse, now)
        if logged.signals or not self._watch or self._watch.reading.state != seen.reading.state:
            self._pause = _SOON
        if gate.shows_a_draft(seen, owed.awaited):
            self._drafted_at = now
        self._watch, self._frame = seen, sighting.frame
        return sighting, seen

    async def _record(self, owed: Owed, sighting: Sighting, seen: Watch) -> Owed:
        session, logged = owed.session, sighting.logged
        at, limit = seen.pulse.at if seen.pulse else seen.at, session.limit
        for _, fact in logged.signals:
            limit = limits.hear(limit, fact, at, session.zone)
        reading = gate.state_to_record(replace(session, limit=limit), seen, owed.awaited)
        news = {
            "state": reading.state,
            "reason": reading.reason and (await self._redactor_for(session)).text(reading.reason),
            "context_tokens": logged.tokens,
            "reported_window": logged.window or session.reported_window,
            "policy": await self._upkeep.policy(session),
            "process": sighting.process or session.process,
            "state_dir": str(sighting.state_dir),
            "pulse": seen.pulse,
            "offsets": dict(logged.offsets),
            "conversation": logged.conversation or session.conversation,
            "drafts_guarded": not seen.evidence.blind,
        }
        if logged.signals or any(getattr(session, name) != value for name, value in news.items()):
            await self._write(observations.observe, self._name, logged.signals, at, **news)
            owed = await self._services.store.read(_owed, self._name)
        return owed

    async def _redactor_for(self, session: StoredSession) -> Redactor:
        """Return what hides the secrets of the pane's run and agent, and keep it past their end."""
        if self._redactor is None or self._redactor[0] != session.process:
            env = await in_thread(_environment, self._services.home, session)
            self._redactor = session.process, Redactor(env)
        return self._redactor[1]

    async def _tend(self, owed: Owed) -> Owed:
        """This comes before the gate, so that what it queues goes before what was waiting."""
        while (wait := await self._upkeep.tend(owed.session, self._now())) is None:
            owed, self._pause = await self._services.store.read(_owed, self._name), _SOON
        if wait.seconds:
            self._due = self._now() + timedelta(seconds=wait.seconds)
        return owed

    async def _step(self, owed: Owed, seen: Watch) -> float | None:
        """Carry out the gate's decision. Returns how soon it is known to change."""
        if (message := owed.message) is None:
            return None
        if message.touched_at and message.touched_at > seen.at:  # The clock has been set back.
            await self._write(messages.update, message, touched_at=seen.at)
            return _SOON
        barred = gate.barrier(message, owed.session)
        match step := gate.next_step(message, seen, self._drafted_at, barred):
            case Hold(because, seconds):
                on_purpose = owed.session.held or self._services.pause.is_on
                if because and because != message.held_because:
                    await self._write(messages.update, message, held_because=because)
                elif not (message.stuck or on_purpose) and gate.is_stuck(
                    message, owed.session, seen.at
                ):
                    await self._write(messages.update, message, stuck=True)
                return seconds
            case Paste() | Enter() if self._refused_until and seen.at < self._refused_until:
                pass
            case Paste() | Enter():
                await self._type(owed, message, step)
            case Taken():
                await self._write(messages.receive, self._name, message.id, "screen")
            case Requeue():
                await self._write(messages.update, message, state="queued")
            case Doubt(because):
                await self._write(messages.update, message, state="uncertain", held_because=because)
        return None

    async def _close_menu(self, owed: Owed, key: str) -> None:
        """Look again first, since commits have come between the last look and the key."""
        _, seen = await self._look(owed)
        if key == menus.key_to_press(owed.session, owed.message, seen, self._presses):
            self._presses = menus.Presses(self._presses.count + 1, seen.at)
            with suppress(Untyped):
                await self._occupant(owed.session).press(key)

    async def _type(self, owed: Owed, message: StoredMessage, step: Paste | Enter) -> None:
        """Commit a keystroke, then make it. A dialog can open meanwhile, so ask the gate again."""
        occupant, pasting = self._occupant(owed.session), isinstance(step, Paste)
        key = "" if pasting else await in_thread(occupant.submit_key)
        claimed = await self._write(
            messages.update,
            message,
            state="sending",
            held_because=None,
            pastes=message.pastes + pasting,
            pasted=not pasting,
            enters=message.enters + (not pasting or occupant.pastes_and_enters),
            touched_at=self._now(),
        )
        if claimed is None:
            return
        sighting, seen = await self._look(owed)  # Not recorded: no commit may come before the key.
        again = gate.next_step(message, seen, self._drafted_at)
        try:
            if again != step or sighting.logged.signals:
                raise Untyped(again.because if isinstance(again, Hold) else None)
            self._refused_until = seen.at + _AFTER_REFUSAL
            sure = await (
                occupant.paste(gate.keystrokes(claimed)) if pasting else occupant.press_enter(key)
            )
        except Untyped as untyped:
            await self._write(messages.unclaim, claimed, message, untyped.because)
            return
        self._refused_until = None
        self._pause = _SOON
        if sure and seen.evidence.blind:
            accepted: list[Signal] = [("herdr", Heard(names.message_tag(message.id)))]
            pulse = readiness.pulse_of(None, accepted, 0, now := self._now())
            await self._write(observations.observe, self._name, accepted, now, pulse=pulse)
        elif sure and pasting:
            await self._write(messages.update, claimed, pasted=True)


def _environment(home: Home, session: StoredSession) -> dict[str, str]:
    of_run = environments.load(home, session.run_id) if session.run_id else None
    of_agent = processes.surroundings(session.process)[1] if session.process else {}
    return {**(of_run or {}), **of_agent}


def _owed(db: Connection, name: str) -> Owed:
    return Owed(sessions.get(db, name), messages.next_for(db, name), messages.awaited(db, name))


def _if_known(db: Connection, name: str) -> Owed | None:
    return _owed(db, name) if sessions.find(db, name) else None
