"""The stages before a landing's check: the wait for its turn, and the person's commit hooks."""

from pathlib import Path

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git import nul_joined
from cuelight.drivers.git.snapshots import is_within
from cuelight.drivers.git.trees import differences, set_entries
from cuelight.engine.stages.base import StageKind
from cuelight.engine.stages.detached import Jobs
from cuelight.engine.stages.hook_commands import HookCommands
from cuelight.landing import commits, store
from cuelight.protocol.attempts import Failed, Outcome, Produced
from cuelight.protocol.definitions import CommitHook
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.landing import Point, Trial
from cuelight.protocol.tools import without_secrets
from cuelight.store.transaction import Transaction
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.store import worktrees

_SCRIPT = 'cd "$CUELIGHT_WORKTREE" && GIT_EDITOR=: git -c {{ hooks }} hook run {{ name }}'
_ARGUMENTS = {"prepare-commit-msg": " -- {{ file }} message", "commit-msg": " -- {{ file }}"}


class TurnStage(StageKind):
    async def collect(self) -> Outcome:
        run_id = self._services.run.id
        await store.until(self._services.store, lambda db: store.has_turn(db, run_id))
        return Produced(None)


class CommitHookStage(StageKind):
    """Runs one hook as `git commit` would. What it stages, or writes in the message, is kept."""

    _work: CommitHook

    async def collect(self) -> Outcome:
        try:
            return await self._run_hook()
        except CuelightError as error:
            if outage(error):
                raise
            return Failed(error.message)

    async def cancel(self) -> None:
        await Jobs(self._attempt, self._services).end_all()

    async def _run_hook(self) -> Outcome:
        services, attempt, work = self._services, self._attempt, self._work
        assert services.run.definition.checkout
        record = await services.store.read(worktrees.find, services.run.definition.checkout.path)
        entry = await services.store.read(store.of_run, services.run.id)
        if not (record and entry and entry.trial):
            return Failed("its landing no longer waits for it")
        worktree = OpenWorktree(record, without_secrets(services.environment()), services.home)
        file = await cancellably(_unmake_commit, worktree, entry.trial)
        values = {"hooks": f"core.hooksPath={work.folder}", "name": work.name, "file": str(file)}
        script, hooks = _SCRIPT + _ARGUMENTS.get(work.name, ""), HookCommands(attempt, services)
        if failure := (await hooks.run("hook", script, values, attempt.stage.timeout)).failure:
            return Failed(failure)
        merged = await cancellably(_remake_commit, worktree, entry.trial, file, entry.id)
        await services.store.write(_record, services.run.id, merged)
        return Produced(None)


def _unmake_commit(worktree: OpenWorktree, trial: Trial) -> Path:
    """Leave the draft's changes staged, and return a file that has its message."""
    assert trial.merged
    worktree.git.run("update-ref", "HEAD", trial.base.commit)
    if not (file := worktree.private / "COMMIT_EDITMSG").exists():
        message = worktree.git.run("cat-file", "commit", trial.merged.commit).partition(b"\n\n")[2]
        (new := file.with_suffix(".new")).write_bytes(message)
        new.replace(file)
    return file


def _remake_commit(worktree: OpenWorktree, trial: Trial, file: Path, landing_id: str) -> Point:
    """Commit the index again, with the hook's message."""
    assert trial.merged
    _keep_only_staged(worktree, trial.merged.tree)
    git = worktree.git
    message = git.run("stripspace", stdin=file).decode(errors="replace").rstrip()
    with worktree.scratch() as scratch:
        tree, parent = git.text("write-tree"), trial.base.commit
        merged = commits.keep_draft(scratch, tree, parent, message, landing_id)
    git.run("update-ref", "HEAD", merged.commit)
    return merged


def _keep_only_staged(worktree: OpenWorktree, draft: str) -> None:
    """Undo what a hook has done, except for the changes to the project's files that it staged.

    So the check sees what will land, and `git add -A` publishes nothing of `copy` or `setup`.
    """
    git, private, change = worktree.git, set(worktree.record.left_out), worktree.record.setup_change
    by_setup = differences(git, change.before, change.after) if change else []
    staged = differences(git, draft, git.text("write-tree"))
    set_entries(git, {each.path: each.old for each in staged if is_within(each.path, private)})
    set_entries(git, {each.path: each.new for each in by_setup})
    if edited := git.records("diff", "--name-only", "-z", "--no-renames", "--ignore-submodules"):
        git.run("checkout-index", "--force", "-z", "--stdin", stdin=nul_joined(edited))
    for name in git.records("ls-files", "-z", "--others", "--exclude-standard"):
        if not (name.endswith("/") or is_within(name, private)):
            Path(worktree.record.path, name).unlink(missing_ok=True)
    set_entries(git, {each.path: each.old for each in by_setup})


def _record(tx: Transaction, run_id: str, merged: Point) -> None:
    if (entry := store.of_run(tx.db, run_id)) and entry.trial:
        store.save(tx, replace(entry, trial=replace(entry.trial, merged=merged)))
