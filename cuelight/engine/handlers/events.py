"""Requests that stream the event log."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from sqlite3 import Connection

from cuelight.engine.handlers.collecting import attending, hand_over, is_owner
from cuelight.engine.handlers.runs import tidied
from cuelight.engine.store import records, runs
from cuelight.protocol.events import RunChanged
from cuelight.protocol.records import ENDED, SETTLED, Run
from cuelight.protocol.requests.runs import Logs, WaitRun
from cuelight.services import Caller, Services, at_most
from cuelight.store import events
from cuelight.store.access import Store

_BATCH_DELAY = 0.05
"""Seconds for which events are gathered into one batch, so that a reader does not slow a run."""


async def wait(request: WaitRun, services: Services, caller: Caller) -> Run:
    run = await services.store.read(runs.summary, request.run)
    collects = request.attended or await is_owner(services, run, caller)

    def settled(db: Connection) -> bool:
        if (status := runs.status_of(db, run.id)) == "blocked":
            return any(notice.seq > request.seen for notice in records.notices_of(db, run.id))
        return status in ENDED or status is None

    with attending(services, run) if collects else nullcontext():
        async with at_most(request.until):
            if request.quiet:
                await services.store.until(settled, run=run.id, types=[RunChanged], after=_settles)
            else:
                await _stream(services.store, caller, run.id, request.after, settled)
            await tidied(services, run.id)
        return await hand_over(services, run.id, collects=collects)


def _settles(event: RunChanged) -> bool:
    return event.status in SETTLED


async def logs(request: Logs, services: Services, caller: Caller) -> None:
    def finished(db: Connection) -> bool:
        ended = request.run is not None and runs.summary(db, request.run).status in ENDED
        return ended or not request.follow

    async with at_most(request.until):
        await _stream(services.store, caller, request.run, request.after, finished)


async def _stream(
    store: Store,
    caller: Caller,
    run_id: str | None,
    cursor: int,
    finished: Callable[[Connection], bool],
) -> None:
    """Send each event after `cursor` once, in order: first from the log, then as they happen."""
    changed = asyncio.Event()
    with (
        store.feed.subscribe(run=run_id) as live,
        store.feed.listen(lambda _: changed.set(), [RunChanged], run=run_id),
    ):
        while True:
            changed.clear()
            done = await store.read(finished)
            while page := await store.read(events.page, run_id, cursor):
                await caller.emit(page)
                cursor = page[-1].id
            if done:
                return
            while (batch := await live.next()) is not None:
                if fresh := [event for event in batch if event.id > cursor]:
                    await caller.emit(fresh)
                    cursor = fresh[-1].id
                if any(isinstance(event, RunChanged) for event in batch):
                    break
                async with at_most(_BATCH_DELAY):
                    await changed.wait()  # The run may have ended.
