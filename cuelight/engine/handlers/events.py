"""Requests that stream the event log."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from sqlite3 import Connection

from cuelight.engine.handlers.collecting import attending, hand_over, is_owner
from cuelight.engine.handlers.runs import tidied
from cuelight.engine.store import records, runs
from cuelight.protocol.events import RunChanged
from cuelight.protocol.records import ENDED, SETTLED, Run
from cuelight.protocol.requests.runs import Logs, WaitRun
from cuelight.services import Caller, Services, at_most
from cuelight.sessions.store import sessions
from cuelight.store import events
from cuelight.store.access import Store

_BATCH_DELAY = 0.05
"""Seconds for which events are gathered into one batch, so that a reader does not slow a run."""


async def wait(request: WaitRun, services: Services, caller: Caller) -> Run:
    store, settles, record = services.store, asyncio.Event(), None
    over = partial(_is_over, request)

    def hear(event: RunChanged) -> None:
        if _settles(event):
            settles.set()

    with store.feed.listen(hear, [RunChanged], run=request.run):
        run = await store.read(runs.summary, request.run)
        collects = request.attended or await is_owner(services, run, caller)
        with attending(services, run) if collects else nullcontext():
            async with at_most(request.until):
                if not request.quiet:
                    await _stream(store, caller, run.id, request.after, over)
                elif run.status not in SETTLED:
                    await settles.wait()
                if not (record := await store.read(_record_if_over, request)):
                    await store.until(over, run=run.id, types=[RunChanged], after=_settles)
                    await tidied(services, run.id)
            return await hand_over(services, run.id, collects=collects, record=record)


def _is_over(request: WaitRun, db: Connection) -> bool:
    """Tell whether a run has ended, or is blocked by something that the caller has not seen."""
    if (status := runs.status_of(db, request.run)) == "blocked":
        return any(notice.seq > request.seen for notice in records.notices_of(db, request.run))
    return status in ENDED or status is None


def _settles(event: RunChanged) -> bool:
    return event.status in SETTLED


def _record_if_over(db: Connection, request: WaitRun) -> Run | None:
    """Return a run's record, if the wait is over and none of its panes is still being closed."""
    if _is_over(request, db) and not sessions.are_closing(db, request.run):
        return records.show(db, request.run)
    return None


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
