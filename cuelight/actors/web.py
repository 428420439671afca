"""The web actor: owns the web server's sockets, from when it is switched on until it is off."""

import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.actors.runtime import Actor
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import SwitchWeb
from cuelight.protocol.requests.web import WebSettings
from cuelight.services import Services
from cuelight.sessions.store import alerts
from cuelight.store import settings

_DEFAULT_PORT = 7470


class WebListeners(NamedTuple):
    pages: socket.socket
    hooks: socket.socket | None


Serve = Callable[[WebSettings, WebListeners], AbstractAsyncContextManager[object]]


class WebActor(Actor):
    def __init__(self, services: Services, serve: Serve) -> None:
        super().__init__()
        self._services = services
        self._serve = serve
        self._running = AsyncExitStack()
        self._settings: WebSettings | None = None
        self.resources.push_async_callback(self._running.aclose)

    async def started(self) -> None:
        store = self._services.store
        stored = await store.read(settings.find, "web", WebSettings)
        if stored and (error := await self._listen(stored)):
            await store.write(
                alerts.to_person, error.message, stored.cwd, stored.user_config, "web"
            )

    async def receive(self, message: SwitchWeb) -> WebSettings | CuelightError | None:
        if error := await self._listen(message.settings, fallback=self._settings):
            return error
        await self._services.store.write(settings.save, "web", self._settings)
        await self._services.store.write(alerts.resolve, "web")
        return self._settings

    async def _listen(
        self, wanted: WebSettings | None, fallback: WebSettings | None = None
    ) -> CuelightError | None:
        """Serve with the `wanted` settings. If that fails, use `fallback` and return the error."""
        await self._running.aclose()
        self._settings = None
        if wanted is None:
            return None
        try:
            listeners = _bind(wanted, self._running)
        except CuelightError as error:
            await self._listen(fallback)
            return error
        pages, hooks = listeners
        hooks_at = (wanted.hooks[0], hooks.getsockname()[1]) if wanted.hooks and hooks else None
        self._settings = replace(wanted, port=pages.getsockname()[1], hooks=hooks_at)
        await self._running.enter_async_context(self._serve(self._settings, listeners))
        return None


def _bind(wanted: WebSettings, stack: AsyncExitStack) -> WebListeners:
    ports = (_DEFAULT_PORT, 0) if wanted.port is None else (wanted.port,)
    pages = stack.enter_context(_listener(wanted.host, *ports))
    return WebListeners(
        pages, stack.enter_context(_listener(*wanted.hooks)) if wanted.hooks else None
    )


def _listener(host: str, port: int, *others: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if others:
            return _listener(host, *others)
        message = f"the web server cannot listen on {host}:{port}: {error}"
        raise CuelightError("unavailable", message, "Choose another with --port.") from None
