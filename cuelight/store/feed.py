"""Tells listeners in this process about events, once those are committed."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, get_args

from cuelight.protocol.events import Event

Listener = Callable[[Any], None]
Topic = type[Event] | str | tuple[str] | None
"""A type of event, the id of a run, or the name of a session in a tuple."""

ALL_TYPES = frozenset(get_args(Event))
BACKLOG = 1000


class Subscription:
    """Queues events for one reader. Past `BACKLOG` they are dropped, since the log has them."""

    def __init__(self) -> None:
        self._events: list[Event] | None = []
        self._arrived = asyncio.Event()

    def add(self, event: Event) -> None:
        if self._events is not None and len(self._events) < BACKLOG:
            self._events.append(event)
        else:
            self._events = None
        self._arrived.set()

    def wake(self) -> None:
        self._arrived.set()

    async def next(self) -> list[Event] | None:
        """Wait, then take all that has arrived; None if some of it was dropped."""
        await self._arrived.wait()
        self._arrived.clear()
        events, self._events = self._events, []
        return events


class Feed:
    def __init__(self) -> None:
        self._listeners: dict[Topic, list[tuple[Listener, Collection[type[Event]]]]] = {}

    def publish(self, events: Iterable[Event]) -> None:
        of = self._listeners.get
        for event in events:
            kind, session = type(event), event.session
            for topic in (kind, event.run_id, (session,)) if session else (kind, event.run_id):
                for listener, types in of(topic, ()):
                    if kind in types:
                        listener(event)

    @contextmanager
    def listen(
        self,
        listener: Listener,
        types: Collection[type[Event]] = ALL_TYPES,
        *,
        run: str | None = None,
        session: str | None = None,
    ) -> Iterator[None]:
        """Call `listener` with each event of some types: all, or one run's or one session's."""
        topics: Collection[Topic] = [run] if run else [(session,)] if session else types
        for topic in topics:
            self._listeners.setdefault(topic, []).append((listener, types))
        try:
            yield
        finally:
            for topic in topics:
                self._listeners[topic].remove((listener, types))
                if not self._listeners[topic]:
                    del self._listeners[topic]

    @contextmanager
    def subscribe(
        self, *, run: str | None = None, session: str | None = None
    ) -> Iterator[Subscription]:
        """Queue each event of one run, of one session, or of all."""
        subscription = Subscription()
        with self.listen(subscription.add, run=run, session=session):
            yield subscription
