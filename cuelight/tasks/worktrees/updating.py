"""Merges a new base into a worktree, and leaves any conflicts there as git does."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from cuelight.drivers.git import Git, nul_joined
from cuelight.drivers.git.merging import Merged, merge
from cuelight.drivers.git.scratch import Scratch, retrying
from cuelight.drivers.git.trees import Change, set_entries
from cuelight.language.text import path_text
from cuelight.protocol.definitions import Base, Incoming
from cuelight.protocol.errors import CuelightError
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results import bases
from cuelight.tasks.results.sealing import check_finished, check_resolved, check_separable
from cuelight.tasks.store.results import TaskResult
from cuelight.tasks.worktrees import making


class MergePlan(NamedTuple):
    base: Base
    conflicts: tuple[str, ...]


@retrying
def plan(
    worktree: OpenWorktree, results: Sequence[TaskResult], onto: str | None = None
) -> MergePlan | None:
    """Compute the new base without touching a file. Return None if there is nothing to merge.

    The base is built on the commit `onto`, or else on the tip of the worktree's branch.
    """
    worktree.check_project()
    with worktree.scratch() as scratch:
        work = worktree.work(scratch)
        old, tip = bases.current_base(worktree, scratch, work.tree), onto or _tip(worktree, scratch)
        if not onto and scratch.git.is_ancestor(tip, old.fork):
            tip = old.fork  # The agent has already merged newer commits from the remote.
        new = bases.stack(worktree, scratch, Base(commit=tip, fork=tip), results)
        is_alike = scratch.git.tree_of(new.commit) == scratch.git.tree_of(old.commit)
        has_its_commits = worktree.record.is_copy or new.fork == old.fork == worktree.base.fork
        has_its_results = new.stands_on == worktree.base.stands_on == old.stands_on
        if is_alike and has_its_commits and has_its_results:
            return None
        check_finished(worktree, scratch, work)
        check_resolved(worktree, scratch, old, work)
        check_separable(work)
        bases.keep_base(worktree, scratch, new, "merging")
        merged = merge(scratch, work.tree, Change(old.commit, new.commit), worktree.git)
        return MergePlan(new, merged.conflicts)


def _tip(worktree: OpenWorktree, scratch: Scratch) -> str:
    record, project = worktree.record, worktree.project
    if record.is_copy:
        (folder := scratch.new_path()).mkdir()
        copy = Git.in_checkout(str(folder), worktree.env).using(GIT_DIR=record.git_dir)
        return making.commit_of_copy(worktree, copy.using(GIT_INDEX_FILE=str(scratch.new_path())))
    bases.fetch(project, record.branch)
    if record.branch and (tip := project.commit_of(record.branch)):
        return tip
    # A branch that has gone was renamed, or merged in any style into the one that is here now.
    tip = project.commit_of("HEAD")
    if tip and (record.branch or project.is_ancestor(worktree.base.fork, tip)):
        return tip
    hint = "Check out a branch that has that commit, and try again."
    raise CuelightError("conflict", f"its base, {worktree.base.fork[:12]}, is on no branch", hint)


@retrying
def carry_out(worktree: OpenWorktree, new: Base, run_id: str) -> OpenWorktree:
    """Make the merge. The work is first saved under a ref, from which a crash starts over."""
    git, saved = worktree.git, worktree.ref(f"before-{run_id}")
    with worktree.scratch() as scratch:
        if not git.commit_of(saved):
            _save(worktree, scratch, saved)
        work, head, old_commit = git.text("rev-parse", saved, f"{saved}^", f"{saved}-base").split()
        old = Base(commit=old_commit, fork=worktree.base.fork)
        merged = merge(scratch, work, Change(old_commit, new.commit), git)
        outcome = scratch.commit(merged.tree, work, new.commit, message="Merge the new base")
        scratch.keep(worktree.ref("merged"), outcome, work, new.commit)
    # Uncommitted work stays uncommitted, since reviewers are told to read `git diff`.
    _check_out(worktree, work, merged, new.commit, new.commit if head == old_commit else outcome)
    worktree = worktree.but(
        base=old if merged.conflicts and old_commit != worktree.base.commit else worktree.base,
        merging=new,
        conflicts=tuple(map(path_text, merged.conflicts)),
        setup_change=None,
    )
    return making.fill_submodules(worktree, merged.tree)


@retrying
def conflicts_with(worktree: OpenWorktree, incoming: Incoming) -> tuple[str, ...]:
    """Return the files in which others' changes conflict with the work."""
    with worktree.scratch() as scratch:
        change = Change(incoming.since, incoming.commit)
        return merge(scratch, worktree.work(scratch).tree, change, worktree.git).conflicts


