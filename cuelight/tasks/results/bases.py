"""Computes a worktree's base: where it starts, and where a merge or a rebase has moved it.

A base is a commit of the project's, plus one for each result that the task has waited for.
"""

import os
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cuelight.drivers.git import Git, GitError, snapshots, trees
from cuelight.drivers.git.merging import merge
from cuelight.drivers.git.remotes import fetch_branch
from cuelight.drivers.git.scratch import Scratch, retrying
from cuelight.language.text import path_text
from cuelight.protocol.definitions import Base
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.stored import SetupChange
from cuelight.protocol.tasks import Dependency
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results.reading import change_of
from cuelight.tasks.rules import first_few
from cuelight.tasks.store.results import TaskResult

_REMOTES = "refs/remotes/"


def resolve(project: Git, name: str, is_fetched: bool = False) -> tuple[str, str | None]:
    """Return the commit that `--base` names, and the branch that the work is meant for."""
    full_name = ("rev-parse", "--symbolic-full-name", "--verify", "--end-of-options")
    ref = project.try_text(*full_name, name)
    if not ref and _remote_of(project, guess := _REMOTES + name.removeprefix(_REMOTES)):
        ref = guess  # A branch that has never been fetched.
    if not is_fetched:
        fetch(project, ref)
    if (commit := project.commit_of(ref or name)) is None:
        hint = "Name a branch, a remote's branch, a tag or a commit."
        raise CuelightError("usage", f"there is no commit `{name}` in {project.folder}", hint)
    if ref and ref.startswith(("refs/heads/", _REMOTES)):
        return commit, ref
    here = project.try_text("symbolic-ref", "--quiet", "HEAD")
    return commit, here if here and project.is_ancestor(commit, here) else None


def _remote_of(git: Git, ref: str) -> str | None:
    remotes = (name for name in git.text("remote").split() if ref.startswith(f"{_REMOTES}{name}/"))
    return max(remotes, key=len, default=None)


def fetch(project: Git, ref: str | None) -> None:
    """Bring a remote's branch up to date. Any other ref is left alone."""
    if ref and ref.startswith(_REMOTES) and (remote := _remote_of(project, ref)):
        branch = ref.removeprefix(f"{_REMOTES}{remote}/")
        failed = f"`{branch}` could not be fetched from `{remote}`"
        try:
            commit = fetch_branch(project, remote, branch, ref)
        except GitError as error:
            raise CuelightError("unavailable", f"{failed}: {error}") from None
        if commit is None:
            raise CuelightError("unavailable", f"{failed}, which has no such branch")


def current_base(worktree: OpenWorktree, scratch: Scratch, work: str) -> Base:
    """Return the base of the tree `work`: exactly those commits of its branch that it has."""
    base, merging, git = worktree.base, worktree.record.merging, scratch.git
    heads = list(filter(None, map(worktree.git.commit_of, ("HEAD", "MERGE_HEAD"))))

    def is_in_history(commit: str) -> bool:
        return any(git.is_ancestor(commit, head) for head in heads)

    if merging and is_in_history(merging.commit):
        base = merging
    if heads and not is_in_history(base.commit):
        base = _set_back(scratch, base, heads[0], work)
    for tip in _tips(worktree):
        for head in heads if heads != [base.commit] else ():
            taken = git.try_text("merge-base", head, tip)
            if taken and not git.is_ancestor(taken, base.commit):
                base = _moved(scratch, base, taken, was_merged=is_in_history(base.commit))
        is_ahead = tip != base.fork == base.commit and git.is_ancestor(base.fork, tip)
        if is_ahead and _has(scratch, work, trees.Change(base.fork, tip)):
            base = Base(commit=tip, fork=tip)  # As after `git merge --squash`.
    return base


def _set_back(scratch: Scratch, base: Base, head: str, work: str) -> Base:
    """Remove from a base what `git reset` removed from the work, or the result would revert it."""
    if base.stands_on and _has(scratch, work, trees.Change(base.commit, base.fork)):
        base = Base(commit=base.fork, fork=base.fork)
    behind = scratch.git.try_text("merge-base", head, base.fork)
    if behind and behind != base.fork and not _has(scratch, work, trees.Change(behind, base.fork)):
        return _moved(scratch, base, behind, was_merged=False)
    return base


def _has(scratch: Scratch, work: str, change: trees.Change) -> bool:
    """Tell whether a tree has all of a change, and that change is not empty."""
    if scratch.git.tree_of(change.before) == scratch.git.tree_of(change.after):
        return False
    merged = merge(scratch, work, change)
    return merged.tree == work and not merged.conflicts


