"""Reads a headless Claude Code's output: its reply, its tool calls and its usage.

A transcript gives tool calls and usage in the same form.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from cuelight.agents.claude.logs import from_transcript
from cuelight.agents.product import TOOL_SERVER, ActivityReader, Reply, failure
from cuelight.agents.transcripts import metered, told, usage_in, words_in
from cuelight.drivers.journals import last_of_each, parse_object, text_of
from cuelight.language.reports import command_output
from cuelight.language.text import headline
from cuelight.protocol import activity
from cuelight.protocol.activity import Activity, Usage, combined
from cuelight.protocol.attempts import Limited, Misfired

Row = dict[str, Any]

_MODEL_INPUT_FIELDS = ("inputTokens", "cacheCreationInputTokens", "cacheReadInputTokens")
_COMMAND_TASKS = ("local_bash", "monitor_mcp", "monitor_ws")


def read_reply(stdout: str) -> Reply | Misfired | Limited | None:
    """Read the outcome of a headless run. Each background task that ends adds a result row."""
    rows = list(filter(None, map(parse_object, stdout.split("\n"))))
    if not (results := [row for row in rows if row.get("type") == "result"]):
        return None
    result = results[-1]
    text = text_of(result.get("result"))
    # An API error still has the subtype "success", and a refused prompt or tool still exits 0.
    if result.get("is_error"):
        cause = text or " ".join(map(text_of, _list(result.get("errors") or result.get("subtype"))))
        return failure("Claude Code failed", cause, str(result.get("api_error_status")))
    if refusal := _refusal_of_prompt(rows):
        return Misfired(f"a hook of Claude Code's refused the prompt: {headline(refusal, 1000)}")
    if tools := ", ".join(sorted(_denied_tools(rows, results))):
        return Misfired(
            f"Claude Code was denied permission to use {tools}. Allow that with the agent's "
            "`allow` or `permission_mode`."
        )
    *earlier, _ = _replies(rows[: rows.index(result) + 1])
    return Reply(text, text_of(result.get("session_id")) or None, tuple(earlier))


def _refusal_of_prompt(rows: Sequence[Row]) -> str | None:
    """Return a hook's words, if it kept the prompt from the model."""
    for row in rows:
        match row:
            case {"type": "assistant"}:
                break
            case {"type": "system", "prevent_continuation": True, "content": said}:
                return text_of(said).partition("Original prompt:")[0].strip()
    return None


def _replies(rows: Sequence[Row]) -> Iterator[str]:
    """Yield each reply with which the agent stopped, or would have but for a Stop hook."""
    said = ""
    for row in rows:
        match row:
            case {"parent_tool_use_id": str()}:
                pass  # This row is a subagent's.
            case {"type": "result"}:
                yield text_of(row.get("result"))
            case {"type": "assistant", "message": {"content": content}}:
                said = words_in(content)
            case {"type": "user", "message": {"content": content}}:
                if words_in(content).startswith("Stop hook feedback"):
                    yield said


def _denied_tools(rows: Sequence[Row], results: Sequence[Row]) -> set[str]:
    """Return the tools that were denied in a way that makes the work unreliable.

    A call that the user's own hook or deny rule turned away is meant not to happen, and in a pane
    the agent would carry on without it. A rule's refusal counts only if no call went through.
    """
    refusers, has_worked = {}, False
    for row in rows:
        match row:
            case {"type": "user", "message": {"content": [{"tool_use_id": str(call)} as block]}}:
                has_worked = has_worked or not block.get("is_error")
                refusers[call] = _refuser(row, block)
    excused = ("hook", "rule") if has_worked else ("hook",)
    denials = (each for result in results for each in _list(result.get("permission_denials") or []))
    return {
        text_of(denial.get("tool_name"))
        for denial in denials
        if isinstance(denial, dict)
        and refusers.get(text_of(denial.get("tool_use_id"))) not in excused
    }


def _refuser(row: Row, block: Row) -> str | None:
    match row.get("tool_result_meta"):
        case [{"refused_by": str(refuser)}]:
            return refuser
    is_a_hooks = words_in(block.get("content")).startswith("PreToolUse:")  # In older versions.
    return "hook" if is_a_hooks else None


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


