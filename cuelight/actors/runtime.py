"""An asyncio runtime for pykka, which ships only one for threads.

The references, envelopes and errors are pykka's. This module supplies the three things that pykka
leaves to a runtime: the inbox, the future and the loop. It differs from pykka's own in three ways.

- An exception crashes the actor, even in an ask. Refusals are values.
- Actors stay out of pykka's global registry, so a host's `stop_all()` cannot reach them.
- Everything happens on one loop, and nothing blocks it.
"""

import asyncio
import contextvars
import sys
from collections import deque
from collections.abc import Callable, Coroutine, Generator
from contextlib import AsyncExitStack
from typing import Any, TypeVar, cast

import pykka
from pykka._envelope import Envelope
from pykka.messages import _ActorStop

from cuelight.protocol.errors import outage
from cuelight.protocol.mail import ActorRequest

T = TypeVar("T")

_BURST = 256
"""Messages in a row after which an actor lets others run."""


class Future(pykka.Future[T]):
    def __init__(self) -> None:
        # pykka's own `__init__` only prepares for its blocking `get`.
        self._future: asyncio.Future[Any] = asyncio.Future()

    def get(self, *, timeout: float | None = None) -> T:
        if not self._future.done():
            raise RuntimeError("this would block the loop: await the future instead")
        result: T = self._future.result()
        return result

    def set(self, value: T | None = None) -> None:
        if not self._future.done():  # The asker may have given up.
            self._future.set_result(value)

    def set_exception(self, exc_info: Any = None) -> None:
        self.fail(exc_info[1] if exc_info else sys.exception() or RuntimeError())

    def fail(self, error: BaseException) -> None:
        if not self._future.done():
            self._future.set_exception(error)

    def __await__(self) -> Generator[Any, None, T]:
        return self._future.__await__()


class Continuation(Future[None]):
    """A reply at which an actor calls `then(argument)` at once. Until then, its mail waits.

    This is to `receive_at_once` what `await` is to `receive`, and an error crashes the actor alike.
    """

    def __init__(self, actor: "Actor", then: Callable[[T], object], argument: T) -> None:
        self._actor, self._then, self._argument = actor, then, argument
        actor.continuation = self

    def set(self, value: None = None) -> None:
        if (actor := self._actor).continuation is self:
            actor.continuation = None
            try:
                self._then(self._argument)
            except Exception as error:  # noqa: BLE001 - it is no fault of whoever replied
                actor.crash(error)
            if actor.actor_inbox.envelopes or actor.failure:
                actor.actor_inbox.stir()

    def fail(self, error: BaseException) -> None:
        if (actor := self._actor).continuation is self:
            actor.continuation = None
            actor.crash(cast("Exception", error))


class MailQueue:
    def __init__(self) -> None:
        self.envelopes: deque[Envelope[Any]] = deque()
        self.waiter: asyncio.Future[None] | None = None
        """What the actor awaits while it has no mail."""

    def put(self, envelope: Envelope[Any], /) -> None:
        self.envelopes.append(envelope)
        if self.waiter:
            self.stir()

    def stir(self) -> None:
        waiter, self.waiter = self.waiter, None
        if waiter and not waiter.done():
            waiter.set_result(None)

    def get(self) -> Envelope[Any]:
        return self.envelopes.popleft()

    def empty(self) -> bool:
        return not self.envelopes


