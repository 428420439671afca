"""The first stage of a run in a worktree: makes the worktree, or prepares it for a revision."""

import dataclasses
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.drivers import processes
from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.clock import machine_timestamp
from cuelight.drivers.git import Git
from cuelight.drivers.threads import in_thread
from cuelight.engine.stages.base import StageKind, StageServices
from cuelight.engine.stages.detached import Jobs
from cuelight.engine.stages.hook_commands import HookCommands
from cuelight.engine.store import environments
from cuelight.formats.worktrees import in_the_project
from cuelight.protocol.attempts import Attempt, Failed, Outcome, Produced
from cuelight.protocol.definitions import Checkout
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.stored import Worktree
from cuelight.protocol.tools import without_secrets
from cuelight.store.transaction import Transaction
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results.bases import upgraded
from cuelight.tasks.rules import with_hint
from cuelight.tasks.store import projects, results, tasks, worktrees
from cuelight.tasks.worktrees import making, ports, setup, updating

_SETUP_TIMEOUT = 1800.0
_HOOK = "git hook run post-checkout -- {none} {commit} 1"


def save_with_port(tx: Transaction, record: Worktree) -> Worktree:
    """Store a worktree, and give it ports if it has none yet."""
    record = replace(record, port=record.port or ports.choose(record.path, worktrees.ports(tx.db)))
    worktrees.save(tx, record)
    return record


