"""Requests that read tasks and their changes."""

import os
import tempfile
from pathlib import Path

from msgspec.structs import replace

from cuelight.agents import TRAITS
from cuelight.drivers import processes
from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git import without_git_dir
from cuelight.drivers.threads import in_thread
from cuelight.engine.handlers.collecting import hand_over, is_owner
from cuelight.engine.store import runs
from cuelight.formats.project import Project
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import tasks as requests
from cuelight.protocol.tasks import Result, Task, WorktreeShell
from cuelight.services import Caller, Services
from cuelight.tasks import access, sweeping
from cuelight.tasks.results import diffs
from cuelight.tasks.stages.checkout import save_with_port
from cuelight.tasks.store import listing, tasks
from cuelight.tasks.worktrees import projects, setup

MAX_PREVIEW_BYTES = 4 * 2**20


async def show(request: requests.ShowTask, services: Services, caller: Caller) -> Task:
    await access.follow_project(services, request.origin)
    run = await services.store.read(lambda db: runs.summary(db, tasks.get(db, request.task).run))
    await hand_over(services, run.id, collects=await is_owner(services, run, caller))
    task = await services.store.read(tasks.show, request.task)
    return await access.with_later_edits(services, task, request.origin)


async def list_tasks(request: requests.ListTasks, services: Services, caller: Caller) -> list[Task]:
    if request.project:
        await projects.follow_move(services, request.project, access.environment_of(request.caller))
    project = request.project and Project(request.project, "", TRAITS).root
    wanted = replace(request, project=project)
    return await services.store.read(
        lambda db: [tasks.show(db, task) for task in listing.newest(db, wanted)]
    )


async def patch(request: requests.ShowPatch, services: Services, caller: Caller) -> bytes:
    file = Path(await write_patch(requests.WritePatch(request), services, caller))
    try:
        with file.open("rb") as content:
            return await in_thread(content.read, MAX_PREVIEW_BYTES if request.preview else -1)
    finally:
        file.unlink()


async def write_patch(request: requests.WritePatch, services: Services, caller: Caller) -> str:
    wanted = request.wanted
    if wanted.live and wanted.revision:
        raise CuelightError("usage", "--live shows the worktree, and --revision a result; give one")
    await access.follow_project(services, wanted.origin)
    task = await services.store.read(tasks.show, wanted.task)
    worktree = await access.worktree_of(services, task, wanted.origin)
    result = None if wanted.live else result_of(task, wanted.revision or task.revision)
    since = result_of(task, wanted.since) if wanted.since else None
    if wanted.live:
        access.require_worktree(task, worktree)
    services.home.scratch.mkdir(mode=0o700, exist_ok=True)
    descriptor, name = tempfile.mkstemp(".patch", dir=services.home.scratch)
    os.close(descriptor)
    try:
        if worktree and (since or result is None or result.files):
            file, binary = Path(name), not wanted.preview
            await cancellably(diffs.write, worktree, result, since, file, binary=binary)
    except BaseException:
        os.unlink(name)
        raise
    return name


def result_of(task: Task, revision: int) -> Result:
    if result := next((each for each in task.results if each.revision == revision), None):
        return result
    hint = f"`cuelight task diff {task.identifier} --live` shows its worktree as it is now."
    message = f"revision {revision} of {task.identifier} has no result"
    raise CuelightError("conflict", message, hint if task.worktree else None)


async def enter(
    request: requests.EnterWorktree, services: Services, caller: Caller
) -> WorktreeShell:
    async with access.locked_task(services, request.task, request.origin) as task:
        worktree = await access.worktree_of(services, task, request.origin)
        worktree = access.require_worktree(task, worktree)
        if worktree.record.port is None:
            record = await services.store.write(save_with_port, worktree.record)
            worktree = worktree.but(port=record.port)
        cwd, theirs = (await services.store.read(runs.summary, task.run)).cwd, worktree.env
        cwd = cwd if os.path.isdir(cwd) else worktree.record.path
        env = await in_thread(setup.environment, worktree, cwd, without_git_dir(theirs))
    env.setdefault(processes.MARK, sweeping.mark_of_exec(worktree))
    changed = {name: env.get(name) for name in {*env, *theirs} if env.get(name) != theirs.get(name)}
    return WorktreeShell(cwd=cwd, variables=changed, lock=str(sweeping.lock_of(worktree)))
