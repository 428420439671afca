"""The pages. Each makes some requests, and gives their replies to a template."""

import os
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from importlib.resources import files
from typing import Any, get_args
from urllib.parse import quote
from zoneinfo import available_timezones

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request as Http
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from cuelight.drivers.threads import in_thread
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import RunStatus, RunSummary
from cuelight.protocol.requests import Count, deadline
from cuelight.protocol.requests.pages import (
    Choices,
    LastEnded,
    LatestEvents,
    ListChoices,
    ShowPrinted,
)
from cuelight.protocol.requests.questions import ListQuestions
from cuelight.protocol.requests.routines import ListRoutines, RoutineHistory, ShowRoutine
from cuelight.protocol.requests.runs import ListRuns, ShowRun
from cuelight.protocol.requests.sessions import (
    CaptureSession,
    ListMessages,
    ListSessions,
    ShowSession,
    WaitMessage,
)
from cuelight.protocol.requests.supervisor import Explain, Inbox, Ps
from cuelight.protocol.requests.tasks import DocumentHistory, ListTasks, ShowPatch, ShowTask
from cuelight.protocol.tasks import TaskStatus
from cuelight.web.door import STATUSES, Door, refusal
from cuelight.web.markup import TEMPLATES
from cuelight.web.paging import Page

Context = dict[str, Any]
View = Callable[[Door, Http], Awaitable[Context]]

_MEDIA_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}

ROUTES: list[Route] = []


def _page(path: str) -> Callable[[View], View]:
    """Its template has the name of its function."""

    def register(view: View) -> View:
        async def respond(http: Http) -> Response:
            door = Door.of(http)
            # The cursor is read first, so that no change after it can go unnoticed.
            latest = await door.call(LatestEvents(limit=1))
            try:
                context = await view(door, http)
            except msgspec.ValidationError as error:
                raise CuelightError("usage", f"this address is wrong: {error}") from None
            cursor = latest[0].id if latest else 0
            return await _render(view.__name__, http, cursor=cursor, **context)

        ROUTES.append(Route(path, respond))
        return view

    return register


async def _render(name: str, http: Http, status: int = 200, /, **context: Any) -> Response:
    """On a thread, since the loop is the supervisor's, and a page can be long."""
    services = Door.of(http).services
    shared = {"url": http.url, "query": http.query_params, "paused": services.pause.is_on}
    template = TEMPLATES.get_template(f"{name}.html")
    html = await in_thread(template.render, shared | context, now=services.clock.now())
    return HTMLResponse(html.encode(errors="replace"), status)


async def refuse(http: Http, error: Exception, *, as_page: bool) -> Response:
    status, headers = None, None
    if isinstance(error, HTTPException):
        status, headers = error.status_code, error.headers
        error = CuelightError("not_found" if status == 404 else "bad_request", error.detail.lower())
    assert isinstance(error, CuelightError)
    if not as_page or http.scope["path"].startswith(("/api/", "/hooks/")):
        response = refusal(error, status)
    else:
        status = status or STATUSES.get(error.code, 500)
        response = await _render("refusal", http, status, error=error)
    response.headers.update(headers or {})
    return response


def _wanted(http: Http, name: str, kind: Any = str) -> Any:
    return msgspec.convert(http.query_params.get(name) or None, kind | None, strict=False)


async def _texts(door: Door, listed: Iterable[RunSummary]) -> dict[str, str]:
    """What was asked of those that are tasks."""
    names = {run.task for run in listed if run.task}
    return {name: (await door.call(ShowTask(name))).text for name in names}


@_page("/")
async def home(door: Door, http: Http) -> Context:
    overview = await door.call(Ps())
    questions = await door.call(ListQuestions())
    asking = {run for question in questions for run in question.runs}
    needs = [
        need
        for need in overview.needs
        if need.kind != "question" and need.id not in asking and " it asks q-" not in need.reason
    ]
    said = {f"the {need.kind} {need.id} {need.reason.removeprefix('it ')}" for need in needs}
    alerts = [a for a in await door.call(Inbox(alerts_only=True)) if a.reason not in said]
    under_way = [run for run in overview.runs if run.status in ("queued", "running")]
    running = Page.of(http, under_way, "running")
    finished = await door.call(LastEnded())
    return {
        "questions": questions,
        "needs": Page.of(http, needs, "needs"),
        "alerts": alerts[::-1],
        "running": running,
        "sessions": overview.sessions,
        "finished": finished,
        "texts": await _texts(door, [*running.items, *finished]),
        "waiting": len(questions) + len(needs) + len(alerts),
    }


@_page("/runs")
async def runs(door: Door, http: Http) -> Context:
    page, status = Page(http), _wanted(http, "status", RunStatus)
    request = ListRuns(status, page.limit, _wanted(http, "parent"), page.offset)
    texts = await _texts(door, page.holding(await door.call(request)).items)
    return {"runs": page, "texts": texts, "statuses": get_args(RunStatus)}


@_page("/runs/{id}")
async def run(door: Door, http: Http) -> Context:
    shown, log = await door.call(ShowRun(http.path_params["id"])), Page(http, "log")
    opened = _wanted(http, "printed", Count)
    return {
        "run": shown,
        "why": await door.call(Explain(shown.id)),
        "questions": await door.call(ListQuestions(shown.id)),
        "stages": Page.of(http, shown.stages, "stages"),
        "events": log.holding(await door.call(LatestEvents(shown.id, log.limit, log.offset))),
        "printed": opened and await door.call(ShowPrinted(shown.id, opened)),
        "has_children": bool(await door.call(ListRuns(limit=1, parent=shown.id))),
        "panes": {s.name for s in await door.call(ListSessions()) if s.run_id == shown.id},
    }