class ClaudeActivity(ActivityReader):
    def __init__(self) -> None:
        self._settled: Usage | None = None
        self._so_far: Usage | None = None
        self._messages: dict[str, Usage] = {}
        """A message has a row for each of its blocks, and each row repeats its usage."""
        self._gets_increments = False
        self._has_result = False
        self._background: list[object] = []
        """The kind of each task that runs in the background."""

    @property
    def only_commands_remain(self) -> bool:
        are_commands = [kind in _COMMAND_TASKS for kind in self._background]
        return self._has_result and bool(are_commands) and all(are_commands)

    def is_subagents(self, row: Row) -> bool:
        return bool(row.get("isSidechain") or row.get("parent_tool_use_id"))

    def lead_up(self, log: str, start: int, stop: int) -> Iterator[Row]:
        yield from last_of_each(log, stop, {b'"usage"': _is_a_request})

    def read(self, row: Row) -> Iterator[Activity]:
        if row.get("type") != "assistant":
            yield from told(from_transcript(row))
        match row:
            case {"type": "system", "subtype": "init"}:
                self._has_result = False
            case {"subtype": "background_tasks_changed", "tasks": list(tasks)}:
                self._background = [t.get("task_type") for t in tasks if isinstance(t, dict)]
            case {"type": "result", "usage": dict()}:
                self._has_result = True
                self._settled = self._so_far = self._total_after(row)
                self._messages.clear()
                yield activity.Used(self._settled)
            case {"type": "assistant", "message": {"content": content} as message}:
                yield from _activity_in(content)
                if isinstance(used := message.get("usage"), dict) and usage_in(used).total_tokens:
                    key = text_of(message.get("id")) or f"unnamed {len(self._messages)}"
                    others = combined(self._so_far, self._messages.get(key), -1)
                    self._messages[key] = usage_in(used)
                    self._so_far = combined(others, self._messages[key])
                    yield metered(key, message.get("model"), self._messages[key], used)
                    yield activity.Used(self._so_far or Usage())
                if message.get("stop_reason") == "end_turn" and not row.get("isSidechain"):
                    yield activity.Answered()
            case {"type": "user", "message": {"content": list(content)}}:
                yield from (
                    block for block in _activity_in(content) if isinstance(block, activity.Returned)
                )

    def _total_after(self, result: Row) -> Usage:
        """Return all that has been used once a result is in.

        A result's `usage` leaves out the subagents. Its `modelUsage` and its cost have them, but
        are the whole conversation's, earlier attempts included. So its increment is preferred.
        """
        if isinstance(increment := result.get("model_usage_since_last_result"), dict):
            self._gets_increments = True
            return combined(self._settled, _sum_of_models(increment)) or Usage()
        if self._gets_increments:
            return self._settled or Usage()
        whole = _sum_of_models(result.get("modelUsage"))
        whole = whole or combined(self._settled, usage_in(result["usage"])) or Usage()
        cost = result.get("total_cost_usd")
        return replace(whole, cost_usd=cost if isinstance(cost, float) else None, unpriced_tokens=0)


def _is_a_request(row: Row) -> bool:
    match row:
        case {"type": "assistant", "message": {"usage": dict(used)}}:
            return bool(usage_in(used).total_tokens)
    return False


def _sum_of_models(models: object) -> Usage | None:
    whole = None
    for used in models.values() if isinstance(models, dict) else ():
        if isinstance(used, dict):
            usage, cost = usage_in(used, _MODEL_INPUT_FIELDS, "outputTokens"), used.get("costUSD")
            whole = combined(whole, replace(usage, cost_usd=cost if type(cost) is float else None))
    return whole


def _activity_in(content: object) -> Iterator[Activity]:
    for block in content if isinstance(content, list) else [{"type": "text", "text": content}]:
        match block:
            case {"type": "text", "text": text}:
                yield activity.Said("progress", text_of(text))
            case {"type": "tool_use", "id": str(call), "name": str(name), "input": arguments}:
                tool = text_of(name).removeprefix(f"mcp__{TOOL_SERVER}__")
                yield activity.Called(text_of(call), tool, arguments)
            case {"type": "tool_result", "tool_use_id": str(call), "is_error": True}:
                yield activity.Returned(text_of(call), error=words_in(block.get("content")))
            case {"type": "tool_result", "tool_use_id": str(call)}:
                yield activity.Returned(
                    text_of(call), command_output(words_in(block.get("content")))
                )
