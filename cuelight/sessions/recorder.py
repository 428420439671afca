"""Copies what a session's agent logs into the session's own transcript, and has it metered.

A stage does both for its pane itself. Only logs that are proved to be the session's are read, and
only from when the session came to them: what a conversation held before it was adopted or resumed
here is the user's own, and so is what is added to it elsewhere afterwards.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from cuelight.agents import product_of
from cuelight.agents.takeover import taken_over_at
from cuelight.agents.transcriber import Transcriber
from cuelight.drivers import processes, transcript_files
from cuelight.drivers.clock import machine_timestamp
from cuelight.drivers.threads import in_thread
from cuelight.language.redaction import Redactor
from cuelight.protocol.activity import Activity, Noted, Printed, Prompted
from cuelight.protocol.evidence import Frame
from cuelight.protocol.stored_sessions import StoredMessage, StoredSession
from cuelight.protocol.transcripts import Piece, TranscriptPart
from cuelight.services import Services
from cuelight.sessions.masking import Masking
from cuelight.sessions.metering import SessionMeter, Span, end_of_history
from cuelight.sessions.panes import exits
from cuelight.sessions.store import messages
from cuelight.store import keys, transcripts
from cuelight.store.rows import narrow

_Heard = tuple[Activity, bool, float | None]
"""An activity, whether it is a subagent's, and when it was logged."""

_ELSEWHERE = Noted("What followed may have been typed somewhere else, and is left out.")
_WITHHELD = Noted("The rest is left out: the agent had gone, so its secrets could not be masked.")
_LAG = 2.0
"""Seconds by which a row's time may precede the first sight of its log."""
_REPLAY = 2**18
"""How much of a log is read again after a restart, so that what it repeats is known."""


