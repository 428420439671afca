"""Removes old events, logs, transcripts and firings: on request, and at most hourly."""

import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from msgspec.structs import asdict

from cuelight.drivers.threads import in_thread
from cuelight.drivers.workspace import remove_tree
from cuelight.protocol.events import Event, FiringChanged, RunChanged, SessionChanged
from cuelight.protocol.requests.routines import Retain
from cuelight.protocol.routines import Retention
from cuelight.retention import store as retention
from cuelight.services import Caller, Duty, Services, Spawn
from cuelight.store import transcripts
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.sweeping import has_ignored_output, sweep_one

_HOURLY = timedelta(hours=1)


async def retain(request: Retain, services: Services, caller: Caller) -> Retention:
    store = services.store
    changes = {k: v for k, v in asdict(request).items() if v is not None and k != "prune"}
    if changes:
        await store.write(retention.change_policy, **changes)
    if request.prune:
        await _prune(services)
    return await store.read(retention.policy)


def duty(services: Services) -> Duty:
    pruned_at = services.clock.now()

    def is_due(event: Event) -> bool:
        return abs(event.time - pruned_at) >= _HOURLY

    async def carry_out(spawn: Spawn) -> None:
        nonlocal pruned_at
        pruned_at = services.clock.now()
        await _prune(services)

    return Duty((RunChanged, SessionChanged, FiringChanged), is_due, carry_out)


async def _prune(services: Services) -> None:
    store, home, now = services.store, services.home, services.clock.now()
    policy = await store.read(retention.policy)
    events, logs, firings = (
        now - timedelta(seconds=kept) for kept in (policy.events, policy.logs, policy.firings)
    )
    cursor: int | None = 0 if await store.read(retention.has_events_before, events) else None
    while cursor is not None:
        cursor = await store.write(retention.prune_events, events, cursor)
    while await store.read(retention.has_firings_before, firings):
        await store.write(retention.prune_firings, firings)
    if expired := await store.read(retention.with_old_logs, logs):
        await in_thread(_remove_files, [home.runs / run_id for run_id in expired], None)
        await store.write(retention.note_logs_removed, expired)
    if files := await store.read(transcripts.of_old_sessions, logs):
        for file in files:
            await in_thread((home.path / file).unlink, missing_ok=True)
        await store.write(transcripts.forget, files=files)
    await in_thread(_remove_files, [home.pushes], min(logs, now - 24 * _HOURLY))
    old = await store.read(retention.old_routine_worktrees, logs)
    for worktree in await store.read(retention.old_routine_worktrees, now):
        # Files that git ignores may be the routine's output, so they are kept as long as a log.
        opened = OpenWorktree(worktree, os.environ, home)
        if worktree in old or not await in_thread(has_ignored_output, opened):
            await sweep_one(services, worktree.path, os.environ)


def _remove_files(folders: Iterable[Path], before: datetime | None) -> None:
    """Remove the files in some folders. Subfolders stay, since they may hold a result."""
    for folder in folders:
        with suppress(OSError):
            for file in filter(Path.is_file, list(folder.iterdir())):
                if before is None or file.stat().st_mtime < before.timestamp():
                    file.unlink()
            if before is None:
                for inner in (*folder.glob("*.sent"), *folder.glob("*.hooks")):
                    remove_tree(inner)
                folder.rmdir()
