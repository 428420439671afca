"""What all the actors of one supervisor share."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from cuelight.actors.runtime import Address
from cuelight.drivers.temporal import Links
from cuelight.drivers.tmux import Servers
from cuelight.drivers.workers import Registry
from cuelight.protocol.clock import Clock
from cuelight.protocol.events import Event, PauseChanged
from cuelight.protocol.home import Home
from cuelight.store.access import Store


@dataclass
class Pause:
    """The store's switch, mirrored so that a stage costs no read."""

    is_on: bool = False

    def hear(self, event: Event) -> None:
        if isinstance(event, PauseChanged):
            self.is_on = event.paused


@dataclass(frozen=True)
class World:
    home: Home
    clock: Clock
    store: Store
    tmux: Servers
    pause: Pause
    workers: Registry
    pools: Links
    sessions: Address = field(default_factory=Address)
    notifiers: Address = field(default_factory=Address)
    runs: Address = field(default_factory=Address)
    web: Address = field(default_factory=Address)
    attended: Counter[str] = field(default_factory=Counter)
    """The runs for whose results a caller is waiting at this moment."""
    _locks: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def lock(self, name: str) -> asyncio.Lock:
        """Return the one lock that has this name."""
        return self._locks.setdefault(name, asyncio.Lock())