def _tips(worktree: OpenWorktree) -> Iterator[str]:
    """Yield the commits of the branch that the work is meant for, here and on its remote."""
    if worktree.record.is_copy:
        return
    project, branch = worktree.project, worktree.record.branch or "HEAD"
    short = branch.removeprefix("refs/heads/")
    names = [f"{short}@{{upstream}}", f"{_REMOTES}origin/{short}"]
    if branch.startswith(_REMOTES):
        names.append(f"refs/heads/{branch.removeprefix(_REMOTES).partition('/')[2]}")
    own = project.commit_of(branch) or project.commit_of("HEAD")  # The branch may be renamed.
    yield from dict.fromkeys(filter(None, (own, *map(project.commit_of, names))))


def _moved(scratch: Scratch, base: Base, taken: str, *, was_merged: bool) -> Base:
    """Return the base with the commit `taken` in it. After a rebase, `taken` is the new fork."""
    git = scratch.git
    since = (was_merged and git.try_text("merge-base", base.commit, taken)) or base.fork
    tree, conflicts, _ = merge(scratch, taken, trees.Change(since, base.commit))
    if conflicts:
        tree = trees.with_paths_from(scratch, tree, conflicts, taken)
    if tree == git.tree_of(taken):
        return Base(commit=taken, fork=taken)
    parents = [base.commit, taken] if was_merged else [taken]
    commit = scratch.commit(tree, *parents, message="Move the base")
    fork = base.fork if was_merged and not git.is_ancestor(base.fork, taken) else taken
    return replace(base, commit=commit, fork=fork)


def keep_base(worktree: OpenWorktree, scratch: Scratch, base: Base, purpose: str = "base") -> None:
    """Point a ref at a base, so that git does not prune its commits."""
    scratch.keep(worktree.ref(purpose), base.commit, base.fork)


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
    if result.applied_at or result.landed_commit or not (result.commit and base and is_here):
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
        if result.landed_commit and scratch.git.is_ancestor(result.landed_commit, commit):
            continue
        theirs = OpenWorktree(record, worktree.env, worktree.home)
        if record.git_dir != worktree.record.git_dir and os.path.isdir(record.git_dir):
            scratch.also_read(theirs.repository)  # The result predates the project's repository.
        change = change_of(theirs, scratch, result, with_gitlinks=True)
        tree, conflicts, _ = merge(scratch, commit, change, worktree.project)
        if conflicts and not (result.applied_at or result.landed_commit):
            name, files = task.identifier, first_few(conflicts)
            message = (
                f"the work of {name} conflicts with the code that it is being merged into, in "
                f"{files}"
            )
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


@retrying
def upgraded(worktree: OpenWorktree) -> OpenWorktree:
    """Give a base to a worktree of format 1, which stored only the tree after its set-up."""
    record = worktree.record
    if record.base or record.state == "planned" or worktree.has_gone():
        return worktree
    left_out = {*record.left_out, *map(path_text, snapshots.ignored(worktree.git))}
    with worktree.scratch() as scratch:
        if record.is_copy or record.source == record.path:
            start = scratch.commit(record.format_1_base or worktree.snapshot(scratch).tree)
            scratch.keep(worktree.ref("base"), start)
            return worktree.but(base=Base(commit=start, fork=start), left_out=tuple(left_out))
        start, setup_change = _first_commit(worktree), None
        keep_base(worktree, scratch, base := Base(commit=start, fork=start))
        if by_setup := trees.differences(scratch.git, start, record.format_1_base or start):
            left_out |= {path_text(each.path) for each in by_setup if each.old is None}
            tracked = {each.path: each.new for each in by_setup if each.old}
            after = scratch.commit(trees.tree_with(scratch, start, tracked), start)
            scratch.keep(worktree.ref("setup"), after, start)
            setup_change = SetupChange(start, after)
    branch = worktree.project.try_text("symbolic-ref", "--quiet", "HEAD")
    return worktree.but(
        base=base, branch=branch, left_out=tuple(left_out), setup_change=setup_change
    )


def _first_commit(worktree: OpenWorktree) -> str:
    git = worktree.git
    if reflog := git.try_text("rev-list", "--walk-reflogs", f"refs/heads/cuelight/{worktree.name}"):
        return reflog.split()[-1]
    return git.text("merge-base", "HEAD", worktree.project.text("rev-parse", "HEAD"))
