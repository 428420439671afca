"""What every route needs: dispatching a request, reading a body, and writing a reply."""

import asyncio
import os
from dataclasses import dataclass
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.requests import Request as Http
from starlette.responses import Response

from cuelight.dispatch import dispatch
from cuelight.protocol import codec
from cuelight.protocol.errors import Code, CuelightError
from cuelight.protocol.requests import Origin, Request
from cuelight.protocol.requests.web import WebSettings
from cuelight.services import Caller, Services
from cuelight.store import secrets

T = TypeVar("T")

STATUSES: dict[Code, int] = {
    "usage": 400,
    "invalid_file": 400,
    "bad_request": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "conflict": 409,
    "over_budget": 409,
    "too_large": 413,
    "unavailable": 424,
    "at_capacity": 429,
    "shutting_down": 503,
}


@dataclass(frozen=True)
class WebContext:
    services: Services
    settings: WebSettings
    closing: asyncio.Event

    @staticmethod
    def of(http: HTTPConnection) -> "WebContext":
        web: WebContext = http.app.state.web
        return web

    async def call(self, request: Request[T], *, binds_key: bool = False) -> T:
        caller = Caller(binds_key=binds_key)
        with caller.while_connected:
            return await dispatch(self.services, request, caller)

    def origin(self, project: str | None = None, *, must_exist: bool = True) -> Origin:
        """Return the origin of new work: a project, with the environment of `cuelight web`."""
        folder = project or self.settings.cwd
        if project and not (os.path.isabs(project) and os.path.isdir(project)):
            message = f"the project must be a folder's full path, not `{folder}`"
            raise CuelightError("usage", message)
        if must_exist and not os.path.isdir(folder):
            hint = "Name a project, or run `cuelight web` in another folder."
            raise CuelightError(
                "usage", f"{folder}, where `cuelight web` was run, no longer exists", hint
            )
        if (environ := secrets.environment(self.services.home, secrets.WEB_ENVIRONMENT)) is None:
            hint = "Run `cuelight web` again."
            raise CuelightError(
                "unavailable", "the environment that `cuelight web` saved is missing", hint
            )
        return Origin(
            cwd=os.path.realpath(folder), environ=environ, user_config=self.settings.user_config
        )


def json_response(value: Any, status: int = 200) -> Response:
    return Response(codec.encode(value), status, media_type="application/json")


def error_response(error: CuelightError, status: int | None = None) -> Response:
    response = json_response({"error": error.problem}, status or STATUSES.get(error.code, 500))
    if error.code == "unauthorized":
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def read_body(http: Http, limit: int) -> bytes:
    too_large = CuelightError("too_large", f"a request's body may have at most {limit:,} bytes")
    if int(http.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async for chunk in http.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
    except ClientDisconnect:
        raise CuelightError("bad_request", "the request's body was cut short") from None
    return bytes(body)
