"""Keeps a notice from telling an owner what its own request has just returned."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from cuelight.engine.store import records
from cuelight.protocol.changes import ResultCollected
from cuelight.protocol.mail import INBOX, Wake
from cuelight.protocol.records import Run, RunSummary
from cuelight.services import Caller, Services
from cuelight.sessions import owners
from cuelight.store.transaction import Transaction


@contextmanager
def attending(services: Services, run: RunSummary) -> Iterator[None]:
    """Hold back a run's notices while a caller waits to collect its result."""
    services.attended[run.id] += 1
    try:
        yield
    finally:
        services.attended.subtract([run.id])
        if not services.attended[run.id]:
            del services.attended[run.id]
        for name in filter(None, (run.owner, INBOX)):
            services.notifiers.tell(Wake(name))


async def hand_over(
    services: Services, run_id: str, *, collects: bool, record: Run | None = None
) -> Run:
    """Return a run's record. If the caller `collects` it, withdraw the notices that it covers."""
    run = record or await services.store.read(records.show, run_id)
    if not collects or all(notice.delivered or notice.collected for notice in run.notices):
        return run
    await services.store.write(Transaction.announce, ResultCollected(run_id, run.notices[-1].seq))
    current = await services.store.read(records.notices_of, run_id)
    return replace(run, notices=current[: len(run.notices)])


async def is_owner(services: Services, run: RunSummary, caller: Caller) -> bool:
    return run.owner is not None and run.owner == await owners.session_of(services, caller)
