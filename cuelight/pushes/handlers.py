"""Requests that try a project's channels, and that allow those which came with a clone."""

import asyncio
from hashlib import sha256

from cuelight.agents.projects import project_of
from cuelight.drivers.threads import in_thread
from cuelight.engine.identity import identify
from cuelight.formats.notify import VARIABLE
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import INBOX, Wake
from cuelight.protocol.records import InboxItem
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.notify import AllowChannels, ChannelReport, TryChannels
from cuelight.pushes import backlog, channels, outbox, sending, variables
from cuelight.pushes.channels import Channel
from cuelight.services import Caller, Services

_TEXT = "Pushes reach you here."


async def try_channels(
    request: TryChannels, services: Services, caller: Caller
) -> list[ChannelReport]:
    if not (found := await _channels(services, request.origin)):
        hint = f"Put `notify: {{urls: [ntfys://HOST/TOPIC]}}` in {request.origin.user_config}."
        raise CuelightError(
            "usage",
            "there is nowhere to send a push: no `notify.urls` or `notify.command` is set",
            hint,
        )
    if (await identify(services, caller)).is_person:
        services.remember_environment(request.origin.environ)
    item = InboxItem(
        id="test",
        type="alert",
        state="completed",
        reason=_TEXT,
        time=services.clock.now(),
        title="Cuelight test",
        text=_TEXT,
        link=await services.store.read(backlog.page_address),
    )
    reports = await asyncio.gather(*(_try(request, services, channel, item) for channel in found))
    services.notifiers.tell(Wake(INBOX))
    return reports


async def _try(
    request: TryChannels, services: Services, channel: Channel, item: InboxItem
) -> ChannelReport:
    if not channel.is_allowed:
        reason = "this URL came with the project; if it is yours, run `cuelight notify allow`"
        return ChannelReport(
            channel=channel.name, state="not_allowed", reason=reason, url=channel.url
        )
    user_config = request.origin.user_config
    name = sha256(f"{request.key} {channel.name}".encode(errors="replace")).hexdigest()[:24]
    job = sending.job_named(services, name, item.time)
    try:
        await sending.start(services, job, channel, [item], user_config)
    except CuelightError as error:
        return ChannelReport(channel=channel.name, state="failed", reason=error.message)
    if failure := await sending.failure_of(job, channel.name):
        return ChannelReport(channel=channel.name, state="failed", reason=failure)
    await services.store.write(outbox.note_success, channel.name)
    warning = await in_thread(_about_restarts, channel, user_config)
    return ChannelReport(channel=channel.name, state="sent", reason=warning)


def _about_restarts(channel: Channel, user_config: str) -> str | None:
    """Return a warning if a channel needs a variable that a restart may forget."""
    for name in VARIABLE.findall(channel.url or ""):
        if name not in variables.written(user_config):
            return (
                f"to keep {name} through a restart, put it in {variables.secrets_file(user_config)}"
            )
    return None


async def allow(request: AllowChannels, services: Services, caller: Caller) -> list[ChannelReport]:
    cloned = [channel for channel in await _channels(services, request.origin) if channel.cloned_in]
    project = await in_thread(lambda: project_of(request.origin).root)
    await services.store.write(channels.set_allowed, project, cloned if request.allowed else ())
    return [
        ChannelReport(
            channel=c.name, state="allowed" if request.allowed else "not_allowed", url=c.url
        )
        for c in cloned
    ]


async def _channels(services: Services, origin: Origin) -> list[Channel]:
    found, fault = await channels.configured(services, origin.cwd, origin.user_config)
    if fault:
        raise fault
    return found
