"""Requests that switch the web server on and off."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from cuelight.drivers.threads import in_thread
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import SwitchWeb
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


async def switch_on(request: OpenWeb, services: Services, caller: Caller) -> WebLink:
    home, origin, now = services.home, request.origin, services.clock.now()
    own = WebSettings(cwd=origin.cwd, user_config=origin.user_config)
    given = {k: v for k, v in asdict(request).items() if v is not UNSET and hasattr(own, k)}
    if request.url is not UNSET:
        given["url"] = page_url(request.url) if request.url else None
    stored = await services.store.read(settings.find, "web", WebSettings) or own
    wanted = replace(stored, cwd=origin.cwd, user_config=origin.user_config, **given)
    if not secrets.in_force(home, secrets.WEB_TOKEN, now):
        await in_thread(secrets.rotate, home, secrets.WEB_TOKEN, request.key, now)
    in_force = await _switch(services, wanted)  # If this is refused, nothing else changes.
    env = inherited(parse_environ(origin.environ), home)
    await in_thread(secrets.save_environment, home, secrets.WEB_ENVIRONMENT, env)
    if request.new_token:
        await in_thread(secrets.rotate, home, secrets.WEB_TOKEN, request.key, now)
        await _switch(services, in_force)  # Also ends the streams of the old token.
    token = secrets.in_force(home, secrets.WEB_TOKEN, now)[0]
    return WebLink(
        url=f"{in_force.local_url}?token={token}",
        token=token,
        host=in_force.host,
        hooks_url=in_force.hooks and listener_url(*in_force.hooks),
        phone_url=in_force.url and f"{in_force.url}?token={token}",
    )


async def _switch(services: Services, wanted: WebSettings) -> WebSettings:
    if isinstance(in_force := await services.web.ask(SwitchWeb(wanted)), CuelightError):
        raise in_force
    assert in_force
    return in_force


async def switch_off(request: CloseWeb, services: Services, caller: Caller) -> None:
    await services.web.ask(SwitchWeb(None))
    secrets.remove(services.home, secrets.WEB_TOKEN, secrets.WEB_ENVIRONMENT)
