"""Anthropic's Messages API."""

from collections.abc import Callable, Sequence
from typing import Any

from anthropic import AsyncAnthropic

from cuelight.agents.transcripts import usage_in
from cuelight.language.reports import command_output
from cuelight.language.templates import as_text
from cuelight.runner.providers import base
from cuelight.runner.toolbox import ToolResult

_DEFAULT_MAX_TOKENS = 4096
_STREAMED_FIELDS = ("text", "partial_json", "thinking", "signature")


class Messages(base.ModelChat):
    client_class = AsyncAnthropic

    def _request(self) -> dict[str, Any]:
        order = self.order
        return base.non_empty(
            model=order.model,
            max_tokens=order.sampling.max_tokens or _DEFAULT_MAX_TOKENS,
            system=order.system,
            messages=self.history,
            tools=[
                {"name": name, "description": tool.description, "input_schema": tool.schema}
                for name, tool in self.tools.items()
            ],
            # From the second round on, most of a request repeats the one before.
            cache_control={"type": "ephemeral"} if self.history[1:] else None,
            extra_body=base.non_empty(temperature=order.sampling.temperature),
            stream=True,
        )

    async def ask(self, on_text: Callable[[str], None]) -> base.ModelReply:
        blocks: dict[int, dict[str, Any]] = {}
        usage: dict[str, Any] = {}
        stop = None
        async for event in base.events_of(self.client.messages.create(**self._request())):
            match event:
                case {"type": "message_start", "message": {"usage": dict(counts)}}:
                    usage |= base.non_empty(**counts)
                case {"type": "content_block_start", "index": index, "content_block": block}:
                    blocks[index] = block
                case {"type": "content_block_delta", "index": index, "delta": delta}:
                    for part in filter(delta.get, _STREAMED_FIELDS):
                        blocks[index][part] = (blocks[index].get(part) or "") + delta[part]
                    if delta.get("text"):
                        on_text(delta["text"])
                case {"type": "message_delta", "delta": {"stop_reason": stop}}:
                    usage |= base.non_empty(**event.get("usage") or {})
        if stop is None:
            raise base.ProviderError
        content = [block for block in blocks.values() if block.get("text") != ""]
        requests = [_take_request(block) for block in content if block["type"] == "tool_use"]
        self.history.append({"role": "assistant", "content": content})
        return base.ModelReply(
            "".join(block["text"] for block in content if block["type"] == "text"),
            requests,
            usage_in(usage) if usage else None,
            stop if stop in ("max_tokens", "refusal", "model_context_window_exceeded") else None,
            usage.get("cache_creation_input_tokens") or 0,
        )

    def add_results(self, results: Sequence[tuple[base.ToolRequest, ToolResult]]) -> None:
        blocks = [
            {"type": "tool_result", "tool_use_id": request.id, "is_error": result.error is not None}
            | base.non_empty(content=result.text)
            for request, result in results
        ]
        self.history.append({"role": "user", "content": blocks})


def _take_request(block: dict[str, Any]) -> base.ToolRequest:
    """Return a block's tool call, and leave an object as its `input`, which the API requires."""
    written = block.pop("partial_json", None) or as_text(block.get("input") or {})
    block["input"] = parsed if isinstance(parsed := command_output(written), dict) else {}
    return base.ToolRequest(block["id"], block["name"], written)
