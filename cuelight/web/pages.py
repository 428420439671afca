"""The pages. Each makes some requests, and gives their replies to a template."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Self, get_args
from urllib.parse import quote
from zoneinfo import available_timezones

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request as Http
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from cuelight.drivers.threads import in_thread
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.questions import Question
from cuelight.protocol.records import InboxItem, Landing, Need, RunStatus, RunSummary, Session
from cuelight.protocol.recovery import RecoveryStep
from cuelight.protocol.requests import Count, deadline, pages
from cuelight.protocol.requests.questions import ListQuestions
from cuelight.protocol.requests.recovery import PlanRecovery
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
from cuelight.protocol.requests.tasks import DocumentHistory, ListTasks, ShowTask
from cuelight.protocol.requests.web import listener_url
from cuelight.protocol.routines import Firing, Routine
from cuelight.protocol.tasks import TaskStatus
from cuelight.web import dialogs, review
from cuelight.web.api import send_file
from cuelight.web.context import STATUSES, WebContext, error_response
from cuelight.web.templating import TEMPLATES

Context = dict[str, Any]
View = Callable[[WebContext, Http], Awaitable[Context]]

_MEDIA_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_PAGE_SIZE = 50
_PageNumber = Annotated[int, msgspec.Meta(ge=1, le=10**9)]

ROUTES: list[Route] = []


class Page:
    """One page of a long list, and the addresses of its neighbours."""

    limit = _PAGE_SIZE + 1
    """How many items to fetch: one more than is shown, to learn whether there is a next page."""

    def __init__(self, http: Http, parameter: str = "page") -> None:
        self._url = http.url
        self._parameter = parameter
        asked = http.query_params.get(parameter, 1)
        self.number: int = msgspec.convert(asked, _PageNumber, strict=False)
        self.offset = (self.number - 1) * _PAGE_SIZE
        self.items: Sequence[Any] = ()
        self.has_more = False

    @classmethod
    def of(cls, http: Http, whole: Sequence[Any], parameter: str = "page") -> Self:
        page = cls(http, parameter)
        return page.holding(whole[page.offset : page.offset + page.limit])

    def holding(self, items: Sequence[Any]) -> Self:
        self.items, self.has_more = items[:_PAGE_SIZE], len(items) > _PAGE_SIZE
        return self

    @property
    def way_back(self) -> str | None:
        """The address of the first page, if this one is past the last."""
        if self.number == 1 or self.items:
            return None
        first = self._url.remove_query_params(self._parameter)
        return f"{quote(first.path)}?{first.query}".rstrip("?")

    def link(self, step: int) -> str:
        return "?" + self._url.include_query_params(**{self._parameter: self.number + step}).query


def _page(path: str) -> Callable[[View], View]:
    """Register a view at a path. Its template has the name of its function."""

    def register(view: View) -> View:
        async def respond(http: Http) -> Response:
            web = WebContext.of(http)
            # The cursor is read first, so that no change after it can go unnoticed.
            latest = await web.call(pages.LatestEvents(limit=1))
            try:
                context = await view(web, http)
            except msgspec.ValidationError as error:
                raise CuelightError("usage", f"this address is wrong: {error}") from None
            for shown in context.values():
                if isinstance(shown, Page) and shown.way_back:
                    return RedirectResponse(shown.way_back, 303)
            names = tuple({name for name in _work_in(context.values()) if name})
            context["task_of"] = await web.call(pages.LabelTasks(names)) if names else {}
            cursor = latest[0].id if latest else 0
            return await _render(view.__name__, http, cursor=cursor, **context)

        ROUTES.append(Route(path, respond))
        return view

    return register


def _work_in(shown: Iterable[object]) -> Iterator[str | None]:
    """Yield the runs and tasks that a page mentions, so that it can name each one's task."""
    for each in shown:
        match each:
            case Page(items=items) | (list() | tuple() as items):
                yield from _work_in(items)
            case RunSummary(id=run):
                yield run
            case Question(runs=runs):
                yield from runs
            case Session(run_id=name) | InboxItem(run_id=name) | RecoveryStep(run=name):
                yield name
            case Landing(task=name) | Firing(task=name) | Routine(last_firing=Firing(task=name)):
                yield name


async def _render(name: str, http: Http, status: int = 200, /, **context: Any) -> Response:
    """Render a template on a thread, so that a long page does not hold up the supervisor's loop."""
    services = WebContext.of(http).services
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
        response = error_response(error, status)
    else:
        status = status or STATUSES.get(error.code, 500)
        response = await _render("refusal", http, status, error=error)
    response.headers.update(headers or {})
    return response


def _query(http: Http, name: str, kind: Any = str) -> Any:
    return msgspec.convert(http.query_params.get(name) or None, kind | None, strict=False)


