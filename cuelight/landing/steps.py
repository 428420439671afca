"""Carries out the steps of a queue. Each is safe to repeat after a crash."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import ParamSpec, Self, TypeVar

from msgspec.structs import replace

from cuelight.drivers import processes
from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git import GitError
from cuelight.drivers.threads import in_thread
from cuelight.engine.handlers import starting
from cuelight.engine.store import runs
from cuelight.landing import checks, commits, repairing, store, terms
from cuelight.landing.branches import Branch, Obstacle
from cuelight.landing.rules import queue, texts
from cuelight.landing.rules.queue import Tip, moved_to
from cuelight.protocol.definitions import agents_of
from cuelight.protocol.durations import format_duration
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.landing import StoredLanding, Trial
from cuelight.protocol.requests import parse_environ
from cuelight.protocol.stored import StoredRun
from cuelight.protocol.tools import without_secrets
from cuelight.services import Services, at_most
from cuelight.store.transaction import Transaction
from cuelight.tasks.access import origin_for
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results import accounts
from cuelight.tasks.rules import with_hint
from cuelight.tasks.store import results, tasks

P = ParamSpec("P")
T = TypeVar("T")

_FETCH_TIMEOUT = 300.0


class EntrySteps:
    """The steps of one entry, with its task, its repository and its caller's environment."""

    def __init__(
        self, services: Services, entry: StoredLanding, sealed: results.TaskResult
    ) -> None:
        self._services, self._store = services, services.store
        self.entry, self._task, self._result = entry, sealed.task, sealed.result
        self._origin = terms.origin_of(services, entry, sealed.task)
        env = without_secrets(parse_environ(self._origin.environ)) | {processes.MARK: entry.id}
        self._worktree = OpenWorktree(sealed.worktree, env, services.home)
        self._worktree.check_project()
        self._branch = Branch(self._worktree.project, entry.branch, entry.remote)

    @classmethod
    async def of(cls, services: Services, entry: StoredLanding) -> Self:
        sealed = await services.store.read(results.latest, entry.task)
        assert sealed
        return cls(services, entry, sealed)

    async def read_tip(self, finals: list[str]) -> Tip:
        async with at_most(_FETCH_TIMEOUT):
            return await cancellably(self._branch.tip, finals)
        raise CuelightError("timed_out", f"git took over {format_duration(_FETCH_TIMEOUT)}")

    async def _save(self, changed: StoredLanding, run: StoredRun | None = None) -> bool:
        """Store the changed entry, with its run, unless it has been withdrawn meanwhile."""

        def save(tx: Transaction) -> StoredLanding | None:
            if (saved := store.swap(tx, self.entry, changed)) and run:
                store.add_run(tx, saved, run)
            return saved

        if run:
            origin = origin_for(self._task, self._origin)
            saved = await starting.submit_with(self._services, run, origin, save)
        else:
            saved = await self._store.write(save)
        self.entry = saved or self.entry
        return saved is not None

    async def merge(self, step: queue.Merge, tip: Tip) -> None:
        """Merge the result onto a commit, and start the run that checks the outcome."""
        (entry, onto, ahead, has_turn), worktree = step, self._worktree
        message, donors = await self._store.read(self._message_and_donors, ahead)
        trial = await cancellably(commits.draft, worktree, self._result, onto, message, entry.id)
        run = None
        if trial.merged:
            is_new = trial.merged != onto
            hooks = await cancellably(checks.commit_hooks, worktree.project) if is_new else []
            is_unpushed = entry.remote and onto == tip.point and onto.commit != tip.remote
            if hooks or (entry.terms.check and (is_new or is_unpushed)):
                about = (entry, self._task, worktree.record, trial.merged.commit)
                run = checks.run_for(self._services, *about, hooks, donors, has_turn=has_turn)
            trial = replace(trial, run=run.id) if run else replace(trial, verdict="passed")
        await self._save(queue.with_trial(entry, replace(trial, has_turn=has_turn)), run)

    def _message_and_donors(
        self, db: Connection, ahead: tuple[str, ...]
    ) -> tuple[str, tuple[str, ...]]:
        """Return the commit's message, and the worktrees whose installed packages it may need."""
        task, entry = tasks.show(db, self._task.id), self.entry
        earlier = [e for e in task.results if e.revision <= (entry.accepted_revision or 0)]
        summaries = _summaries(db, earlier[-1].run) if earlier else []
        agents = [agent.name for agent in agents_of(runs.load(db, task.run)[0].snapshot)]
        agents = agents or list(filter(None, [task.agent]))
        message = texts.commit_message(task, summaries, agents, entry.terms.message)
        folders = (tasks.get(db, name).worktree for name in (*ahead, task.id))
        return message, tuple(filter(None, folders))

    async def check_base(self) -> None:
        """Check the commit that the entry failed on top of, to learn whose fault that was."""
        entry, trial = self.entry, self._trial
        about = (entry, self._task, self._worktree.record, trial.base.commit)
        run = checks.run_for(self._services, *about)
        await self._save(replace(entry, trial=replace(trial, base_run=run.id)), run)

    async def repair(self, tip: Tip) -> None:
        try:
            await repairing.repair(self._services, self.entry, self._origin, tip.point.commit)
        except CuelightError as error:
            if outage(error):
                raise
            failed = queue.blamed(self.entry, "failed")
            parts = (f"It could not go back to its agent: {with_hint(error)}", failed.detail)
            await self._save(replace(failed, detail="\n".join(filter(None, parts))))

    @property
    def _trial(self) -> Trial:
        assert self.entry.trial
        return self.entry.trial

    async def move(self, tip: Tip) -> Tip | None:
        """Put the entry on its branch. Return the tip as it was read back, if it has landed."""
        trial, git = self._trial, self._branch.git
        if trial.final and trial.final in tip.has:
            return await self._finish(trial.final, tip)
        if obstacle := await self.obstacle(tip):
            await self.wait_for(obstacle)
            return None
        assert trial.merged
        parent, final = tip.point.commit, trial.final
        if trial.merged.tree == tip.point.tree:
            final = parent
        elif not (final and await in_thread(git.commit_of, f"{final}^") == parent):
            final = await self._in_time(commits.final, git, trial.merged, parent, self.entry.id)
        if not await self._save(moved_to(self.entry, "moving", trial=replace(trial, final=final))):
            return None
        refusal = await self._push(final) if self.entry.remote else await self._advance(tip, final)
        try:
            seen = await self.read_tip([final])
        except CuelightError:
            return None  # The entry stays `moving` until the branch can be read.
        if final in seen.has:
            return await self._finish(final, seen)
        has_moved = seen.remote != tip.remote if self.entry.remote else seen.local != tip.local
        refusal = refusal or Obstacle("error", "git reported success, but the branch did not move")
        if has_moved:
            await self._save(queue.resumed(self.entry))
        elif refusal.cause in queue.IN_THE_CHECKOUT:
            await self.wait_for(refusal)
        else:
            await self._save(moved_to(self.entry, "failed", refusal.cause, detail=refusal.detail))
        return None

    async def _in_time(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call git where it may wait for ever: on a hook, a passphrase or the network."""
        async with at_most(self.entry.terms.timeout):
            return await cancellably(function, *args, **kwargs)
        limit = format_duration(self.entry.terms.timeout)
        raise CuelightError("timed_out", f"git took over {limit}")

    async def _push(self, final: str) -> Obstacle:
        try:
            return await self._in_time(self._branch.push, final)
        except CuelightError as error:
            return Obstacle("push_failed", error.message)

    async def _advance(self, tip: Tip, final: str) -> Obstacle | None:
        """Fast-forward the local branch. Only a time-out ends git, since that may leave half."""
        try:
            async with at_most(self.entry.terms.timeout):
                why = f"cuelight: land {self.entry.task}"
                await in_thread(self._branch.fast_forward, tip.local, final, why)
                return None
        except GitError as error:
            return await self.obstacle(tip, closely=True) or Obstacle("error", error.message)
        await processes.end_tree(None, self.entry.id, 0)
        limit = format_duration(self.entry.terms.timeout)
        return Obstacle("error", f"a git hook took over {limit}")

    async def _finish(self, final: str, tip: Tip) -> Tip | None:
        """Record a landing that has been read back, once the local branch has followed a push."""
        git, trial, behind = self._branch.git, self._trial, None
        is_here = await in_thread(git.is_ancestor, final, tip.local) if tip.local else False
        if not is_here:
            behind = await self.obstacle(tip) or await self._advance(tip, final)
            tip = replace(tip, local=await in_thread(git.commit_of, self._branch.ref))
            behind = None if tip.local == final else behind
        landed = moved_to(self.entry, "landed", commit=final)
        if behind:
            landed = replace(landed, cause="checkout_behind", detail=behind.detail)
        elif trial.merged and trial.merged.tree == trial.base.tree:
            landed = replace(landed, cause="already_there")
        await self._save(landed)
        return None if behind else tip

    async def obstacle(self, tip: Tip, *, closely: bool = False) -> Obstacle | None:
        """Return what keeps the entry's commit from the checkout of its branch."""
        trial, branch = self._trial, self._branch
        assert trial.merged
        changes = [(trial.base.tree, trial.merged.tree)]
        if tip.local and tip.local != tip.point.commit:
            changes.append((tip.local, tip.point.commit))
        return await cancellably(
            lambda: branch.obstacle(branch.checkouts(), changes, closely=closely)
        )

    async def wait_for(self, obstacle: Obstacle) -> None:
        cause, detail, files = obstacle
        waiting = moved_to(self.entry, "waiting", cause, detail=detail, files=files, place=None)
        if waiting != self.entry:
            await self._save(waiting)

    async def look_again(self, tip: Tip) -> None:
        if obstacle := await self.obstacle(tip, closely=True):
            await self.wait_for(obstacle)
        else:
            await self._save(queue.resumed(self.entry))


def _summaries(db: Connection, run_id: str) -> list[str]:
    """Return what the builder said of each revision up to a run, even of one that then failed."""
    return [
        texts.summary_of(result)
        if (result := tasks.result_of(db, run))
        else accounts.of(results.family(db, run)).summary or ""
        for run in results.revision_runs(db, run_id)
    ]
