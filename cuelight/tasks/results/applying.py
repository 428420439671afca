"""Merges a change into a checkout's files. Its index and its uncommitted edits stay as they are."""

import filecmp
import hashlib
import os
import threading
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cuelight.drivers.git import Git, GitError, nul_joined, submodules
from cuelight.drivers.git.merging import merge
from cuelight.drivers.git.scratch import Scratch, retrying
from cuelight.drivers.git.snapshots import is_beyond_a_link, overlay, snapshot
from cuelight.drivers.git.trees import Change, Difference, differences
from cuelight.language.text import path_text
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import Result
from cuelight.system import listing
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results.journal import Journal
from cuelight.tasks.results.reading import change_of
from cuelight.tasks.rules import first_few

_REGULAR = ("100644", "100755")

FOLDER_LOCKS: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
"""A lock for each checkout, held while its files are changed or must stay unchanged."""


class MergeConflict(CuelightError):
    """The change and the checkout disagree about some files."""


def apply(worktree: OpenWorktree, result: Result, journal: Journal) -> None:
    """Merge a result into the files of its project."""
    worktree.check_project()
    for move in result.submodules:
        if not submodules.checked_out(worktree.record.source, move.path, worktree.project):
            message = f"it changes the submodule `{move.path}`, which you have not checked out"
            hint = "Run `git submodule update --init --recursive`."
            raise CuelightError("conflict", message, hint)
    _apply(worktree, result, journal)
    for move in result.submodules:
        with suppress(GitError):  # The submodule's files are right even if this fails.
            submodules.follow(worktree.project, move)


@retrying
def _apply(worktree: OpenWorktree, result: Result, journal: Journal) -> None:
    with worktree.with_any_repository(result.commit) as there, there.scratch() as scratch:
        change = change_of(there, scratch, result)
        merge_into(scratch, there.project, change, journal, has_index=not there.record.is_copy)


def is_absent(worktree: OpenWorktree, result: Result) -> bool:
    """Tell whether every file that a result changes is, in its project, as it was before."""
    with worktree.scratch() as scratch:
        change = change_of(worktree, scratch, result)
        index = _files_of(scratch, worktree.project, change, has_index=False)
        return index.text("write-tree") == scratch.git.tree_of(change.before)


def merge_into(
    scratch: Scratch, checkout: Git, change: Change, journal: Journal, *, has_index: bool = True
) -> None:
    """Make the whole change, or none of it. `has_index` is false for a plain folder."""
    # Without this, a file in Git LFS would be written as its pointer.
    env = {name: value for name, value in checkout.env.items() if name != "GIT_LFS_SKIP_SMUDGE"}
    checkout = replace(checkout, env=env)
    with FOLDER_LOCKS[checkout.folder]:
        journal.undo()
        index = _files_of(scratch, checkout, change, has_index=has_index)
        ours = index.text("write-tree")
        merged = merge(scratch, ours, change, checkout)
        if merged.conflicts:
            message = f"the merge has conflicts in {first_few(merged.conflicts)}"
            raise MergeConflict("conflict", message)
        wanted = differences(scratch.git, ours, merged.tree)
        _check_room(checkout.folder, wanted)
        try:
            journal.begin(checkout.folder, [each.path for each in wanted])
            _write_out(scratch, index, merged.tree, [e.path for e in wanted if e.new], journal.new)
            _keep_what_git_does_not_see(scratch, index, ours, wanted, journal)
            journal.carry_out()
        except OSError as error:
            message = f"{path_text(str(error.filename))} cannot be written: {error.strerror}"
            raise CuelightError("conflict", message) from None
        finally:
            journal.undo()


