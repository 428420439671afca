"""Times a session's looks at its pane, and the cheap glances between them."""

from collections.abc import Callable
from datetime import datetime, timedelta

from msgspec import Struct

from cuelight.protocol.clock import Clock, Timer
from cuelight.sessions.panes.backend import PaneBackend
from cuelight.sessions.rules.observations import Pace

SOON = 0.008
"""Seconds to the next look after any sign of life. The pause then grows, up to its pace's limit."""
LONGEST_PAUSE: dict[Pace, float] = {
    "eagerly": 0.004,
    "closely": 0.1,
    "regularly": 0.5,
    "seldom": 3,
    "resting": 60,
}
_GLANCE = 0.003
"""Seconds between glances, which cost a small part of what a look does."""


class Tick(Struct, frozen=True):
    """Has a session take its next look."""


class Glance(Struct, frozen=True):
    """Has a session look now if its pane has changed, and otherwise at `until`."""

    backend: PaneBackend
    until: datetime


class LookTimer:
    def __init__(self, clock: Clock, tell: Callable[[Tick | Glance], None]) -> None:
        self._clock, self._tell = clock, tell
        self._timer: Timer | None = None
        self.pause = SOON
        self.glanced: PaneBackend | None = None
        """The pane to glance at until the next look, if it is about to change."""

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def start(self) -> None:
        self._set(0, Tick())

    def look_later(self, longest: float, due: datetime | None, *, is_resting: bool) -> None:
        """Time the next look: after the pause, or sooner if something else is `due`."""
        pause, now = longest if is_resting else min(self.pause, longest), self._clock.now()
        self.pause = pause * 1.4
        if due:
            pause = min(pause, max(SOON, (due - now).total_seconds()))
        if self.glanced:
            self.glance_again(Glance(self.glanced, now + timedelta(seconds=pause)))
        else:
            self._set(pause, Tick())

    def glance_again(self, glance: Glance) -> None:
        self._set(_GLANCE, glance)

    def _set(self, seconds: float, message: Tick | Glance) -> None:
        self._timer = self._clock.call_later(seconds, lambda: self._tell(message))
