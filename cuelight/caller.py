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
    """The stage that the agent works on, if any."""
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
    """What is known about the sender of one request."""

    emit: Callable[[Sequence[Event]], Awaitable[None]] = _ignore
    """Sends the caller the events that a request streams."""
    pid: int | None = None
    while_connected: ExitStack = field(default_factory=ExitStack)
    """Holds what must be released when the caller goes away."""
    agent: str | None = None
    """The calling agent's name, if the request comes from one of its MCP tools."""
    binds_key: bool = False
    """Whether the request's idempotency key may never be used for a different request."""
    identity: Identity | None = field(default=None, init=False)
    """Cached by `identify`, which has to walk through the ancestors of the caller's process."""
