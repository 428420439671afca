"""What the stage actor asks of every kind of stage, and what each kind is given."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from cuelight.protocol.attempts import CannotStart, Outcome, Parked
from cuelight.protocol.clock import Clock
from cuelight.protocol.home import Home
from cuelight.store.access import Store


@dataclass(frozen=True)
class Site:
    """Where a run's work is done."""

    home: Home
    cwd: str
    user_config: str
    env: Mapping[str, str] | None = field(repr=False)
    store: Store
    clock: Clock
    refresh: Callable[[str], Awaitable[object]]
    """Has a session look at its pane, so that what the store says of it is current."""

    def environment(self) -> Mapping[str, str]:
        if self.env is None:
            raise CannotStart(f"the run's saved environment has gone from {self.home.environments}")
        return self.env


class StageKind(Protocol):
    """One attempt at one stage. Any method may be called again after a crash."""

    async def start(self) -> None:
        """Begin the work, unless it has begun. May raise `CannotStart`."""

    def attach(self) -> AsyncIterator[datetime | Parked | None]:
        """Wait until the work has ended or needs a person.

        While it is under way, yield the time from which its time-out counts, or None while a
        person is keeping it from beginning, or `Parked` while a limit keeps it from going on.
        """

    async def collect(self) -> Outcome | None:
        """What the work came to; None if it is under way again."""

    async def cancel(self) -> None:
        """End the work and every process that it started."""
