"""OpenAI's Responses API. The history is kept here, and nothing is stored with the provider."""

from collections.abc import Callable, Sequence
from typing import Any

from openai import AsyncOpenAI

from cuelight.protocol.activity import tokens
from cuelight.runner.providers import base
from cuelight.runner.toolbox import ToolResult


class Responses(base.ModelChat):
    client_class = AsyncOpenAI

    def _request(self) -> dict[str, Any]:
        order = self.order
        return base.non_empty(
            model=order.model,
            instructions=order.system,
            input=self.history,
            tools=[
                {"type": "function", "name": name, "description": tool.description}
                | {"parameters": tool.schema, "strict": False}
                for name, tool in self.tools.items()
            ],
            temperature=order.sampling.temperature,
            max_output_tokens=order.sampling.max_tokens,
            store=False,
            include=["reasoning.encrypted_content"],
            stream=True,
        )

    async def ask(self, on_text: Callable[[str], None]) -> base.ModelReply:
        items, response = [], None
        async for event in base.events_of(self.client.responses.create(**self._request())):
            match event:
                case {"type": "response.output_text.delta", "delta": str(delta_text)}:
                    on_text(delta_text)
                case {"type": "response.output_item.done", "item": dict(item)}:
                    items.append(item)
                case {"type": "response.completed" | "response.incomplete"}:
                    response = event["response"]
                case {"type": "response.failed", "response": {"error": {"message": cause}}}:
                    raise base.ProviderError(cause)
                case {"type": "error", "message": cause}:
                    raise base.ProviderError(cause)
        if response is None:
            raise base.ProviderError
        items = items or response.get("output") or []
        self.history += items
        parts = (part for item in items if item["type"] == "message" for part in item["content"])
        calls = (item for item in items if item["type"] == "function_call")
        counts = response.get("usage") or {}
        read, written = counts.get("input_tokens"), counts.get("output_tokens")
        cached = (counts.get("input_tokens_details") or {}).get("cached_tokens")
        return base.ModelReply(
            "".join(part.get("text") or part.get("refusal") or "" for part in parts),
            [base.ToolRequest(call["call_id"], call["name"], call["arguments"]) for call in calls],
            tokens(read or 0, written or 0, cached or 0) if counts else None,
            (response.get("incomplete_details") or {}).get("reason"),
        )

    def add_results(self, results: Sequence[tuple[base.ToolRequest, ToolResult]]) -> None:
        for request, result in results:
            item = {"type": "function_call_output", "call_id": request.id}
            self.history.append(item | {"output": result.labelled_text})
