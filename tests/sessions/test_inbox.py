"""The inbox actor."""

import asyncio
from types import SimpleNamespace

from cuelight.actors.inbox import InboxActor
from cuelight.protocol.mail import INBOX, Wake
from cuelight.testing import ManualClock


async def test_a_wake_that_comes_just_as_it_finishes_is_not_dropped():
    reads = []

    async def read(query):
        reads.append(query)
        if len(reads) == 1:  # The actor takes this up before it hears that its task has ended.
            actor.tell_self(Wake(INBOX))
        return [], []

    actor = InboxActor(SimpleNamespace(store=SimpleNamespace(read=read), clock=ManualClock()))
    async with asyncio.timeout(30):
        assert await actor.spawn() is None
    assert len(reads) == 2
