"""Makes and removes worktrees. A plain folder is copied, and gets a repository in the home."""

import os
import threading
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cuelight.drivers import workspace
from cuelight.drivers.git import Git, GitError, submodules
from cuelight.drivers.git.scratch import OWN_ADDRESS, Scratch, retrying
from cuelight.drivers.git.snapshots import CheckoutFiles, add_new_files
from cuelight.formats.worktrees import in_the_project, pointer_of
from cuelight.language.text import path_text
from cuelight.protocol.definitions import Checkout
from cuelight.protocol.errors import CuelightError
from cuelight.tasks.copying import copy_folder
from cuelight.tasks.open_worktree import OpenWorktree, make_repository
from cuelight.tasks.results.bases import first_base, keep_base
from cuelight.tasks.rules import first_few
from cuelight.tasks.store.results import TaskResult

_REPOSITORY_LOCKS: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
"""A lock for each repository. Git fails if it reads a half-written record of a worktree."""


@retrying
def make(
    worktree: OpenWorktree, wanted: Checkout, results: Sequence[TaskResult], on: str | None
) -> OpenWorktree:
    """Make a worktree that starts from `results`, replacing whatever a crash has left."""
    record, path = worktree.record, Path(worktree.record.path)
    worktree.check_project()
    if path.exists() or worktree.private.exists():
        remove(worktree, with_branch=True)
    worktree.private.mkdir(mode=0o700, parents=True)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    for folder in (path.parent, worktree.private.parent):
        (folder / ".gitignore").write_text("*\n")  # The home may lie in a project.
    pointer_of(path).write_bytes(os.fsencode(in_the_project(record.source)))
    if record.is_copy and not os.path.exists(f"{record.git_dir}/info/attributes"):
        with _REPOSITORY_LOCKS[record.git_dir]:
            make_repository(record.git_dir, worktree.env)
    worktree.note_settings()
    with worktree.scratch() as scratch:
        if record.is_copy:
            copied = _matches(record.source, wanted.copy)
            worktree = worktree.but(left_out=copied, copied=copied)
            tip = _copy_in(worktree, scratch)
        else:
            names = filter(None, (wanted.start, record.branch, "HEAD"))
            tip = next(filter(None, map(worktree.project.commit_of, names)), "HEAD")
        keep_base(worktree, scratch, base := first_base(worktree, scratch, tip, results, on))
    if not record.is_copy:
        _add(worktree, worktree.project, base.commit)
    _start_branch(worktree, base.commit)
    check_out(worktree, base.commit)
    return fill_submodules(worktree.but(state="checked_out", base=base), base.commit)


def repair(worktree: OpenWorktree, project: str) -> None:
    """Repair the links between a worktree and its project, after the project has moved."""
    if worktree.has_gone():
        return
    pointer_of(worktree.record.path).write_bytes(os.fsencode(project))
    worktree.repository.try_text("worktree", "repair", worktree.record.path)
    with suppress(CuelightError):
        _link_keys(worktree)


def _matches(source: str, patterns: Sequence[str]) -> tuple[str, ...]:
    found = (name for pattern in patterns for name in workspace.matches(source, pattern))
    return tuple(dict.fromkeys(path_text(os.path.normpath(name)) for name in found))


def _add(worktree: OpenWorktree, repository: Git, commit: str) -> None:
    """Register the worktree with its repository, without checking out any file."""
    options = ("--quiet", "--force", "--no-checkout", "--detach")
    with _REPOSITORY_LOCKS[worktree.record.git_dir]:
        repository.run("worktree", "add", *options, worktree.record.path, commit)
    _link_keys(worktree)


def _link_keys(worktree: OpenWorktree) -> None:
    """Link git-crypt's keys into the worktree's git folder, where git-crypt looks for them."""
    if (keys := Path(worktree.record.git_dir, "git-crypt")).is_dir():
        link = Path(worktree.git.text("rev-parse", "--absolute-git-dir"), keys.name)
        link.unlink(missing_ok=True)
        link.symlink_to(keys)


def _copy_in(worktree: OpenWorktree, scratch: Scratch) -> str:
    """Copy a plain folder into the worktree, and return a commit of its files."""
    nothing = scratch.commit(scratch.index_of(None).text("write-tree"))
    scratch.keep(worktree.ref("base"), nothing)
    _add(worktree, worktree.repository, nothing)
    return commit_of_copy(worktree, worktree.git)