async def _is_a_question(web: WebContext, need: Need) -> bool:
    """Return whether a need is a question, or a run that waits for one. Those have forms."""
    if need.kind == "run":
        return bool(await web.call(ListQuestions(need.id)))
    return need.kind == "question"


@_page("/")
async def home(web: WebContext, http: Http) -> Context:
    overview = await web.call(Ps())
    questions = await web.call(ListQuestions())
    needs = [need for need in overview.needs if not await _is_a_question(web, need)]
    screens = await dialogs.among(web, overview.sessions)
    on_screen = {name for each, _ in screens for name in (each.name, each.run_id)}
    needs = [need for need in needs if need.id not in on_screen]
    alerts = await web.call(Inbox(alerts_only=True, without_needs=True))
    under_way = [run for run in overview.runs if run.status in ("queued", "running")]
    running = Page.of(http, under_way, "running")
    finished = await web.call(pages.LastEnded())
    exited = {session.name for session in overview.sessions if session.state == "exited"}
    may_have_losses = exited or any(run.status == "blocked" for run in overview.runs)
    return {
        "lost": (await web.call(PlanRecovery())).steps if may_have_losses else (),
        "exited": exited,
        "questions": questions,
        "dialogs": screens,
        "needs": Page.of(http, needs, "needs"),
        "alerts": Page.of(http, alerts[::-1], "alerts"),
        "running": running,
        "sessions": overview.sessions,
        "landings": Page.of(http, overview.landings, "landings"),
        "finished": finished,
        "waiting": len(questions) + len(screens) + len(needs) + len(alerts),
    }


@_page("/runs")
async def runs(web: WebContext, http: Http) -> Context:
    page, status = Page(http), _query(http, "status", RunStatus)
    request = ListRuns(status, page.limit, _query(http, "parent"), page.offset)
    page.holding(await web.call(request))
    asked = {run: q.prompt for q in await web.call(ListQuestions()) for run in q.runs}
    return {"runs": page, "asked": asked, "statuses": get_args(RunStatus)}


@_page("/runs/{id}")
async def run(web: WebContext, http: Http) -> Context:
    shown, log = await web.call(ShowRun(http.path_params["id"])), Page(http, "log")
    opened, attempt = _query(http, "printed", Count), _query(http, "attempt", Count)
    return {
        "run": shown,
        "why": await web.call(Explain(shown.id)),
        "questions": await web.call(ListQuestions(shown.id)),
        "dialogs": await dialogs.of_run(web, shown.id, shown.status),
        "stages": Page.of(http, shown.stages, "stages"),
        "events": log.holding(await web.call(pages.LatestEvents(shown.id, log.limit, log.offset))),
        "printed": opened and await web.call(pages.ShowStageOutput(shown.id, opened, attempt)),
        "attempt": attempt,
        "retries": await web.call(ListRuns(retry_of=shown.id)),
        "has_children": bool(await web.call(ListRuns(limit=1, parent=shown.id))),
        "panes": {s.name for s in await web.call(ListSessions()) if s.run_id == shown.id},
    }


async def _printed(http: Http) -> Response:
    """Send all that an attempt of a stage wrote on one stream."""
    run_id, stream = http.path_params["id"], http.path_params["stream"]
    try:
        number, attempt = (
            msgspec.convert(http.path_params[k], Count) for k in ("number", "attempt")
        )
    except msgspec.ValidationError:
        raise HTTPException(404) from None
    printed = await WebContext.of(http).call(pages.ShowStageOutput(run_id, number, attempt))
    with suppress(KeyError, FileNotFoundError):
        return send_file(Path(printed.files[stream]).open("rb"))
    raise CuelightError(
        "not_found", f"the stage wrote nothing to {stream}, or its output is no longer kept"
    )


@_page("/sessions")
async def sessions(web: WebContext, http: Http) -> Context:
    page = Page(http)
    request = ListSessions("all" in http.query_params, page.limit, page.offset)
    return {"sessions": page.holding(await web.call(request))}


@_page("/sessions/{name}")
async def session(web: WebContext, http: Http) -> Context:
    shown, frame = await web.call(ShowSession(http.path_params["name"])), None
    with suppress(CuelightError):
        frame = await web.call(CaptureSession(shown.name))
    outbox = await web.call(ListMessages(shown.name))
    asked = [each for each in await web.call(ListQuestions()) if each.session == shown.name]
    messages = Page.of(http, outbox[::-1])
    return {"session": shown, "frame": frame, "questions": asked, "messages": messages}


