"""Computes what a task has changed: in a result, between results, or in its worktree now."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cuelight.drivers.git import patches, submodules
from cuelight.drivers.git.merging import merge
from cuelight.drivers.git.scratch import Scratch, retrying
from cuelight.drivers.git.trees import GITLINK, Change, differences, entries, partial_change
from cuelight.language.text import path_text
from cuelight.protocol.tasks import Result
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results import bases, reading, sealing
from cuelight.tasks.store.results import format_1_patch


@retrying
def write(
    worktree: OpenWorktree, result: Result | None, since: Result | None, file: Path, *, binary: bool
) -> None:
    """Write the patch of a result or, if `result` is None, of the worktree's current files."""
    if result and not (since or result.commit):
        file.write_bytes(format_1_patch(worktree.home.database, result))
        return
    with _opened(worktree, result, since) as (scratch, change):
        patches.write_patch(scratch, change, file, binary=binary)


@retrying
def content(
    worktree: OpenWorktree, result: Result | None, since: Result | None, path: str, *, before: bool
) -> bytes | None:
    """Return a file as it is after the change that `write` shows, or `before`. None if absent."""
    with _opened(worktree, result, since) as (scratch, change):
        files = entries(scratch.git, change.before if before else change.after)
        entry = files.get(path) or {path_text(name): e for name, e in files.items()}.get(path)
        if entry is None or entry.mode == GITLINK:
            return None
        return scratch.git.run("cat-file", "blob", entry.id)


@contextmanager
def _opened(
    worktree: OpenWorktree, result: Result | None, since: Result | None
) -> Iterator[tuple[Scratch, Change]]:
    worktree = worktree if result else bases.upgraded(worktree)
    commit = result.commit if result else None
    with worktree.with_any_repository(commit) as there, there.scratch() as scratch:
        change = reading.change_of(there, scratch, result) if result else _live(there, scratch)
        if since and since.files:
            before = merge(scratch, change.before, reading.change_of(there, scratch, since)).tree
            change = change._replace(before=before)
        yield scratch, change


def _live(worktree: OpenWorktree, scratch: Scratch) -> Change:
    work = worktree.work(scratch)
    base = bases.current_base(worktree, scratch, work.tree).commit
    try:
        files, moved = sealing.changes(worktree, scratch, base, work)
    except submodules.UnsupportedSubmodule:
        return Change(base, work.tree)
    return partial_change(scratch, files) if moved else Change(base, work.tree)


@retrying
def unsealed(worktree: OpenWorktree, result: Result) -> tuple[str, ...]:
    """Return the files in which a worktree has come to differ from its latest result."""
    worktree = bases.upgraded(worktree)
    with worktree.scratch() as scratch:
        work = worktree.work(scratch)
        sealed = result.commit if not result.files else None
        if sealed is None:
            change = reading.change_of(worktree, scratch, result, with_gitlinks=True)
            sealed = merge(scratch, worktree.base.commit, change).tree
        names = [each.path for each in differences(scratch.git, sealed, work.tree)]
    return tuple(map(path_text, [*names, *work.files.repositories]))
