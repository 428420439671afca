"""The ACP client: turns an agent's updates into activity, and passes on permission requests."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any

from acp import schema
from acp.connection import StreamDirection, StreamEvent
from msgspec.structs import replace

from cuelight.agents.product import TOOL_SERVER
from cuelight.drivers.journals import count_of, text_of
from cuelight.protocol.acp import AcpOrder, reply_file
from cuelight.protocol.activity import (
    Activity,
    Answered,
    Metered,
    PermissionRequested,
    Said,
    Usage,
    Used,
    combined,
    tokens,
)
from cuelight.runner.acp.calls import AcpToolCall, Update
from cuelight.runner.stdout import emit

_REPLAY_GAP = 0.5


class AcpClient:
    def __init__(self, order: AcpOrder) -> None:
        self._order = order
        self._numbers = itertools.count(1)
        self._lock = asyncio.Lock()
        self._calls: dict[str, AcpToolCall] = {}
        self._words: list[str] = []
        self._replayed: int | None = None
        """While a conversation is being loaded, how many of its old updates have come."""
        self.usage = UsageCounter()

    @asynccontextmanager
    async def ignoring_history(self) -> AsyncIterator[None]:
        """Drop the updates that replay a conversation. An agent may send some after its reply."""
        self._replayed, seen = 0, None
        try:
            yield
            while seen != self._replayed:
                seen = self._replayed
                await asyncio.sleep(_REPLAY_GAP)
        finally:
            self._replayed = None

    async def wait_for_reply(self, wait: Callable[[int], Activity]) -> str:
        """Emit a numbered request for the stage, and wait until its reply file appears."""
        async with self._lock:
            emit(wait(number := next(self._numbers)))
            file = reply_file(self._order.files, number)
            while not file.exists():
                await asyncio.sleep(0.1)
            return file.read_bytes().decode()

    async def session_update(self, session_id: str, update: object, **_: Any) -> None:
        match update:
            case _ if self._replayed is not None:
                self._replayed += 1
            case schema.AgentMessageChunk(content=schema.TextContentBlock(text=text)):
                self._words.append(text)
                emit(Said("tokens", text_of(text)))
            case schema.ToolCallStart() | schema.ToolCallProgress():
                self._call(update)
            case schema.UsageUpdate():
                self.usage.take_update(update)

    async def request_permission(
        self,
        session_id: str,
        tool_call: schema.ToolCallUpdate,
        options: list[schema.PermissionOption],
        **_: Any,
    ) -> schema.RequestPermissionResponse:
        if not (choices := _by_kind(options)):
            denied = schema.DeniedOutcome(outcome="cancelled")
            return schema.RequestPermissionResponse(outcome=denied)
        option = choices[await self._choice(self._call(tool_call), choices)]
        chosen = schema.AllowedOutcome(outcome="selected", option_id=option.option_id)
        return schema.RequestPermissionResponse(outcome=chosen)

    async def _choice(self, call: AcpToolCall, choices: dict[str, schema.PermissionOption]) -> str:
        if self._order.tool_server and call.server == TOOL_SERVER and "allow_once" in choices:
            return "allow_once"  # A stage needs no permission to use the tools it was given.
        legend = "\n".join(f"{word}: {option.name}" for word, option in choices.items())
        action, detail = text_of(call.action), text_of(f"{call.detail}\n\n{legend}".strip())
        kinds = tuple(choices)
        return await self.wait_for_reply(lambda n: PermissionRequested(n, action, detail, kinds))

    def _call(self, update: Update) -> AcpToolCall:
        if update.tool_call_id not in self._calls:
            self._calls[update.tool_call_id] = AcpToolCall(update.tool_call_id)
            self._words.append("\n\n")
        call = self._calls[update.tool_call_id]
        for activity in call.update(update):
            emit(activity)
        return call

    def end_turn(self, response: schema.PromptResponse) -> Answered:
        reply, self._words = text_of("".join(self._words).strip()), []
        if response.stop_reason != "end_turn":
            return Answered(f"its turn was cut short: {response.stop_reason}", "misfire")
        return Answered(reply)


def _by_kind(options: Iterable[schema.PermissionOption]) -> dict[str, schema.PermissionOption]:
    """Key permission options by kind, since their ids and names differ from agent to agent."""
    choices: dict[str, schema.PermissionOption] = {}
    for option in options:
        words = (option.kind if n == 1 else f"{option.kind}_{n}" for n in itertools.count(1))
        choices[next(word for word in words if word not in choices)] = option
    return choices


class UsageCounter:
    """Counts what a conversation has used, in whichever way its agent reports that."""

    def __init__(self) -> None:
        self._usage = Usage()
        self._has_running_total = False
        self._model = ""
        self._cache_writes = 0

    def take_update(self, update: schema.UsageUpdate) -> None:
        """Take in the session's running totals of cost and of tokens."""
        usage = self._usage
        if total := update.cumulative_usage:
            self._has_running_total = True
            usage = replace(_counted(total), cost_usd=usage.cost_usd)
        if update.cost and update.cost.currency == "USD":
            usage = replace(usage, cost_usd=update.cost.amount)
        self._record(usage)

    def observe(self, event: StreamEvent) -> None:
        """Note the session's model, and add the tokens that an agent reports as a turn ends.

        Agents send these fields, but the library's schema drops them, so they are read raw.
        """
        if event.direction != StreamDirection.INCOMING:
            return
        match event.message:
            case {"result": {"models": {"currentModelId": model}}}:
                self._model = text_of(model)
            case {"result": {"configOptions": list(options)}}:
                for option in options:
                    match option:
                        case {"category": "model", "currentValue": model}:
                            self._model = text_of(model)
            case {"result": {"stopReason": _, "usage": dict(fields)}} if (
                not self._has_running_total
            ):
                with suppress(ValueError):  # A count that cannot be read fails no turn.
                    turn = _counted(schema.Usage.model_validate(fields))
                    turn = self._with_cache(turn, fields)
                    self._record(combined(self._usage, turn) or turn)

    def _with_cache(self, turn: Usage, fields: dict[str, Any]) -> Usage:
        """Add a turn's cached tokens and thoughts. Its total shows whether they were left out."""
        total, cached, written, thoughts = (
            count_of(fields.get(f"{name}Tokens")) or 0
            for name in ("total", "cachedRead", "cachedWrite", "thought")
        )
        self._cache_writes += written
        left_out = total - turn.total_tokens
        if left_out <= 0:
            return replace(turn, cached_input_tokens=cached)
        more_read = cached + written if left_out >= cached + written and left_out != thoughts else 0
        more_written = thoughts if left_out - more_read >= thoughts else 0
        return tokens(turn.input_tokens + more_read, turn.output_tokens + more_written, cached)

    def _record(self, usage: Usage) -> None:
        usage = replace(usage, unpriced_tokens=0)  # An agent's own cost is for all its session.
        if usage != self._usage:
            self._usage = usage
            if self._model and usage.cost_usd is None:
                emit(Metered("", self._model, usage, self._cache_writes, is_sum=True))
            emit(Used(usage))


def _counted(reported: schema.Usage | schema.CumulativeUsage) -> Usage:
    """Convert ACP's token counts, of which only the total is sure to be given."""
    usage = tokens(reported.input_tokens or 0, reported.output_tokens or 0)
    if reported.input_tokens is None or reported.output_tokens is None:
        return replace(usage, total_tokens=reported.total_tokens)
    return usage
