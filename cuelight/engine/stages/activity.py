"""Follows what an agent does within an attempt, and records it as events and totals."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from cuelight.agents.product import ActivityReader
from cuelight.agents.transcripts import end_of_history
from cuelight.drivers import journals
from cuelight.drivers.clock import machine_timestamp
from cuelight.drivers.threads import in_thread
from cuelight.engine.stages.base import StageServices
from cuelight.engine.store import totals
from cuelight.language.masking import map_strings
from cuelight.language.templates import as_text
from cuelight.language.text import clip
from cuelight.protocol import activity as reported
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.events import AgentSaid, Event, ToolCalled, ToolReturned, Warned
from cuelight.protocol.stored import RecordedActivity

_MAX_EVENT_CHARS = 4000
_MAX_KEPT_CHARS = 256_000
"""Of what an agent says at once, of a call's arguments, and of its result."""
_MAX_KEPT_CHARS_IN_ALL = 8_000_000
_ONCE_FULL = 200
_BATCH = 2**20


class Follower:
    """Reads an agent's logs. After a crash it reads them again, and logs only what is new."""

    def __init__(
        self, attempt: Attempt, services: StageServices, activity_reader: ActivityReader
    ) -> None:
        self._attempt = attempt
        self._services = services
        self._activity_reader = activity_reader
        self._tally: RecordedActivity | None = None
        self._turn = asyncio.Lock()
        self._usage: reported.Usage | None = None
        self._open: dict[str, reported.Called] = {}
        self._kept = 0
        self._beginnings: dict[str, int] = {}
        self.calls: list[reported.ToolCall] = []
        self.answer: reported.Answered | None = None
        """Set while the end of a turn is the last thing that the agent has logged."""
        self.wait: reported.PermissionRequested | reported.Unreported | None = None
        """The latest thing for which the agent has needed a cue."""

    async def catch_up(self, paths: Iterable[str]) -> None:
        """Read what has been added to these logs. A batch of rows costs one commit."""
        async with self._turn:
            self._tally = tally = self._tally or await self._recall()
            for path in paths:
                start, read = tally.cursors.get(path) or (await self._beginning_of(path),) * 2
                async for rows, end in _batches(path, read, journals.size(path)):
                    events, before = self._take_in(path, rows), tally.totals
                    cursors = {**tally.cursors, path: (start, end)}
                    now = reported.Totals(self._usage, len(self.calls))
                    self._tally = tally = replace(tally, cursors=cursors, totals=now)
                    if events or now != before or self.answer:
                        await self._services.store.write(totals.record, tally, events)

    async def _recall(self) -> RecordedActivity:
        tally = await self._services.store.read(totals.tally_of, RecordedActivity.of(self._attempt))
        for path, (start, read) in tally.cursors.items():
            async for rows, _ in _batches(path, start, read):
                self._take_in(path, rows)
        return tally

    async def _beginning_of(self, path: str) -> int:
        """Return the offset at which this attempt's part of a file begins.

        A pane's transcript goes on from where the attempt before left it. What a conversation
        held before the stage took it up is none of the stage's work.
        """
        attempt, services = self._attempt, self._services
        if path.startswith(str(services.home.runs)):
            return 0
        if path not in self._beginnings:
            since = machine_timestamp(services.clock, attempt.stage_started_at)
            self._beginnings[path] = await services.store.read(
                totals.read_so_far, attempt.run_id, attempt.stage.name, path
            ) or await in_thread(end_of_history, path, since)
        return self._beginnings[path]

    def _take_in(self, path: str, rows: Iterable[dict[str, Any]]) -> list[Event]:
        self._activity_reader.log = path
        events: list[Event] = []
        activities = (each for row in rows for each in self._activity_reader.read(row))
        for event in (event for each in activities for event in self._note(each)):
            match event, events[-1:]:
                case AgentSaid(kind="tokens"), [AgentSaid(kind="tokens") as earlier]:
                    events[-1] = replace(earlier, text=earlier.text + event.text)
                case _:
                    events.append(event)
        return events

    def _note(self, activity: reported.Activity) -> Iterator[Event]:
        about = self._services.about(self._attempt)
        if not isinstance(activity, reported.Used):
            self.answer = activity if isinstance(activity, reported.Answered) else None
        match activity:
            case reported.Used(usage):
                self._usage = usage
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


async def _batches(path: str, start: int, stop: int) -> AsyncIterator[tuple[list[Any], int]]:
    """Yield the rows between two offsets, a few at a time, with the offset that was reached."""
    cursor = journals.Cursor(path, start)
    while (before := cursor.offset) < stop:
        rows = await in_thread(list, cursor.rows(b"{", until=min(before + _BATCH, stop)))
        if cursor.offset <= before:
            return
        yield rows, cursor.offset


def _at_most(value: Any, limit: int) -> Any:
    """Return a value as it is or, if it is too long, as text without its middle."""
    text = as_text(value := map_strings(value, journals.text_of))
    return value if len(text) <= limit else clip(text, limit)