class CheckoutStage(StageKind):
    """Makes and sets up a worktree. Each step is stored, and is safe to repeat after a crash."""

    _work: Checkout

    def __init__(self, attempt: Attempt, work: Checkout, services: StageServices) -> None:
        super().__init__(attempt, work, services)
        self._mark = f"{services.run.mark}.{attempt.execution}.{attempt.number}.git"

    async def collect(self) -> Outcome:
        try:
            return await self._prepare()
        except (CuelightError, OSError) as error:
            if outage(error):
                raise
            await self._clean_up()
            return Failed(f"its worktree could not be made ready: {with_hint(error)}")

    async def cancel(self) -> None:
        await Jobs(self._attempt, self._services).end_all()
        await self._clean_up()

    async def _prepare(self) -> Outcome:
        work, services = self._work, self._services
        await self._end_stray_git()
        if record := await services.store.read(worktrees.find, work.path):
            worktree = self._open(record)
        else:
            worktree = await self._make()
        if worktree.record.is_removed:
            return Failed(f"its worktree, {work.path}, has been removed by `cuelight gc`")
        if worktree.has_gone():
            return Failed(f"its worktree, {work.path}, has been deleted")
        if not (worktree.record.base and worktree.record.port):
            worktree = await self._save(await cancellably(upgraded, worktree))
        if work.merge and work.merge != worktree.record.merging:
            merged = await cancellably(updating.carry_out, worktree, work.merge, services.run.id)
            worktree = await self._save(merged)
        if work.takes_in and work.takes_in.commit != worktree.record.taken_in:
            merged = await cancellably(updating.take_in, worktree, work.takes_in, services.run.id)
            worktree = await self._save(merged)
        # Git makes no folder that holds nothing tracked.
        Path(services.run.cwd).mkdir(parents=True, exist_ok=True)
        if worktree.record.state == "ready" and not work.sets_up_again:
            await self._enter(worktree)
            return Produced(None)
        return await self._set_up(worktree)

    async def _end_stray_git(self) -> None:
        """End any git process that an earlier supervisor left running for this attempt."""
        attempt, services = self._attempt, self._services
        if not attempt.is_fresh:
            since = machine_timestamp(services.clock, attempt.due_at)
            await processes.end_tree(None, self._mark, since)

    def _open(self, record: Worktree) -> OpenWorktree:
        env = without_secrets(self._services.environment()) | {processes.MARK: self._mark}
        return OpenWorktree(record, env, self._services.home)

    async def _save(self, worktree: OpenWorktree) -> OpenWorktree:
        return self._open(await self._services.store.write(save_with_port, worktree.record))

    async def _planned(self) -> OpenWorktree:
        work, services = self._work, self._services
        source, project = work.source, await services.store.read(projects.find, work.project_id)
        if project and in_the_project(source) == source:
            source = project.path
        git_dir = await in_thread(_repository_of, source, services.environment())
        own_repository = services.home.repositories / f"{work.project_id or services.run.id}.git"
        record = Worktree(
            path=work.path,
            source=source,
            git_dir=git_dir or str(own_repository),
            is_copy=git_dir is None,
            project_id=work.project_id,
            branch=work.branch,
        )
        return self._open(record)

    async def _make(self) -> OpenWorktree:
        worktree, name = await self._planned(), self._services.run.task

        def under(db: Connection) -> tuple[list[results.TaskResult], str | None]:
            if name is None:
                return [], None
            task = tasks.get(db, name)
            return results.prerequisites(db, task, worktree.record), task.on

        found, on = await self._services.store.read(under)
        if parent := next((each for each in found if each.task.identifier == on), None):
            worktree = worktree.but(branch=parent.worktree.branch)
        made = await cancellably(making.make, worktree, self._work, found, on)
        return await self._save(made.but(before_setup=made.base.commit))

    async def _enter(self, worktree: OpenWorktree, *, refreshing: bool = True) -> StageServices:
        """Save the worktree's environment for the run, and return services that use it."""
        services, cwd = self._services, self._services.run.cwd
        record, named = worktree.record, self._work.donors
        if refreshing and (record.ready_at or worktree.base.stands_on or named):
            under = await services.store.read(_donors, record, named)
            donors = [each for each in map(self._open, under) if not each.has_gone()]
            await in_thread(setup.refresh, worktree, cwd, services.environment(), donors)
        env = await in_thread(setup.environment, worktree, cwd, services.environment())
        await in_thread(environments.save, services.home, services.run.root, env)
        return dataclasses.replace(services, env=env)

    async def _set_up(self, worktree: OpenWorktree) -> Outcome:
        work, context, is_new = self._work, self._attempt.context, not worktree.record.ready_at
        if worktree.record.before_setup is None:
            worktree = await self._save((await cancellably(setup.begin, worktree)).but(warnings=()))
        if work.copy:
            worktree = await self._save(await cancellably(setup.copy_in, worktree, work.copy))
        services = await self._enter(worktree)
        hooks, base = HookCommands(self._attempt, services), worktree.base.commit
        has_hook = is_new and await cancellably(worktree.git.has_hook, "post-checkout")
        if has_hook:
            script = _HOOK.format(none="0" * len(base), commit=base)
            if failure := (await hooks.run("hook", script, context, _SETUP_TIMEOUT)).failure:
                worktree = await self._warn(worktree, "hook", "post-checkout hook", failure)
        done = await hooks.run("setup", work.setup, context, _SETUP_TIMEOUT) if work.setup else None
        if done and done.failure:
            if not (work.merge or work.takes_in):
                await self._clean_up()
                return Failed(f"its set-up command failed: {done.failure}")
            # The set-up may have failed on a merge conflict, which the agent is about to resolve.
            worktree = await self._warn(worktree, "setup", "set-up command", done.failure)
        env = services.environment()
        worktree = await in_thread(setup.complete, worktree, services.run.cwd, env)
        if work.setup or work.copy:
            await self._enter(worktree, refreshing=False)  # Either may have added a build.
        has_run_set_up = has_hook or work.setup or work.copy
        if has_run_set_up or work.merge or worktree.record.is_copy or not is_new:
            worktree = await cancellably(setup.finish, worktree)
        ready_at = await in_thread(setup.now_on_disk, worktree)
        await self._save(worktree.but(state="ready", before_setup=None, ready_at=ready_at))
        return Produced(None)

    async def _warn(self, worktree: OpenWorktree, part: str, what: str, why: str) -> OpenWorktree:
        await self._services.warn(self._attempt, part, text := f"the {what} failed: {why}")
        return worktree.but(warnings=(*worktree.record.warnings, text))

    async def _clean_up(self) -> None:
        """Remove a half-made worktree, or record the files that an unfinished set-up has left."""
        with suppress(CuelightError, OSError):
            if (record := await self._services.store.read(worktrees.find, self._work.path)) is None:
                await cancellably(making.remove, await self._planned(), with_branch=True)
            elif record.before_setup:
                left = await cancellably(setup.finish, self._open(record))
                await self._save(left.but(state="checked_out"))


def _donors(db: Connection, record: Worktree, named: tuple[str, ...]) -> list[Worktree]:
    """Return the worktrees of the tasks that this worktree's task stands on, and those `named`."""
    base = record.merging or record.base
    found = (results.latest(db, each.task) for each in (base.stands_on if base else ()))
    others = filter(None, (worktrees.find(db, path) for path in named))
    return [*(sealed.worktree for sealed in found if sealed), *others]


def _repository_of(folder: str, env: Mapping[str, str]) -> str | None:
    """Return the git folder of a checkout that has a commit, if `folder` is the top of one."""
    git = Git.in_checkout(folder, env)
    return git.common_dir() if git.commit_of("HEAD") else None
