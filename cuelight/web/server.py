"""Serves the applications on the supervisor's own loop."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import cast

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.routing import BaseRoute
from starlette.types import ASGIApp

from cuelight.actors.web import Listeners
from cuelight.protocol.clock import Clock
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.web import WebSettings
from cuelight.services import Services
from cuelight.web import api, pages
from cuelight.web.connections import MAX_CONNECTIONS, Connection
from cuelight.web.door import Door
from cuelight.web.guard import Guard


@asynccontextmanager
async def serving(
    services: Services, settings: WebSettings, listeners: Listeners
) -> AsyncIterator[None]:
    door, clock = Door(services, settings, asyncio.Event()), services.clock
    whole = _application(door, [api.WEBHOOKS, *api.routes(), *pages.ROUTES])
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(_on(listeners.pages, Guard(whole, door), clock))
        if listeners.hooks:
            await stack.enter_async_context(
                _on(listeners.hooks, _application(door, [api.WEBHOOKS]), clock)
            )
        stack.callback(door.closing.set)
        yield


def _application(door: Door, routes: list[BaseRoute]) -> Starlette:
    refuse = partial(pages.refuse, as_page=routes != [api.WEBHOOKS])
    handlers = dict.fromkeys((CuelightError, HTTPException), refuse)
    application = Starlette(routes=routes, exception_handlers=handlers)
    application.state.door = door
    return application


@asynccontextmanager
async def _on(listener: socket.socket, application: ASGIApp, clock: Clock) -> AsyncIterator[None]:
    """Not by `Server.serve`, which takes over signals and wakes ten times a second."""
    config = uvicorn.Config(
        application,
        http=cast("type[Connection]", partial(Connection, clock)),
        backlog=MAX_CONNECTIONS // 2,  # So many are accepted at once, before any is counted.
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,  # A link has the token in it.
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    config.load()
    server = uvicorn.Server(config)
    server.lifespan = config.lifespan_class(config)
    await server.startup([listener])
    try:
        yield
    finally:
        await server.shutdown()
