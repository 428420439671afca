"""Sets a worktree up, and records the files that this changes, so that no result has them."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from cuelight.drivers import workspace
from cuelight.drivers.git import snapshots, submodules
from cuelight.drivers.git.scratch import Scratch, retrying
from cuelight.drivers.git.trees import Difference, differences, entries, with_paths_from
from cuelight.language.text import path_text
from cuelight.protocol.stored import SetupChange
from cuelight.tasks import copying, environments
from cuelight.tasks.open_worktree import OpenWorktree

PATH_VARIABLE = "CUELIGHT_WORKTREE"

_MANIFESTS = {
    **dict.fromkeys(("package-lock.json", "pnpm-lock.yaml", "yarn.lock"), "package.json"),
    **dict.fromkeys(("uv.lock", "poetry.lock", "pdm.lock"), "pyproject.toml"),
    "Cargo.lock": "Cargo.toml",
    "composer.lock": "composer.json",
    "Gemfile.lock": "Gemfile",
    "go.sum": "go.mod",
    "Pipfile.lock": "Pipfile",
}
"""The manifest from which each kind of lock file is made."""


def environment(worktree: OpenWorktree, cwd: str, env: Mapping[str, str]) -> dict[str, str]:
    """Return the environment for a worktree's commands, given their caller's."""
    own = {PATH_VARIABLE: worktree.record.path, "CUELIGHT_PORT": str(worktree.record.port)}
    worktree.private.mkdir(mode=0o700, parents=True, exist_ok=True)
    if is_its_own_source(worktree):
        return {**env, **own}
    return environments.isolate(_places(worktree, cwd), env) | own


def complete(worktree: OpenWorktree, cwd: str, env: Mapping[str, str]) -> OpenWorktree:
    """Supply the dependencies that the set-up command has not installed."""
    if is_its_own_source(worktree):
        return worktree
    return leaving_out(worktree, environments.complete(_places(worktree, cwd), env))


def is_its_own_source(worktree: OpenWorktree) -> bool:
    """Tell whether a worktree is a checkout on a pool's worker, which has no project."""
    return worktree.record.source == worktree.record.path


def _places(worktree: OpenWorktree, cwd: str) -> environments.Places:
    record = worktree.record
    within = os.path.relpath(cwd, record.path)
    return environments.Places(Path(record.source), Path(record.path), worktree.private, within)


def leaving_out(worktree: OpenWorktree, names: Iterable[str]) -> OpenWorktree:
    """Return the worktree with these paths kept out of its results."""
    every = {*worktree.record.left_out, *(path_text(os.path.normpath(name)) for name in names)}
    outermost = (name for name in every if not snapshots.is_within(name.rpartition("/")[0], every))
    return worktree.but(left_out=tuple(sorted(outermost)))


@retrying
def begin(worktree: OpenWorktree) -> OpenWorktree:
    """Record the state of the files before the set-up runs again."""
    with worktree.scratch() as scratch:
        before = scratch.commit(worktree.work(scratch).tree, worktree.base.commit)
        scratch.keep(worktree.ref("before-setup"), before, worktree.base.commit)
    return worktree.but(before_setup=before)


def copy_in(worktree: OpenWorktree, patterns: Sequence[str]) -> OpenWorktree:
    """Copy the untracked files that the patterns match, except those that were copied before."""
    record = worktree.record
    if not patterns or record.is_copy:
        return worktree
    known = set(record.left_out)
    found = (name for each in patterns for name in workspace.matches(record.source, each))
    wanted = [name for name in found if not snapshots.is_within(os.path.normpath(name), known)]
    assert record.before_setup
    theirs = worktree.project.records("ls-files", "-z")
    tracked = {*entries(worktree.git, record.before_setup), *theirs}
    copied = map(path_text, copying.copy_matches(record.source, record.path, wanted, tracked))
    return worktree.but(copied=tuple(dict.fromkeys([*record.copied, *copied])))


@retrying
def finish(worktree: OpenWorktree) -> OpenWorktree:
    """Record every change to the files since `before_setup` as made by the set-up."""
    before, base = worktree.record.before_setup, worktree.base.commit
    assert before
    with worktree.scratch() as scratch:
        files = worktree.snapshot(scratch)
        changed = differences(scratch.git, before, files.tree)
        made = [each.path for each in changed if each.old is None]
        if any(each.has_gitlink for each in changed):
            inside = set(files.submodules)
            made += (name for name in files.new if snapshots.is_within(name, inside))
        made += [*files.repositories, *snapshots.ignored(worktree.git, files.submodules)]
        worktree, setup_change = leaving_out(worktree, made), None
        locks = _updated_lock_files(worktree, scratch, before, changed)
        if any(each.old and each.path not in locks for each in changed):
            tree = with_paths_from(scratch, worktree.snapshot(scratch).tree, locks, before)
            after = scratch.commit(tree, before)
            scratch.keep(worktree.ref("setup"), after, base)
            setup_change = SetupChange(before, after)
    for path in files.submodules:
        submodule = submodules.checked_out(worktree.record.path, path, worktree.git)
        if submodule and not submodule.commit_of(snapshots.SUBMODULE_START):
            submodule.run("update-ref", snapshots.SUBMODULE_START, "HEAD")
    worktree.note_private_contents()
    return worktree.but(before_setup=None, setup_change=setup_change)


def _updated_lock_files(
    worktree: OpenWorktree, scratch: Scratch, before: str, changed: Sequence[Difference]
) -> list[str]:
    """Return the lock files that the set-up has rewritten to match the task's own manifests."""
    locks = [each.path for each in changed if each.old and Path(each.path).name in _MANIFESTS]
    base = (worktree.record.merging or worktree.base).commit
    edited = {Path(e.path).name for e in differences(scratch.git, base, before)} if locks else ()
    return [path for path in locks if _MANIFESTS[Path(path).name] in edited]


@retrying
def untracked(worktree: OpenWorktree) -> set[str]:
    with worktree.scratch() as scratch:
        return set(worktree.snapshot(scratch).new)


def refresh(
    worktree: OpenWorktree, cwd: str, env: Mapping[str, str], under: Sequence[OpenWorktree]
) -> None:
    """Copy in what has been installed since, in the project and in the worktrees `under`."""
    if not is_its_own_source(worktree):
        within = _places(worktree, cwd).within
        donors = [_places(each, f"{each.record.path}/{within}") for each in under]
        environments.refresh(_places(worktree, cwd), donors, env)


def now_on_disk(worktree: OpenWorktree) -> float:
    """Return the time by the clock that dates the worktree's files."""
    (stamp := worktree.private / "ready").touch()
    return stamp.stat().st_ctime
