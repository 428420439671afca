"""What follows any end of a run in a worktree: its `teardown`, and the end of its processes."""

import os

from msgspec.structs import replace

from cuelight.drivers import processes
from cuelight.drivers.clock import on_the_machine
from cuelight.protocol.attempts import Attempt, Outcome, Produced
from cuelight.protocol.definitions import Teardown
from cuelight.protocol.stored import StoredRun
from cuelight.stages.chores import Chores
from cuelight.stages.detached import Jobs
from cuelight.stages.leftovers import end_leftovers_of_run
from cuelight.stages.seam import Site, StageKind
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import worktrees

_TO_TEAR_DOWN = 300.0


def setup_mark(run: StoredRun) -> str:
    """Return the mark of what a run's first stage has started, which sets up its worktree."""
    return f"{run.mark}.1"


class TeardownStage(StageKind):
    def __init__(self, attempt: Attempt, work: Teardown, site: Site) -> None:
        self._attempt = attempt
        self._checkout = work.checkout
        self._site = site

    async def collect(self) -> Outcome:
        attempt, site, script = self._attempt, self._site, self._checkout.teardown
        warning = None
        if script and site.env is not None and os.path.isdir(site.run.cwd):
            done = await Chores(attempt, site).run(
                "teardown", script, attempt.context, _TO_TEAR_DOWN
            )
            if done.failure:
                warning = f"the teardown command failed: {done.failure}"
                await site.warn(attempt, "teardown", warning)
        since = on_the_machine(site.clock, site.run.started_at)
        if await processes.end_tree(None, setup_mark(site.run), since) or script:
            await site.store.write(_undo_setup, self._checkout.path, warning)
        await end_leftovers_of_run(site)
        return Produced(None)

    async def cancel(self) -> None:
        await Jobs(self._attempt, self._site).end_all()
        await end_leftovers_of_run(self._site)


def _undo_setup(tx: Transaction, path: str, warning: str | None) -> None:
    """Have the next revision set the worktree up again."""
    if (record := worktrees.find(tx.db, path)) and not record.is_removed:
        warnings = tuple(dict.fromkeys(filter(None, (*record.warnings, warning))))
        worktrees.save(tx, replace(record, state="checked_out", warnings=warnings))
