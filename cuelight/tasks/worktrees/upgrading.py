"""Gives a worktree of format 1 a base commit. That format stored only the tree after set-up."""

from cuelight.drivers.git import snapshots, trees
from cuelight.drivers.git.scratch import retrying
from cuelight.language.text import path_text
from cuelight.protocol.definitions import Base
from cuelight.protocol.stored import SetupChange
from cuelight.tasks.worktrees.bases import keep_base
from cuelight.tasks.worktrees.opened import OpenWorktree


@retrying
def upgraded(worktree: OpenWorktree) -> OpenWorktree:
    """Return the worktree with a base. A worktree of a later format is returned unchanged."""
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
