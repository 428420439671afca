"""The tool loop: ask the model, carry out its calls, and ask again until it has an answer."""

import asyncio
import itertools
import time
from contextlib import aclosing

import msgspec

from cuelight.language import reports
from cuelight.language.text import headline
from cuelight.protocol.activity import (
    Answered,
    Called,
    Returned,
    Said,
    Troubled,
    Usage,
    Used,
    combined,
)
from cuelight.protocol.durations import format_duration
from cuelight.protocol.models import ModelOrder
from cuelight.runner.outlet import tell
from cuelight.runner.providers import open_dialogue
from cuelight.runner.providers.dialogue import Dialogue, Refusal, Request, Turn
from cuelight.runner.toolbox import Toolbox, ToolResult

_WAITS = (0.5, 2.0, 8.0)
"""Before each further try of one request, where the provider names no time."""
_MAX_WAIT = 60.0
"""A longer one is left to the supervisor, which stops the stage's clock and frees its seat."""


async def converse(order: ModelOrder, toolbox: Toolbox) -> Answered:
    try:
        async with aclosing(open_dialogue(order, toolbox.offers)) as dialogue:
            return await _loop(order, dialogue, toolbox)
    except Refusal as refusal:
        cause = f"{order.provider.name}: {headline(str(refusal), 1000)}"
        if refusal.is_a_limit:
            return Answered(cause, "limit", refusal.retry_after)
        return Answered(cause, "misfire" if refusal.is_passing else "failure")


async def _loop(order: ModelOrder, dialogue: Dialogue, toolbox: Toolbox) -> Answered:
    used: Usage | None = None
    for rounds in itertools.count():
        turn = await _ask(dialogue)
        if used := combined(used, turn.usage):
            tell(Used(used))
        if turn.cut_short:
            return Answered(f"its reply was cut short: {turn.cut_short}", "misfire")
        if not turn.requests:
            break
        if rounds >= order.sampling.max_rounds and not order.mock:
            return Answered(f"it was not done after {rounds} rounds of tool calls", "misfire")
        tell(Said("progress" if rounds else "thought", turn.text))
        results = [(request, await _call(request, toolbox)) for request in turn.requests]
        forbidden = [request.name for request in turn.requests if not toolbox.find(request.name)]
        if forbidden and not order.mock:
            return Answered(f"it called `{forbidden[0]}`, a tool that it may not use", "misfire")
        if any(request.name == "ask" and not result.error for request, result in results):
            return Answered()
        dialogue.give(results)
    return Answered(turn.text)


async def _ask(dialogue: Dialogue) -> Turn:
    for usual in _WAITS:
        try:
            return await dialogue.ask(lambda text: tell(Said("tokens", text)))
        except Refusal as refusal:
            wait = usual if refusal.retry_after is None else refusal.retry_after
            if not refusal.is_passing or wait > _MAX_WAIT:
                raise
            tell(Troubled(f"{headline(str(refusal))}; asking again in {format_duration(wait)}"))
            await asyncio.sleep(wait)
    return await dialogue.ask(lambda text: tell(Said("tokens", text)))


async def _call(request: Request, toolbox: Toolbox) -> ToolResult:
    try:
        arguments = reports.decode(request.arguments or "{}")
    except msgspec.DecodeError:
        arguments = request.arguments
    offer = toolbox.find(request.name)
    tell(Called(request.id, offer.name if offer else request.name, arguments))
    began = time.monotonic()
    result = await toolbox.call(request.name, arguments)
    tell(Returned(request.id, result.value, result.error, round(time.monotonic() - began, 3)))
    return result
