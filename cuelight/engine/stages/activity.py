"""Follows what an agent does in an attempt, and records it as events, totals and a transcript."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from cuelight.agents.meter import Meter
from cuelight.agents.product import ActivityReader, Product
from cuelight.agents.takeover import taken_over_at
from cuelight.agents.transcriber import Transcriber
from cuelight.drivers import journals
from cuelight.drivers.clock import machine_timestamp
from cuelight.drivers.threads import in_thread
from cuelight.engine.stages.base import StageServices
from cuelight.engine.stages.transcript import StageTranscript
from cuelight.engine.store import totals
from cuelight.language.masking import map_strings
from cuelight.language.templates import as_text
from cuelight.language.text import clip
from cuelight.protocol import activity as reported
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.definitions import AgentWork, Model
from cuelight.protocol.events import AgentSaid, Event, ToolCalled, ToolReturned, Warned
from cuelight.protocol.stored import RecordedActivity
from cuelight.protocol.transcripts import Piece

_MAX_EVENT_CHARS = 4000
_MAX_KEPT_CHARS = 256_000
"""Of what an agent says at once, of a call's arguments, and of its result."""
_MAX_KEPT_CHARS_IN_ALL = 8_000_000
_ONCE_FULL = 200


class Tenure(NamedTuple):
    """When a pane had its conversation, by the machine's clock. The rest is the user's own."""

    logs: Sequence[str] = ()
    """The conversation's own logs, without its subagents'."""
    resumed_at: float = 0
    last_alive: float | None = None
    """None while the agent lives."""