class SessionRecorder:
    """Records one generation of a session."""

    def __init__(self, services: Services, session: StoredSession) -> None:
        self.generation = session.generation
        self._services = services
        self._product = product_of(replace(session.definition, mode="pane"))
        self._reader = self._product.reader()
        self._transcriber = Transcriber(session.agent)
        self._meter = SessionMeter(services, self._product)
        self._part: TranscriptPart | None = None
        self._looked_at: datetime | None = None
        self._replayed: set[str] = set()
        self._came_at: dict[str, float] = {}
        """When the session came to each log, if that is known."""
        self._has_new_screen = False

    async def catch_up(
        self,
        session: StoredSession,
        masking: Masking,
        awaited: StoredMessage | None = None,
        frame: Frame | None = None,
    ) -> None:
        """Record what is new. `awaited` is the message that the last look sought proof of."""
        services, now = self._services, self._services.clock.now()
        part = await self._current_part(session)
        if self._reader:
            spans = await self.meter(session, awaited)
            part = await in_thread(self._read_logs, session, part, spans, masking)
        elif said := await self._seen_in_pane(session, awaited, frame):
            part = await in_thread(self._write, part, said, masking.redactor)
        if part != self._part:
            part = replace(part, written_at=now)
            await services.store.write(transcripts.save, part)
        self._part, self._looked_at = part, now

    async def meter(self, session: StoredSession, awaited: StoredMessage | None) -> list[Span]:
        """Charge for the new requests in the session's logs, and return its spans of those logs.

        This is safe to repeat, so it comes before any commit after which a log is read no more.
        """
        if not self._reader:
            return []
        part = await self._current_part(session)
        spans = await in_thread(self._spans, session, part, self._since(session, part, awaited))
        await self._meter.count(session, spans)
        return spans

    async def _current_part(self, session: StoredSession) -> TranscriptPart:
        """Return the session's part as it is stored, or else an empty one."""
        services = self._services
        if self._part is None:
            stored = await services.store.read(transcripts.of_session, session.name)
            self._part = stored and narrow(stored, TranscriptPart)
        if self._part:
            return self._part
        file = f"{services.home.transcripts.name}/{keys.new_id('t')}.jsonl"
        return TranscriptPart(file=file, session=session.name, written_at=services.clock.now())

    def _since(
        self, session: StoredSession, part: TranscriptPart, awaited: StoredMessage | None
    ) -> float:
        """Return the time from which a log that is new to the session counts as the session's."""
        clock = self._services.clock
        if session.adopted and self._part is None:
            return float("inf")
        began = processes.started_at(session.process) - 1 if session.process else 0
        has_had_a_log = bool(part.cursors) and part.generation == session.generation
        is_first_log = began and not (session.adopted or has_had_a_log)
        if session.supervised_from:
            began = max(began, machine_timestamp(clock, session.supervised_from))
        if is_first_log:
            return began
        moments = (self._looked_at or part.written_at, awaited.touched_at if awaited else None)
        return max(began, machine_timestamp(clock, min(filter(None, moments))) - _LAG)

    def _spans(self, session: StoredSession, part: TranscriptPart, since: float) -> list[Span]:
        """Return the part of each log that is the session's, by now."""
        reader, spans = self._reader, []
        assert reader
        own = self._product.logs_of(Path(session.state_dir), session.offsets, session.conversation)
        is_resumed = part.generation != session.generation
        # A log that the session has left is read a last time, and then forgotten.
        left = () if is_resumed else (log for log in part.cursors if log not in own)
        alive_at = exits.last_alive(self._services.home, session)
        seen_at = machine_timestamp(self._services.clock, self._looked_at or part.written_at)
        for log in (*left, *own):
            start, read = part.cursors.get(log, (0, 0))
            end = reader.end_of(log)
            if is_new := log not in part.cursors or is_resumed:
                start = read = max(read, end_of_history(reader, log, since))
                self._came_at |= {} if since == float("inf") else {log: since}
            elif end > read and (came_at := self._came_at.get(log)):
                # A fork's log may be found before the agent has copied the history into it.
                start = reader.end_of_history(log, came_at, start)
                read = max(read, start)
            held_at = None if alive_at is None else max(alive_at, seen_at)
            if log not in own and self._looked_at is None:  # It was left while nobody looked.
                held_at = seen_at
            cut = held_at and taken_over_at(self._product, {log: read}, held_at)
            stop = reader.end_of_history(log, cut) if cut else end
            moment = since if is_new else seen_at
            spans.append(Span(log, start, read, stop, moment, is_new, log not in own, cut))
        return spans

    def _read_logs(
        self, session: StoredSession, part: TranscriptPart, spans: Sequence[Span], masking: Masking
    ) -> TranscriptPart:
        redactor, is_withheld = masking.redactor, False
        cursors: dict[str, tuple[int, int]] = {}
        for span in spans:
            log, read = span.log, span.read
            if log not in self._replayed:
                self._replayed.add(log)
                for activities, _ in self._batches(log, max(span.start, read - _REPLAY), read):
                    self._pieces(activities, redactor)
            for activities, end in self._batches(log, read, span.stop):
                if masking.is_whole:
                    part = self._write(part, activities, redactor)
                else:
                    is_withheld |= bool(self._pieces(activities, redactor))
                read = end
            if span.cut and masking.is_whole:
                part = self._write(part, [(_ELSEWHERE, False, None)], redactor)
            cursors |= {} if span.is_left else {log: (span.start, read)}
        if is_withheld:
            part = self._write(part, [(_WITHHELD, False, None)], redactor)
        if part.generation != session.generation and not spans:
            return part
        return replace(part, cursors=cursors, generation=session.generation)

    def _batches(self, log: str, start: int, stop: int) -> Iterator[tuple[list[_Heard], int]]:
        reader = self._reader
        assert reader
        reader.log = log
        while start < stop:
            rows, end = reader.rows(log, start, stop)
            if end <= start:
                return
            told = ((row, activity) for row in rows for activity in reader.read(row))
            yield [(each, reader.is_subagents(row), reader.time_of(row)) for row, each in told], end
            start = end

    def _write(
        self, part: TranscriptPart, heard: Sequence[_Heard], redactor: Redactor
    ) -> TranscriptPart:
        if not (pieces := self._pieces(heard, redactor)):
            return part
        path = self._services.home.path / part.file
        return replace(part, size=transcript_files.write(path, part.size, pieces))

    def _pieces(self, heard: Sequence[_Heard], redactor: Redactor) -> list[Piece]:
        for activity, subagent, at in heard:
            self._transcriber.note(activity, subagent=subagent, at=at)
        return self._transcriber.take(redactor, self._services.clock.now())

    async def _seen_in_pane(
        self, session: StoredSession, awaited: StoredMessage | None, frame: Frame | None
    ) -> list[_Heard]:
        """For an agent with no log, return a delivered message, or its screen after some work."""
        message = awaited and await self._services.store.read(messages.get, awaited.id)
        if message and message.state == "delivered":
            self._has_new_screen = True
            return [(Prompted(message.text), False, None)]
        self._has_new_screen |= session.state == "working"
        if self._has_new_screen and frame and session.state == "idle":
            self._has_new_screen = False
            return [(Printed(frame.screen.rstrip(), is_whole=True), False, None)]
        return []
