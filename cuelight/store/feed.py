"""Tells listeners in this process about events, once those are committed."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, get_args

from msgspec.structs import replace

from cuelight.protocol.events import Event

Listener = Callable[[Any], None]
Test = Callable[[Any], object]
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
        self._heard: Counter[type[Event]] = Counter()
        """How many listeners there are for each type, so that the commonest are passed over."""
        self._watchers: dict[type[Event], list[tuple[Test, asyncio.Event]]] = defaultdict(list)

    def publish(self, events: Iterable[Event], after: int) -> None:
        """Tell of the events that follow the cursor `after` in the log."""
        listeners, by_type = self._listeners, defaultdict(list)
        for cursor, event in enumerate(events, after + 1):
            by_type[kind := type(event)].append(event)
            if not self._heard.get(kind):
                continue
            run, session = event.run_id, event.session
            for topic in (kind, run, (session,)) if session else (kind, run):
                if topic in listeners:
                    for listener, types in listeners[topic]:
                        if kind in types:
                            listener(replace(event, id=cursor))
        for kind, alike in by_type.items():
            for test, flag in self._watchers[kind]:
                if any(map(test, alike)):
                    flag.set()

    @contextmanager
    def watch(
        self, types: Collection[type[Event]], test: Test, flag: asyncio.Event
    ) -> Iterator[None]:
        """Set `flag` after each commit that has an event of some types which passes `test`."""
        for kind in types:
            self._watchers[kind].append((test, flag))
        try:
            yield
        finally:
            for kind in types:
                self._watchers[kind].remove((test, flag))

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
        self._heard.update(types)
        try:
            yield
        finally:
            self._heard.subtract(types)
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
