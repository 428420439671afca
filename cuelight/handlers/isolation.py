"""Gives a run a worktree of its own, and sweeps away those that are no longer needed."""

import os
from collections.abc import Mapping
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import asdict, replace

from cuelight.actors.control import Caller
from cuelight.drivers import worktrees as git
from cuelight.drivers.threads import in_thread
from cuelight.handlers.desk import Desk
from cuelight.protocol.definitions import Checkout, Group, Stage
from cuelight.protocol.delegation import Sweep
from cuelight.protocol.errors import CuelightError, Fault
from cuelight.protocol.stored import StoredRun, Worktree
from cuelight.protocol.tasks import Sweeping
from cuelight.store import tasks, worktrees

_MOST_NAMED = 5


def with_stages(run: StoredRun, stages: tuple[Stage | Group, ...]) -> StoredRun:
    """The run with other stages. A child that calls its pipeline gets that as it was."""
    snapshot = run.snapshot
    entry = snapshot.entry if snapshot.entry.endswith("+") else f"{snapshot.entry}+"
    pipelines = snapshot.pipelines | {entry: replace(run.definition, stages=stages)}
    return replace(run, snapshot=replace(snapshot, entry=entry, pipelines=pipelines))


def in_a_worktree(run: StoredRun, env: Mapping[str, str]) -> StoredRun:
    """The run, in the place within its worktree that answers to its own folder."""
    cwd, root = os.path.realpath(run.cwd), run.snapshot.project_root
    source = git.top_of(cwd, env) or (root if f"{cwd}/".startswith(f"{root}/") else cwd)
    path = os.path.join(source, git.FOLDER, run.id)
    checkout = Checkout(path=path, source=source, **asdict(run.definition.isolation))
    run = with_stages(run, (Stage(name="worktree", work=checkout), *run.definition.stages))
    dirty = git.uncommitted(source, env) if git.has_commit(source, env) else []
    if unseen := [
        name for name in dirty if name not in checkout.copy and not name.startswith(".cuelight/")
    ]:
        named = ", ".join(unseen[:_MOST_NAMED]) + ", …" * (len(unseen) > _MOST_NAMED)
        warning = Fault(
            source, None, f"its uncommitted changes will not be in the worktree: {named}"
        )
        run = replace(
            run, snapshot=replace(run.snapshot, warnings=(*run.snapshot.warnings, warning))
        )
    return replace(run, cwd=os.path.normpath(os.path.join(path, os.path.relpath(cwd, source))))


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
    if (task := tasks.of_worktree(db, path)) is None or not tasks.result_of(db, task.run):
        return _Claims(None, None)
    is_open = tasks.status(db, task) == "candidate"
    return _Claims(
        f"{task.identifier} waits for a decision" if is_open else None, tasks.patch_of(db, task.run)
    )


def _why_spent(record: Worktree, sealed: bytes | None) -> str | None:
    """Why nothing would be lost with it. Its age is never a reason."""
    if not os.path.isdir(record.path):
        return "it has already gone"
    if record.base is None:
        return "it was never set up"
    patch, _ = (tree := git.Tree(record, os.environ)).patch()
    if not patch or patch == sealed:
        return "its changes are sealed in a result" if patch else "it has no changes"
    return "its changes are merged" if tree.is_merged() else None


async def sweep(request: Sweep, desk: Desk, caller: Caller) -> list[Sweeping]:
    store, found = desk.world.store, []
    for record in await store.read(worktrees.standing):
        kept, sealed = await store.read(_claims, record.path)
        try:
            spent = None if kept else await in_thread(_why_spent, record, sealed)
        except CuelightError as error:
            spent, kept = None, f"it cannot be read: {error}"
        if spent and not request.dry_run:
            await store.write(worktrees.save, replace(record, removed=True))
            if os.path.isdir(record.path):  # Otherwise its branch may be all that is left of it.
                await in_thread(git.Tree(record, os.environ).remove)
        reason = spent or kept or "it has changes that are neither merged nor sealed"
        found.append(Sweeping(worktree=record.path, removed=bool(spent), reason=reason))
    return found
