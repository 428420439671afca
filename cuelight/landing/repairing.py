"""Sends a task that could not land back to its own agent, as a new revision."""

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.engine.handlers import starting
from cuelight.landing import store
from cuelight.landing.rules import queue, texts
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.landing import StoredLanding
from cuelight.protocol.requests import Origin
from cuelight.services import Services
from cuelight.store.transaction import Transaction
from cuelight.tasks import access, rules
from cuelight.tasks.handlers import revising
from cuelight.tasks.results import bases, diffs
from cuelight.tasks.store import worktrees
from cuelight.tasks.worktrees import updating
from cuelight.wording import landing as wording


async def repair(services: Services, entry: StoredLanding, origin: Origin, tip: str) -> None:
    """Merge `tip` into the task's worktree, and start its pipeline with what went wrong."""
    faulty = queue.blamed(entry, "repairing")
    async with access.locked_task(services, entry.task, origin) as task:
        is_current = await services.store.read(store.is_current, entry)
        if not (is_current and task.result):
            return
        worktree = access.require_worktree(task, await access.worktree_of(services, task, origin))
        worktree = await cancellably(bases.upgraded, worktree)
        if edited := await cancellably(diffs.unsealed, worktree, task.result):
            message = f"its worktree has edits that nobody has accepted: {rules.first_few(edited)}"
            raise CuelightError("conflict", message)
        worktree = worktree.but(branch=f"refs/heads/{entry.branch}")
        merge = await cancellably(updating.plan, worktree, (), tip)
        notes = [rules.update_note(merge.base.commit, merge.conflicts)] if merge else []
        note = "\n\n".join(filter(None, [*notes, texts.repair_note(faulty)]))
        run, _ = await revising.next_run(services, task, worktree, note=note)
        run = revising.with_merge(run, merge.base) if merge else run
        revision = revising.RevisionPlan(run, f"It could not land: {wording.trouble(faulty)}.")

        def create(tx: Transaction) -> None:
            spent = replace(faulty, repairs=entry.repairs + 1, trial=None, place=None)
            if store.swap(tx, entry, spent):
                worktrees.save(tx, worktree.record)
                revising.store_revision(tx, task, revision, "cuelight")

        await starting.submit_with(services, run, access.origin_for(task, origin), create)
