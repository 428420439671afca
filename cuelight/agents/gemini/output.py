"""Reads a headless Gemini CLI's `stream-json` output: its reply, its tool calls and its usage."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from cuelight.agents.product import TOOL_SERVER, ActivityReader, Reply, failure
from cuelight.drivers.journals import count_of, parse_object, text_of
from cuelight.language.reports import command_output
from cuelight.protocol import activity
from cuelight.protocol.activity import Activity, Usage, combined
from cuelight.protocol.attempts import Limited, Misfired

Row = dict[str, Any]

_NEED_APPROVAL = ("run_shell_command", "write_file", "replace", "web_fetch", "activate_skill")
"""With nobody to ask, Gemini takes these tools away, and a call of one is `not registered`."""
_FAILED_COMMAND = re.compile(r"Command (exited with code|terminated by signal): \w+")


def conversation_in(row: Row) -> str | None:
    return text_of(row.get("session_id")) if row.get("type") == "init" else None


def read_reply(stdout: str) -> Reply | Misfired | Limited | None:
    """Read the outcome of a headless turn. A reply comes in pieces, after the last tool call."""
    rows = list(filter(None, map(parse_object, stdout.split("\n"))))
    texts: list[list[str]] = [[]]
    complaint = "it gave no reason"
    for row in rows:
        match row:
            case {"type": "message", "role": "assistant", "content": piece}:
                texts[-1].append(text_of(piece))
            case {"type": "tool_use"}:
                texts.append([])
            case {"type": "error", "message": message}:
                complaint = text_of(message)
            case {"type": "result", "status": "success"} if tools := _denied_tools(rows):
                return Misfired(
                    f"Gemini CLI was denied permission to use {', '.join(sorted(tools))}. Allow "
                    "that in the agent's `args` or `permission_mode`, or give the stage a pane, "
                    "where a person can answer."
                )
            case {"type": "result", "status": "success"}:
                *asides, text = map("".join, texts)
                conversation = next(filter(None, map(conversation_in, rows)), None)
                return Reply(text, conversation, asides=tuple(filter(None, asides)))
            case {"type": "result", "error": {"message": message, "type": kind}}:
                code = "429" if text_of(kind).endswith("QuotaError") else ""
                return failure("Gemini CLI failed", text_of(message), code)
            case {"type": "result"}:
                return failure("Gemini CLI failed", complaint)
    return None


def _denied_tools(rows: Sequence[Row]) -> set[str]:
    """Return the tools that were denied in a way that makes the work unreliable.

    A call that a policy turned away is meant not to happen, and counts only if none went through.
    """
    names: dict[str, str] = {}
    unasked, by_policy, has_worked = set(), set(), False
    for row in rows:
        name = names.get(text_of(row.get("tool_id")), "")
        match row:
            case {"type": "tool_use", "tool_id": call, "tool_name": tool}:
                names[text_of(call)] = text_of(tool)
            case {"type": "tool_result", "status": "success"}:
                has_worked = True
            case {"error": {"type": "tool_not_registered"}} if name in _NEED_APPROVAL:
                unasked.add(name)
            case {"error": {"message": str(said)}} if name and "requires user confirmation" in said:
                unasked.add(name)
            case {"type": "tool_result", "error": {"type": "policy_violation"}}:
                by_policy.add(name)
    return unasked if has_worked else unasked | by_policy


class GeminiActivity(ActivityReader):
    def __init__(self) -> None:
        self._used: Usage | None = None
        self._pieces: list[str] = []

    def read(self, row: Row) -> Iterator[Activity]:
        if row.get("type") == "message" and row.get("role") == "assistant":
            self._pieces.append(text_of(row.get("content")))
            return
        said, self._pieces = "".join(self._pieces), []
        if said:
            yield activity.Said("progress", said)
        call, printed = text_of(row.get("tool_id")), text_of(row.get("output"))
        match row:
            case {"type": "tool_use", "tool_name": name}:
                tool = text_of(name).removeprefix(f"mcp_{TOOL_SERVER}_")
                yield activity.Called(call, tool, row.get("parameters"))
            case {"type": "tool_result", "error": {"message": message}}:
                yield activity.Returned(call, error=printed or text_of(message))
            case {"type": "tool_result"} if _FAILED_COMMAND.fullmatch(printed):
                yield activity.Returned(call, error=printed)
            case {"type": "tool_result"}:
                yield activity.Returned(call, command_output(printed))
            case {"type": "error", "message": message}:
                yield activity.Troubled(text_of(message))
            case {"type": "result", "stats": dict(stats)} if count_of(stats.get("total_tokens")):
                self._used = combined(self._used, _usage(stats))
                models = stats.get("models")
                for model, own in models.items() if isinstance(models, dict) else ():
                    if isinstance(own, dict):
                        key = f"{self.log} {model}"
                        yield activity.Metered(key, text_of(model), _usage(own), is_sum=True)
                yield activity.Used(self._used or Usage())


def _usage(stats: Row) -> Usage:
    """Read a turn's counts. The total has the model's thoughts too, which are billed as output."""
    total, read, cached = (
        count_of(stats.get(name)) or 0 for name in ("total_tokens", "input_tokens", "cached")
    )
    return activity.tokens(read, max(0, total - read), cached)