def commit_of_copy(worktree: OpenWorktree, copy: Git) -> str:
    """Copy a plain folder to where `copy` works, and commit its files to our repository."""
    copy_folder(worktree.record.source, copy.folder, {str(worktree.home.path)})
    add_new_files(copy, set(worktree.record.left_out), CheckoutFiles())
    tree = copy.text("write-tree")
    with worktree.scratch() as scratch:
        scratch.keep(worktree.ref("folder"), commit := scratch.commit(tree, message="The folder"))
    return commit


def _branches(worktree: OpenWorktree) -> tuple[str, str]:
    """Return the two names that a worktree's branch may have. `cuelight` may block the first."""
    return f"refs/heads/cuelight/{worktree.name}", f"refs/heads/cuelight-{worktree.name}"


def _start_branch(worktree: OpenWorktree, commit: str) -> None:
    git, (branch, other) = worktree.git, _branches(worktree)
    try:
        git.run("update-ref", branch, commit)
    except GitError:
        git.run("update-ref", branch := other, commit)
    git.run("symbolic-ref", "HEAD", branch)


def check_out(worktree: OpenWorktree, tree: str) -> None:
    """Make the worktree's index and tracked files match a tree."""
    workers = max(4, os.cpu_count() or 0)  # They mostly wait for the file system.
    worktree.git.using({"checkout.workers": str(workers)}).run("read-tree", "--reset", "-u", tree)


def fill_submodules(worktree: OpenWorktree, tree: str) -> OpenWorktree:
    if behind := list(submodules.fill(worktree.git, worktree.record.source, tree)):
        warning = f"these submodules could not be checked out as wanted: {first_few(behind)}"
        return worktree.but(warnings=(*worktree.record.warnings, warning))
    return worktree


def remove(worktree: OpenWorktree, *, with_branch: bool = False) -> None:
    """Remove a worktree. Its branch stays if that has commits of its own which are not merged."""
    record, repository = worktree.record, worktree.repository
    # Without the folder, the branch may hold the only copy. So the branch goes first, or a
    # removal that is cut short would leave it for good.
    is_there = os.path.isdir(record.path)
    for branch in _branches(worktree):
        tip = repository.commit_of(branch)
        if tip and (with_branch or (is_there and _is_disposable(worktree, tip))):
            repository.try_text("update-ref", "-d", branch, tip)
    workspace.remove_tree(Path(record.path))
    with _REPOSITORY_LOCKS[record.git_dir]:
        repository.try_text("worktree", "remove", "--force", "--force", record.path)
    listed = repository.try_text("for-each-ref", "--format=%(refname)", worktree.ref("")) or ""
    # The results of format 1 are patches on the tree under `refs/cuelight-bases`, which stays.
    deletions = "".join(f"delete {ref}\n" for ref in listed.split())
    with suppress(CuelightError):
        repository.run("update-ref", "--stdin", stdin=deletions.encode())
    pointer_of(record.path).unlink(missing_ok=True)
    workspace.remove_tree(worktree.private)


def give_up_commits(worktree: OpenWorktree) -> bool:
    """Take the agent's commits off the branch of a worktree whose files have all landed.

    Return whether the branch has nothing of its own left, so that it can go.
    """
    if worktree.record.base is None:
        return False
    repository, base = worktree.repository, worktree.base.commit
    own = None if worktree.has_gone() else worktree.git.try_text("symbolic-ref", "--quiet", "HEAD")
    if own and own in _branches(worktree):
        repository.run("update-ref", own, base)
    return all(repository.commit_of(each) in (None, base) for each in _branches(worktree))


def _is_disposable(worktree: OpenWorktree, tip: str) -> bool:
    """Tell whether each commit of a branch is in the base or the project, or is Cuelight's."""
    record = worktree.record
    theirs = None if record.is_copy else worktree.project.commit_of("HEAD")
    known = filter(None, [record.base.commit if record.base else None, theirs])
    listing = ("log", "--no-show-signature", "--format=%ce", tip, "--not", *known, "--")
    authors = worktree.repository.try_text(*listing)
    return authors is not None and set(authors.split()) <= {OWN_ADDRESS}
