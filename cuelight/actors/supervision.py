"""Supervision, as in OTP: a parent starts its children, and restarts those that crash.

An outage, such as a full disk, is no fault of the child that meets with it. That child is restarted
for as long as the outage lasts, and is never given up for it.
"""

import asyncio
import contextvars
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from msgspec import Struct

from cuelight.actors.address import Address
from cuelight.actors.runtime import Actor
from cuelight.drivers.async_tasks import start_task
from cuelight.log import log
from cuelight.protocol.clock import Clock
from cuelight.protocol.errors import outage
from cuelight.protocol.records import ActorNode

_STOP_GRACE = 5.0


class Policy(Struct, frozen=True, kw_only=True):
    """How often and how soon a child is restarted. It restarts alone, from the store."""

    max_restarts: int = 5
    within: float = 60.0
    backoff: float = 0.05
    """The wait before a restart. It doubles with each crash within the window."""
    max_backoff: float = 5.0


class GaveUp(Struct, frozen=True):
    """Tells a parent that a child crashed more often than its policy allows."""

    name: str
    error: str


@dataclass(slots=True)
class _Child:
    name: str
    create: Callable[[], Actor]
    address: Address
    keeper: asyncio.Task[None] = field(init=False)
    """The task in which the child lives, through all its restarts."""
    actor: Actor | None = None
    kind: type[Actor] = Actor
    crashes: list[datetime] = field(default_factory=list)
    outages: list[datetime] = field(default_factory=list)
    restarts: int = 0
    error: str | None = None
    state: Literal["running", "restarting", "given_up"] = "running"
    dismissed: bool = False


class Supervising(Actor):
    """An actor with children. They are stopped, newest first, when it ends."""

    policy = Policy()

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self._children: dict[str, _Child] = {}
        self._closing = False

    def child(self, name: str, create: Callable[[], Actor], at: Address | None = None) -> Address:
        """Return the address of the child `name`, and start that child unless it is running.

        A child that ends by itself is forgotten. One that was given up stays so, until `revive`.
        """
        if name not in self._children:
            child = _Child(name, create, at or Address())
            if self._closing:
                child.address.close(f"{name} has stopped")
                return child.address
            self._children[name] = child
            child.keeper = start_task(self._keep(child), context=contextvars.Context())
        return self._children[name].address

    def revive(self, name: str) -> None:
        if name in self._children and self._children[name].state == "given_up":
            del self._children[name]

    async def stop_child(self, name: str) -> None:
        """End a child. One that is not interruptible may first finish the mail that it has."""
        if (child := self._children.get(name)) is None:
            return
        child.dismissed, actor = True, child.actor
        ends_at_once = actor and actor.can_end_at_once  # In the loop's next turn, unaided.
        may_finish = actor and (actor.is_idle or not actor.is_interruptible)
        if actor:
            actor.stop()
        if may_finish and not ends_at_once:
            # A parent is waited for, since each of its own children has a grace of its own.
            is_parent = isinstance(actor, Supervising) and actor.tree()
            await asyncio.wait([child.keeper], timeout=None if is_parent else _STOP_GRACE)
        if not ends_at_once and child.keeper.cancel():
            # A host's function may ignore the interruption.
            grace = _STOP_GRACE if actor and actor.is_interruptible else None
            await asyncio.wait([child.keeper], timeout=grace)
        self._forget(child)

    def rename(self, name: str, new_name: str) -> Address:
        """Give a child a new name and a clean record, for a new job. Return its address."""
        self._children[new_name] = child = self._children.pop(name)
        child.name, child.restarts, child.error = new_name, 0, None
        child.crashes.clear()
        return child.address

    async def stopped(self) -> None:
        self._closing = True
        for name in reversed(list(self._children)):
            await self.stop_child(name)

    def _forget(self, child: _Child) -> None:
        child.address.close(f"{child.name} has stopped")
        if self._children.get(child.name) is child:
            del self._children[child.name]

    async def _keep(self, child: _Child) -> None:
        while not child.dismissed:
            child.actor = actor = child.create()
            child.kind = type(actor)
            child.address.bind(actor)
            try:
                error = await actor.live()
            finally:
                child.actor = None
                child.address.unbind(actor)
            if child.dismissed:
                return
            if error and not await self._recover(child, error):
                return
            if not (error or child.address.has_mail):
                self._forget(child)
                return

    async def _recover(self, child: _Child, error: Exception) -> bool:
        """Wait out the backoff of a child that crashed. Return False if it is given up instead."""
        policy, now = self.policy, self._clock.now()
        child.error = f"{type(error).__name__}: {error}"
        recent = child.outages if (refusal := outage(error)) else child.crashes
        recent.append(now)
        while abs(now - recent[0]) > timedelta(seconds=policy.within):
            del recent[0]
        if refusal:
            child.address.refuse(refusal)
            if len(recent) == 1:
                log.warning("an actor will try again", actor=child.name, why=refusal.message)
        else:
            given_up = len(recent) > policy.max_restarts
            log.error("actor crashed", actor=child.name, given_up=given_up, exc_info=error)
        if not refusal and given_up:
            child.state = "given_up"
            child.address.close(f"{child.name} was given up after {child.error}")
            self.tell_self(GaveUp(child.name, child.error))
            return False
        child.state = "restarting"
        await self._clock.sleep(min(policy.backoff * 2 ** (len(recent) - 1), policy.max_backoff))
        child.state, child.restarts = "running", child.restarts + 1
        return True

    def tree(self) -> tuple[ActorNode, ...]:
        return tuple(
            ActorNode(
                name=child.name,
                kind=child.kind.__name__.removesuffix("Actor").lower() or "actor",
                state=child.state,
                restarts=child.restarts,
                error=child.error,
                children=child.actor.tree() if isinstance(child.actor, Supervising) else (),
            )
            for child in self._children.values()
        )
