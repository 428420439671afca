"""Finds a result's change: in its repository, in a backup's copy, or in a patch of format 1.

The copies that a backup carries are made here too.
"""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from cuelight.drivers.git import patches, snapshots
from cuelight.drivers.git.scratch import Scratch, retrying, scratch_for
from cuelight.drivers.git.trees import Change, differences, partial_change
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.tasks import Result
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.store import results
from cuelight.tasks.store.results import TaskResult, format_1_patch


def result_ref(run_id: str) -> str:
    return f"refs/cuelight/results/{run_id}"


def files_ref(run_id: str) -> str:
    """Return the ref for a result's changed files, including those inside submodules."""
    return f"refs/cuelight/submodule-results/{run_id}"


def change_of(
    worktree: OpenWorktree, scratch: Scratch, result: Result, *, with_gitlinks: bool = False
) -> Change:
    """Return a result's change. Submodules appear as their files, unless `with_gitlinks`."""
    if not (result.commit and result.base):
        return _of_format_1(worktree, scratch, result)
    git, whole = scratch.git, Change(result.base, result.commit)
    if result.submodules and not with_gitlinks:
        if opened := git.commit_of(files_ref(result.run)):
            return Change(f"{opened}^", opened, is_partial=True)
    elif git.commit_of(result.commit):
        return whole
    with closing(results.open_for_bulk(worktree.home.database)) as db:
        if (partial := results.carried_change(db, result.run)) is None:
            worktree.check_project()
            message = f"its commit, {result.commit[:12]}, has gone from its repository"
            raise CuelightError("not_found", message, "A backup from before then has a copy.")
        results.write_carried(db, result.run, pack := scratch.new_path())
    git.run("index-pack", "--stdin", stdin=pack)
    fork = worktree.base.fork
    if git.try_text("rev-list", "--quiet", "--objects", result.commit, f"^{fork}") is not None:
        scratch.keep(result_ref(result.run), result.commit, fork)
        if with_gitlinks or not result.submodules:
            return whole
    return Change(f"{partial}^", partial, is_partial=True)


def _of_format_1(worktree: OpenWorktree, scratch: Scratch, result: Result) -> Change:
    patch, base = format_1_patch(worktree.home.database, result), worktree.record.format_1_base
    if base and scratch.git.try_text("cat-file", "-e", base) is not None:
        return patches.change_from(scratch, patch, base) if patch else Change(base, base)
    worktree.check_project()
    snapshots.overlay(files := scratch.index_of(None, scratch.over(worktree.project)), result.files)
    return patches.recover_change(scratch, patch, files)


def carry_results(copy: Connection, home: Home, env: Mapping[str, str], under: Path) -> list[str]:
    """Add the results to a copy of the database. Return a warning for each that cannot be read."""
    warnings = []
    for sealed in results.to_carry(copy):
        try:
            _carry(copy, sealed, OpenWorktree(sealed.worktree, env, home), under)
        except CuelightError as error:
            warnings.append(f"the result of {sealed.task.identifier} is not in the backup: {error}")
    return warnings


@retrying
def _carry(copy: Connection, sealed: TaskResult, worktree: OpenWorktree, under: Path) -> None:
    """Store a result's commit, and also its changed files alone in case the history is lost."""
    result = sealed.result
    with scratch_for(worktree.repository, under) as scratch:
        git, change = scratch.git, change_of(worktree, scratch, result)
        partial = partial_change(scratch, differences(git, change.before, change.after)).after
        listing = ("rev-list", "--objects", "--no-object-names")
        history, pack = f"{worktree.base.fork}..{result.commit}", scratch.new_path()
        objects = git.run(*listing, partial) + git.run(*listing, history)
        git.run("pack-objects", "--stdout", "--quiet", stdin=objects, into=pack)
        results.carry(copy, result.run, partial, pack)
