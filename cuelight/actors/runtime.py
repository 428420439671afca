"""An asyncio runtime for pykka, which ships only one for threads.

The references, envelopes and errors are pykka's. This module supplies the three things that pykka
leaves to a runtime: the inbox, the future and the loop. It differs from pykka's own in three ways.

- An exception crashes the actor, even in an ask. Refusals are values.
- Actors stay out of pykka's global registry, so a host's `stop_all()` cannot reach them.
- Everything happens on one loop, and nothing blocks it.
"""

import asyncio
import contextvars
import itertools
import sys
import threading
from collections import deque
from collections.abc import Coroutine, Generator
from contextlib import AsyncExitStack
from typing import Any, TypeVar, cast

import pykka
from pykka._envelope import Envelope
from pykka.messages import _ActorStop

from cuelight.drivers.async_tasks import start_task
from cuelight.protocol.errors import outage

T = TypeVar("T")

_NUMBERS = itertools.count(1)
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


class _Flag:
    """As much of a `threading.Event` as pykka's references use."""

    _is_set = False

    def set(self) -> None:
        self._is_set = True

    def is_set(self) -> bool:
        return self._is_set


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
        # pykka's own `__init__` makes a UUID and a lock, which cost more than all the rest.
        self.actor_urn, self.actor_inbox = f"urn:actor:{next(_NUMBERS)}", MailQueue()
        self.actor_stopped = cast("threading.Event", _Flag())
        self._actor_ref = pykka.ActorRef(self)
        self._resources: AsyncExitStack | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self._failure: Exception | None = None
        self._reply_to: Future[Any] | None = None
        self._is_holding_mail = False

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

    def hold_mail(self) -> None:
        """Take no message, nor a stop or a crash, until `release_mail`.

        This is to `receive_at_once` what an `await` is to `receive`.
        """
        self._is_holding_mail = True

    def release_mail(self) -> None:
        self._is_holding_mail = False
        if self.actor_inbox.envelopes or self._failure:
            self.actor_inbox.stir()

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
        task = start_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_task_done)
        return task

    def _on_task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self.crash(error)
        self.actor_inbox.stir()

    def crash(self, error: Exception) -> None:
        self._failure = self._failure or error
        self.actor_inbox.stir()
        if self.is_interruptible and self.actor_ref.is_alive():
            self.life.cancel()

    @property
    def is_idle(self) -> bool:
        waiter = self.actor_inbox.waiter
        return waiter is not None and not (waiter.done() or self._is_holding_mail)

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
        self.life = start_task(self.live(), context=contextvars.Context())

    async def live(self) -> Exception | None:
        """Run the actor in the current task. Return the exception that crashed it, if any."""
        self.life = cast("asyncio.Task[Any]", asyncio.current_task())
        try:
            try:
                await self.started()
                await self._work_through_inbox()
            finally:
                self.actor_inbox.waiter, self._is_holding_mail = None, False
                try:
                    if self._tasks or self._resources:
                        await self._release()
                finally:
                    await self.stopped()
        except Exception as error:  # noqa: BLE001 - the supervisor logs it and restarts the actor
            self._failure = self._failure or error
        except asyncio.CancelledError:
            if not self._failure:
                raise
        finally:
            self.actor_stopped.set()
            while self._failure and self.life.uncancel():  # The task goes on with a successor.
                pass
            if self._reply_to:
                dead = pykka.ActorDeadError(f"{self} crashed before it replied")
                self._reply_to.fail(outage(self._failure) or dead)
        return self._failure

    async def _release(self) -> None:
        async with self.resources:
            if tasks := list(self._tasks):
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)

    async def _work_through_inbox(self) -> None:
        inbox, handled = self.actor_inbox, 0
        while self._failure is None or self._is_holding_mail:
            if self._is_holding_mail or not inbox.envelopes:
                if not self._is_holding_mail and self.is_done():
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
