"""Counts the requests in the logs of a session that has no run, and has them charged.

The store says how far each log is paid for, and that offset commits with the charges. So a request
counts once, however often it is read, and whichever sessions have its conversation.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from cuelight.agents import TRAITS
from cuelight.agents.meter import Meter
from cuelight.agents.product import ActivityReader, Product
from cuelight.drivers.clock import clock_time
from cuelight.drivers.threads import in_thread
from cuelight.formats.project import Project
from cuelight.protocol.activity import Metered, Usage, combined
from cuelight.protocol.costs import Charge, hour_of
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.services import Services
from cuelight.sessions.store import metering

_WHILE_WORKING = timedelta(seconds=2)
"""The least time between two counts within a turn, since each searches for subagents' logs."""


class Span(NamedTuple):
    """The part of a conversation's log that is a session's. Times are by the machine's clock."""

    log: str
    start: int
    read: int
    """How far the session's transcript has got."""
    stop: int
    since: float
    """When the session came to the log if it `is_new`, and otherwise when it last looked."""
    is_new: bool
    is_left: bool
    """Whether the session has gone on to another conversation."""
    cut: float | None
    """When the conversation was taken up somewhere else, if it was."""


class _Log(NamedTuple):
    """A conversation's own log, or that of one of its subagents."""

    name: str
    stop: int
    conversation: Span


class SessionMeter:
    """Meters one generation of a session, with its subagents."""

    def __init__(self, services: Services, product: Product) -> None:
        self._services = services
        self._product = product
        self._counted_at: datetime | None = None
        self._stops: dict[str, int] = {}
        self._pricing: tuple[object, Meter] | None = None
        self._forget_logs()

    def _forget_logs(self) -> None:
        self._reader = self._product.reader() or ActivityReader()
        self._offsets: dict[str, int] = {}
        """How much of each log the reader has been given."""
        self._requests: dict[str, Metered] = {}

    async def count(self, session: StoredSession, spans: Sequence[Span]) -> None:
        """Charge the session for the requests in these spans that nobody has paid for."""
        store, now = self._services.store, self._services.clock.now()
        if not spans or self._can_wait(session, spans, now):
            return
        self._counted_at = now
        logs = await in_thread(self._with_subagents, session, spans)
        stops = {log.name: log.stop for log in logs}
        while stops != self._stops:
            before = await store.read(metering.counted, stops)
            project, charges, after = await in_thread(self._read, session, logs, before)
            if after == before or await store.write(
                metering.record, session, project, charges, before, after
            ):
                # A log whose last row is still being written is looked at again.
                self._stops = {name: min(stop, after[name]) for name, stop in stops.items()}
                return
            self._forget_logs()

    def _can_wait(self, session: StoredSession, spans: Sequence[Span], now: datetime) -> bool:
        is_recent = self._counted_at is not None and abs(now - self._counted_at) < _WHILE_WORKING
        is_last_chance = session.closing or any(s.is_new or s.is_left or s.cut for s in spans)
        return is_recent and session.state == "working" and not is_last_chance

    def _with_subagents(self, session: StoredSession, spans: Sequence[Span]) -> list[_Log]:
        reader, logs = self._reader, []
        for span in spans:
            logs.append(_Log(span.log, span.stop, span))
            for name in map(str, self._product.logs_beside(Path(span.log), Path(session.cwd), {})):
                stop = reader.end_of_history(name, span.cut) if span.cut else reader.end_of(name)
                logs.append(_Log(name, stop, span))
        return logs

    def _read(
        self, session: StoredSession, logs: Sequence[_Log], counted: Mapping[str, int]
    ) -> tuple[str, list[Charge], dict[str, int]]:
        """Return the session's project, what is to be charged, and the offsets that pays up to."""
        project = Project(session.project, session.user_config, TRAITS)
        meter, offsets = self._meter(session, project), {}
        by_hour: dict[datetime, Usage] = {}
        for log in logs:
            offsets[log.name] = start = self._first_unpaid(log, counted)
            if start >= log.stop:
                continue
            self._skip_to(log.name, start)
            for request, logged_at in self._requests_in(log.name, log.stop):
                if request != (earlier := self._requests.get(request.key)):
                    self._requests[request.key] = request
                    paid = meter.price(earlier) if earlier else None
                    more = combined(meter.price(request), paid, -1)
                    hour = hour_of(clock_time(self._services.clock, logged_at))
                    by_hour[hour] = combined(by_hour.get(hour), more) or Usage()
            offsets[log.name] = max(start, self._offsets.get(log.name, 0))
        return project.root, [Charge(hour, usage) for hour, usage in by_hour.items()], offsets

    def _first_unpaid(self, log: _Log, counted: Mapping[str, int]) -> int:
        """Return the offset before which a log is paid for, or is from before the session."""
        span, paid = log.conversation, counted.get(log.name, 0)
        was_metered = span.log in counted
        if log.name == span.log:
            return max(paid, span.start if was_metered else span.read)
        if was_metered and not span.is_new:
            return paid
        return max(paid, end_of_history(self._reader, log.name, span.since))

    def _skip_to(self, log: str, offset: int) -> None:
        """Bring the reader up to an offset, and note the requests that later rows may repeat."""
        reader, reached = self._reader, self._offsets.get(log, 0)
        if reached < offset:
            reader.log, self._offsets[log] = log, offset
            for row in reader.lead_up(log, reached, offset):
                self._requests |= {r.key: r for r in reader.read(row) if isinstance(r, Metered)}

    def _requests_in(self, log: str, stop: int) -> Iterator[tuple[Metered, float | None]]:
        """Read on in a log up to an offset, and yield each request with when it was logged."""
        reader = self._reader
        reader.log = log
        while (start := self._offsets.get(log, 0)) < stop:
            rows, end = reader.rows(log, start, stop)
            if end <= start:
                return
            self._offsets[log] = end
            for row in rows:
                requests = (each for each in reader.read(row) if isinstance(each, Metered))
                yield from ((request, reader.time_of(row)) for request in requests)

    def _meter(self, session: StoredSession, project: Project) -> Meter:
        """Return a meter with the user's prices as they are now."""
        stamp = project.config_stamp()
        if self._pricing is None or self._pricing[0] != stamp:
            prices, model = project.config_and_faults()[0].prices, session.definition.model
            self._pricing = stamp, Meter(self._services.home.prices, prices, model or "", "")
        return self._pricing[1]


def end_of_history(reader: ActivityReader, log: str, since: float) -> int:
    """Return the offset after a log's rows from before `since`. Infinity stands for all of them."""
    return reader.end_of(log) if since == float("inf") else reader.end_of_history(log, since)
