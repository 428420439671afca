"""Builds a base from a commit of the project's and the results that a task has waited for."""

import os
from collections.abc import Sequence

from cuelight.drivers.git.merging import merge
from cuelight.drivers.git.scratch import Scratch
from cuelight.protocol.definitions import Base
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import Dependency
from cuelight.tasks.results.reading import change_of
from cuelight.tasks.rules import first_few
from cuelight.tasks.store.results import TaskResult
from cuelight.tasks.worktrees.opened import OpenWorktree


class StackConflict(CuelightError):
    """A result conflicts with the base that it is to be merged into."""


def first_base(
    worktree: OpenWorktree,
    scratch: Scratch,
    tip: str,
    results: Sequence[TaskResult],
    on: str | None,
) -> Base:
    """Return a new worktree's base. A task made `on` another starts from that task's commit."""
    plain = Base(commit=tip, fork=tip)
    parent = next((each for each in results if each.task.identifier == on), None)
    try:
        start = None if worktree.record.is_copy else parent and _on_top_of(worktree, parent)
        return stack(worktree, scratch, start or plain, results)
    except StackConflict:
        # The branch now conflicts with the awaited work. Start on that work; `update` merges later.
        if start := _on_top_of(worktree, results[-1]):
            return stack(worktree, scratch, start, results)
        raise


def _on_top_of(worktree: OpenWorktree, sealed: TaskResult) -> Base | None:
    result, base = sealed.result, sealed.worktree.base
    is_here = result.commit and worktree.repository.commit_of(result.commit)
    if result.applied_at or not (result.commit and base and is_here):
        return None
    own = [Dependency(sealed.task.identifier, result.revision)] if result.files else []
    return Base(commit=result.commit, fork=base.fork, stands_on=(*result.stands_on, *own))


def stack(
    worktree: OpenWorktree, scratch: Scratch, base: Base, results: Sequence[TaskResult]
) -> Base:
    """Merge into a base each result that it does not have yet, as a separate commit."""
    commit, stands_on = base.commit, list(base.stands_on)
    for task, _, result, record in results:
        if not result.files or any(each.task == task.identifier for each in stands_on):
            continue
        theirs = OpenWorktree(record, worktree.env, worktree.home)
        if record.git_dir != worktree.record.git_dir and os.path.isdir(record.git_dir):
            scratch.also_read(theirs.repository)  # The result predates the project's repository.
        change = change_of(theirs, scratch, result, with_gitlinks=True)
        tree, conflicts, _ = merge(scratch, commit, change, worktree.project)
        if conflicts and not result.applied_at:
            name, files = task.identifier, first_few(conflicts)
            message = f"the work of {name} conflicts with what it is to join, in {files}"
            raise StackConflict("conflict", message, f"First run `cuelight task update {name}`.")
        # An applied result that conflicts has been committed, and its lines changed since.
        if conflicts or tree == scratch.git.tree_of(commit):
            continue
        if commit == result.base and not change.is_partial:
            commit = change.after
        else:
            commit = scratch.commit(tree, commit, message=f"The work of {task.identifier}")
        stands_on.append(Dependency(task.identifier, result.revision))
    if stands_on and scratch.git.tree_of(commit) == scratch.git.tree_of(base.fork):
        return Base(commit=base.fork, fork=base.fork)
    return Base(commit=commit, fork=base.fork, stands_on=tuple(stands_on))
