"""Puts a hook's request for permission into words, and a person's answer into a decision.

Claude Code and Codex share the format of both.
"""

import difflib
import json
import re
import shlex
from collections.abc import Iterable, Sequence
from typing import Any

from cuelight.drivers.journals import text_of
from cuelight.protocol.permissions import (
    ALLOW_ALWAYS,
    ALLOW_ONCE,
    PERMISSION,
    REJECT_ONCE,
    HookRequest,
    PermissionForm,
)

Decision = dict[str, Any]

HOOK_TIMEOUT = 7 * 86400
ALLOWED: Decision = {"behavior": "allow"}
NOBODY_TO_ASK: Decision = {
    "behavior": "deny",
    "message": "This needs permission, and nobody may be asked for it. Go on without it.",
}

_UNSEEN = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff"
    r"\U000e0000-\U000e007f]"
)
_COMMAND_RULE = re.compile(r"Bash\((.+?)([ :]\*)?\)", re.S)
_PLAIN_ARGUMENTS = re.compile(r"""(?: [\w@%+=:,./'" -]*)?""")
"""Arguments in which a shell finds no second command, redirection or substitution."""


def waiting_command(relay: Sequence[str], requests: str) -> str:
    """Return the hook's shell command. With `exec`, the relay notices when its agent has gone."""
    return f"exec {shlex.join([*relay, requests])}"


def form(agent: str, request: HookRequest, rule: str | None) -> PermissionForm:
    """Return the question about a call. `rule` is the entry of `allow` that would cover it."""
    action, shown, rest = _describe(request)
    others = [f"{name}: {_as_text(value)}" for name, value in rest.items()]
    place = [f"in: {request.cwd}"] if request.cwd else []
    return PermissionForm(
        name="permission",
        kind="choice",
        prompt=f"`{agent}` asks for permission: {_visible(action)}",
        detail=_visible("\n\n".join(filter(None, [shown, "\n".join([*others, *place])]))),
        schema={
            "enum": [ALLOW_ONCE, ALLOW_ALWAYS, REJECT_ONCE],
            PERMISSION: {"agent": agent, "rule": rule},
        },
    )


def _describe(request: HookRequest) -> tuple[str, str, dict[str, Any]]:
    """Return a call in a few words, its command or diff, and the arguments that those leave out."""
    match request.tool, request.input:
        case "Bash", {"command": str(command), **rest}:
            return f"run {command}", command, rest
        case "apply_patch", {"command": str(patch), **rest}:
            files = re.findall(r"^\*\*\* (?:\w+ File|Move to): (.+)", patch, re.M)
            return f"edit {', '.join(files)}", patch, rest
        case "Edit", {
            "file_path": str(path),
            "old_string": str(old),
            "new_string": str(new),
            **rest,
        }:
            before, after = old.split("\n"), new.split("\n")
            diff = difflib.unified_diff(before, after, path, path, n=len(before), lineterm="")
            return f"edit {path}", "\n".join(diff), rest
        case "Write", {"file_path": str(path), "content": str(content), **rest}:
            return f"write {path}", f"The whole of {path} becomes:\n\n{content}", rest
    first = next((value for value in request.input.values() if isinstance(value, str)), "")
    return f"use {request.tool} {first}", "", request.input


def _visible(text: str) -> str:
    """Spell out the characters that could make a command look like another."""
    return _UNSEEN.sub(lambda found: ascii(found[0])[1:-1], text_of(text))


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def decision(answer: Any) -> Decision:
    """Return what a hook says for a person's answer. Only the two words that allow do so."""
    if answer in (ALLOW_ONCE, ALLOW_ALWAYS):
        return ALLOWED
    reason = answer.get("reason") if isinstance(answer, dict) else None
    why = f" Reason: {reason}" if reason else ""
    return {"behavior": "deny", "message": f"The person rejected this.{why}"}


def identity(request: HookRequest) -> str:
    """Return text that is the same for two requests only if they are for the very same call."""
    is_remark = {"description"} if request.tool in ("Bash", "apply_patch") else set()
    given = {name: value for name, value in request.input.items() if name not in is_remark}
    return json.dumps([request.tool, given, request.cwd], sort_keys=True)


def rule_for(request: HookRequest) -> str | None:
    """Return a rule that allows a command and no other, or a tool of an MCP server."""
    match request.tool, request.input:
        case "Bash", {"command": str(command)} if not re.search(r"[*\\()\n]", command):
            return f"Bash({text_of(command)})"
    return request.tool if request.tool.startswith("mcp__") else None


def is_allowed_by(rules: Iterable[str], request: HookRequest) -> bool:
    """Tell whether a rule names the tool, the whole command, or the command's first words."""
    command = request.input.get("command") if request.tool == "Bash" else None
    for rule in rules:
        if rule == request.tool:
            return True
        if isinstance(command, str) and (found := _COMMAND_RULE.fullmatch(rule)):
            start, takes_more = found.groups()
            rest = command[len(start) :] if command.startswith(start) else None
            if rest == "" or (rest and takes_more and _PLAIN_ARGUMENTS.fullmatch(rest)):
                return True
    return False
