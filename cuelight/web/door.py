"""What every route has to hand: the way in to the table of requests, and the way to refuse."""

import asyncio
import os
from dataclasses import dataclass
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.requests import Request as Http
from starlette.responses import Response

from cuelight.caller import Caller
from cuelight.dispatch import dispatch
from cuelight.protocol import codec
from cuelight.protocol.errors import Code, CuelightError
from cuelight.protocol.requests import Origin, Request
from cuelight.protocol.requests.web import WebSettings
from cuelight.services import Services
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
class Door:
    services: Services
    settings: WebSettings
    closing: asyncio.Event

    @staticmethod
    def of(http: HTTPConnection) -> "Door":
        door: Door = http.app.state.door
        return door

    async def call(self, request: Request[T], caller: Caller | None = None) -> T:
        caller = caller or Caller()
        with caller.presence:
            return await dispatch(self.services, request, caller)

    def origin(self, project: str | None = None, *, is_needed: bool = True) -> Origin:
        """Work that is started from here has the environment in which `cuelight web` was run."""
        folder = project or self.settings.cwd
        if project and not (os.path.isabs(project) and os.path.isdir(project)):
            raise CuelightError(
                "usage", f"the project must be a folder's full path, not `{folder}`"
            )
        if is_needed and not os.path.isdir(folder):
            hint = "Name a project, or run `cuelight web` in another folder."
            raise CuelightError("usage", f"{folder}, where `cuelight web` was run, has gone", hint)
        if (environ := secrets.environment(self.services.home, secrets.WEB_ENVIRONMENT)) is None:
            raise CuelightError(
                "unavailable", "its environment has gone", "Run `cuelight web` again."
            )
        return Origin(
            cwd=os.path.realpath(folder), environ=environ, user_config=self.settings.user_config
        )


def as_json(value: Any, status: int = 200) -> Response:
    return Response(codec.encode(value), status, media_type="application/json")


def refusal(error: CuelightError, status: int | None = None) -> Response:
    response = as_json({"error": error.problem}, status or STATUSES.get(error.code, 500))
    if error.code == "unauthorized":
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def body_of(http: Http, most: int) -> bytes:
    too_large = CuelightError("too_large", f"a body may have at most {most:,} bytes")
    if int(http.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async for chunk in http.stream():
            body += chunk
            if len(body) > most:
                raise too_large
    except ClientDisconnect:
        raise CuelightError("bad_request", "its body was cut short") from None
    return bytes(body)
