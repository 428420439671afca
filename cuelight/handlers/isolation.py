"""Gives a run a worktree of its own, and sweeps away those that are no longer needed."""

import glob
import os
from collections.abc import Mapping
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.drivers import worktrees as git
from cuelight.drivers.threads import in_thread
from cuelight.handlers.desk import Desk
from cuelight.protocol.definitions import Checkout, Group, Isolation, Stage
from cuelight.protocol.delegation import Sweep
from cuelight.protocol.errors import CuelightError, Fault
from cuelight.protocol.stored import StoredRun, Worktree
from cuelight.protocol.tasks import Sweeping
from cuelight.rules.worktrees import FOLDER, in_the_project
from cuelight.store import tasks, worktrees
from cuelight.store.access import Store

_MAX_NAMED = 5


def with_stages(run: StoredRun, stages: tuple[Stage | Group, ...]) -> StoredRun:
    """The run with other stages. A child that calls its pipeline gets that as it was."""
    snapshot = run.snapshot
    entry = snapshot.entry if snapshot.entry.endswith("+") else f"{snapshot.entry}+"
    pipelines = snapshot.pipelines | {entry: replace(run.definition, stages=stages)}
    return replace(run, snapshot=replace(snapshot, entry=entry, pipelines=pipelines))


class Source(NamedTuple):
    """What a worktree would be made from."""

    folder: str
    uncommitted: list[str]


def source_for(run: StoredRun, env: Mapping[str, str]) -> Source:
    cwd, root = os.path.realpath(run.cwd), run.snapshot.project_root
    folder = git.top_of(cwd, env) or (root if f"{cwd}/".startswith(f"{root}/") else cwd)
    return Source(folder, git.uncommitted(folder, env) if git.has_commit(folder, env) else [])


def in_a_worktree(run: StoredRun, source: Source) -> StoredRun:
    """The run, in the place within its worktree that answers to its own folder."""
    path = os.path.join(in_the_project(source.folder), FOLDER, run.id)
    checkout = equipped(Checkout(path=path, source=source.folder), run, run.definition.isolation)
    run = with_stages(run, (Stage(name="worktree", work=checkout), *run.definition.stages))
    dirty = (name for name in source.uncommitted if not name.startswith(".cuelight/"))
    if unseen := [name for name in dirty if name not in checkout.copy]:
        named = ", ".join(unseen[:_MAX_NAMED]) + ", …" * (len(unseen) > _MAX_NAMED)
        words = f"its uncommitted changes will not be in the worktree: {named}"
        warnings = (*run.snapshot.warnings, Fault(source.folder, None, words))
        run = replace(run, snapshot=replace(run.snapshot, warnings=warnings))
    within = os.path.relpath(os.path.realpath(run.cwd), source.folder)
    return replace(run, cwd=os.path.normpath(os.path.join(path, within)))


def equipped(checkout: Checkout, run: StoredRun, needs: Isolation) -> Checkout:
    """What is to be copied is named from the project's folder, which may lie below the source."""
    within = os.path.relpath(run.snapshot.project_root, in_the_project(checkout.source))
    lead = "" if within.partition("/")[0] in (".", "..") else f"{glob.escape(within)}/"
    return replace(checkout, copy=tuple(lead + each for each in needs.copy), setup=needs.setup)


def checkout_of(run: StoredRun) -> Checkout | None:
    first = next(iter(run.definition.stages), None)
    return first.work if isinstance(first, Stage) and isinstance(first.work, Checkout) else None


def source_of(run: StoredRun) -> str:
    """The folder that is to a run what its own will be, once its worktree has been made."""
    if (checkout := checkout_of(run)) is None:
        return run.cwd
    return os.path.join(checkout.source, os.path.relpath(run.cwd, checkout.path))


class _Claims(NamedTuple):
    keeps_it: str | None
    sealed: bytes | None


def _claims(db: Connection, path: str) -> _Claims:
    if user := worktrees.user_of(db, path):
        return _Claims(f"{user} is at work in it", None)
    if worktrees.is_a_source(db, path):
        return _Claims("another worktree was made from it", None)
    if (task := tasks.of_worktree(db, path)) is None or not tasks.result_of(db, task.run):
        return _Claims(None, None)
    awaits = {"candidate": "a decision", "accepted": "`task apply`"}.get(tasks.status(db, task))
    patch = tasks.patch_of(db, task.run)
    is_open = awaits and (patch or awaits == "a decision")
    return _Claims(f"{task.identifier} waits for {awaits}" if is_open else None, patch)


def _why_spent(record: Worktree, sealed: bytes | None) -> str | None:
    """Why nothing would be lost with it. Its age is never a reason."""
    if not os.path.isdir(record.path):
        return "it has already gone"
    if record.base is None:
        return "it was never set up"
    patch, _ = (tree := git.Tree(record, os.environ)).patch()
    if tree.has_stray_commits():
        return None
    if not patch or patch == sealed:
        return "its changes are sealed in a result" if patch else "it has no changes"
    return "its changes are merged" if tree.is_merged() else None


async def sweep(request: Sweep, desk: Desk, caller: Caller) -> list[Sweeping]:
    standing = await desk.world.store.read(worktrees.standing)
    return [await sweep_one(desk.world.store, each, dry_run=request.dry_run) for each in standing]


async def sweep_one(store: Store, record: Worktree, *, dry_run: bool = False) -> Sweeping:
    kept, sealed = await store.read(_claims, record.path)
    try:
        spent = None if kept else await in_thread(_why_spent, record, sealed)
    except CuelightError as error:
        spent, kept = None, f"it cannot be read: {error}"
    if spent and not dry_run:
        await store.write(worktrees.save, replace(record, removed=True))
        if os.path.isdir(record.path):  # Otherwise its branch may be all that is left of it.
            await in_thread(git.Tree(record, os.environ).remove)
    reason = spent or kept or "it has changes that are neither merged nor sealed"
    return Sweeping(worktree=record.path, removed=bool(spent), reason=reason)