async def _message(http: Http) -> Response:
    """Redirect to a message in its session's outbox."""
    web = WebContext.of(http)
    message = await web.call(WaitMessage(http.path_params["id"], deadline(0)))
    later = sum(
        m.queued_at > message.queued_at for m in await web.call(ListMessages(message.session))
    )
    page = f"?page={later // _PAGE_SIZE + 1}" if later >= _PAGE_SIZE else ""
    return RedirectResponse(f"/sessions/{quote(message.session)}{page}#{message.id}", 303)


@_page("/questions")
async def questions(web: WebContext, http: Http) -> Context:
    return {"questions": Page.of(http, await web.call(ListQuestions()))}


@_page("/questions/{id}")
async def question(web: WebContext, http: Http) -> Context:
    pending = {each.id: each for each in await web.call(ListQuestions())}
    return {"question": pending.pop(http.path_params["id"], None), "others": len(pending)}


async def _choices(web: WebContext, http: Http) -> pages.Choices:
    """Return the choices for the page's project, or for none if that folder has gone."""
    with suppress(CuelightError):
        return await web.call(pages.ListChoices(web.origin(_query(http, "project"))))
    return await web.call(pages.ListChoices(web.origin("/")))


@_page("/tasks")
async def tasks(web: WebContext, http: Http) -> Context:
    page, status = Page(http), _query(http, "status", TaskStatus)
    texts = {name: _query(http, name) for name in ("project", "assignee", "search")}
    request = ListTasks(limit=page.limit, offset=page.offset, status=status, **texts)
    return {
        "tasks": page.holding(await web.call(request)),
        "statuses": get_args(TaskStatus),
        "choices": await _choices(web, http),
        "is_filtered": bool(status or any(texts.values())),
    }


@_page("/tasks/{name}")
async def task(web: WebContext, http: Http) -> Context:
    origin = web.origin(must_exist=False)
    shown = await web.call(ShowTask(http.path_params["name"], origin))
    asked = (DocumentHistory(task=shown.id, name=k, limit=1) for k in shown.documents)
    return await review.of_task(web, http, shown) | {
        "task": shown,
        "questions": await web.call(ListQuestions(shown.run)),
        "dialogs": await dialogs.of_run(web, shown.run, shown.status),
        "documents": [(await web.call(request))[0] for request in asked],
        "comments": Page.of(http, list(enumerate(shown.comments, 1))[::-1], "comments"),
        "read_in_full": _query(http, "comment", int),
    }


@_page("/tasks/{name}/lines")
async def lines(web: WebContext, http: Http) -> Context:
    return await review.of_file(web, http)


@_page("/compare")
async def compare(web: WebContext, http: Http) -> Context:
    return await review.of_comparison(web, http)


@_page("/tasks/{task}/documents/{name}")
async def document(web: WebContext, http: Http) -> Context:
    page, revisions = Page(http), partial(DocumentHistory, **http.path_params)
    (latest,) = await web.call(revisions(limit=1))
    wanted = _query(http, "revision", int) or latest.revision
    if not 0 < wanted <= latest.revision:
        raise CuelightError("not_found", f"this document has only {latest.revision} revisions")
    shown, *earlier = await web.call(revisions(limit=2, offset=latest.revision - wanted))
    return {
        "shown": shown,
        "latest": latest,
        "earlier": earlier[0].body if earlier else "",
        "history": page.holding(await web.call(revisions(limit=page.limit, offset=page.offset))),
    }


@_page("/routines")
async def routines(web: WebContext, http: Http) -> Context:
    page = Page(http)
    return {
        "routines": page.holding(await web.call(ListRoutines(page.limit, page.offset))),
        "choices": "new" in http.query_params and await _choices(web, http),
        "zones": _zones,
    }


@_page("/routines/{name}")
async def routine(web: WebContext, http: Http) -> Context:
    shown, page = await web.call(ShowRoutine(http.path_params["name"])), Page(http)
    history = await web.call(RoutineHistory(shown.id, page.limit, page.offset))
    zone = (await _choices(web, http)).zone
    hooks = web.settings.hooks
    return {
        "routine": shown,
        "firings": page.holding(history),
        "zone": zone,
        "zones": _zones,
        "hooks_url": listener_url(*hooks) if hooks else web.settings.url or str(http.base_url),
    }


@cache
def _zones() -> list[str]:
    return sorted(available_timezones())


async def _static(http: Http) -> Response:
    name, folder = http.path_params["name"], files(__package__).joinpath("static")
    if name not in (each.name for each in folder.iterdir()):
        raise HTTPException(404)
    return Response((folder / name).read_bytes(), media_type=_MEDIA_TYPES[name.rpartition(".")[2]])


ROUTES += [Route("/static/{name}", _static), Route("/messages/{id}", _message)]
ROUTES.append(Route("/runs/{id}/printed/{number:int}/{attempt:int}/{stream}", _printed))
