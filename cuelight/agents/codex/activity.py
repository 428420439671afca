"""Reads Codex's tool calls and usage, from `codex exec --json` or from a rollout."""

from collections.abc import Iterator
from typing import Any

from cuelight.agents.product import TOOL_SERVER, ActivityReader
from cuelight.agents.transcripts import usage_in, words_in
from cuelight.drivers.journals import parse_object, text_of
from cuelight.language.reports import command_output
from cuelight.protocol import activity
from cuelight.protocol.activity import Activity, Called, Returned, Said, Usage, combined

_INPUT_FIELDS = ("input_tokens",)  # Codex counts cached tokens within these.


class CodexActivity(ActivityReader):
    def __init__(self) -> None:
        self._printed: Usage | None = None
        self._in_rollouts: Usage | None = None
        self._totals: dict[str, object] = {}
        """The latest total in each log. A subagent's rollout has totals of its own."""
        self._begun: set[str] = set()
        self._counted_before: Usage | None = None

    def resume_after(self, output: str) -> None:
        for row in map(parse_object, output.split("\n")):
            match row:
                case {"type": "turn.completed", "usage": dict(usage)}:
                    self._counted_before = usage_in(usage, _INPUT_FIELDS)

    def read(self, row: dict[str, Any]) -> Iterator[Activity]:
        match row.get("payload") if row.get("type") == "event_msg" else row:
            case {"type": "turn.completed", "usage": dict(usage)}:
                # This usage is the whole thread's, so subtract what earlier turns used.
                self._printed = combined(usage_in(usage, _INPUT_FIELDS), self._counted_before, -1)
                yield self._used()
            case {"info": {"last_token_usage": dict(usage), "total_token_usage": total}}:
                # A count is repeated whenever the rate limits change.
                if total != self._totals.get(self.log):
                    self._totals[self.log] = total
                    self._in_rollouts = combined(self._in_rollouts, usage_in(usage, _INPUT_FIELDS))
                    yield self._used()
            case {"type": "task_complete"}:
                yield activity.Answered()
            case {"type": "item.started", "item": dict(item)}:
                yield from self._begin(item)
            case {"type": "item.completed" | "item_completed", "item": dict(item)}:
                yield from self._begin(item)
                yield from self._end(item)

    def _used(self) -> activity.Used:
        return activity.Used(combined(self._printed, self._in_rollouts) or Usage())

    def _begin(self, item: dict[str, Any]) -> Iterator[Activity]:
        if (call := _call(item)) and call.id not in self._begun:
            self._begun.add(call.id)
            yield call

    def _end(self, item: dict[str, Any]) -> Iterator[Activity]:
        if _kind(item) == "agentmessage":
            yield Said("progress", text_of(item.get("text")) or words_in(item.get("content")))
        if (call := _call(item)) is None:
            return
        self._begun.discard(call.id)
        result = given if isinstance(given := item.get("result"), dict) else {}
        said = text_of(item.get("aggregated_output")) or words_in(result.get("content"))
        if item.get("status", "completed") != "completed" or item.get("exit_code"):
            error = said or text_of(str(item.get("error") or item.get("status")))
            yield Returned(call.id, error=error)
        else:
            yield Returned(call.id, command_output(said))


def _kind(item: dict[str, Any]) -> str:
    return text_of(item.get("type")).replace("_", "").lower()


def _call(item: dict[str, Any]) -> Called | None:
    call = text_of(item.get("id"))
    match _kind(item):
        case "commandexecution":
            return Called(call, "shell", {"command": item.get("command")})
        case "filechange":
            return Called(call, "apply_patch", {"changes": item.get("changes")})
        case "websearch":
            return Called(call, "web_search", {"query": item.get("query")})
        case "mcptoolcall":
            server = text_of(item.get("server"))
            prefix = "" if server == TOOL_SERVER else f"mcp__{server}__"
            return Called(call, prefix + text_of(item.get("tool")), item.get("arguments"))
    return None
