"""Who a request came from."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field

from msgspec import Struct

from cuelight.protocol.events import Event
from cuelight.protocol.stored import StoredStage

PERSON = "person"


class Identity(Struct, frozen=True):
    """The person, or one agent."""

    name: str = PERSON
    session: str | None = None
    execution: StoredStage | None = None
    """What the agent works on, if it is a stage's."""
    agent: str | None = None

    @property
    def run(self) -> str | None:
        return self.execution.run_id if self.execution else None

    @property
    def is_person(self) -> bool:
        return self.name == PERSON


async def _ignore(events: Sequence[Event]) -> None:
    pass


@dataclass
class Caller:
    """What a door knows about the sender of one request."""

    emit: Callable[[Sequence[Event]], Awaitable[None]] = _ignore
    pid: int | None = None
    presence: ExitStack = field(default_factory=ExitStack)
    """Closed when the caller goes away."""
    agent: str | None = None
    """Set if the door is one that only agents use."""
    chose_key: bool = False
    """Whether the request's idempotency key may never be used for a different request."""
    identity: Identity | None = field(default=None, init=False)
    """Kept by `identify`, since working it out takes a walk through the caller's ancestors."""
