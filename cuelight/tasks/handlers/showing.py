"""Requests that read tasks and their changes."""

import os
import tempfile
from pathlib import Path

from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.agents import TERMS
from cuelight.drivers import processes
from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git import unhooked
from cuelight.drivers.threads import in_thread
from cuelight.formats.project import Project
from cuelight.handlers.desk import Desk
from cuelight.handlers.notices import hand_over, is_owner
from cuelight.protocol import delegation
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import Result, Task, WorktreeShell
from cuelight.store import runs, tasks
from cuelight.tasks.handlers import access
from cuelight.tasks.handlers.projects import follow_move
from cuelight.tasks.results import diffs
from cuelight.tasks.stages.checkout import save_with_port
from cuelight.tasks.worktrees import setup, sweeping

MAX_PREVIEW_BYTES = 4 * 2**20


async def show(request: delegation.ShowTask, desk: Desk, caller: Caller) -> Task:
    world = desk.world
    await access.arrive(world, request.origin)
    run = await world.store.read(lambda db: runs.summary(db, tasks.get(db, request.task).run))
    await hand_over(world, run.id, collects=await is_owner(world, run, caller))
    task = await world.store.read(tasks.show, request.task)
    return await access.with_later_edits(world, task, request.origin)


async def newest(request: delegation.ListTasks, desk: Desk, caller: Caller) -> list[Task]:
    if request.project:
        await follow_move(desk.world, request.project, os.environ)
    project = request.project and Project(request.project, "", TERMS).root
    return await desk.world.store.read(tasks.newest, replace(request, project=project))


async def patch(request: delegation.ShowPatch, desk: Desk, caller: Caller) -> bytes:
    file = Path(await write_patch(delegation.WritePatch(request), desk, caller))
    try:
        with file.open("rb") as content:
            return await in_thread(content.read, MAX_PREVIEW_BYTES if request.preview else -1)
    finally:
        file.unlink()


async def write_patch(request: delegation.WritePatch, desk: Desk, caller: Caller) -> str:
    world, wanted = desk.world, request.wanted
    if wanted.live and wanted.revision:
        raise CuelightError("usage", "--live shows the worktree, and --revision a result; give one")
    await access.arrive(world, wanted.origin)
    task = await world.store.read(tasks.show, wanted.task)
    worktree = await access.worktree_of(world, task, wanted.origin)
    result = None if wanted.live else _result(task, wanted.revision or task.revision)
    since = _result(task, wanted.since) if wanted.since else None
    if wanted.live:
        access.check_standing(task, worktree)
    world.home.scratch.mkdir(mode=0o700, exist_ok=True)
    descriptor, name = tempfile.mkstemp(".patch", dir=world.home.scratch)
    os.close(descriptor)
    try:
        if worktree and (since or result is None or result.files):
            file, binary = Path(name), not wanted.preview
            await cancellably(diffs.write, worktree, result, since, file, binary=binary)
    except BaseException:
        os.unlink(name)
        raise
    return name


def _result(task: Task, revision: int) -> Result:
    if result := next((each for each in task.results if each.revision == revision), None):
        return result
    hint = f"`cuelight task diff {task.identifier} --live` shows its worktree as it is now."
    message = f"revision {revision} of {task.identifier} has no result"
    raise CuelightError("conflict", message, hint if task.worktree else None)


async def enter(request: delegation.EnterWorktree, desk: Desk, caller: Caller) -> WorktreeShell:
    world = desk.world
    async with access.exclusively(world, request.task, request.origin) as task:
        worktree = await access.worktree_of(world, task, request.origin)
        worktree = access.check_standing(task, worktree)
        if worktree.record.port is None:
            worktree = worktree.but(
                port=(await world.store.write(save_with_port, worktree.record)).port
            )
        cwd, theirs = (await world.store.read(runs.summary, task.run)).cwd, worktree.env
        cwd = cwd if os.path.isdir(cwd) else worktree.record.path
        env = await in_thread(setup.environment, worktree, cwd, unhooked(theirs))
    env.setdefault(processes.MARK, sweeping.mark_of_exec(worktree))
    changed = {name: env.get(name) for name in {*env, *theirs} if env.get(name) != theirs.get(name)}
    return WorktreeShell(cwd=cwd, variables=changed, lock=str(sweeping.lock_of(worktree)))
