"""Starts the revisions that a pull request needs: for feedback, a new base, or others' commits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.engine.handlers import starting
from cuelight.forges import store
from cuelight.forges.rules import pulls as rules
from cuelight.forges.rules import texts
from cuelight.forges.seam import Forge
from cuelight.protocol.definitions import Incoming
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.pulls import Round, StoredPull
from cuelight.protocol.requests import Origin
from cuelight.protocol.stored import StoredRun, StoredStage
from cuelight.protocol.tasks import Task
from cuelight.services import Services
from cuelight.store import secrets
from cuelight.store.transaction import Transaction
from cuelight.tasks import access
from cuelight.tasks.handlers import revising
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results import diffs
from cuelight.tasks.rules import first_few, update_note
from cuelight.tasks.store import results, worktrees
from cuelight.tasks.worktrees import updating


@dataclass(frozen=True)
class Rounds:
    """The caller holds the task's lock, and the task has a result."""

    services: Services
    pull: StoredPull
    task: Task
    worktree: OpenWorktree

    async def send(
        self, forge: Forge, feedback: rules.Feedback, hide: Callable[[str], str]
    ) -> None:
        """Give the agent red checks and comments. They are marked as sent in the same commit."""
        about = texts.about(feedback.checks, feedback.comments)
        number = rules.next_round(self.pull, about)
        await self._check_worktree()
        failures = [(check, await forge.failure(check)) for check in feedback.checks]
        note = hide(texts.feedback_note(failures, feedback.comments))
        run, _ = await self._next_run(self.worktree, note)
        answered = tuple(comment.key for comment in feedback.comments)
        made = Round(run=run.id, subject=f"Address {about}", comments=answered)
        await self._start(run, made, rounds=number, sent=(*self.pull.sent, *feedback.keys))

    async def update(self, onto: str, name: str) -> bool:
        """Do as `task update` does, onto a commit. Return False if there is nothing to merge."""
        await self._check_worktree()
        task, worktree = self.task, self.worktree
        under = await self.services.store.read(results.prerequisites, task, worktree.record)
        if (merge := await cancellably(updating.plan, worktree, under, onto)) is None:
            return False
        number = self._round_for(merge.conflicts, name)
        note = update_note(merge.base.commit, merge.conflicts)
        run, earlier = await self._next_run(worktree, note)
        run = revising.with_merge(run, merge.base)
        if task.result and not merge.conflicts:
            run = revising.from_first_check(run, earlier, task.result)
        await self._start(run, Round(run=run.id, subject=f"Merge {name}"), rounds=number)
        return True

    async def take_in(self, incoming: Incoming) -> None:
        """Merge others' commits into the worktree. The agent works only if it is needed."""
        await self._check_worktree()
        task, worktree = self.task, self.worktree.but(taken_in=None)
        conflicts = await cancellably(updating.conflicts_with, worktree, incoming)
        number = self._round_for(conflicts, "commits that others have pushed")
        note = texts.take_in_note(conflicts)
        run, earlier = await self._next_run(worktree, note)
        run = revising.with_incoming(run, incoming)
        if task.result and not conflicts:
            # With nothing of its own to add, the result is just what the forge is checking.
            is_pushed = task.result.revision == self.pull.revision
            result = None if is_pushed else task.result
            run = revising.from_first_check(run, earlier, result)
        await self.services.store.write(worktrees.save, worktree.record)
        before = self.pull.round if self.pull.round and self.pull.round.run == task.run else None
        made = before or Round(run=run.id, subject="Take in others' commits")
        await self._start(run, replace(made, run=run.id), "Took in others' commits.", rounds=number)

    async def _next_run(
        self, worktree: OpenWorktree, note: str
    ) -> tuple[StoredRun, list[StoredStage]]:
        note = texts.with_history(note, self.pull)
        return await revising.next_run(self.services, self.task, worktree, note=note)

    def _round_for(self, conflicts: Sequence[str], other: str) -> int:
        if not conflicts:
            return self.pull.rounds
        return rules.next_round(self.pull, f"a conflict with {other}")

    async def _check_worktree(self) -> None:
        access.require_worktree(self.task, self.worktree)
        assert self.task.result
        if edited := await cancellably(diffs.unsealed, self.worktree, self.task.result):
            raise rules.Stuck("edited", first_few(edited))

    async def _start(self, run: StoredRun, made: Round, why: str = "", **changes: Any) -> None:
        pull, task = self.pull, self.task
        if (environ := secrets.environment(self.services.home, pull.environment)) is None:
            raise CuelightError("unavailable", "the saved environment for its agent is missing")
        origin = Origin(cwd=task.project, environ=environ, user_config=pull.user_config)
        revision = revising.RevisionPlan(run, why or f"For its pull request: {made.subject}.")

        def create(tx: Transaction) -> None:
            store.change(tx, pull.id, {"round": made, "cause": None, "detail": None, **changes})
            revising.store_revision(tx, task, revision, store.BY)

        await starting.submit_with(self.services, run, access.origin_for(task, origin), create)
