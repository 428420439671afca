"""Reads Claude Code's tool calls and usage, from its headless output or its transcript."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from cuelight.agents.product import TOOL_SERVER, ActivityReader
from cuelight.agents.transcripts import words_in
from cuelight.drivers.journals import count_of, text_of
from cuelight.language.reports import command_output
from cuelight.protocol.activity import (
    Activity,
    Answered,
    Called,
    Returned,
    Said,
    Usage,
    Used,
    combined,
    tokens,
)

INPUT_TOKEN_FIELDS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_MODEL_INPUT = ("inputTokens", "cacheCreationInputTokens", "cacheReadInputTokens")
_COMMANDS = ("local_bash", "monitor_mcp", "monitor_ws")


class ClaudeActivity(ActivityReader):
    def __init__(self) -> None:
        self._settled: Usage | None = None
        self._so_far: Usage | None = None
        self._messages: dict[object, Usage] = {}
        """A message has a row for each of its blocks, and each row repeats its usage."""
        self._gets_increments = False
        self._has_result = False
        self._background: list[object] = []
        """The kind of each task that runs in the background."""

    @property
    def only_commands_remain(self) -> bool:
        are_commands = [kind in _COMMANDS for kind in self._background]
        return self._has_result and bool(are_commands) and all(are_commands)

    def read(self, row: dict[str, Any]) -> Iterator[Activity]:
        match row:
            case {"type": "system", "subtype": "init"}:
                self._has_result = False
            case {"subtype": "background_tasks_changed", "tasks": list(tasks)}:
                self._background = [t.get("task_type") for t in tasks if isinstance(t, dict)]
            case {"type": "result", "usage": dict()}:
                self._has_result = True
                self._settled = self._so_far = self._after(row)
                self._messages.clear()
                yield Used(self._settled)
            case {"type": "assistant", "message": {"content": content} as message}:
                yield from _blocks(content)
                if isinstance(used := message.get("usage"), dict) and _usage(used).total_tokens:
                    key = text_of(message.get("id")) or object()
                    others = combined(self._so_far, self._messages.get(key), -1)
                    self._messages[key] = _usage(used)
                    self._so_far = combined(others, self._messages[key])
                    yield Used(self._so_far or Usage())
                if message.get("stop_reason") == "end_turn" and not row.get("isSidechain"):
                    yield Answered()
            case {"type": "user", "message": {"content": list(content)}}:
                yield from (block for block in _blocks(content) if isinstance(block, Returned))

    def _after(self, result: dict[str, Any]) -> Usage:
        """Return all that has been used once a result is in.

        A result's `usage` leaves out the subagents. Its `modelUsage` and its cost have them, but
        are the whole conversation's, earlier attempts included. So its increment is preferred.
        """
        if isinstance(increment := result.get("model_usage_since_last_result"), dict):
            self._gets_increments = True
            return combined(self._settled, _of_models(increment)) or Usage()
        if self._gets_increments:
            return self._settled or Usage()
        whole = _of_models(result.get("modelUsage"))
        whole = whole or combined(self._settled, _usage(result["usage"])) or Usage()
        cost = result.get("total_cost_usd")
        return replace(whole, cost_usd=cost if isinstance(cost, float) else None)


def _of_models(models: object) -> Usage | None:
    whole = None
    for used in models.values() if isinstance(models, dict) else ():
        if isinstance(used, dict):
            read = sum(count_of(used.get(part)) or 0 for part in _MODEL_INPUT)
            usage, cost = tokens(read, count_of(used.get("outputTokens")) or 0), used.get("costUSD")
            whole = combined(whole, replace(usage, cost_usd=cost if type(cost) is float else None))
    return whole


def _usage(usage: dict[str, Any]) -> Usage:
    read = sum(count_of(usage.get(part)) or 0 for part in INPUT_TOKEN_FIELDS)
    return tokens(read, count_of(usage.get("output_tokens")) or 0)


def _blocks(content: object) -> Iterator[Activity]:
    for block in content if isinstance(content, list) else ():
        match block:
            case {"type": "text", "text": text}:
                yield Said("progress", text_of(text))
            case {"type": "tool_use", "id": str(call), "name": str(name), "input": arguments}:
                tool = text_of(name).removeprefix(f"mcp__{TOOL_SERVER}__")
                yield Called(text_of(call), tool, arguments)
            case {"type": "tool_result", "tool_use_id": str(call), "is_error": True}:
                yield Returned(text_of(call), error=words_in(block.get("content")))
            case {"type": "tool_result", "tool_use_id": str(call)}:
                yield Returned(text_of(call), command_output(words_in(block.get("content"))))
