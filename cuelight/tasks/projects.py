"""Gives each project an id, and updates its tasks and worktrees when it has moved."""

import os
from collections.abc import Mapping
from contextlib import suppress

from cuelight.drivers.threads import in_thread
from cuelight.formats.worktrees import in_the_project
from cuelight.services import Services
from cuelight.tasks.rules import moved
from cuelight.tasks.store import projects, worktrees
from cuelight.tasks.store.projects import StoredProject
from cuelight.tasks.worktrees import identity, making
from cuelight.tasks.worktrees.opened import OpenWorktree


async def register(services: Services, folder: str, env: Mapping[str, str]) -> str:
    """Return the id of the project whose top is `folder`. A new project is given an id."""
    store, folder = services.store, in_the_project(folder)
    await follow_move(services, folder, env)
    async with services.lock(f"project {folder}"):
        if os.path.exists(f"{folder}/.git"):
            known = await store.read(projects.find, identity.read_id(folder))
            if known and known.path == folder:
                return known.id
            with suppress(OSError):
                # If the id is known at another path, this folder is a copy and needs its own.
                project_id = (not known and identity.read_id(folder)) or identity.write_id(folder)
                await store.write(projects.save, StoredProject(project_id, folder))
                return project_id
        known = await store.read(projects.plain_folder_at, folder)
        landmarks = await in_thread(identity.landmarks, folder)
        project = StoredProject(known.id if known else identity.new_id(), folder, landmarks)
        if project != known:
            await store.write(projects.save, project)
        return project.id


async def follow_move(services: Services, cwd: str, env: Mapping[str, str]) -> None:
    """If the project around `cwd` has moved there, point its tasks and worktrees at it."""
    cwd = in_the_project(os.path.realpath(cwd))
    if (move := await _find_move(services, cwd)) is None:
        return
    project_id, old, new = move
    # Repair git's links first: once the move is recorded, a crash would leave them broken for good.
    for record in await services.store.read(worktrees.existing):
        is_ours = record.project_id in (None, project_id)
        if is_ours and f"{in_the_project(record.source)}/".startswith(f"{old}/"):
            places = ("path", "source", "git_dir")
            now = {name: moved(getattr(record, name), old, new) for name in places}
            await in_thread(making.repair, OpenWorktree(record, env, services.home).but(**now), new)
    await services.store.write(projects.move, project_id, old, new)


async def _find_move(services: Services, cwd: str) -> tuple[str | None, str, str] | None:
    """Return the id, the old path and the new path of the project at `cwd`, if it has moved."""
    store = services.store
    if top := identity.checkout_around(cwd):
        known = await store.read(projects.find, identity.read_id(top))
        if known and known.path != top and identity.read_id(known.path) != known.id:
            return known.id, known.path, top
        for name in identity.worktrees_within(top) if not known else ():
            old = await store.read(projects.source_without_id, name)
            if old and name not in identity.worktrees_within(old):
                return None, old, top
    plain = await store.read(projects.plain_folders)
    if plain and (found := await in_thread(identity.moved_folder, cwd, plain)):
        return found[0].id, found[0].path, found[1]
    return None
