"""The HTTP API: turns a call into a request, and streams events."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping, Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import asdict
from starlette.requests import Request as Http
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from cuelight.actors.control import Caller
from cuelight.protocol import framing
from cuelight.protocol.browsing import LatestEvents, ShowCounts
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event
from cuelight.protocol.requests import Logs, Request, fresh_key
from cuelight.protocol.scheduling import Webhook
from cuelight.rules import webhooks
from cuelight.web import metrics, openapi
from cuelight.web.door import Door, as_json, body_of
from cuelight.web.endpoints import ENDPOINTS, PREFIX, Endpoint

_HEARTBEAT = 20.0


def routes() -> list[Route]:
    by_path: dict[str, dict[str, Endpoint]] = defaultdict(dict)
    for endpoint in ENDPOINTS:
        by_path[endpoint.path][endpoint.method] = endpoint
    return [
        Route(f"{PREFIX}/events", _events),
        Route(f"{PREFIX}/openapi.json", _openapi),
        Route("/metrics", _metrics),
        *(Route(PREFIX + p, partial(_answer, by), methods=list(by)) for p, by in by_path.items()),
    ]


async def _answer(by_method: Mapping[str, Endpoint], http: Http) -> Response:
    endpoint = by_method["GET" if http.method == "HEAD" else http.method]
    body = await body_of(http, framing.MAX_CALL_BYTES) if endpoint.has_body else b""
    try:
        request = _request(endpoint, http, body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise CuelightError("bad_request", str(error)) from None
    reply = await Door.of(http).call(request)
    return PlainTextResponse(reply) if isinstance(reply, bytes) else as_json(reply, endpoint.status)


def _request(endpoint: Endpoint, http: Http, body: bytes) -> Request[Any]:
    if endpoint.has_body:
        given = msgspec.json.decode(body or b"{}", type=endpoint.arguments)
    else:
        given = msgspec.convert(dict(http.query_params), endpoint.arguments, strict=False)
    fields = asdict(given)
    for name, text in http.path_params.items():
        fields[name] = msgspec.convert(text, endpoint.field_type(name), strict=False)
    if endpoint.has("origin"):
        fields["origin"] = Door.of(http).origin(fields.pop("project"))
    if endpoint.has("key"):
        fields["key"] = fields["key"] or http.headers.get("idempotency-key") or fresh_key()
    return endpoint.request(**fields)


async def _webhook(http: Http) -> Response:
    body, trigger = await body_of(http, webhooks.LARGEST), http.path_params["trigger"]
    request = Webhook(trigger=trigger, headers=dict(http.headers), body=body)
    firing = await Door.of(http).call(request)
    # Its caller may be a stranger, and a reason can quote the project's files.
    return as_json({"id": firing.id, "status": firing.status, "task": firing.task}, 202)


WEBHOOKS = Route(webhooks.path_of("{trigger}"), _webhook, methods=["POST"])


async def _events(http: Http) -> Response:
    given = {"follow": "true", **http.query_params}
    given |= {"after": cursor} if (cursor := http.headers.get("last-event-id")) else {}
    try:
        request = msgspec.convert(given, Logs, strict=False)
    except msgspec.ValidationError as error:
        raise CuelightError("bad_request", str(error)) from None
    await (door := Door.of(http)).call(LatestEvents(request.run, 1))  # While it can still refuse.
    return StreamingResponse(_stream(door, request), media_type="text/event-stream")


async def _stream(door: Door, request: Logs) -> AsyncIterator[bytes]:
    """A reader that is slow holds up only its own stream, which then reads from the log."""
    batches: asyncio.Queue[Sequence[Event]] = asyncio.Queue(1)
    source = asyncio.create_task(door.call(request, Caller(batches.put)))
    closing, batch = asyncio.create_task(door.closing.wait()), asyncio.create_task(batches.get())
    try:
        yield b"retry: 1000\n\n"
        while not closing.done():
            tasks = (source, closing, batch)
            await asyncio.wait(tasks, timeout=_HEARTBEAT, return_when=asyncio.FIRST_COMPLETED)
            if batch.done():
                encode = msgspec.json.encode
                yield b"".join(b"id: %d\ndata: %b\n\n" % (e.id, encode(e)) for e in batch.result())
                batch = asyncio.create_task(batches.get())
            elif source.done() and batches.empty():
                return
            else:
                yield b":\n\n"
    finally:
        for task in (source, closing, batch):
            task.cancel()


async def _openapi(http: Http) -> Response:
    return as_json(openapi.document())


async def _metrics(http: Http) -> Response:
    text = metrics.exposition(await Door.of(http).call(ShowCounts()))
    return PlainTextResponse(text, media_type="text/plain; version=0.0.4")
