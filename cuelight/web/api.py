"""The HTTP API: turns a call into a request, and streams events."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import aclosing, suppress
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from msgspec.structs import asdict
from starlette.requests import Request as Http
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from cuelight.dispatch import stream
from cuelight.protocol import codec, framing
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.nesting import request_too_deep
from cuelight.protocol.requests import fresh_key
from cuelight.protocol.requests.pages import LatestEvents, ShowCounts
from cuelight.protocol.requests.routines import Webhook
from cuelight.protocol.requests.runs import Logs
from cuelight.protocol.requests.tasks import ShowPatch, Sweep, WritePatch
from cuelight.routines.rules import webhooks
from cuelight.web import metrics, openapi
from cuelight.web.context import WebContext, json_response, read_body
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
    body = await read_body(http, framing.MAX_CALL_BYTES) if endpoint.has_body else b""
    try:
        given = _parse_arguments(endpoint, http, body)
    except RecursionError:
        raise request_too_deep() from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise CuelightError("bad_request", str(error)) from None
    if endpoint.is_paged_here:
        offset, limit = given.pop("offset"), given.pop("limit")
        return json_response((await _call(endpoint, http, given))[offset:][:limit])
    if isinstance(reply := await _call(endpoint, http, given), Response):
        return reply
    if isinstance(reply, bytes):
        return PlainTextResponse(reply)
    return json_response(reply, endpoint.status)


async def _call(endpoint: Endpoint, http: Http, given: dict[str, Any]) -> Any:
    web = WebContext.of(http)
    key = None
    if endpoint.has("key"):
        key = given["key"] or http.headers.get("idempotency-key")
        given["key"] = key or fresh_key()
    if endpoint.has("origin"):
        # A task, run or routine in the path has its own folder, so the server's may be gone.
        must_exist = not endpoint.in_path and endpoint.request is not Sweep
        given["origin"] = web.origin(given.pop("project"), must_exist=must_exist)
    request = endpoint.request(**given)
    if isinstance(request, ShowPatch) and not request.preview:  # A patch may be of any size.
        return _send_and_delete(Path(await web.call(WritePatch(request))))
    return await web.call(request, binds_key=bool(key))


def _send_and_delete(file: Path) -> Response:
    """Stream a temporary file. It is unlinked at once, and its space is freed when it is closed."""
    content = file.open("rb")
    file.unlink()
    return send_file(content)


def send_file(content: BinaryIO) -> Response:
    """Stream an open file as text, and close it."""

    def chunks() -> Iterator[bytes]:
        with content:
            yield from iter(partial(content.read, 2**20), b"")

    return StreamingResponse(chunks(), media_type="text/plain")


def _parse_arguments(endpoint: Endpoint, http: Http, body: bytes) -> dict[str, Any]:
    if endpoint.has_body:
        arguments = codec.decode(body or b"{}", endpoint.arguments)
    else:
        arguments = msgspec.convert(dict(http.query_params), endpoint.arguments, strict=False)
    return asdict(arguments) | {
        name: msgspec.convert(text, endpoint.field_type(name), strict=False)
        for name, text in http.path_params.items()
    }


async def _webhook(http: Http) -> Response:
    body, trigger = await read_body(http, webhooks.MAX_PAYLOAD_BYTES), http.path_params["trigger"]
    request = Webhook(trigger=trigger, headers=dict(http.headers), body=body)
    firing = await WebContext.of(http).call(request)
    # The firing's reason is left out: it can quote the project's files, and the caller is remote.
    return json_response({"id": firing.id, "status": firing.status, "task": firing.task}, 202)


WEBHOOKS = Route(webhooks.path_of("{trigger}"), _webhook, methods=["POST"])


async def _events(http: Http) -> Response:
    given = {"follow": "true", **http.query_params}
    given |= {"after": cursor} if (cursor := http.headers.get("last-event-id")) else {}
    try:
        request = msgspec.convert(given, Logs, strict=False)
    except msgspec.ValidationError as error:
        raise CuelightError("bad_request", str(error)) from None
    web = WebContext.of(http)
    await web.call(LatestEvents(request.run, 1))  # Refuses an unknown run before the stream begins.
    return StreamingResponse(_server_sent_events(web, request), media_type="text/event-stream")


async def _server_sent_events(web: WebContext, request: Logs) -> AsyncIterator[bytes]:
    yield b"retry: 1000\n\n"
    with suppress(CuelightError):  # The status has been sent. A reader that is cut off reconnects.
        async with aclosing(stream(web.services, request, web.closing, _HEARTBEAT)) as batches:
            async for batch in batches:
                frames = (b"id: %d\ndata: %b\n\n" % (e.id, codec.encode(e)) for e in batch)
                yield b"".join(frames) or b":\n\n"


async def _openapi(http: Http) -> Response:
    return json_response(openapi.document())


async def _metrics(http: Http) -> Response:
    text = metrics.exposition(await WebContext.of(http).call(ShowCounts()))
    return PlainTextResponse(text, media_type="text/plain; version=0.0.4")
