"""The messages that handlers and other actors send to an actor."""

from collections.abc import Awaitable
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from cuelight.protocol.errors import CuelightError
from cuelight.protocol.evidence import Frame
from cuelight.protocol.records import RunStatus
from cuelight.protocol.requests.web import WebSettings

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

INBOX = "(inbox)"
"""The name of the inbox actor among the notifiers. No session can have it."""


class ActorRequest(Struct, Generic[T_co], frozen=True):
    """A message whose reply is a `T_co`."""


class Mailbox(Protocol):
    """The way to reach an actor."""

    def tell(self, message: object) -> None: ...

    def ask(self, message: ActorRequest[T]) -> Awaitable[T]: ...


class Wake(Struct, frozen=True):
    """Says that something has changed for the run, session or owner `name`."""

    name: str


class WakeAll(Struct, frozen=True):
    """Has a parent wake each child that has work in the store."""


class Forward(ActorRequest[T], frozen=True):
    """Has a parent pass a request to its child `name`, which is started if need be."""

    name: str
    message: ActorRequest[T]
    revive: bool = False
    """Whether a child that was given up gets another chance."""


class RefreshSession(ActorRequest[Frame | None], frozen=True):
    """Has a session look at its pane. The reply is the screen, once the look is stored."""


class Press(ActorRequest[CuelightError | None], frozen=True):
    """Has a session press a person's key, or type their text, if its screen has this digest."""

    screen: str
    key: str | None
    text: str | None


class Serving(Struct, frozen=True):
    settings: WebSettings
    hooks_fault: CuelightError | None = None
    """Why the second address, for webhooks, is not served."""


class SwitchWeb(ActorRequest[Serving | CuelightError | None], frozen=True):
    """Starts the web server, or with no settings stops it. The reply has the settings in force."""

    settings: WebSettings | None
    needs_hooks: bool = False
    """Whether to refuse if the webhooks' address is busy, rather than serve the page without it."""


# A run replies to each of these once all that follows is committed: False if it did not apply.


class Refresh(ActorRequest[bool], frozen=True):
    """Has a run look again at what it waits for."""


class Cancel(ActorRequest[bool], frozen=True):
    """Cancels a run. Its work is stopped after the reply."""

    reason: str | None = None


class Retry(ActorRequest[bool], frozen=True):
    """Gives a blocked run another attempt."""

    key: str
    lost: int | None = None
    """If given, only the execution with this number is retried, and only if it is still lost."""


class StopLooping(ActorRequest[bool], frozen=True):
    """Ends the loop of the named stage, or of all stages, after the present iteration."""

    stage: str | None


class SetStatus(ActorRequest[bool], frozen=True):
    """Sets the status of a run that has no stages, such as a workflow driven from outside."""

    status: RunStatus
    reason: str | None
    key: str
