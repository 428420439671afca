"""Reads what a Gemini CLI in a pane says, does and uses, from its chat file."""

import re
from collections.abc import Iterator
from typing import Any

from cuelight.agents.product import ActivityReader
from cuelight.agents.transcripts import words_in
from cuelight.drivers.journals import count_of, text_of
from cuelight.protocol import activity
from cuelight.protocol.activity import Activity, Usage, combined

_ENDS = ("success", "error", "cancelled")
_FAILED_COMMAND = re.compile(
    r"\ACommand was (automatically )?cancelled"
    r"|\n(Exit Code|Signal): \S+(\n(Background PIDs|Process Group PGID): .*)*\Z"
)
"""How Gemini tells its model that a command has failed. The call's own status is `success`."""


class GeminiChatActivity(ActivityReader):
    """A message is written again whole whenever it changes, so each part of it is read once."""

    def __init__(self) -> None:
        self._used: Usage | None = None
        self._seen: set[tuple[str, str]] = set()

    def _is_new(self, part: str, key: object) -> bool:
        is_new = (part, text_of(key)) not in self._seen
        self._seen.add((part, text_of(key)))
        return is_new

    def read(self, row: dict[str, Any]) -> Iterator[Activity]:
        key, kind = row.get("id"), row.get("type")
        if (text := words_in(row.get("content"))) and self._is_new("text", key):
            if kind == "gemini":
                yield activity.Said("progress", text)
            elif kind != "user":
                yield activity.Noted(text)
            elif not text.startswith("<session_context>"):
                yield activity.Prompted(text)
        calls = row.get("toolCalls")
        for call in calls if isinstance(calls, list) else ():
            if isinstance(call, dict):
                yield from self._call(call)
        if isinstance(counts := row.get("tokens"), dict) and self._is_new("tokens", key):
            read, tool, written, thoughts, cached = (
                count_of(counts.get(name)) or 0
                for name in ("input", "tool", "output", "thoughts", "cached")
            )
            usage = activity.tokens(read + tool, written + thoughts, cached)
            self._used = combined(self._used, usage)
            yield activity.Metered(text_of(key), text_of(row.get("model")), usage)
            yield activity.Used(self._used or usage)
        if kind == "gemini" and text and not calls:
            yield activity.Answered()

    def _call(self, call: dict[str, Any]) -> Iterator[Activity]:
        key = text_of(call.get("id"))
        if self._is_new("call", key):
            yield activity.Called(key, text_of(call.get("name")), call.get("args"))
        if call.get("status") in _ENDS and self._is_new("result", key):
            match call.get("result"):
                case [{"functionResponse": {"response": {"error": error}}}, *_]:
                    yield activity.Returned(key, error=text_of(str(error)))
                case _ if call["status"] != "success":
                    yield activity.Returned(key, error=call["status"])
                case [{"functionResponse": {"response": {"output": str(printed)}}}, *_]:
                    printed = printed.removeprefix("<untrusted_context>\n")
                    printed = printed.removesuffix("\n</untrusted_context>")
                    if call.get("name") == "run_shell_command" and _FAILED_COMMAND.search(printed):
                        yield activity.Returned(key, error=text_of(printed))
                    else:
                        yield activity.Returned(key, printed)
                case result:
                    yield activity.Returned(key, result)
