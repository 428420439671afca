"""The session actor, which is the only thing that types into its session's pane."""

import asyncio
from contextlib import ExitStack, suppress
from datetime import datetime, timedelta
from pathlib import Path
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import replace

from cuelight.actors.look_timer import LONGEST_PAUSE, SOON, Glance, LookTimer, Tick
from cuelight.actors.runtime import Actor
from cuelight.drivers import journals, processes, shell_hooks
from cuelight.drivers.threads import in_thread
from cuelight.engine.permissions import PanePermissions
from cuelight.engine.store import environments
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.evidence import Evidence, Frame, Reading
from cuelight.protocol.mail import Press, RefreshSession, Wake
from cuelight.protocol.stored_sessions import Process, StoredMessage, StoredSession
from cuelight.services import Services
from cuelight.sessions import keys, masking
from cuelight.sessions.maintenance import Maintenance
from cuelight.sessions.panes import backend_of, launch
from cuelight.sessions.panes.backend import Look, NothingTyped, PaneBackend, Unreachable
from cuelight.sessions.recorder import SessionRecorder
from cuelight.sessions.rules import delivery, gate, limits, menus, readiness
from cuelight.sessions.rules.gate import Enter, Hold, Paste, Requeue, Uncertain
from cuelight.sessions.rules.observations import (
    START,
    announces_changes,
    is_worth_glancing,
    last_logged_after,
    pace,
    state_to_record,
)
from cuelight.sessions.store import compactions, messages, observations, sessions
from cuelight.store.transaction import Transaction

_UNHOOKED = 5.0
"""With no hook to wake it, a resting session checks the size of its transcript this often."""
_AFTER_REFUSAL = timedelta(seconds=5)


class Outbox(Struct, frozen=True):
    session: StoredSession
    message: StoredMessage | None
    """The first in line of the messages that are queued or being sent."""
    awaited: StoredMessage | None
    """The latest message whose proof of delivery may yet turn up."""


