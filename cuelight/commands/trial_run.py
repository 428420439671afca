"""Runs a check in a fresh worktree, and removes every trace of that.

The run has a home and a supervisor of its own, so no routine fires and no record stays.
"""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from typing import Any

from cuelight.actors.notifiers import NotifiersActor
from cuelight.drivers.workspace import remove_tree
from cuelight.protocol.events import Event
from cuelight.protocol.home import Home
from cuelight.protocol.records import Run
from cuelight.supervisor import Supervisor
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.store import worktrees
from cuelight.tasks.worktrees import making


class _NoNotifiers(NotifiersActor):
    def busy(self, db: sqlite3.Connection) -> Iterable[str]:
        return ()

    def concerns(self, event: Event) -> Iterable[str | None]:
        return ()


class _SilentSupervisor(Supervisor):
    """Sends no push, which would name a run that the person's own home does not have."""

    _notifiers = _NoNotifiers


async def try_worktree(scratch: Home, root: str, check: str | None, timeout: float) -> Run:
    """Return the run as it ended, or as it stood when it was stopped at the `timeout`."""
    stage: dict[str, Any] = {"name": "check", "run": check or "true", "timeout": timeout + 60}
    pipeline = {"name": "doctor", "worktree": True, "stages": [stage]}
    has_entered = False
    try:
        async with _SilentSupervisor(scratch.path, cwd=root) as supervisor:
            has_entered = True

            async def cancel_all() -> None:
                for each in await supervisor.runs.list():
                    if not each.ended_at:
                        await supervisor.runs.cancel(each.id)
                        await supervisor.run(each.id).finished()

            await cancel_all()  # What a doctor that was killed has left.
            try:
                run = await supervisor.start_run(pipeline)
                return await run.result(timeout)
            finally:
                await cancel_all()
    finally:
        if has_entered:
            _remove(scratch)


def _remove(scratch: Home) -> None:
    """Remove a trial's worktrees with their branches, and then its home."""
    with closing(sqlite3.connect(scratch.database)) as db:
        records = worktrees.existing(db)
    for record in records:
        making.remove(OpenWorktree(record, os.environ, scratch), with_branch=True)
    remove_tree(scratch.sockets)
    remove_tree(scratch.path)
