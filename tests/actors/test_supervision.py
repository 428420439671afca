"""The runtime and supervision. These also hold pykka's private hooks to what we rely on."""

import asyncio

import pykka
import pytest

from cuelight.actors.address import Address
from cuelight.actors.runtime import Actor
from cuelight.actors.supervision import Policy, Supervising
from cuelight.protocol.mail import ActorRequest
from cuelight.testing import ManualClock
from tests.actors.tree import find


class Echo(ActorRequest[object], frozen=True):
    value: object


class Worker(Actor):
    async def receive(self, message):
        match message:
            case Echo("crash"):
                raise RuntimeError("boom")
            case Echo("spawn"):
                return self.in_background(asyncio.Event().wait())
            case Echo("spawn a crash"):
                return self.in_background(self.receive(Echo("crash")))
            case Echo(value):
                return value
        return await super().receive(message)


class Parent(Supervising):
    def __init__(self, clock, **policy):
        super().__init__(clock)
        self.policy = Policy(**policy)
        self.given_up = asyncio.Queue()
        self.at = {name: self.child(name, Worker) for name in "abc"}

    async def receive(self, message):
        self.given_up.put_nowait(message.name)

    def restarts(self):
        return [node.restarts for node in self.tree()]


@pytest.fixture
async def family():
    clock, parents = ManualClock(), []

    async def start(**policy):
        parents.append(parent := Parent(clock, **policy))
        parent.spawn()
        await asyncio.gather(*(address.ask(Echo(0)) for address in parent.at.values()))
        return parent, clock

    yield start
    for parent in parents:
        parent.stop()
        assert await parent.life is None


async def test_an_ask_gets_its_reply_outside_pykkas_registry(family):
    parent, _ = await family()
    assert await find(parent, "a").actor_ref.ask(Echo(1), block=False) == 1
    assert pykka.ActorRegistry.get_all() == []
    with pytest.raises(RuntimeError, match="would block"):
        find(parent, "a").actor_ref.ask(Echo(1))


async def test_a_crash_fails_the_ask_in_hand_ends_child_tasks_and_keeps_later_mail(family):
    parent, _ = await family(backoff=0)
    task = await parent.at["a"].ask(Echo("spawn"))
    asks = [parent.at["a"].ask(Echo(value)) for value in ("crash", 1, 2)]
    crashed, *later = await asyncio.gather(*asks, return_exceptions=True)
    assert isinstance(crashed, pykka.ActorDeadError)
    assert later == [1, 2]
    assert task.cancelled()


async def test_a_child_tasks_failure_is_its_actors(family):
    parent, clock = await family()
    await parent.at["a"].ask(Echo("spawn a crash"))
    await clock.next_timer()
    assert (parent.tree()[0].state, parent.tree()[0].error) == ("restarting", "RuntimeError: boom")


async def test_a_child_restarts_alone(family):
    parent, clock = await family()
    parent.at["b"].tell(Echo("crash"))
    clock.advance(await clock.next_timer())
    assert [await address.ask(Echo(1)) for address in parent.at.values()] == [1, 1, 1]
    assert parent.restarts() == [0, 1, 0]


async def test_backoff_doubles_and_a_child_past_its_limit_is_given_up_alone(family):
    parent, clock = await family(max_restarts=3, backoff=1, max_backoff=3)
    waits = []
    for _ in range(3):
        parent.at["a"].tell(Echo("crash"))
        waits.append(await clock.next_timer())
        clock.advance(waits[-1])
    parent.at["a"].tell(Echo("crash"))
    assert (waits, await parent.given_up.get()) == ([1, 2, 3], "a")
    assert [node.state for node in parent.tree()] == ["given_up", "running", "running"]
    with pytest.raises(pykka.ActorDeadError, match="given up"):
        await parent.at["a"].ask(Echo(1))


async def test_crashes_far_apart_do_not_add_up(family):
    parent, clock = await family(max_restarts=1, within=10)
    for _ in range(3):
        parent.at["a"].tell(Echo("crash"))
        clock.advance(await clock.next_timer() + 11)
    assert await parent.at["a"].ask(Echo(1)) == 1
    assert parent.restarts() == [3, 0, 0]


async def test_a_full_inbox_does_not_starve_the_others(family):
    parent, _ = await family()
    for _ in range(10_000):
        parent.at["a"].tell(Echo(1))
    await parent.at["b"].ask(Echo(1))
    assert not find(parent, "a").actor_inbox.empty()


class Eager(Actor):
    is_eager = True

    def __init__(self):
        super().__init__()
        self.got, self.address = [], Address()
        self.address.bind(self)

    def receive_at_once(self, message):
        if message == "crash":
            raise RuntimeError("boom")
        if message == "hold":
            self.hold_mail()
        if message != "slow":
            self.got.append(f"{message} at once")
        return message != "slow"

    async def receive(self, message):
        self.got.append(message)


async def turns():
    for _ in range(5):
        await asyncio.sleep(0)


async def test_a_message_that_is_taken_at_once_overtakes_no_other():
    life = (actor := Eager()).spawn()
    actor.address.tell("before the start")
    await turns()
    for message in ("a", "slow", "b"):
        actor.address.tell(message)
    await turns()
    assert actor.got == ["before the start", "a at once", "slow", "b"]
    actor.address.tell("crash")
    assert str(await life) == "boom"
    actor.address.tell("after the end")
    assert actor.got[-1] == "b"


@pytest.mark.parametrize("ending", [Actor.stop, lambda actor: actor.crash(RuntimeError())])
async def test_an_actor_that_holds_its_mail_neither_reads_it_nor_ends(ending):
    life = (actor := Eager()).spawn()
    await turns()
    actor.address.tell("hold"), actor.address.tell("a"), ending(actor)
    await turns()
    assert (actor.got, life.done()) == (["hold at once"], False)
    actor.release_mail()
    unread = [envelope.message for envelope in actor.undelivered()] if await life else []
    assert actor.got[1:] + unread == ["a"]
