"""Removes a worktree when nothing would be lost with it. Age alone is never a reason."""

import fcntl
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.drivers import processes
from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git.scratch import retrying
from cuelight.drivers.git.trees import differences
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import Result, StoredTask, Sweeping
from cuelight.services import Services
from cuelight.store.transaction import Transaction
from cuelight.tasks import access, rules
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results import bases
from cuelight.tasks.results.diffs import unsealed
from cuelight.tasks.store import pull_requests, tasks, worktrees
from cuelight.tasks.worktrees import making

_HAS_WORK = False, "it has changes that are neither merged nor saved in a result"


def lock_of(worktree: OpenWorktree) -> Path:
    """Return the file that each `task exec` locks."""
    return worktree.private / "in-use"


def mark_of_exec(worktree: OpenWorktree) -> str:
    """Return the mark of the processes that `task exec` starts. They end with the worktree."""
    return f"exec-{worktree.name}"


def _is_entered(worktree: OpenWorktree) -> bool:
    with suppress(FileNotFoundError), lock_of(worktree).open() as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


@retrying
def can_remove(worktree: OpenWorktree, result: Result | None) -> tuple[bool, str]:
    """Tell whether an idle worktree can be removed, and why. `result` is its task's result."""
    record = worktree.record
    if record.state == "removing":
        return True, "its removal had been cut short"
    if not os.path.isdir(record.source) and record.path.startswith(f"{record.source}/"):
        return False, f"its project, {record.source}, has gone or moved"
    if not os.path.isdir(record.path):
        return True, "it has already gone"
    if _is_entered(worktree):
        return False, "`cuelight task exec` is at work in it"
    git = (worktree := bases.upgraded(worktree)).git
    with worktree.scratch() as scratch:
        base = bases.current_base(worktree, scratch, (work := worktree.work(scratch)).tree)
        is_unchanged = work.tree == scratch.git.tree_of(base.commit)
    head = git.commit_of("HEAD")
    is_committed = head and git.tree_of(head) == work.tree
    is_on_a_branch = head and git.text("for-each-ref", "--contains", head, "refs/heads")
    if work.files.repositories or (head and not (is_on_a_branch or is_committed)):
        return _HAS_WORK
    has_commits = is_committed and head != worktree.base.commit and not record.is_copy
    if head and has_commits and worktree.project.is_ancestor(head, "HEAD"):
        return True, "its changes are merged"
    if is_unchanged:
        return True, "it has no changes"
    if result and not unsealed(worktree, result):
        return True, "its changes are saved in a result"
    return _HAS_WORK


@retrying
def has_changes_since(worktree: OpenWorktree, since: float) -> bool:
    """Tell whether a file that differs from the worktree's base was written after `since`."""
    with worktree.scratch() as scratch:
        changes = differences(scratch.git, worktree.base.commit, worktree.work(scratch).tree)
        paths = [os.path.join(worktree.record.path, each.path) for each in changes]
    return any(os.path.lexists(path) and os.lstat(path).st_ctime > since for path in paths)


def _only_copies(task: StoredTask, result: Result) -> tuple[str, ...]:
    """Return the files that accepted work may rely on, and that only its worktree has."""
    is_output = task.routine and not result.files  # Retention says how long that is kept.
    return () if result.decision == "rejected" or is_output else result.left_out


def has_ignored_output(worktree: OpenWorktree) -> bool:
    """Tell whether the work has written files that git ignores."""
    record = worktree.record
    listing = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard")
    for name in filter(None, (worktree.git.try_text(*listing) or "").split("\0")):
        with suppress(OSError):
            is_newer = Path(record.path, name).lstat().st_ctime > (record.ready_at or 0)
            if is_newer and not name.startswith(".cuelight-"):
                return True
    return False


async def sweep_one(
    services: Services, path: str, env: Mapping[str, str], *, dry_run: bool = False
) -> Sweeping | None:
    """Remove a worktree if nothing would be lost. Return None if it is already removed."""
    store = services.store
    # A worktree that is in use is not waited for, since its lock may be held for long.
    if needed := await store.read(_why_needed, path):
        return Sweeping(worktree=path, removed=False, reason=needed)
    async with access.lock_worktree(services, path):
        record = await store.read(worktrees.find, path)
        if record is None or record.state == "removed":
            return None
        worktree = OpenWorktree(record, env, services.home)
        task = await store.read(tasks.of_worktree, path)
        result = await store.read(tasks.result_of, task.run) if task else None
        try:
            removable, reason = await cancellably(can_remove, worktree, result)
        except CuelightError as error:
            removable, reason = False, f"it cannot be read: {error}"
        is_whole = removable and record.state != "removing" and os.path.isdir(path)
        if is_whole and task and result and (names := _only_copies(task, result)):
            removable = False
            reason = (
                f"it has files that the result omits: {rules.first_few(names)}. Copy what you "
                f"need, then run `cuelight task discard {task.identifier}`"
            )
        needed = await store.read(_why_needed, path)
        if removable and not (needed or dry_run):
            has_landed = bool(result and result.landed_commit)
            is_spent = has_landed and await cancellably(making.give_up_commits, worktree)
            needed = await remove_if_unused(services, worktree, with_branch=is_spent)
    return Sweeping(worktree=path, removed=removable and not needed, reason=needed or reason)


def _why_needed(db: Connection, path: str) -> str | None:
    """Return why a worktree must be kept whatever its files are, or None."""
    if user := worktrees.user_of(db, path):
        return f"{user} is at work in it"
    if worktrees.is_a_source(db, path):
        return "another worktree was made from it"
    if (task := tasks.of_worktree(db, path)) and pull_requests.is_open(db, task.identifier):
        return f"{task.identifier} has an open pull request"
    if task and (result := tasks.result_of(db, task.run)):
        match tasks.status(db, task):
            case "candidate":
                return f"{task.identifier} waits for a decision"
            case "accepted" if result.files:
                return f"{task.identifier} waits for `task land` or `task apply`"
            case "landing":
                return f"{task.identifier} is landing"
    return None


async def remove_if_unused(
    services: Services, worktree: OpenWorktree, *, with_branch: bool = False
) -> str | None:
    """Remove a worktree. If it has just come into use, keep it and return the reason."""
    path = worktree.record.path

    def begin(tx: Transaction) -> str | None:
        if (needed := _why_needed(tx.db, path)) is None:
            worktrees.save(tx, replace(worktree.record, state="removing"))
        return needed

    if needed := await services.store.write(begin):
        return needed
    if lock_of(worktree).exists():
        await processes.end_tree(None, mark_of_exec(worktree), 0)
    await cancellably(making.remove, worktree, with_branch=with_branch)
    await services.store.write(worktrees.save, replace(worktree.record, state="removed"))
    return None
