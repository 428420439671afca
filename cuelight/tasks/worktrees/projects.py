"""Recognises a project after a move, and points its tasks and worktrees at the new place.

A repository is known by an id that is kept in it, and a plain folder by its files.
"""

import os
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cuelight.drivers.threads import in_thread
from cuelight.formats.worktrees import IN_THE_PROJECT, in_the_project
from cuelight.language.text import path_text
from cuelight.services import Services
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.rules import moved
from cuelight.tasks.store import projects, worktrees
from cuelight.tasks.store.projects import StoredProject
from cuelight.tasks.worktrees import making

_MAX_LANDMARKS = 50


async def register(services: Services, folder: str, env: Mapping[str, str]) -> str:
    """Return the id of the project whose top is `folder`. A new project is given an id."""
    store, folder = services.store, in_the_project(folder)
    await follow_move(services, folder, env)
    async with services.lock(f"project {folder}"):
        if os.path.exists(f"{folder}/.git"):
            known = await store.read(projects.find, _read_id(folder))
            if known and known.path == folder:
                return known.id
            with suppress(OSError):
                # If the id is known at another path, this folder is a copy and needs its own.
                if known or not (project_id := _read_id(folder)):
                    _id_file(folder).write_text(project_id := secrets.token_hex(8))
                await store.write(projects.save, StoredProject(project_id, folder))
                return project_id
        plain = await store.read(projects.plain_folders)
        known = next((each for each in plain if each.path == folder), None)
        landmarks = await in_thread(_landmarks, folder)
        project = StoredProject(known.id if known else secrets.token_hex(8), folder, landmarks)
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
    if top := checkout_around(cwd):
        known = await store.read(projects.find, _read_id(top))
        if known and known.path != top and _read_id(known.path) != known.id:
            return known.id, known.path, top
        for name in _worktrees_within(top) if not known else ():
            old = await store.read(projects.source_without_id, name)
            if old and name not in _worktrees_within(old):
                return None, old, top
    plain = await store.read(projects.plain_folders)
    if plain and (found := await in_thread(_moved_folder, cwd, plain)):
        return found[0].id, found[0].path, found[1]
    return None


def _id_file(top: str) -> Path:
    git_dir = Path(top, ".git")
    if git_dir.is_file():
        git_dir = Path(top, os.fsdecode(git_dir.read_bytes()).removeprefix("gitdir: ").rstrip("\n"))
    return git_dir / "cuelight-id"


def _read_id(top: str) -> str | None:
    with suppress(OSError):
        return _id_file(top).read_bytes().decode(errors="replace").strip() or None
    return None


def checkout_around(cwd: str) -> str | None:
    places = (Path(cwd), *Path(cwd).parents)
    return next((str(place) for place in places if os.path.exists(place / ".git")), None)


def _landmarks(folder: str) -> tuple[str, ...]:
    """Return a folder's first entries with their times. A move keeps those, and a copy does not."""
    found = []
    with suppress(OSError):
        for entry in sorted(os.scandir(folder), key=lambda each: each.name)[:_MAX_LANDMARKS]:
            found.append(f"{entry.stat(follow_symlinks=False).st_mtime_ns} {path_text(entry.name)}")
    return tuple(found) or ("empty",)


def _moved_folder(cwd: str, known: Sequence[StoredProject]) -> tuple[StoredProject, str] | None:
    """Return the plain folder that has left its known path and is now at or above `cwd`."""
    missing = [each for each in known if not os.path.isdir(each.path)]
    for place in map(str, (Path(cwd), *Path(cwd).parents) if missing else ()):
        seen = set(_landmarks(place)) - {"empty"}
        for project in missing:
            if 2 * len(seen.intersection(project.landmarks)) >= len(project.landmarks):
                return project, place
    return None


def _worktrees_within(top: str) -> list[str]:
    """Return the names of the worktrees that format 1 made inside a project."""
    return sorted(path.name for path in Path(top, IN_THE_PROJECT).glob("r-*"))