@retrying
def take_in(worktree: OpenWorktree, incoming: Incoming, run_id: str) -> OpenWorktree:
    """Merge others' changes into the work. As in `carry_out`, a crash starts over."""
    git, saved, theirs = worktree.git, worktree.ref(f"before-{run_id}"), incoming.commit
    with worktree.scratch() as scratch:
        if not git.commit_of(saved):
            _save(worktree, scratch, saved)
        work = git.text("rev-parse", saved)
        merged = merge(scratch, work, Change(incoming.since, theirs), git)
        outcome = scratch.commit(merged.tree, work, theirs, message="Merge others' commits")
        scratch.keep(worktree.ref("merged"), outcome, work, theirs)
    _check_out(worktree, work, merged, theirs, outcome)
    conflicts = tuple(map(path_text, merged.conflicts))
    worktree = worktree.but(taken_in=theirs, conflicts=conflicts, setup_change=None)
    return making.fill_submodules(worktree, merged.tree)


def has_taken_in(worktree: OpenWorktree, commit: str) -> bool:
    """Tell whether a commit is in the work's history, as it is not after `git merge --abort`."""
    heads = filter(None, map(worktree.git.commit_of, ("HEAD", "MERGE_HEAD")))
    return any(worktree.git.is_ancestor(commit, head) for head in heads)


def _check_out(worktree: OpenWorktree, work: str, merged: Merged, theirs: str, head: str) -> None:
    """Put a merge into the worktree. `head` is where HEAD goes if there is no conflict."""
    git = worktree.git
    git.path("index.lock").unlink(missing_ok=True)
    git.run("read-tree", "--reset", work)  # Tracks new files, so the merge can remove them.
    making.check_out(worktree, merged.tree)
    if merged.conflicts:
        git.run("update-ref", "HEAD", work)
        _leave_conflicts(git, merged, theirs)
    else:
        git.run("update-ref", "HEAD", head)
        git.run("merge", "--quit")


def _save(worktree: OpenWorktree, scratch: Scratch, ref: str) -> None:
    old = bases.current_base(worktree, scratch, tree := worktree.work(scratch).tree)
    head = worktree.git.commit_of("HEAD") or old.commit  # Format 1's copies have no commit.
    parents = [head, *filter(None, [worktree.git.commit_of("MERGE_HEAD")])]
    work = scratch.commit(tree, *parents, message="The work so far")
    scratch.keep(f"{ref}-base", old.commit, old.fork)
    scratch.keep(ref, work, *parents)


def _leave_conflicts(git: Git, merged: Merged, theirs: str) -> None:
    absent = [name for name in merged.conflicts if not os.path.lexists(f"{git.folder}/{name}")]
    if absent:  # A sparse checkout has left them out.
        options = ("--ignore-skip-worktree-bits", "--quiet", "-z", "--stdin")
        git.run("checkout-index", *options, stdin=nul_joined(absent), accept=(0, 1, 128))
    set_entries(git, dict.fromkeys(merged.conflicts))
    git.run("update-index", "-z", "--index-info", stdin=nul_joined(merged.stages))
    git.path("MERGE_MSG").write_text("Merge the new base\n")
    git.path("MERGE_HEAD").write_text(f"{theirs}\n")
