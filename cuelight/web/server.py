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

from cuelight.actors.web import WebListeners
from cuelight.protocol.clock import Clock
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.web import WebSettings
from cuelight.services import Services
from cuelight.web import api, costs, pages, transcripts  # noqa: F401 - They add to pages.ROUTES.
from cuelight.web.connections import MAX_CONNECTIONS, Connection
from cuelight.web.context import WebContext
from cuelight.web.guard import Guard


@asynccontextmanager
async def serving(
    services: Services, settings: WebSettings, listeners: WebListeners
) -> AsyncIterator[None]:
    web, clock = WebContext(services, settings, asyncio.Event()), services.clock
    whole = _application(web, [api.WEBHOOKS, *api.routes(), *pages.ROUTES])
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(_listen(listeners.pages, Guard(whole, web), clock))
        if listeners.hooks:
            only_hooks = _application(web, [api.WEBHOOKS])
            await stack.enter_async_context(_listen(listeners.hooks, only_hooks, clock))
        stack.callback(web.closing.set)
        yield


def _application(web: WebContext, routes: list[BaseRoute]) -> Starlette:
    refuse = partial(pages.refuse, as_page=routes != [api.WEBHOOKS])
    handlers = dict.fromkeys((CuelightError, HTTPException), refuse)
    application = Starlette(routes=routes, exception_handlers=handlers)
    application.state.web = web
    return application


@asynccontextmanager
async def _listen(
    listener: socket.socket, application: ASGIApp, clock: Clock
) -> AsyncIterator[None]:
    """Serve an application. `Server.serve` would take over signals, and wake ten times a second."""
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