class SessionActor(Actor):
    """Answers all mail with the same round: read the store, look at the pane, take one step."""

    def __init__(self, services: Services, name: str) -> None:
        super().__init__()
        self._services = services
        self._write = services.store.write
        self._name = name
        self._history: readiness.PaneHistory | None = None
        self._frame: Frame | None = None
        self._drafted_at: datetime | None = None
        self._refused_until: datetime | None = None
        self._presses = menus.Presses()
        self._masking: tuple[tuple[Process | None, bool], masking.Masking] | None = None
        self._resting: StoredSession | None = None
        self._rest = LONGEST_PAUSE["resting"]
        self._checked_at = self._now()
        self._due: datetime | None = None
        """When `Maintenance` next has something to decide."""
        self._maintenance = Maintenance(services.store, services.home)
        self._permissions = PanePermissions(services)
        self._recorder: SessionRecorder | None = None
        self._events: asyncio.Task[None] | None = None
        self._hooks = self.resources.enter_context(ExitStack())
        self._launch: str | None = None
        """The launch whose hooks are listened to."""
        self._timer = LookTimer(services.clock, self.tell_self)
        self.resources.callback(self._timer.cancel)

    def is_done(self) -> bool:
        return not self._timer.is_set

    async def started(self) -> None:
        self._timer.start()

    async def receive(
        self, message: Wake | RefreshSession | Tick | Glance | Press
    ) -> Frame | CuelightError | None:
        if isinstance(message, Press):
            backend = self._backend(await self._services.store.read(sessions.get, self._name))
            return await keys.press(backend, message, is_closing=self._permissions.may_be_closing())
        self._timer.cancel()
        if isinstance(message, Glance) and await self._is_as_last_seen(message):
            self._timer.glance_again(message)
            return None
        if isinstance(message, Wake):
            self._timer.pause = SOON
        undisturbed = isinstance(message, Tick) and self._is_undisturbed()
        if longest := self._rest if undisturbed else await self._round():
            self._timer.look_later(longest, self._due, is_resting=bool(self._resting))
        return self._frame

    async def _is_as_last_seen(self, glance: Glance) -> bool:
        """Tell whether the next look can wait. A glance decides nothing else."""
        seen, is_current = self._history, glance.backend is self._timer.glanced
        if not (is_current and seen and seen.at <= self._now() < glance.until):
            return False
        return not await glance.backend.has_changed(seen.evidence, self._frame)

    def _now(self) -> datetime:
        return self._services.clock.now()

    def _is_undisturbed(self) -> bool:
        """Tell whether a resting session needs no look, by its logs, process and settings alone."""
        session, now = self._resting, self._now()
        if session is None or session.process is None or (self._due and self._due <= now):
            return False
        if any(journals.size(Path(name)) > read for name, read in session.offsets.items()):
            return False
        if abs(now - self._checked_at).total_seconds() < LONGEST_PAUSE["resting"] - 1:
            return True
        self._checked_at = now
        return (
            processes.is_alive(session.process)
            and not self._maintenance.has_new_settings(session)
            # Until its transcript is found, nothing says that the agent's context has grown.
            and (bool(session.offsets) or not session.auto_compact)
        )

    async def _round(self) -> float | None:
        """Run one round, and return the longest wait before the next, or None if none is needed."""
        self._resting = self._frame = self._due = self._timer.glanced = None
        if (outbox := await self._services.store.read(_outbox_if_known, self._name)) is None:
            return None
        session = outbox.session
        if session.closing:
            if session.state != "exited":  # Its conversation may have gone on elsewhere since.
                await self._transcribe(session)
            await self._backend(session).end()
            await in_thread(launch.discard, self._services.home, session)
            await self._write(_record_stopped, self._name)
            return None
        if session.state == "exited":
            self._history = None
            gone = Evidence(process="gone", screen=Reading("exited"))
            await self._step(outbox, readiness.track(None, gone, "", None, self._now()))
            return None
        self._listen_to_hooks(session)
        if session.state == "starting" and await self._start(session):
            return LONGEST_PAUSE["regularly"]
        look, seen = await self._look(outbox)
        awaited, outbox = outbox.awaited, await self._record(outbox, look, seen)
        await self._masking_for(outbox.session)  # Now, so that no keystroke has to wait for it.
        await self._transcribe(outbox.session, awaited)
        outbox = await self._maintain(outbox)
        if key := menus.key_to_press(outbox.session, outbox.message, seen, self._presses):
            await self._close_menu(outbox, key)
            return LONGEST_PAUSE["closely"]
        hold = await self._step(outbox, seen)
        for message_id in delivery.back_in_box(seen):
            if seen.steady_for < gate.ECHO:
                return LONGEST_PAUSE["closely"]
            await self._write(messages.take_back, self._name, message_id)
        session, backend = outbox.session, self._backend(outbox.session)
        if outbox.message and (self._events is None or self._events.done()):
            following = backend.follow(self._wake)
            self._events = self.in_background(following)
        message = outbox.message
        if self._history and self._history is not seen:  # A key may have been typed.
            seen = self._history
            message = await self._services.store.read(messages.next_for, self._name)
        speed = pace(session, seen, message, has_hooks=backend.is_hooked)
        longest = LONGEST_PAUSE[speed]
        if announces_changes(session, seen, message, has_hooks=backend.is_hooked):
            longest = max(longest, LONGEST_PAUSE["closely"])
            self._timer.pause = max(self._timer.pause, LONGEST_PAUSE["closely"])
            if is_worth_glancing(seen, message, has_just_started=look.logged.has_just_started):
                self._timer.glanced = backend
        if speed == "resting":
            if session.compacts != "no" and session.offsets and not backend.is_hooked:
                longest = _UNHOOKED
            self._resting, self._rest = session, longest
        return min(hold or longest, longest)

    def _wake(self) -> None:
        self.tell_self(Wake(self._name))

    def _listen_to_hooks(self, session: StoredSession) -> None:
        """Listen to the session's current agent. The look that follows finds any earlier hook."""
        if session.launch and session.launch != self._launch:
            self._hooks.close()
            folder = self._services.home.sessions / session.launch
            self._hooks.enter_context(shell_hooks.listening(folder, self._wake))
            self._launch = session.launch

    def _backend(self, session: StoredSession) -> PaneBackend:
        return backend_of(session, self._services.home, self._services.tmux)

    async def _start(self, session: StoredSession) -> bool:
        """Take a step in starting the agent. Return False once there is an agent to look at."""
        try:
            if (changes := await self._backend(session).start()) is None:
                return False
        except Unreachable as error:
            if (self._now() - session.since).total_seconds() < START:
                return True
            changes = {"state": "exited", "reason": f"it never began: {error}"}
        await self._write(sessions.update, self._name, **changes)
        return True

    async def _look(self, outbox: Outbox) -> tuple[Look, readiness.PaneHistory]:
        session, backend = outbox.session, self._backend(outbox.session)
        look = await backend.look(outbox.awaited, self._now())
        redactor, _ = await self._masking_for(session)
        evidence = await self._permissions.look(session, look, redactor)
        frame, logged, now = look.view.frame, look.logged, self._now()
        if self._history and now < self._history.at:  # The clock has been set back.
            self._history = self._refused_until = None
            self._drafted_at = self._drafted_at and now
        latest = last_logged_after(session.last_logged, logged.facts, logged.age, now)
        # Only a stage's agent is sure to wait: a person may have put a prompt in the arguments.
        is_new = bool(session.run_id and backend.is_hooked and not (latest or session.conversation))
        settles = backend.product.paste_settles
        evidence = replace(evidence, is_at_hooks=logged.is_at_hooks, paste_settles=settles)
        if self._services.pause.is_on:
            evidence = replace(evidence, obstacle="Cuelight is paused")
        elif session.held:
            evidence = replace(evidence, obstacle="a person holds the session")
        elif logged.tokens_pending and session.auto_compact and not session.compaction:
            evidence = replace(evidence, tokens_pending=not is_new)
        self._presses, evidence = menus.after(self._presses, evidence, now)
        seen = readiness.track(self._history, evidence, look.output, latest, now, is_new=is_new)
        if logged.facts or not self._history or self._history.reading.state != seen.reading.state:
            self._timer.pause = SOON
        if gate.shows_a_draft(seen, outbox.awaited):
            self._drafted_at = now
        self._history = seen
        self._frame = frame and replace(frame, agent=session.agent, status=evidence.status)
        return look, seen

    async def _record(self, outbox: Outbox, look: Look, seen: readiness.PaneHistory) -> Outbox:
        session, logged = outbox.session, look.logged
        at, limit = seen.last_logged.at if seen.last_logged else seen.at, session.limit
        for _, fact in logged.facts:
            limit = limits.after_fact(limit, fact, at, session.zone)
        reading = state_to_record(session, limit, seen, outbox.awaited)
        redactor, _ = await self._masking_for(session)
        news = {
            "state": reading.state,
            "reason": reading.reason and redactor.text(reading.reason),
            "detail": reading.detail,
            "context_tokens": logged.tokens,
            "reported_window": logged.window or session.reported_window,
            "policy": await self._maintenance.policy(session),
            "process": look.view.process or session.process,
            "state_dir": str(look.state_dir),
            "last_logged": seen.last_logged,
            "offsets": dict(logged.offsets),
            "conversation": logged.conversation or session.conversation,
            "drafts_guarded": not seen.evidence.unreadable,
        }
        if logged.facts or any(getattr(session, name) != value for name, value in news.items()):
            if reading.state == "exited" and not session.run_id:
                # Once the exit is stored, no restart would look at the agent's last requests.
                await self._recorder_of(session).meter(replace(session, **news), outbox.awaited)
            await self._write(observations.observe, self._name, logged.facts, at, **news)
            outbox = await self._services.store.read(_outbox, self._name)
        return outbox

    async def _transcribe(
        self, session: StoredSession, awaited: StoredMessage | None = None
    ) -> None:
        if session.run_id or session.state == "starting":
            return
        await self._recorder_of(session).catch_up(
            session, await self._masking_for(session), awaited, self._frame
        )
        if session.state == "exited":
            await in_thread(masking.forget, self._services.home, session)

    def _recorder_of(self, session: StoredSession) -> SessionRecorder:
        if self._recorder is None or self._recorder.generation != session.generation:
            self._recorder = SessionRecorder(self._services, session)
        return self._recorder

    async def _masking_for(self, session: StoredSession) -> masking.Masking:
        """Return a redactor of the run's and the agent's secrets, kept for after they end."""
        home, run_id = self._services.home, session.run_id
        # At first the process may still be the launch script, which lacks the agent's environment.
        whose = session.process, session.state == "starting"
        if self._masking is None or self._masking[0] != whose:
            of_run = await in_thread(environments.load, home, run_id) if run_id else None
            self._masking = whose, await in_thread(masking.of, home, session, of_run)
        return self._masking[1]

    async def _maintain(self, outbox: Outbox) -> Outbox:
        """Queue compaction steps and nudges. This precedes the gate, so that they go first."""
        while (wait := await self._maintenance.step(outbox.session, self._now())) is None:
            outbox, self._timer.pause = await self._services.store.read(_outbox, self._name), SOON
        if wait.seconds:
            self._due = self._now() + timedelta(seconds=wait.seconds)
        return outbox

    async def _step(self, outbox: Outbox, seen: readiness.PaneHistory) -> float | None:
        """Carry out the gate's decision, and return how soon it is known to change."""
        if (message := outbox.message) is None:
            return None
        if message.touched_at and message.touched_at > seen.at:  # The clock has been set back.
            await self._write(messages.update, message, touched_at=seen.at)
            return SOON
        if delivery.shows_command_running(message, seen):
            await self._write(messages.set_delivered, message, "screen")
            return None
        if gate.may_be_swallowed(message, seen):
            await self._write(messages.update, message, pasted=False)
            return SOON
        barred = gate.barrier(message, outbox.session)
        match step := gate.next_step(message, seen, self._drafted_at, barred):
            case Hold(because, seconds):
                on_purpose = outbox.session.held or self._services.pause.is_on
                is_stuck = not on_purpose and gate.is_stuck(message, outbox.session, seen.at)
                if because and because != message.held_because:
                    await self._write(messages.update, message, held_because=because)
                elif is_stuck and not message.stuck:
                    await self._write(messages.update, message, stuck=True)
                return seconds
            case Paste() | Enter() if self._refused_until and seen.at < self._refused_until:
                pass
            case Paste() | Enter():
                await self._type(outbox, message, step)
            case Requeue():
                await self._write(messages.update, message, state="queued")
            case Uncertain(because):
                await self._write(messages.update, message, state="uncertain", held_because=because)
        return None

    async def _close_menu(self, outbox: Outbox, key: str) -> None:
        """Press the key after one more look, since the screen may have changed meanwhile."""
        _, seen = await self._look(outbox)
        if key == menus.key_to_press(outbox.session, outbox.message, seen, self._presses):
            self._presses = menus.Presses(self._presses.count + 1, seen.at)
            with suppress(NothingTyped):
                await self._backend(outbox.session).press(key)

    async def _type(self, outbox: Outbox, message: StoredMessage, step: Paste | Enter) -> None:
        """Commit a keystroke, then make it. A dialog can open meanwhile, so ask the gate again."""
        backend, pasting = self._backend(outbox.session), isinstance(step, Paste)
        key = "" if pasting else await in_thread(backend.submit_key)
        enters = not pasting or backend.pastes_and_enters
        claimed = await self._write(
            messages.update,
            message,
            state="sending",
            held_because=None,
            pastes=message.pastes + 1 if pasting else message.pastes,
            pasted=not pasting,
            enters=message.enters + 1 if enters else message.enters,
            touched_at=self._now(),
        )
        if claimed is None:
            return
        look, seen = await self._look(outbox)  # Not stored, since that would delay the key.
        again = gate.next_step(message, seen, self._drafted_at)
        try:
            if again != step or look.logged.facts:
                raise NothingTyped((again.because or "") if isinstance(again, Hold) else "")
            self._refused_until = seen.at + _AFTER_REFUSAL
            texts = gate.keystrokes(claimed)
            sure = await (backend.paste(texts) if pasting else backend.press(key))
        except NothingTyped as refusal:
            await self._write(messages.undo_keystroke, claimed, message, str(refusal) or None)
            return
        self._refused_until = None
        self._timer.pause = SOON
        if sure and (proof := delivery.herdr_proof(message, seen)):
            logged = last_logged_after(None, proof, 0, now := self._now())
            await self._write(observations.observe, self._name, proof, now, last_logged=logged)
        elif sure and pasting:
            await self._write(messages.update, claimed, pasted=True)


def _record_stopped(tx: Transaction, name: str) -> None:
    compactions.abandon(tx, name, "the session was stopped")
    sessions.closed(tx, name)


def _outbox(db: Connection, name: str) -> Outbox:
    return Outbox(sessions.get(db, name), messages.next_for(db, name), messages.awaited(db, name))


def _outbox_if_known(db: Connection, name: str) -> Outbox | None:
    return _outbox(db, name) if sessions.find(db, name) else None
