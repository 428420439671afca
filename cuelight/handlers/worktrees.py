"""Sweeps away the worktrees that are no longer needed."""

import os
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.drivers.threads import in_thread
from cuelight.drivers.worktrees import Tree
from cuelight.handlers.desk import Desk
from cuelight.protocol.delegation import Sweep
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.stored import Worktree
from cuelight.protocol.tasks import Sweeping
from cuelight.store import tasks, worktrees
from cuelight.store.access import Store


class _Claims(NamedTuple):
    keeps_it: str | None
    sealed: bytes | None


def _claims(db: Connection, path: str) -> _Claims:
    if user := worktrees.user_of(db, path):
        return _Claims(f"{user} is at work in it", None)
    if worktrees.is_a_source(db, path):
        return _Claims("another worktree was made from it", None)
    if (task := tasks.of_worktree(db, path)) is None or not tasks.result_of(db, task.run):
        return _Claims(None, None)
    awaits = {"candidate": "a decision", "accepted": "`task apply`"}.get(tasks.status(db, task))
    patch = tasks.patch_of(db, task.run)
    is_open = awaits and (patch or awaits == "a decision")
    return _Claims(f"{task.identifier} waits for {awaits}" if is_open else None, patch)


def _why_spent(record: Worktree, sealed: bytes | None) -> str | None:
    """Why nothing would be lost with it. Its age is never a reason."""
    if not os.path.isdir(record.path):
        return "it has already gone"
    if record.base is None:
        return "it was never set up"
    patch, _ = (tree := Tree(record, os.environ)).patch()
    if tree.has_stray_commits():
        return None
    if not patch or patch == sealed:
        return "its changes are sealed in a result" if patch else "it has no changes"
    return "its changes are merged" if tree.is_merged() else None


async def sweep(request: Sweep, desk: Desk, caller: Caller) -> list[Sweeping]:
    standing = await desk.world.store.read(worktrees.standing)
    return [await sweep_one(desk.world.store, each, dry_run=request.dry_run) for each in standing]


async def sweep_one(store: Store, record: Worktree, *, dry_run: bool = False) -> Sweeping:
    kept, sealed = await store.read(_claims, record.path)
    try:
        spent = None if kept else await in_thread(_why_spent, record, sealed)
    except CuelightError as error:
        spent, kept = None, f"it cannot be read: {error}"
    if spent and not dry_run:
        await store.write(worktrees.save, replace(record, removed=True))
        if os.path.isdir(record.path):  # Otherwise its branch may be all that is left of it.
            await in_thread(Tree(record, os.environ).remove)
    reason = spent or kept or "it has changes that are neither merged nor sealed"
    return Sweeping(worktree=record.path, removed=bool(spent), reason=reason)