class Follower:
    """Reads an agent's logs. After a crash it reads them again, and logs only what is new."""

    def __init__(
        self, attempt: Attempt, work: AgentWork, services: StageServices, product: Product
    ) -> None:
        self._attempt = attempt
        self._services = services
        self._product = product
        self.reader = product.reader() or ActivityReader()
        self._tally: RecordedActivity | None = None
        self._turn = asyncio.Lock()
        served_by = (
            (work.provider.base_url or work.provider.name) if isinstance(work, Model) else ""
        )
        own_prices = services.run.snapshot.prices
        self._meter = Meter(services.home.prices, own_prices, work.agent.model or "", served_by)
        self._transcriber = Transcriber(work.agent.name, attempt.number)
        self._transcript = StageTranscript(attempt, services)
        self._open: dict[str, reported.Called] = {}
        self._kept = 0
        self._beginnings: dict[str, int] = {}
        self._taken_up_at: dict[str, float] = {}
        """When the attempt came to each log in which it has not yet seen the agent work."""
        self.calls: list[reported.ToolCall] = []
        self.answer: reported.Answered | None = None
        """Set while the end of a turn is the last thing that the agent has logged."""
        self.wait: reported.PermissionRequested | reported.Unreported | None = None
        """The latest thing for which the agent has needed a cue."""

    async def catch_up(self, paths: Sequence[str], tenure: Tenure) -> None:
        """Read what has been added to these logs. A batch of rows costs one commit."""
        async with self._turn:
            self._tally = tally = self._tally or await self._recall()
            places = {
                path: tally.cursors.get(path) or (await self._beginning_of(path, tenure),) * 2
                for path in paths
            }
            unread = {path: read for path, (_, read) in places.items()}
            for path, stop in (await in_thread(self._ends, unread, tenure)).items():
                start, read = places[path]
                if read < stop and (since := self._taken_up_at.get(path)):
                    # A fork's log may be found before the agent has copied the history into it.
                    start = await in_thread(self.reader.end_of_history, path, since, start)
                    read = max(read, start)
                async for rows, end in self._batches(path, read, stop):
                    events, before = self._take_in(path, rows), tally.totals
                    usage, pieces = await in_thread(self._digest, path)
                    cursors = {**tally.cursors, path: (start, end)}
                    now = reported.Totals(usage or before.usage, len(self.calls))
                    self._tally = tally = replace(tally, cursors=cursors, totals=now)
                    if now != before:
                        self._taken_up_at.pop(path, None)
                    if events or pieces or now != before or self.answer:
                        await self._transcript.commit(pieces, tally, events)

    def _ends(self, unread: dict[str, int], tenure: Tenure) -> dict[str, int]:
        """Return how far each log is the attempt's, for now."""
        reader, cut = self.reader, None
        if tenure.last_alive is not None:
            own = {log: unread[log] for log in tenure.logs}
            cut = taken_over_at(self._product, own, tenure.last_alive)
        return {
            log: reader.end_of_history(log, cut) if cut else reader.end_of(log) for log in unread
        }

    async def transcribe(self, key: str, *activities: reported.Activity) -> None:
        """Add to the transcript what is in no log, once, after all that has been held back."""
        async with self._turn:
            self._tally = self._tally or await self._recall()
            for activity in activities:
                self._transcriber.note(activity)
            pieces = await in_thread(self._pieces, is_last=True)
            key = f"{self._attempt.number} {key}"
            if pieces and not await self._transcript.has(key):
                await self._transcript.commit(pieces, self._tally, key=key)

    async def note_if_unreported(self) -> None:
        """Count an attempt whose agent has done its work and has reported no tokens."""
        async with self._turn:
            self._tally = tally = self._tally or await self._recall()
            if tally.totals.usage is None:
                silent = replace(tally.totals, usage=reported.Usage(unreported_attempts=1))
                self._tally = replace(tally, totals=silent)
                await self._services.store.write(totals.record, self._tally, ())

    def _digest(self, path: str) -> tuple[reported.Usage | None, list[Piece]]:
        """Price and transcribe the rows that have been taken in. Both can be slow."""
        meter = self._meter
        if not meter.provider and (named := self._product.model_in(path, self._services.env or {})):
            meter.model, meter.provider = named
        return meter.total(), self._pieces()

    def _pieces(self, *, is_last: bool = False) -> list[Piece]:
        services = self._services
        return self._transcriber.take(services.redactor, services.clock.now(), is_last=is_last)

    async def _recall(self) -> RecordedActivity:
        tally = await self._services.store.read(totals.tally_of, RecordedActivity.of(self._attempt))
        for path, (start, read) in tally.cursors.items():
            async for rows, _ in self._batches(path, start, read):
                self._take_in(path, rows)
                await in_thread(self._digest, path)
        return tally

    async def _batches(
        self, path: str, start: int, stop: int
    ) -> AsyncIterator[tuple[list[Any], int]]:
        """Yield the rows between two offsets, a few at a time, with the offset that was reached."""
        while start < stop:
            rows, end = await in_thread(self.reader.rows, path, start, stop)
            if end <= start:
                return
            yield rows, (start := end)

    async def _beginning_of(self, path: str, tenure: Tenure) -> int:
        """Return the offset at which this attempt's part of a file begins.

        A pane's transcript goes on from where the attempt before left it. What a conversation
        held before the stage took it up, or took it up again, is none of the stage's work.
        """
        attempt, services = self._attempt, self._services
        if path.startswith(str(services.home.runs)):
            return 0
        if path not in self._beginnings:
            since = machine_timestamp(services.clock, attempt.stage_started_at)
            read = await services.store.read(
                totals.read_so_far, attempt.run_id, attempt.stage.name, path
            )
            since = tenure.resumed_at if read else max(since, tenure.resumed_at)
            old = await in_thread(self.reader.end_of_history, path, since) if since else 0
            self._beginnings[path], self._taken_up_at[path] = max(read, old), since
        return self._beginnings[path]

    def _take_in(self, path: str, rows: Iterable[dict[str, Any]]) -> list[Event]:
        self.reader.log = path
        events: list[Event] = []
        for event in (event for each in self._activities(rows) for event in self._note(each)):
            match event, events[-1:]:
                case AgentSaid(kind="tokens"), [AgentSaid(kind="tokens") as earlier]:
                    events[-1] = replace(earlier, text=earlier.text + event.text)
                case _:
                    events.append(event)
        return events

    def _activities(self, rows: Iterable[dict[str, Any]]) -> Iterator[reported.Activity]:
        for row in rows:
            for activity in self.reader.read(row):
                self._meter.note(activity)
                subagent, at = self.reader.is_subagents(row), self.reader.time_of(row)
                self._transcriber.note(activity, subagent=subagent, at=at)
                yield activity

    def _note(self, activity: reported.Activity) -> Iterator[Event]:
        about = self._services.about(self._attempt)
        if not isinstance(activity, reported.Used | reported.Metered):
            self.answer = activity if isinstance(activity, reported.Answered) else None
        match activity:
            case reported.PermissionRequested() | reported.Unreported():
                self.wait = activity
            case reported.Said(kind, text) if text:
                yield AgentSaid(kind=kind, text=clip(text, _MAX_KEPT_CHARS), **about)
            case reported.Troubled(text):
                yield Warned(text=text, **about)
            case reported.Called(call_id, name, arguments):
                self._open[call_id] = activity
                shown = _at_most(arguments, _MAX_EVENT_CHARS)
                yield ToolCalled(call_id=call_id, tool=name, arguments=shown, **about)
            case reported.Returned(call_id, result, error, seconds) if call_id in self._open:
                called = self._open.pop(call_id)
                error = error if error is None else clip(error, _MAX_EVENT_CHARS)
                given, kept = self._keep(called.arguments), self._keep(result)
                call = reported.ToolCall(id=call_id, name=called.name, arguments=given, result=kept)
                self.calls.append(replace(call, error=error))
                outcome = {"result": _at_most(result, _MAX_EVENT_CHARS), "error": error}
                yield ToolReturned(
                    call_id=call_id, tool=called.name, seconds=seconds, **outcome, **about
                )

    def _keep(self, value: Any) -> Any:
        """Cut a call's value to the room that is left, since all calls stay in memory."""
        room = _MAX_KEPT_CHARS if self._kept < _MAX_KEPT_CHARS_IN_ALL else _ONCE_FULL
        self._kept += len(as_text(value := _at_most(value, room)))
        return value


def _at_most(value: Any, limit: int) -> Any:
    """Return a value as it is or, if it is too long, as text without its middle."""
    text = as_text(value := map_strings(value, journals.text_of))
    return value if len(text) <= limit else clip(text, limit)
