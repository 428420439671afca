"""Checks each request and calls its handler. The socket, the Python API and HTTP all come here."""

import asyncio
import re
from collections.abc import AsyncGenerator, Sequence
from contextlib import nullcontext
from typing import Any, TypeVar

from pykka import ActorDeadError

from cuelight.dispatch import origins, permissions, repeats
from cuelight.drivers.async_tasks import start_task
from cuelight.features import HANDLERS
from cuelight.log import log
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.events import Event
from cuelight.protocol.nesting import is_too_deep, request_too_deep
from cuelight.protocol.requests import Request, with_key
from cuelight.protocol.requests.routines import Fire, Webhook
from cuelight.protocol.requests.runs import Logs, StartRun
from cuelight.protocol.requests.tasks import NewTask
from cuelight.protocol.requests.web import webhook_key
from cuelight.protocol.tasks import Brief
from cuelight.services import Caller, Services, at_most

T = TypeVar("T")

_MAX_FIRING_KEY_CHARS = 255


async def dispatch(services: Services, request: Request[T], caller: Caller) -> T:
    """Check a request and carry it out. A handler's bug is logged, and costs only that request."""
    try:
        if is_too_deep(request):
            raise request_too_deep()
        _check_key_length(request)
        await permissions.check(request, services, caller)
        if caller.agent:
            _check_pipeline_is_a_name(request)
        async with repeats.bound(request, services, caller) if caller.binds_key else nullcontext():
            request = with_key(request) if request.needs_key else request
            request = await origins.prepare(request, services, caller)
            reply: T = await HANDLERS[type(request)](request, services, caller)
    except (CuelightError, ConnectionError):
        raise
    except ActorDeadError as error:
        raise CuelightError("unavailable", str(error), f"See {services.home.log}.") from error
    except Exception as error:
        if refusal := outage(error):
            raise refusal from error
        log.exception("request failed", request=type(request).__name__)
        cause = f"{type(error).__name__}: {error}"
        raise CuelightError("internal", cause, f"See {services.home.log}.") from error
    return reply


async def stream(
    services: Services, request: Logs, stopped: asyncio.Event, heartbeat: float | None = None
) -> AsyncGenerator[Sequence[Event], None]:
    """Yield a request's events in batches, or raise `shutting_down` once `stopped` is set.

    A slow reader holds up only its own stream. `heartbeat` seconds of silence yield an empty batch.
    """
    batches: asyncio.Queue[Sequence[Event] | None] = asyncio.Queue()

    async def emit(batch: Sequence[Event]) -> None:
        batches.put_nowait(batch)
        await batches.join()

    handler = start_task(dispatch(services, request, Caller(emit)))
    tasks = (handler, start_task(stopped.wait()))
    for task in tasks:
        task.add_done_callback(lambda _: batches.put_nowait(None))
    try:
        while True:
            batch: Sequence[Event] | None = ()
            async with at_most(heartbeat):
                batch = await batches.get()
                batches.task_done()
            if batch is None:
                break
            yield batch
        if not handler.done():
            raise CuelightError("shutting_down", "the supervisor was stopped")
        handler.result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _check_key_length(request: Request[Any]) -> None:
    """Refuse a firing's overlong idempotency key. Other requests take a key of any length."""
    if isinstance(request, Fire | Webhook):
        key = request.key if isinstance(request, Fire) else webhook_key(request.headers)
        if len(key or "") > _MAX_FIRING_KEY_CHARS:
            message = f"a key may have at most {_MAX_FIRING_KEY_CHARS} characters"
            raise CuelightError("usage", message)


def _check_pipeline_is_a_name(request: Request[Any]) -> None:
    """Refuse a pipeline file from an MCP tool, which would let the agent run any command."""
    match request:
        case StartRun(pipeline=str(name)) | NewTask(brief=Brief(pipeline=str(name))):
            if re.search(r"/|\.(ya?ml|json)$", name):
                message = f"`{name}` is a file; name one of the project's pipelines"
                raise CuelightError("usage", message)
