"""Turns a worktree's files into one commit on its base, kept by a ref."""

import hashlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from cuelight.drivers.git import submodules
from cuelight.drivers.git.patches import write_patch
from cuelight.drivers.git.scratch import Scratch, retrying
from cuelight.drivers.git.trees import Change, Difference, differences, partial_change
from cuelight.language.text import path_text
from cuelight.protocol import codec
from cuelight.protocol.definitions import Base
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import SubmoduleMove
from cuelight.tasks.open_worktree import OpenWorktree, WorkFiles
from cuelight.tasks.results import bases, omissions
from cuelight.tasks.results.reading import files_ref, result_ref
from cuelight.tasks.rules import first_few

_MARKER = r"^(<{7}|>{7}) "
_UNDER_WAY = {"rebase-merge": "rebase", "rebase-apply": "rebase", "sequencer": "cherry-pick"}


class SealedCommit(NamedTuple):
    """The commit that sealing has made, and what the result records about it."""

    id: str
    tree: str
    base: Base
    digest: str
    files: tuple[str, ...]
    submodules: tuple[SubmoduleMove, ...]
    left_out: tuple[str, ...]
    seen_as: str
    """The tree on which checks ran: the work together with the set-up's changes."""


def digest_of(reply: Any, patch: Path | None = None) -> str:
    start = hashlib.sha256(codec.encode_sorted(reply) + b"\0")
    if patch is None:
        return start.hexdigest()
    with patch.open("rb") as file:
        return hashlib.file_digest(file, lambda: start).hexdigest()


@retrying
def seal(
    worktree: OpenWorktree, run_id: str, reply: Any, title: str, when: datetime, *, as_is: bool
) -> SealedCommit:
    """Commit the work. `as_is` allows an unfinished merge, and lines that the set-up changed."""
    with worktree.scratch() as scratch:
        base = bases.current_base(worktree, scratch, (work := worktree.work(scratch)).tree)
        if work.files.repositories:
            raise submodules.nested_repository_error(work.files.repositories[0])
        check_resolved(worktree, scratch, base, work)
        if not as_is:
            check_finished(worktree, scratch, work)
            check_separable(work)
        files, moved = changes(worktree, scratch, base.commit, work)
        commit = base.commit
        if files or moved:
            commit = scratch.commit(work.tree, base.commit, message=title, when=when)
        change = partial_change(scratch, files) if moved else Change(base.commit, commit)
        write_patch(scratch, change, patch := scratch.new_path())
        ref, source = result_ref(run_id), worktree.record.source
        moves = tuple(submodules.keep(scratch, worktree.git, source, each, ref) for each in moved)
        if moved:
            scratch.keep(files_ref(run_id), change.after)
        if base != worktree.base:
            bases.keep_base(worktree, scratch, base)
        if commit != base.fork:
            scratch.keep(ref, commit, base.fork)
        names = tuple(path_text(each.path) for each in files or moved)
        left_out = omissions.left_out(worktree, scratch, work)
        digest = digest_of(reply, patch)
        return SealedCommit(
            commit, work.tree, base, digest, names, moves, left_out, work.files.tree
        )


def changes(
    worktree: OpenWorktree, scratch: Scratch, since: str, work: WorkFiles
) -> tuple[list[Difference], list[Difference]]:
    """Return the files, and the submodules, in which the work differs from a commit."""
    for path in work.files.submodules:
        if theirs := submodules.checked_out(worktree.record.source, path, worktree.git):
            scratch.also_read(theirs)
    return submodules.expand_differences(scratch.git, since, work.tree)


def check_separable(work: WorkFiles) -> None:
    """Raise if the work and the set-up changed the same lines."""
    if work.entangled:
        message = (
            f"the work and the set-up changed the same lines of {first_few(work.entangled)}, "
            "and what the set-up wrote may be private"
        )
        hint = (
            "Read `cuelight task diff TASK --live`. If the lines may be shared, run "
            "`cuelight task reseal TASK`."
        )
        raise CuelightError("conflict", message, hint)


def check_finished(worktree: OpenWorktree, scratch: Scratch, work: WorkFiles) -> None:
    """Raise if a rebase or cherry-pick is half done, or a conflict without markers is untouched."""
    hint = (
        "Have the agent finish it with `cuelight task revise TASK TEXT`, or keep the files as "
        "they are with `cuelight task reseal TASK`."
    )
    own = Path(worktree.git.text("rev-parse", "--absolute-git-dir"))
    for command in (command for name, command in _UNDER_WAY.items() if (own / name).exists()):
        raise CuelightError("conflict", f"a `git {command}` is half done in its worktree", hint)
    conflicts = worktree.record.conflicts
    unmerged = [name for name in work.files.unmerged if path_text(name) in conflicts]
    if unmerged and (merged := scratch.git.commit_of(worktree.ref("merged"))):
        edited = {each.path for each in differences(scratch.git, merged, work.tree)}
        untouched = (name for name in unmerged if name not in edited)
        top = worktree.record.path
        if names := [name for name in untouched if not _has_markers(Path(top, name))]:
            message = f"the conflicts in {first_few(names)} have not been resolved"
            raise CuelightError("conflict", message, hint)


def check_resolved(worktree: OpenWorktree, scratch: Scratch, base: Base, work: WorkFiles) -> None:
    """Raise if the work has added conflict markers where a merge may have left them."""
    suspects = {*work.files.unmerged, *worktree.record.conflicts}
    has_merged = base != worktree.base
    if not (suspects or has_merged):
        return
    search = ("diff-tree", "-r", "-z", "--name-only", "--no-renames", "--diff-filter=AM")
    found = scratch.git.records(*search, f"-G{_MARKER}", base.commit, work.tree)
    found = [name for name in found if has_merged or path_text(name) in suspects]
    if marked := [name for name in found if _has_markers(Path(worktree.record.path, name))]:
        message = f"a merge has left conflict markers in {first_few(marked)}"
        raise CuelightError(
            "conflict",
            message,
            "Have the agent resolve them with `cuelight task revise TASK TEXT`.",
        )


def _has_markers(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return any(line.startswith((b"<<<<<<< ", b">>>>>>> ")) for line in file)
    return False
