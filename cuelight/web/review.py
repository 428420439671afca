"""What the pages for reviewing show: one revision's changes, its rounds, and more of a file."""

import os
import posixpath
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple
from urllib.parse import urlencode

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request as Http

from cuelight.protocol.changed_files import ChangedFile, Changes
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import StageRecord
from cuelight.protocol.requests import Count, PageSize
from cuelight.protocol.requests.review import CompareTasks, ShowChanges
from cuelight.protocol.requests.runs import ShowRun
from cuelight.protocol.tasks import Task
from cuelight.web.context import WebContext
from cuelight.wording import review as wording

FILES_ON_A_PAGE = 100
_LINES_AT_FIRST = 150
"""So many lines come with the page. Other files are fetched as the reader nears them."""
_LINES_AT_ONCE = 1000
_MAX_UNFOLDED_LINES = 500
_LOCK_FILES = ("package-lock.json", "pnpm-lock.yaml", "go.sum")


class _Query(Struct):
    revision: PageSize | None = None
    since: PageSize | None = None
    live: bool = False
    path: str = ""
    offset: Count = 0
    files: Annotated[int, Meta(ge=1, le=10**6)] = 1


class Patch(NamedTuple):
    """Says which of a task's patches is shown."""

    task: str
    revision: int
    since: int | None = None
    live: bool = False

    def lines_link(self, path: str, offset: int = 0) -> str:
        return f"/tasks/{self.task}/lines?{self._query(path=path, offset=offset)}"

    @property
    def link(self) -> str:
        return f"/api/v1/tasks/{self.task}/patch?{self._query()}"

    def _query(self, **more: object) -> str:
        which = {"live": "true"} if self.live else {"revision": self.revision}
        return urlencode({k: v for k, v in (which | {"since": self.since} | more).items() if v})


def _query(http: Http) -> _Query:
    given = {name: value for name, value in http.query_params.items() if value}
    return msgspec.convert(given, _Query, strict=False)


def is_folded(file: ChangedFile) -> bool:
    """Tell whether a file waits for a click: it is large, has been deleted, or is a lock file."""
    is_a_lock = file.path.endswith(".lock") or posixpath.basename(file.path) in _LOCK_FILES
    return file.length > _MAX_UNFOLDED_LINES or file.status == "deleted" or is_a_lock


async def of_task(web: WebContext, http: Http, task: Task) -> dict[str, Any]:
    """Return the revision that a task's page shows. While one is at work, that is the last."""
    query, results = _query(http), {each.revision: each for each in task.results}
    if query.revision and query.revision > task.revision:
        raise CuelightError("not_found", f"{task.identifier} has no revision {query.revision}")
    is_at_work = task.status in ("queued", "running", "blocked")
    revision = query.revision or (max(results) if is_at_work and results else task.revision)
    result, has_worktree = results.get(revision), os.path.isdir(task.worktree or "")
    is_live = has_worktree and not result and revision == task.revision and not is_at_work
    since = query.since if query.since in results and query.since < revision else None
    patch, changes, unreadable = Patch(task.identifier, revision, since, is_live), Changes(), None
    try:
        if (result and task.worktree) or is_live:
            changes = await _changes(web, patch, limit=_LINES_AT_FIRST if query.files == 1 else 0)
    except CuelightError as error:
        unreadable = error.message
    page = min(query.files, max(1, -(-len(changes.files) // FILES_ON_A_PAGE)))
    run = await web.call(ShowRun(result.run if result else task.run))
    return {
        "result": result,
        "patch": patch,
        "changes": changes,
        "first_file": (page - 1) * FILES_ON_A_PAGE,
        "unreadable": unreadable,
        "has_worktree": has_worktree,
        "rounds": _rounds(run.stages),
        "rounds_run": run.id,
        "rounds_revision": result.revision if result else task.revision,
    }


async def _changes(web: WebContext, patch: Patch, **more: Any) -> Changes:
    revision, origin = None if patch.live else patch.revision, web.origin(must_exist=False)
    which: dict[str, Any] = {"revision": revision, "since": patch.since, "live": patch.live}
    return await web.call(ShowChanges(task=patch.task, origin=origin, **which, **more))


def _rounds(stages: Sequence[StageRecord]) -> list[list[StageRecord]]:
    """Split a run's stages into rounds. One begins where a stage runs again, except to recheck."""
    rounds: list[list[StageRecord]] = []
    names: set[str] = set()
    for stage in stages:
        if not rounds or (stage.name in names and not stage.recheck):
            rounds.append([])
            names.clear()
        names.add(stage.name)
        rounds[-1].append(stage)
    return rounds


async def of_file(web: WebContext, http: Http) -> dict[str, Any]:
    query = _query(http)
    patch = Patch(http.path_params["name"], query.revision or 0, query.since, query.live)
    if not (query.revision or query.live):
        raise CuelightError("usage", "this address names no revision")
    found = await _changes(web, patch, path=query.path, offset=query.offset, limit=_LINES_AT_ONCE)
    return {"patch": patch, "file": found.files[0], "offset": query.offset}


async def of_comparison(web: WebContext, http: Http) -> dict[str, Any]:
    names = {"tasks": http.query_params.getlist("task"), "type": "compare_tasks"}
    asked = msgspec.convert(names, CompareTasks)
    tasks = await web.call(CompareTasks(asked.tasks, web.origin(must_exist=False)))
    patches = [Patch(task.identifier, task.revision, live=not task.result) for task in tasks]
    return {"tasks": tasks, "patches": patches, "paths": wording.by_path(tasks)}
