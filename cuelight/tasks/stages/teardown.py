"""Runs `teardown` and ends leftover processes, however a run in a worktree has ended."""

import os
from collections.abc import Set
from contextlib import suppress

from msgspec.structs import replace

from cuelight.drivers import processes
from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.clock import machine_timestamp
from cuelight.engine.stages.base import StageKind
from cuelight.engine.stages.detached import Jobs, end_leftovers_of_run
from cuelight.engine.stages.hook_commands import HookCommands
from cuelight.language.text import path_text
from cuelight.protocol.attempts import Outcome, Produced
from cuelight.protocol.definitions import Teardown
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.stored import StoredRun
from cuelight.protocol.tools import without_secrets
from cuelight.store.transaction import Transaction
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.store import worktrees
from cuelight.tasks.worktrees import setup

_TIMEOUT = 300.0


def setup_mark(run: StoredRun) -> str:
    """Return the mark of the processes that a run's first stage, the set-up, has started."""
    return f"{run.mark}.1"


class TeardownStage(StageKind):
    _work: Teardown

    async def collect(self) -> Outcome:
        attempt, services, script = self._attempt, self._services, self._work.checkout.teardown
        warning, made = None, set[str]()
        if script and services.env is not None and os.path.isdir(services.run.cwd):
            before = await self._untracked()
            hooks = HookCommands(attempt, services)
            done = await hooks.run("teardown", script, attempt.context, _TIMEOUT)
            if done.failure:
                warning = f"the teardown command failed: {done.failure}"
                await services.warn(attempt, "teardown", warning)
            if before is not None:
                made = (await self._untracked() or set()) - before
        since = machine_timestamp(services.clock, services.run.started_at)
        if await processes.end_tree(None, setup_mark(services.run), since) or script:
            await services.store.write(_undo_setup, self._work.checkout.path, warning, made)
        await end_leftovers_of_run(services)
        return Produced(None)

    async def _untracked(self) -> set[str] | None:
        services = self._services
        with suppress(CuelightError):
            if record := await services.store.read(worktrees.find, self._work.checkout.path):
                env = without_secrets(services.environment())
                return await cancellably(setup.untracked, OpenWorktree(record, env, services.home))
        return None

    async def cancel(self) -> None:
        await Jobs(self._attempt, self._services).end_all()
        await end_leftovers_of_run(self._services)


def _undo_setup(tx: Transaction, path: str, warning: str | None, made: Set[str]) -> None:
    """Make the next revision run the set-up again, and keep the files `made` out of results."""
    if (record := worktrees.find(tx.db, path)) and not record.is_removed:
        warnings = tuple(dict.fromkeys(filter(None, (*record.warnings, warning))))
        left_out = (*record.left_out, *map(path_text, sorted(made)))
        record = replace(record, state="checked_out", warnings=warnings, left_out=left_out)
        worktrees.save(tx, record)
