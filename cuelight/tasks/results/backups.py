"""Puts a copy of each open result into a backup of the store."""

from collections.abc import Mapping
from pathlib import Path
from sqlite3 import Connection

from cuelight.drivers.git.scratch import retrying, scratch_for
from cuelight.drivers.git.trees import differences, partial_change
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.tasks.results.reading import change_of
from cuelight.tasks.store import results
from cuelight.tasks.store.results import TaskResult
from cuelight.tasks.worktrees.opened import OpenWorktree


def carry_results(copy: Connection, home: Home, env: Mapping[str, str], under: Path) -> list[str]:
    """Add the results to a copy of the database. Return a warning for each that cannot be read."""
    warnings = []
    for sealed in results.to_carry(copy):
        try:
            _carry(copy, sealed, OpenWorktree(sealed.worktree, env, home), under)
        except CuelightError as error:
            warnings.append(f"the result of {sealed.task.identifier} is not in it: {error}")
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
