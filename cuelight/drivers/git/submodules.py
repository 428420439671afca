"""Checks submodules out in a worktree, lists their changes, and applies those to the project."""

import os
from collections.abc import Iterator

from cuelight.drivers.git import Git, GitError
from cuelight.drivers.git.scratch import Scratch
from cuelight.drivers.git.snapshots import SUBMODULE_START
from cuelight.drivers.git.trees import GITLINK, Difference, differences, entries
from cuelight.language.text import path_text
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import SubmoduleMove


class UnsupportedSubmodule(CuelightError):
    """The work has a submodule change that cannot be stored in a result."""


def checked_out(top: str, path: str, git: Git) -> Git | None:
    """Return git for the submodule at `path` of a checkout, or None if it is not checked out."""
    folder = os.path.join(top, path)
    return Git.in_checkout(folder, git.env) if os.path.exists(f"{folder}/.git") else None


def fill(worktree: Git, source: str, commit: str) -> Iterator[str]:
    """Check out each submodule from the source's copy of it. Yield the paths of those that fail."""
    if not os.path.exists(f"{worktree.folder}/.gitmodules"):
        return
    for path, (mode, wanted) in entries(worktree, commit).items():
        if mode != GITLINK or not (theirs := checked_out(source, path, worktree)):
            continue
        folder = os.path.join(worktree.folder, path)
        try:
            if ours := checked_out(worktree.folder, path, worktree):
                if ours.commit_of("HEAD") != ours.commit_of(SUBMODULE_START):
                    continue  # The work has moved it.
            else:
                ours = _clone(theirs, folder)
            if not ours.commit_of(wanted):
                _fetch(ours, theirs, wanted)
            ours.run("checkout", "--quiet", "--detach", wanted)
        except GitError:
            yield path
            continue
        ours.run("update-ref", SUBMODULE_START, wanted)
        yield from (f"{path}/{name}" for name in fill(ours, theirs.folder, wanted))


def _clone(theirs: Git, folder: str) -> Git:
    anywhere = Git("/", theirs.env).using({"protocol.file.allow": "always"})
    options = ("--quiet", "--no-checkout", "--origin=origin")
    anywhere.run("clone", *options, "--", theirs.common_dir(), folder)
    ours = Git.in_checkout(folder, theirs.env)
    ours.run("config", "lfs.storage", f"{theirs.common_dir()}/lfs")
    if url := theirs.try_text("config", "remote.origin.url"):
        ours.run("config", "remote.origin.url", url)
    ours.run("reset", "--quiet", "--hard")
    return ours


def _fetch(ours: Git, theirs: Git, commit: str) -> None:
    source = theirs.common_dir() if theirs.commit_of(commit) else "origin"
    ours.using({"protocol.file.allow": "always"}).run("fetch", "--quiet", source, commit)


def expand_differences(
    git: Git, before: str, after: str
) -> tuple[list[Difference], list[Difference]]:
    """Return the changed files, including those inside submodules, and the changed submodules."""
    files, submodules = [], []
    for found in differences(git, before, after):
        path, old, new = found
        if not found.has_gitlink:
            files.append(found)
            continue
        if not (old and new and old.mode == new.mode):
            raise nested_repository_error(path)
        if not (git.commit_of(old.id) and git.commit_of(new.id)):
            message = f"the submodule `{path}` was moved, but its commits have not been fetched"
            raise UnsupportedSubmodule("conflict", message)
        inner_files, inner_submodules = expand_differences(git, old.id, new.id)
        files += (each._replace(path=f"{path}/{each.path}") for each in inner_files)
        submodules += [found, *(e._replace(path=f"{path}/{e.path}") for e in inner_submodules)]
    return files, submodules


def nested_repository_error(path: str) -> UnsupportedSubmodule:
    message = f"`{path_text(path)}` is a repository of its own, which no result can add or remove"
    return UnsupportedSubmodule("conflict", message)


def keep(
    scratch: Scratch, worktree: Git, source: str, found: Difference, ref: str
) -> SubmoduleMove:
    """Copy a changed submodule's new commit into the project's own clone of that submodule."""
    assert found.old
    assert found.new
    theirs, ours = (checked_out(top, found.path, worktree) for top in (source, worktree.folder))
    if theirs:
        known = filter(None, map(theirs.commit_of, (found.old.id, found.new.id)))
        scratch.keep(ref, found.new.id, *known, into=theirs)
    head = ours and ours.commit_of("HEAD")
    has_moved = ours and head != ours.commit_of(SUBMODULE_START)
    return SubmoduleMove(found.path, found.old.id, head if head and has_moved else found.old.id)


def follow(project: Git, move: SubmoduleMove) -> None:
    """Move a submodule's HEAD to the work's commit, once its files have been merged."""
    git = checked_out(project.folder, move.path, project)
    if git and move.before != move.after and git.commit_of("HEAD") == move.before:
        git.run("read-tree", "-m", "-i", move.before, move.after)
        git.run("update-ref", "--no-deref", "HEAD", move.after, move.before)
