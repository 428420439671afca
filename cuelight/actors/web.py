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
from cuelight.sessions.notices import alerts
from cuelight.store import settings

_USUAL_PORT = 7470


class Listeners(NamedTuple):
    pages: socket.socket
    hooks: socket.socket | None


Door = Callable[[WebSettings, Listeners], AbstractAsyncContextManager[object]]


class WebActor(Actor):
    def __init__(self, services: Services, door: Door) -> None:
        super().__init__()
        self._services = services
        self._door = door
        self._open = AsyncExitStack()
        self._settings: WebSettings | None = None
        self.resources.push_async_callback(self._open.aclose)

    async def started(self) -> None:
        store = self._services.store
        stored = await store.read(settings.find, "web", WebSettings)
        if stored and (trouble := await self._listen(stored)):
            await store.write(
                alerts.to_person, trouble.message, stored.cwd, stored.user_config, "web"
            )

    async def receive(self, message: SwitchWeb) -> WebSettings | CuelightError | None:
        if not isinstance(message, SwitchWeb):
            await super().receive(message)
        if trouble := await self._listen(message.settings, otherwise=self._settings):
            return trouble
        await self._services.store.write(settings.save, "web", self._settings)
        await self._services.store.write(alerts.settled, "web")
        return self._settings

    async def _listen(
        self, wanted: WebSettings | None, otherwise: WebSettings | None = None
    ) -> CuelightError | None:
        await self._open.aclose()
        self._settings = None
        if wanted is None:
            return None
        try:
            listeners = _bind(wanted, self._open)
        except CuelightError as trouble:
            await self._listen(otherwise)
            return trouble
        pages, hooks = listeners
        hooks_at = (wanted.hooks[0], hooks.getsockname()[1]) if wanted.hooks and hooks else None
        self._settings = replace(wanted, port=pages.getsockname()[1], hooks=hooks_at)
        await self._open.enter_async_context(self._door(self._settings, listeners))
        return None


def _bind(wanted: WebSettings, owner: AsyncExitStack) -> Listeners:
    ports = (_USUAL_PORT, 0) if wanted.port is None else (wanted.port,)
    pages = owner.enter_context(_listener(wanted.host, *ports))
    return Listeners(pages, owner.enter_context(_listener(*wanted.hooks)) if wanted.hooks else None)


def _listener(host: str, port: int, *others: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if others:
            return _listener(host, *others)
        message = f"the web server cannot listen on {host}:{port}: {error}"
        raise CuelightError("unavailable", message, "Choose another with --port.") from None
