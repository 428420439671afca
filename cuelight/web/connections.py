"""Limits the connections that callers can hold open before they show a token or a signature."""

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from cuelight.protocol.clock import Clock

MAX_CONNECTIONS = 256
TIME_TO_ASK = 30.0


class Connection(H11Protocol):
    """A connection that is dropped when idle. uvicorn sets no time-out and no limit on number."""

    def __init__(self, clock: Clock, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._clock = clock

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_request()
        if len(self.connections) > MAX_CONNECTIONS:
            # Drop the longest idle. Refusing the newest would let silent callers keep others out.
            idle = (c for c in self.connections if isinstance(c, Connection) and c._is_idle())
            min(idle, key=lambda connection: connection._idle_since)._drop_if_idle()

    def on_response_complete(self) -> None:
        self._timer.cancel()
        if self in self.connections:
            self._await_request()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        super().connection_lost(exc)

    def _await_request(self) -> None:
        self._idle_since = self.loop.time()
        self._timer = self._clock.call_later(TIME_TO_ASK, self._drop_if_idle)

    def _is_idle(self) -> bool:
        """Return whether the caller has yet to finish a request, or to read an earlier reply."""
        if (cycle := self.cycle) is None or cycle.response_complete or cycle.more_body:
            return True
        return self.flow.write_paused and not cycle.response_started

    def _drop_if_idle(self) -> None:
        if self._is_idle():
            self.connections.discard(self)
            self.transport.abort()
