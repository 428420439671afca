"""Where an actor is reached, through all its restarts."""

from typing import Any, TypeVar

import pykka
from pykka._envelope import Envelope

from cuelight.actors.runtime import Actor, Future
from cuelight.protocol.mail import ActorRequest

T = TypeVar("T")


class Address:
    """Passes mail to an actor, and keeps it while that actor is down."""

    def __init__(self) -> None:
        self._actor: Actor | None = None
        self._waiting: list[Envelope[Any]] = []
        self._closed: str | None = None

    @property
    def has_mail(self) -> bool:
        return bool(self._waiting)

    def bind(self, actor: Actor) -> None:
        self._actor = actor
        for envelope in self._waiting:
            actor.actor_inbox.put(envelope)
        self._waiting.clear()

    def unbind(self, actor: Actor) -> None:
        self._actor = None
        self._waiting[:0] = actor.undelivered()

    def close(self, why: str) -> None:
        self._closed = why
        if self._waiting:
            self.refuse(pykka.ActorDeadError(why))
            self._waiting.clear()

    def refuse(self, error: Exception) -> None:
        """Fail the waiting requests with an error. Messages that need no reply are kept."""
        for envelope in self._waiting:
            if isinstance(envelope.reply_to, Future):
                envelope.reply_to.fail(error)
        self._waiting = [envelope for envelope in self._waiting if envelope.reply_to is None]

    def tell(self, message: object) -> None:
        if actor := self._actor:
            if not (actor.is_eager and _takes_at_once(actor, message)):
                actor.actor_inbox.put(Envelope(message))
        elif not self._closed:
            self._waiting.append(Envelope(message))

    def ask(self, message: ActorRequest[T]) -> Future[T]:
        reply: Future[T] = Future()
        self.forward(message, reply)
        return reply

    def forward(self, message: ActorRequest[T], reply_to: Future[T]) -> None:
        if self._closed:
            reply_to.fail(pykka.ActorDeadError(self._closed))
        elif self._actor:
            self._actor.actor_inbox.put(Envelope(message, reply_to))
        else:
            self._waiting.append(Envelope(message, reply_to))


def _takes_at_once(actor: Actor, message: object) -> bool:
    try:
        return actor.is_idle and actor.receive_at_once(message)
    except Exception as error:  # noqa: BLE001 - it is the receiver's crash, and not the sender's
        actor.crash(error)
        return True
