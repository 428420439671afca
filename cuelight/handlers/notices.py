"""Keeps a notice from telling an owner what its own request has just returned."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from cuelight.actors import inbox
from cuelight.actors.control import Caller
from cuelight.actors.roster import Wake
from cuelight.actors.world import World
from cuelight.handlers import owners
from cuelight.protocol.records import Run, RunSummary
from cuelight.store import notices, runs


@contextmanager
def attending(world: World, run: RunSummary) -> Iterator[None]:
    """Hold back a run's notices while a caller waits to collect its result."""
    world.attended[run.id] += 1
    try:
        yield
    finally:
        world.attended.subtract([run.id])
        if not world.attended[run.id]:
            del world.attended[run.id]
        for name in filter(None, (run.owner, inbox.NAME)):
            world.notifiers.tell(Wake(name))


async def hand_over(world: World, run_id: str, *, collects: bool) -> Run:
    """A run's record. If the caller `collects`, no notice need tell the owner the same."""
    run = await world.store.read(runs.show, run_id)
    if not collects or all(notice.delivered or notice.collected for notice in run.notices):
        return run
    await world.store.write(notices.collect, run_id, run.notices[-1].seq)
    current = await world.store.read(notices.of_run, run_id)
    return replace(run, notices=current[: len(run.notices)])


async def is_owner(world: World, run: RunSummary, caller: Caller) -> bool:
    return run.owner is not None and run.owner == await owners.session_of(world, caller)
