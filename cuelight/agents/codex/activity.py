"""Reads Codex's tool calls and usage, from `codex exec --json` or from a rollout."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.agents.codex import threads
from cuelight.agents.codex.logs import from_rollout
from cuelight.agents.product import TOOL_SERVER, ActivityReader
from cuelight.agents.transcripts import metered, told, usage_in, words_in
from cuelight.drivers.journals import last_of_each, parse_object, text_of
from cuelight.language.reports import command_output
from cuelight.protocol import activity
from cuelight.protocol.activity import Activity, Called, Returned, Said, Usage, combined

_INPUT_FIELDS = ("input_tokens",)  # Codex counts cached tokens within these.


class CodexActivity(ActivityReader):
    def __init__(self, *, is_headless: bool = False) -> None:
        self._is_headless = is_headless
        self._has_own_rollout = False
        self._models: dict[str, tuple[str, str]] = {}
        """The latest model in each log, and its provider."""
        self._requests = 0
        self._printed: Usage | None = None
        self._in_rollouts: Usage | None = None
        self._totals: dict[str, object] = {}
        """The latest total in each log. A subagent's rollout has totals of its own."""
        self._new_forks: set[str] = set()
        """The forks that have had no reply yet. A count in one of them is its parent's last."""
        self._begun: set[str] = set()
        self._counted_before: Usage | None = None

    def resume_after(self, output: str) -> None:
        for row in map(parse_object, output.split("\n")):
            match row:
                case {"type": "turn.completed", "usage": dict(usage)}:
                    self._counted_before = usage_in(usage, _INPUT_FIELDS)

    def is_subagents(self, row: dict[str, Any]) -> bool:
        return self._is_a_rollout() and not threads.is_main_thread(Path(self.log))

    def _is_a_rollout(self) -> bool:
        return Path(self.log).name.startswith("rollout-")

    def lead_up(self, log: str, start: int, stop: int) -> Iterator[dict[str, Any]]:
        yield from last_of_each(log, stop, _LASTING)

    def read(self, row: dict[str, Any]) -> Iterator[Activity]:
        event = row.get("payload") if row.get("type") in ("event_msg", "turn_context") else row
        self._note_fork(row)
        yield from self._usage(event)
        # A headless turn prints all that it does, but only its rollout has each request's tokens.
        if self._is_headless and self._is_a_rollout() and not self.is_subagents(row):
            return
        yield from told(from_rollout(row))
        match event:
            case {"type": "task_complete"}:
                yield activity.Answered()
            case {"type": "turn.failed", "error": {"message": message}}:
                yield activity.Noted(text_of(message))
            case {"type": "item.started", "item": dict(item)}:
                yield from self._begin(item)
            case {"type": "item.completed" | "item_completed", "item": dict(item)}:
                yield from self._begin(item)
                yield from self._end(item)

    def _note_fork(self, row: dict[str, Any]) -> None:
        if row.get("type") == "session_meta" and isinstance(_of(row, "history_base"), dict):
            self._new_forks.add(self.log)
        elif _shows_a_reply(row):
            self._new_forks.discard(self.log)

    def _usage(self, event: object) -> Iterator[Activity]:
        model, provider = self._models.get(self.log, ("", ""))
        match event:
            case {"thread_settings": {"model": name, "model_provider_id": served_by}}:
                self._models[self.log] = text_of(name), text_of(served_by)
            case {"model": str(name), "cwd": _}:
                self._models[self.log] = text_of(name), provider
            case {"type": "turn.completed", "usage": dict(counts)}:
                # This usage is the whole thread's, so subtract what earlier turns used.
                self._printed = combined(usage_in(counts, _INPUT_FIELDS), self._counted_before, -1)
                yield self._used()
            case {"info": {"last_token_usage": dict(counts), "total_token_usage": total}}:
                # A count is repeated whenever the rate limits change.
                if self.log in self._new_forks:
                    self._totals[self.log] = total
                elif total != self._totals.get(self.log):
                    self._totals[self.log] = total
                    self._has_own_rollout |= not self.is_subagents({})
                    self._requests += 1
                    usage = usage_in(counts, _INPUT_FIELDS)
                    self._in_rollouts = combined(self._in_rollouts, usage)
                    request = metered(str(self._requests), model, usage, counts)
                    yield replace(request, provider=provider)
                    yield self._used()

    def _used(self) -> activity.Used:
        printed = None if self._has_own_rollout else self._printed
        return activity.Used(combined(printed, self._in_rollouts) or Usage())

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


def _of(row: dict[str, Any], field: str) -> object:
    return payload.get(field) if isinstance(payload := row.get("payload"), dict) else None


def _shows_a_reply(row: dict[str, Any]) -> bool:
    is_a_prompt = _of(row, "role") in ("user", "developer")
    return row.get("type") in ("response_item", "token_usage_record") and not is_a_prompt


_LASTING: dict[bytes, Callable[[dict[str, Any]], object]] = {
    b'"session_meta"': lambda row: row.get("type") == "session_meta",
    b'"thread_settings"': lambda row: _of(row, "thread_settings"),
    b'"turn_context"': lambda row: row.get("type") == "turn_context",
    b'"last_token_usage"': lambda row: _of(row, "info"),
    b'"type"': _shows_a_reply,
}
"""The kinds of row of which the latest bears on how the next request is counted."""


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