@_page("/sessions")
async def sessions(door: Door, http: Http) -> Context:
    page = Page(http)
    request = ListSessions("all" in http.query_params, page.limit, page.offset)
    return {"sessions": page.holding(await door.call(request))}


@_page("/sessions/{name}")
async def session(door: Door, http: Http) -> Context:
    shown, frame = await door.call(ShowSession(http.path_params["name"])), None
    with suppress(CuelightError):
        frame = await door.call(CaptureSession(shown.name))
    outbox = await door.call(ListMessages(shown.name))
    return {"session": shown, "frame": frame, "messages": Page.of(http, outbox[::-1])}


async def _message(http: Http) -> Response:
    """A message is shown in its session's outbox."""
    message = await Door.of(http).call(WaitMessage(http.path_params["id"], deadline(0)))
    return RedirectResponse(f"/sessions/{quote(message.session)}#{message.id}", 303)


@_page("/questions")
async def questions(door: Door, http: Http) -> Context:
    return {"questions": Page.of(http, await door.call(ListQuestions()))}


async def _choices(door: Door, http: Http) -> Choices:
    """A project that has gone must not keep a page from opening."""
    with suppress(CuelightError):
        return await door.call(ListChoices(door.origin(_wanted(http, "project"))))
    return await door.call(ListChoices(door.origin("/")))


@_page("/tasks")
async def tasks(door: Door, http: Http) -> Context:
    page, status = Page(http), _wanted(http, "status", TaskStatus)
    texts = {name: _wanted(http, name) for name in ("project", "assignee", "search")}
    request = ListTasks(limit=page.limit, offset=page.offset, status=status, **texts)
    return {
        "tasks": page.holding(await door.call(request)),
        "statuses": get_args(TaskStatus),
        "choices": await _choices(door, http),
        "is_filtered": bool(status or any(texts.values())),
    }


@_page("/tasks/{name}")
async def task(door: Door, http: Http) -> Context:
    origin = door.origin(is_needed=False)
    shown = await door.call(ShowTask(http.path_params["name"], origin))
    wanted = _wanted(http, "revision", int) or shown.revision
    result = next((each for each in shown.results if each.revision == wanted), None)
    asked = (DocumentHistory(task=shown.id, name=k, limit=1) for k in shown.documents)
    patch, unreadable = b"", None
    has_worktree = bool(shown.worktree and os.path.isdir(shown.worktree))
    is_live = has_worktree and not result and shown.status in ("failed", "cancelled")
    try:
        which: Context = {"live": True} if is_live else {"revision": wanted}
        preview = ShowPatch(shown.id, origin=origin, preview=True, **which)
        patch = await door.call(preview) if result or is_live else b""
    except CuelightError as error:
        unreadable = error.message
    return {
        "task": shown,
        "result": result,
        "patch": patch,
        "unreadable": unreadable,
        "has_worktree": has_worktree,
        "is_live": is_live,
        "questions": await door.call(ListQuestions(shown.run)),
        "documents": [(await door.call(request))[0] for request in asked],
        "comments": Page.of(http, list(enumerate(shown.comments, 1))[::-1], "comments"),
        "read_in_full": _wanted(http, "comment", int),
    }


@_page("/tasks/{task}/documents/{name}")
async def document(door: Door, http: Http) -> Context:
    page, revisions = Page(http), partial(DocumentHistory, **http.path_params)
    (latest,) = await door.call(revisions(limit=1))
    wanted = _wanted(http, "revision", int) or latest.revision
    if not 0 < wanted <= latest.revision:
        raise CuelightError("not_found", f"this document has only {latest.revision} revisions")
    shown, *earlier = await door.call(revisions(limit=2, offset=latest.revision - wanted))
    return {
        "shown": shown,
        "latest": latest,
        "earlier": earlier[0].body if earlier else "",
        "history": page.holding(await door.call(revisions(limit=page.limit, offset=page.offset))),
    }


@_page("/routines")
async def routines(door: Door, http: Http) -> Context:
    page = Page(http)
    return {
        "routines": page.holding(await door.call(ListRoutines(page.limit, page.offset))),
        "choices": "new" in http.query_params and await _choices(door, http),
        "zones": _zones,
    }


@_page("/routines/{name}")
async def routine(door: Door, http: Http) -> Context:
    shown, page = await door.call(ShowRoutine(http.path_params["name"])), Page(http)
    history = await door.call(RoutineHistory(shown.id, page.limit, page.offset))
    zone = (await _choices(door, http)).zone
    return {"routine": shown, "firings": page.holding(history), "zone": zone, "zones": _zones}


@cache
def _zones() -> list[str]:
    return sorted(available_timezones())


async def _static(http: Http) -> Response:
    name, folder = http.path_params["name"], files(__package__).joinpath("static")
    if name not in (each.name for each in folder.iterdir()):
        raise HTTPException(404)
    return Response((folder / name).read_bytes(), media_type=_MEDIA_TYPES[name.rpartition(".")[2]])


ROUTES += [Route("/static/{name}", _static), Route("/messages/{id}", _message)]
