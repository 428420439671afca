"""OpenAI's Chat Completions API, which Ollama and many others speak too."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from openai import AsyncOpenAI

from cuelight.language.reports import command_output
from cuelight.protocol.activity import tokens
from cuelight.runner.providers import base
from cuelight.runner.toolbox import ToolResult


class ChatCompletions(base.ModelChat):
    client_class = AsyncOpenAI

    def _request(self) -> dict[str, Any]:
        order = self.order
        # OpenAI has renamed this option, and most others know only its old name.
        most = "max_tokens" if order.provider.base_url else "max_completion_tokens"
        json_only = order.provider.json_mode and order.wants_json and not self.tools
        functions = (
            {"name": name, "description": tool.description, "parameters": tool.schema}
            for name, tool in self.tools.items()
        )
        system = {"role": "system", "content": order.system}
        return base.non_empty(
            model=order.model,
            messages=[system, *self.history] if order.system else self.history,
            tools=[{"type": "function", "function": function} for function in functions],
            temperature=order.sampling.temperature,
            response_format={"type": "json_object"} if json_only else None,
            stream=True,
            stream_options={"include_usage": True},
            **{most: order.sampling.max_tokens},
        )

    async def ask(self, on_text: Callable[[str], None]) -> base.ModelReply:
        text, stop, usage = "", None, None
        calls: list[base.ToolRequest] = []
        places: dict[int, int] = {}
        message: dict[str, Any] = {"role": "assistant"}
        extras: defaultdict[int, dict[str, Any]] = defaultdict(dict)
        async for chunk in base.events_of(self.client.chat.completions.create(**self._request())):
            if counts := chunk.get("usage"):
                read, written = counts.get("prompt_tokens"), counts.get("completion_tokens")
                cached = (counts.get("prompt_tokens_details") or {}).get("cached_tokens")
                usage = tokens(read or 0, written or 0, cached or 0)
            for choice in chunk.get("choices") or ():
                delta, stop = choice.get("delta") or {}, choice.get("finish_reason") or stop
                if delta_text := delta.get("content") or delta.get("refusal"):
                    text += delta_text
                    on_text(delta_text)
                _keep_extras(message, delta)
                for part in delta.get("tool_calls") or ():
                    _keep_extras(extras[_extend(calls, places, part, len(self.history))], part)
        if stop is None:
            raise base.ProviderError
        made = [
            {"id": call.id, "type": "function", "function": _as_sent(call)} | extras[place]
            for place, call in enumerate(calls)
        ]
        self.history.append(message | {"content": text} | base.non_empty(tool_calls=made))
        cut_short = stop if stop in ("length", "content_filter") else None
        return base.ModelReply(text, calls, usage, cut_short)

    def add_results(self, results: Sequence[tuple[base.ToolRequest, ToolResult]]) -> None:
        for request, result in results:
            message = {"role": "tool", "tool_call_id": request.id, "content": result.labelled_text}
            self.history.append(message)


def _extend(
    calls: list[base.ToolRequest], places: dict[int, int], part: dict[str, Any], turn: int
) -> int:
    """Add a streamed delta to its tool call, and return that call's place in `calls`.

    Some servers give every call the index 0, and some give none an id.
    """
    index, function = part.get("index") or 0, part.get("function") or {}
    if index not in places or part.get("id") not in (None, "", calls[places[index]].id):
        places[index] = len(calls)
        calls.append(base.ToolRequest(part.get("id") or f"call_{turn}_{len(calls)}", "", ""))
    call = calls[places[index]]
    arguments = call.arguments + (function.get("arguments") or "")
    calls[places[index]] = base.ToolRequest(call.id, function.get("name") or call.name, arguments)
    return places[index]


def _keep_extras(kept: dict[str, Any], delta: dict[str, Any]) -> None:
    """Keep the fields that a server wants back, such as Gemini's signature of its thoughts."""
    if extra := delta.get("extra_content"):
        kept["extra_content"] = extra
    if isinstance(thought := delta.get("reasoning_content"), str):
        kept["reasoning_content"] = kept.get("reasoning_content", "") + thought


def _as_sent(call: base.ToolRequest) -> dict[str, str]:
    """Return a call for the history. Malformed arguments become `{}`: some servers refuse them."""
    is_valid = isinstance(command_output(call.arguments), dict)
    return {"name": call.name, "arguments": call.arguments if is_valid else "{}"}
