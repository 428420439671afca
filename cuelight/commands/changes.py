"""Lets a command sleep until something happens in the supervisor, or on the terminal."""

import select
from collections.abc import Iterator
from contextlib import closing, contextmanager

from cuelight.commands.invocation import Invocation
from cuelight.connection import SupervisorConnection, Wait
from cuelight.protocol.events import Event
from cuelight.protocol.requests.runs import Logs


class Changes:
    def __init__(self, steps: Iterator[Wait | Event]) -> None:
        self._steps = steps

    def wait(self, seconds: float | None = None, *descriptors: int) -> list[Event]:
        """Return the new events. With none, first sleep until there may be some.

        The sleep also ends after `seconds`, or when any of `descriptors` can be read.
        """
        found = []
        while not isinstance(step := next(self._steps), Wait):
            found.append(step)
        if not found:
            own = [] if step.descriptor is None else [step.descriptor]
            reading, writing = ([], own) if step.to_write else (own, [])
            limits = [limit for limit in (seconds, step.seconds) if limit is not None]
            # A terminal cannot be polled on macOS, but it can be selected.
            select.select([*reading, *descriptors], writing, [], min(limits, default=None))
        return found


@contextmanager
def changes(invocation: Invocation) -> Iterator[Changes]:
    """Follow the events from now on. What is read inside the block misses no later change."""
    from cuelight.protocol.requests.pages import LatestEvents

    latest = invocation.call(LatestEvents(limit=1))
    request = Logs(after=latest[0].id if latest else 0, follow=True)
    with SupervisorConnection(invocation.home) as own, closing(own.exchange(request)) as steps:
        yield Changes(steps)
