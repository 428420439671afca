"""No model: makes the tool calls that the project's `mock.yaml` lists, then gives its output."""

import json
from collections.abc import Callable, Sequence

from cuelight.runner.providers.dialogue import Dialogue, Request, Turn
from cuelight.runner.toolbox import ToolResult


class Mock(Dialogue):
    _has_called = False

    async def ask(self, on_text: Callable[[str], None]) -> Turn:
        answer = self.order.mock
        assert answer
        if answer.tool_calls and not self._has_called:
            calls = enumerate(answer.tool_calls, 1)
            made = [Request(f"mock-{n}", c.name, json.dumps(c.arguments)) for n, c in calls]
            return Turn("", made)
        on_text(text := json.dumps(answer.output, ensure_ascii=False))
        return Turn(text)

    def give(self, results: Sequence[tuple[Request, ToolResult]]) -> None:
        self._has_called = True
