"""Reads what a headless Claude Code prints."""

from collections.abc import Iterator, Sequence
from typing import Any

from cuelight.agents.product import Reply, failure
from cuelight.agents.transcripts import words_in
from cuelight.drivers.journals import parse_object, text_of
from cuelight.language.text import headline
from cuelight.protocol.attempts import Limited, Misfired

Row = dict[str, Any]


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
            f"Claude Code was denied permission to use {tools}. Allow that in the agent's `args` "
            "or `permission_mode`, or give the stage a pane, where a person can answer."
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
