"""No model: makes the tool calls that the project's `mock.yaml` lists, then gives its output."""

import json
from collections.abc import Callable, Sequence

from cuelight.runner.providers.base import ModelChat, ModelReply, ToolRequest
from cuelight.runner.toolbox import ToolResult


class Mock(ModelChat):
    _has_called = False

    async def ask(self, on_text: Callable[[str], None]) -> ModelReply:
        answer = self.order.mock
        assert answer
        if answer.tool_calls and not self._has_called:
            calls = enumerate(answer.tool_calls, 1)
            made = [ToolRequest(f"mock-{n}", c.name, json.dumps(c.arguments)) for n, c in calls]
            return ModelReply("", made)
        on_text(text := json.dumps(answer.output, ensure_ascii=False))
        return ModelReply(text)

    def add_results(self, results: Sequence[tuple[ToolRequest, ToolResult]]) -> None:
        self._has_called = True
