"""Requests that switch the web server on and off."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from cuelight.drivers.threads import in_thread
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import Serving, SwitchWeb
from cuelight.protocol.requests import parse_environ
from cuelight.protocol.requests.web import (
    CloseWeb,
    OpenWeb,
    WebLink,
    WebSettings,
    listener_url,
    page_url,
)
from cuelight.services import Caller, Services
from cuelight.sessions.panes.launch import inherited
from cuelight.store import secrets, settings

_LAST = "web, when it was last on"


async def switch_on(request: OpenWeb, services: Services, caller: Caller) -> WebLink:
    home, origin, now = services.home, request.origin, services.clock.now()
    own = WebSettings(cwd=origin.cwd, user_config=origin.user_config)
    given = {k: v for k, v in asdict(request).items() if v is not UNSET and hasattr(own, k)}
    if request.url is not UNSET:
        given["url"] = page_url(request.url) if request.url else None
    stored = await services.store.read(settings.find, "web", WebSettings)
    if stored is None and (last := await services.store.read(settings.find, _LAST, WebSettings)):
        # Bookmarks, tunnels and webhooks' callers know these. Who else may connect is forgotten.
        own = replace(own, port=last.port, hooks=last.hooks)
    wanted = replace(stored or own, cwd=origin.cwd, user_config=origin.user_config, **given)
    if not secrets.in_force(home, secrets.WEB_TOKEN, now):
        await in_thread(secrets.rotate, home, secrets.WEB_TOKEN, request.key, now)
    try:  # If this is refused, nothing else changes.
        serving = await _switch(services, SwitchWeb(wanted, needs_hooks="hooks" in given))
    except CuelightError:
        if stored or "port" in given or wanted.port is None:
            raise
        anywhere = replace(wanted, port=None)  # Its old port may have been taken while it was off.
        serving = await _switch(services, SwitchWeb(anywhere, needs_hooks="hooks" in given))
    in_force, fault = serving.settings, serving.hooks_fault
    env = inherited(parse_environ(origin.environ), home)
    await in_thread(secrets.save_environment, home, secrets.WEB_ENVIRONMENT, env)
    if request.new_token:
        await in_thread(secrets.rotate, home, secrets.WEB_TOKEN, request.key, now)
        await _switch(services, SwitchWeb(in_force))  # Also ends the streams of the old token.
    token = secrets.in_force(home, secrets.WEB_TOKEN, now)[0]
    return WebLink(
        url=f"{in_force.local_url}?token={token}",
        token=token,
        host=in_force.host,
        hooks_url=listener_url(*in_force.hooks) if in_force.hooks and not fault else None,
        warnings=(f"{fault.message}. {fault.hint}",) if fault else (),
        phone_url=in_force.url and f"{in_force.url}?token={token}",
    )


async def _switch(services: Services, message: SwitchWeb) -> Serving:
    if isinstance(in_force := await services.web.ask(message), CuelightError):
        raise in_force
    assert in_force
    return in_force


async def switch_off(request: CloseWeb, services: Services, caller: Caller) -> None:
    if last := await services.store.read(settings.find, "web", WebSettings):
        await services.store.write(settings.save, _LAST, last)
    await services.web.ask(SwitchWeb(None))
    secrets.remove(services.home, secrets.WEB_TOKEN, secrets.WEB_ENVIRONMENT)
