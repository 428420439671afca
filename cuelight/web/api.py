"""The HTTP API: turns a call into a request, and streams events."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict
from starlette.requests import Request as Http
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from cuelight.caller import Caller
from cuelight.protocol import codec, framing
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event
from cuelight.protocol.requests import fresh_key
from cuelight.protocol.requests.pages import LatestEvents, ShowCounts
from cuelight.protocol.requests.routines import Webhook
from cuelight.protocol.requests.runs import Logs
from cuelight.protocol.requests.tasks import ShowPatch, Sweep, WritePatch
from cuelight.routines.rules import webhooks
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
        given = _given(endpoint, http, body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise CuelightError("bad_request", str(error)) from None
    if endpoint.is_cut_here:
        offset, limit = given.pop("offset"), given.pop("limit")
        whole = await _call(endpoint, http, given)
        return as_json(whole[offset:][:limit])
    reply = await _call(endpoint, http, given)
    if isinstance(reply, Response):
        return reply
    return PlainTextResponse(reply) if isinstance(reply, bytes) else as_json(reply, endpoint.status)


async def _call(endpoint: Endpoint, http: Http, given: dict[str, Any]) -> Any:
    door = Door.of(http)
    key = None
    if endpoint.has("key"):
        key = given["key"] or http.headers.get("idempotency-key")
        given["key"] = key or fresh_key()
    if endpoint.has("origin"):
        # What its path names has a folder of its own, and so does not need ours to exist.
        is_needed = not endpoint.in_path and endpoint.request is not Sweep
        given["origin"] = door.origin(given.pop("project"), is_needed=is_needed)
    request = endpoint.request(**given)
    if isinstance(request, ShowPatch) and not request.preview:  # It may be of any size.
        return _chunks_of(Path(await door.call(WritePatch(request))))
    return await door.call(request, Caller(chose_key=bool(key)))


def _chunks_of(file: Path) -> Response:
    """Send a file that nobody else needs. It is deleted at once, and goes when it is closed."""
    content = file.open("rb")
    file.unlink()

    def chunks() -> Iterator[bytes]:
        with content:
            yield from iter(partial(content.read, 2**20), b"")

    return StreamingResponse(chunks(), media_type="text/plain")


def _given(endpoint: Endpoint, http: Http, body: bytes) -> dict[str, Any]:
    if endpoint.has_body:
        arguments = codec.decode(body or b"{}", endpoint.arguments)
    else:
        arguments = msgspec.convert(dict(http.query_params), endpoint.arguments, strict=False)
    return asdict(arguments) | {
        name: msgspec.convert(text, endpoint.field_type(name), strict=False)
        for name, text in http.path_params.items()
    }


async def _webhook(http: Http) -> Response:
    body, trigger = await body_of(http, webhooks.MAX_PAYLOAD_BYTES), http.path_params["trigger"]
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
                yield b"".join(
                    b"id: %d\ndata: %b\n\n" % (e.id, codec.encode(e)) for e in batch.result()
                )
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