def _files_of(scratch: Scratch, checkout: Git, change: Change, *, has_index: bool) -> Git:
    """Return an index of the checkout's files: all that are tracked, and all that `change` has."""
    touched = [each.path for each in differences(scratch.git, change.before, change.after)]
    index, sparse = scratch.over(checkout), set()
    if has_index:
        skipped = (line[2:] for line in index.records("ls-files", "-zt") if line[0] == "S")
        sparse = {path for path in skipped if not os.path.lexists(f"{checkout.folder}/{path}")}
    is_whole = has_index and not change.is_partial
    start = snapshot(scratch, checkout, new_files=False).tree if is_whole else change.before
    index = scratch.index_of(start, index)
    overlay(index, [path for path in touched if path not in sparse])
    return index


def _check_room(folder: str, wanted: Sequence[Difference]) -> None:
    """Raise if anything that the merge did not take into account would be overwritten."""
    going = {each.path for each in wanted if each.new is None}
    for path, old, new in wanted:
        place = Path(folder, path)
        if Difference(path, old, new).has_gitlink:
            raise submodules.nested_repository_error(path)
        if old and not os.path.lexists(place):
            message = f"`{path_text(path)}` is outside your sparse checkout"
            raise CuelightError("conflict", message, "Add it with `git sparse-checkout add`.")
        if old or not new:
            continue
        above = (str(parent) for parent in Path(path).parents[:-1])
        blocking = [name for name in above if _is_no_folder(Path(folder, name))]
        if not is_beyond_a_link(folder, path):
            below = filter(_is_no_folder, listing.everything_under(place))
            within = [place] if _is_no_folder(place) else below
            blocking += (str(each.relative_to(folder)) for each in within)
        if blocking := [name for name in blocking if name not in going]:
            untracked = f"{first_few(blocking)}, which git does not track,"
            message = f"{untracked} is in the way of {path_text(path)}"
            raise CuelightError("conflict", message, "Move it, and try again.")


def _is_no_folder(path: Path) -> bool:
    return path.is_symlink() or (path.exists() and not path.is_dir())


def _write_out(scratch: Scratch, checkout: Git, tree: str, paths: list[str], into: Path) -> None:
    """Write files of a tree as a checkout would, through the project's filters."""
    if paths:
        options = (f"--prefix={into}/", "--force", "-z", "--stdin")
        scratch.index_of(tree, checkout).run("checkout-index", *options, stdin=nul_joined(paths))


def _keep_what_git_does_not_see(
    scratch: Scratch, checkout: Git, ours: str, wanted: Sequence[Difference], journal: Journal
) -> None:
    """Keep what a filter hides from git, such as a notebook's outputs. Raise if it is lost."""
    filtered = {
        path: new
        for path, old, new in wanted
        if old and old.mode in _REGULAR and not _is_blob(journal.old / path, old.id)
    }
    _write_out(scratch, checkout, ours, list(filtered), seen := scratch.new_path())
    for path, new in filtered.items():
        theirs, known, merged = journal.old / path, seen / path, journal.new / path
        if filecmp.cmp(theirs, known, shallow=False):
            continue
        merge_file = ("merge-file", "--quiet", str(merged), str(known), str(theirs))
        is_a_file = new is not None and new.mode in _REGULAR
        if _with_lf(theirs) == _with_lf(known):
            if is_a_file:
                ending = b"\r\n" if b"\r\n" in theirs.read_bytes() else b"\n"
                merged.write_bytes(_with_lf(merged).replace(b"\n", ending))
        elif not is_a_file or scratch.git.try_text(*merge_file) is None:
            message = f"`{path_text(path)}` would lose content that a filter hides from git"
            raise CuelightError("conflict", message, "Save a copy, and `git checkout` that file.")


def _is_blob(file: Path, blob: str) -> bool:
    start = hashlib.new("sha1" if len(blob) == 40 else "sha256", b"blob %d\0" % file.stat().st_size)
    with file.open("rb") as content:
        return hashlib.file_digest(content, lambda: start).hexdigest() == blob


def _with_lf(file: Path) -> bytes:
    return file.read_bytes().replace(b"\r\n", b"\n")