class Actor(pykka.Actor):
    actor_inbox: MailQueue
    is_interruptible = False
    """Whether a stop or a crash cuts `receive` off, so that slow work may be done there."""
    is_eager = False
    """Whether `Address.tell` offers its messages to `receive_at_once` first."""

    def __init__(self) -> None:
        super().__init__()
        self._resources: AsyncExitStack | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self.failure: Exception | None = None
        self._reply_to: Future[Any] | None = None
        self.continuation: Continuation | None = None

    @property
    def resources(self) -> AsyncExitStack:
        """What is released when the actor ends, however it ends, after its child tasks."""
        self._resources = self._resources or AsyncExitStack()
        return self._resources

    async def started(self) -> None:
        """Rebuild from the store. A first start and a restart are the same."""

    async def receive(self, message: Any) -> object:
        raise TypeError(f"{type(self).__name__} has no use for {message!r}")

    def receive_at_once(self, message: Any) -> bool:
        """Handle a message in its sender's turn of the loop, or return False to get it as usual.

        A message is offered only while the actor is idle, so that it overtakes no other.
        """
        return False

    async def stopped(self) -> None:
        """Clean up, however the actor has ended. This comes after `resources` are released."""

    def is_done(self) -> bool:
        """Tell whether the actor should end. This is asked whenever its inbox is empty."""
        return False

    def tell_self(self, message: object) -> None:
        self.actor_inbox.put(Envelope(message))

    def reply_later(self) -> Future[Any]:
        """Return the future for the present request's reply, for the actor to set later."""
        reply_to, self._reply_to = self._reply_to, None
        assert reply_to is not None
        return reply_to

    def take_waiting(self) -> list[Envelope[Any]]:
        """Take the messages out of the inbox, up to any request to stop, to handle them as one."""
        waiting, taken = self.actor_inbox.envelopes, []
        while waiting and not isinstance(waiting[0].message, _ActorStop):
            taken.append(waiting.popleft())
        return taken

    def drop_waiting(self, kind: type) -> None:
        """Drop the messages of one kind from the front of the inbox."""
        waiting = self.actor_inbox.envelopes
        while waiting and isinstance(waiting[0].message, kind):
            waiting.popleft()

    def in_background(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Do slow work in a child task. It ends with the actor, and its failure is the actor's."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_task_done)
        return task

    def _on_task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self.crash(error)
        self.actor_inbox.stir()

    def crash(self, error: Exception) -> None:
        self.failure = self.failure or error
        self.actor_inbox.stir()
        if self.is_interruptible and self.actor_ref.is_alive():
            self.life.cancel()

    @property
    def is_idle(self) -> bool:
        waiter = self.actor_inbox.waiter
        return waiter is not None and not (waiter.done() or self.continuation)

    @property
    def can_end_at_once(self) -> bool:
        """Whether the actor has no work under way, and nothing to release."""
        return self.is_interruptible and self.is_idle and not (self._tasks or self._resources)

    def spawn(self) -> asyncio.Task[Exception | None]:
        """Start an actor that has no parent, in a task of its own."""
        self._start_actor_loop()
        return self.life

    def undelivered(self) -> list[Envelope[Any]]:
        """Return the messages that were still in the inbox when the actor ended."""
        return [e for e in self.actor_inbox.envelopes if not isinstance(e.message, _ActorStop)]

    @staticmethod
    def _create_actor_inbox() -> MailQueue:
        return MailQueue()

    @staticmethod
    def _create_future() -> Future[Any]:
        return Future()

    def _start_actor_loop(self) -> None:
        self.life = asyncio.create_task(self.live(), context=contextvars.Context())

    async def live(self) -> Exception | None:
        """Run the actor in the current task. Return the exception that crashed it, if any."""
        self.life = cast("asyncio.Task[Any]", asyncio.current_task())
        try:
            try:
                await self.started()
                await self._work_through_inbox()
            finally:
                self.actor_inbox.waiter = self.continuation = None
                try:
                    if self._tasks or self._resources:
                        await self._release()
                finally:
                    await self.stopped()
        except Exception as error:  # noqa: BLE001 - the supervisor logs it and restarts the actor
            self.failure = self.failure or error
        except asyncio.CancelledError:
            if not self.failure:
                raise
        finally:
            self.actor_stopped.set()
            while self.failure and self.life.uncancel():  # The task goes on with a successor.
                pass
            if self._reply_to:
                dead = pykka.ActorDeadError(f"{self} crashed before it replied")
                self._reply_to.fail(outage(self.failure) or dead)
        return self.failure

    async def _release(self) -> None:
        async with self.resources:
            if tasks := list(self._tasks):
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)

    async def _work_through_inbox(self) -> None:
        inbox, handled = self.actor_inbox, 0
        while self.failure is None or self.continuation:
            if self.continuation or not inbox.envelopes:
                if not self.continuation and self.is_done():
                    return
                inbox.waiter, handled = asyncio.Future(), 0
                await inbox.waiter
                continue
            envelope = inbox.envelopes.popleft()
            if isinstance(envelope.message, _ActorStop):
                return
            self._reply_to = envelope.reply_to  # type: ignore[assignment]
            reply = await self.receive(envelope.message)
            if self._reply_to:
                self.reply_later().set(reply)
            if (handled := handled + 1) % _BURST == 0:
                await asyncio.sleep(0)


def _takes_at_once(actor: Actor, message: object) -> bool:
    try:
        return actor.is_idle and actor.receive_at_once(message)
    except Exception as error:  # noqa: BLE001 - it is the receiver's crash, and not the sender's
        actor.crash(error)
        return True


class Address:
    """Where an actor is reached, through all its restarts. Mail waits while it is down."""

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
