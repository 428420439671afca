"""Reads a `ModelOrder` on stdin, talks to the model, and writes its activity to stdout."""

import asyncio
import itertools
import os
import sys
import time
from contextlib import aclosing

import msgspec

from cuelight.language import reports
from cuelight.language.text import headline
from cuelight.protocol.activity import (
    Answered,
    Called,
    Metered,
    Prompted,
    Returned,
    Said,
    Troubled,
    Usage,
    Used,
    combined,
)
from cuelight.protocol.durations import format_duration
from cuelight.protocol.models import ModelOrder
from cuelight.runner.providers import open_chat
from cuelight.runner.providers.base import ModelChat, ModelReply, ProviderError, ToolRequest
from cuelight.runner.stdout import emit
from cuelight.runner.toolbox import Toolbox, ToolResult
from cuelight.runner.tools import ToolError

_WAITS = (0.5, 2.0, 8.0)
"""Seconds before each retry of a request, unless the provider says how long to wait."""
_MAX_WAIT = 60.0
"""A longer wait is left to the supervisor, which pauses the timeout and lets other agents run."""


async def main(order: ModelOrder) -> None:
    for text in filter(None, (order.system, order.prompt)):
        emit(Prompted(text))
    try:
        async with Toolbox(order.grant, dict(os.environ), emit) as toolbox:
            emit(await _converse(order, toolbox))
    except ToolError as error:
        emit(Answered(str(error), "misfire"))


async def _converse(order: ModelOrder, toolbox: Toolbox) -> Answered:
    try:
        async with aclosing(open_chat(order, toolbox.tools)) as chat:
            return await _loop(order, chat, toolbox)
    except ProviderError as error:
        cause = f"{order.provider.name}: {headline(str(error), 1000)}"
        if error.is_a_limit:
            return Answered(cause, "limit", error.retry_after)
        return Answered(cause, "misfire" if error.is_transient else "failure")


async def _loop(order: ModelOrder, chat: ModelChat, toolbox: Toolbox) -> Answered:
    """Ask the model, carry out its calls, and ask again until it has an answer."""
    used: Usage | None = None
    for rounds in itertools.count():
        reply = await _ask(chat)
        if reply.usage:
            emit(Metered(str(rounds), order.model, reply.usage, reply.cache_writes))
        if used := combined(used, reply.usage):
            emit(Used(used))
        if reply.cut_short:
            return Answered(f"its reply was cut short: {reply.cut_short}", "misfire")
        if not reply.requests:
            break
        if rounds >= order.sampling.max_rounds and not order.mock:
            return Answered(f"it was not done after {rounds} rounds of tool calls", "misfire")
        emit(Said("progress" if rounds else "thought", reply.text))
        results = [(request, await _call(request, toolbox)) for request in reply.requests]
        forbidden = [request.name for request in reply.requests if not toolbox.find(request.name)]
        if forbidden and not order.mock:
            return Answered(f"it called `{forbidden[0]}`, a tool that it may not use", "misfire")
        if any(request.name == "ask" and not result.error for request, result in results):
            return Answered()
        chat.add_results(results)
    return Answered(reply.text)


async def _ask(chat: ModelChat) -> ModelReply:
    for default in _WAITS:
        try:
            return await chat.ask(lambda text: emit(Said("tokens", text)))
        except ProviderError as error:
            wait = default if error.retry_after is None else error.retry_after
            if not error.is_transient or wait > _MAX_WAIT:
                raise
            emit(Troubled(f"{headline(str(error))}; asking again in {format_duration(wait)}"))
            await asyncio.sleep(wait)
    return await chat.ask(lambda text: emit(Said("tokens", text)))


async def _call(request: ToolRequest, toolbox: Toolbox) -> ToolResult:
    try:
        arguments = reports.decode(request.arguments or "{}")
    except msgspec.DecodeError:
        arguments = request.arguments
    tool = toolbox.find(request.name)
    emit(Called(request.id, tool.name if tool else request.name, arguments))
    began = time.monotonic()
    result = await toolbox.call(request.name, arguments)
    emit(Returned(request.id, result.value, result.error, round(time.monotonic() - began, 3)))
    return result


if __name__ == "__main__":
    asyncio.run(main(msgspec.json.decode(sys.stdin.buffer.read(), type=ModelOrder)))
