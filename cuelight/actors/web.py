"""The web actor: owns the web server's sockets, from when it is switched on until it is off."""

import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.actors.runtime import Actor
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import Serving, SwitchWeb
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
        self._serving: Serving | None = None
        self.resources.push_async_callback(self._running.aclose)

    async def started(self) -> None:
        if stored := await self._services.store.read(settings.find, "web", WebSettings):
            error = await self._listen(stored)
            await self._alert(stored, self._serving.hooks_fault if self._serving else error)

    async def receive(self, message: SwitchWeb) -> Serving | CuelightError | None:
        before = self._serving
        if error := await self._listen(message.settings, needs_hooks=message.needs_hooks):
            await self._listen(before.settings if before else None)
            return error
        store, serving = self._services.store, self._serving
        await store.write(settings.save, "web", serving.settings if serving else None)
        await store.write(alerts.resolve, "web")
        if serving:
            await self._alert(serving.settings, serving.hooks_fault)
        return serving

    async def _alert(self, wanted: WebSettings, error: CuelightError | None) -> None:
        """Tell the person what cannot be served or, with no error, take that back."""
        if error is None:
            return await self._services.store.write(alerts.resolve, "web")
        words = f"{error.message}. {error.hint}"
        return await self._services.store.write(
            alerts.to_person, words, wanted.cwd, wanted.user_config, "web"
        )

    async def _listen(
        self, wanted: WebSettings | None, *, needs_hooks: bool = False
    ) -> CuelightError | None:
        """Serve with the `wanted` settings, or return why that cannot be done."""
        await self._running.aclose()
        self._serving, hooks, hooks_fault = None, None, None
        if wanted is None:
            return None
        ports = (_DEFAULT_PORT, 0) if wanted.port is None else (wanted.port,)
        try:
            pages = self._running.enter_context(_listener(wanted.host, *ports))
        except (OSError, TypeError) as error:
            message = f"the web server cannot listen on {wanted.host}:{ports[-1]}: {error}"
            return CuelightError("unavailable", message, "Choose another with --port.")
        if wanted.hooks:
            host, port = wanted.hooks
            try:
                hooks = self._running.enter_context(_listener(host, port))
                wanted = replace(wanted, hooks=(host, hooks.getsockname()[1]))
            except (OSError, TypeError) as error:
                message = f"the web server cannot listen for webhooks on {host}:{port}: {error}"
                hint = "Free it and run `cuelight web` again, or choose another with --hooks."
                hooks_fault = CuelightError("unavailable", message, hint)
        if hooks_fault and needs_hooks:
            return hooks_fault
        self._serving = Serving(replace(wanted, port=pages.getsockname()[1]), hooks_fault)
        listeners = WebListeners(pages, hooks)
        await self._running.enter_async_context(self._serve(self._serving.settings, listeners))
        return None


def _listener(host: str, port: int, *others: int) -> socket.socket:
    """Listen on the first of some ports that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError:
        if others:
            return _listener(host, *others)
        raise
