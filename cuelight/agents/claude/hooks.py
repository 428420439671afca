"""Adds Cuelight's hooks to one launch of Claude Code, without touching the user's settings."""

import json
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cuelight.agents.permissions import HOOK_TIMEOUT
from cuelight.agents.product import Launch
from cuelight.protocol.agents import Agent
from cuelight.protocol.errors import CuelightError

HOOKS = ("SessionStart", "UserPromptSubmit", "Stop", "StopFailure")


def with_hooks(agent: Agent, launch: Launch, events: Sequence[str] = HOOKS) -> list[str]:
    """Return the agent's `args` with its `allow` rules, the permission hook and these others."""
    others, settings = take_settings(agent.args, launch.cwd)
    settings.setdefault("feedbackSurveyRate", 0)  # The survey would wait for a person.
    command = launch.shell_hook or shlex.join(launch.relay)
    ours = {"hooks": [{"type": "command", "command": command}]}
    waits = {"type": "command", "command": launch.permission_hook, "timeout": HOOK_TIMEOUT}
    entries = {**dict.fromkeys(events, ours), "PermissionRequest": {"hooks": [waits]}}
    for event, entry in entries.items():
        settings.setdefault("hooks", {}).setdefault(event, []).append(entry)
    if agent.allow:
        settings.setdefault("permissions", {}).setdefault("allow", []).extend(agent.allow)
    (path := launch.folder / "settings.json").write_text(json.dumps(settings), "utf-8")
    return ["--settings", str(path), *others]


def take_settings(args: Sequence[str], cwd: str) -> tuple[list[str], dict[str, Any]]:
    """Split the user's `--settings` from the other arguments. Claude Code reads only one."""
    kept, given = [], "{}"
    words = iter(args)
    for word in words:
        flag, equals, value = word.partition("=")
        if flag == "--settings":
            given = value if equals else next(words, "")
        else:
            kept.append(word)
    try:
        inline = given.lstrip().startswith("{")
        settings = json.loads(given if inline else Path(cwd, given).read_bytes())
        if not all(isinstance(hooks, list) for hooks in settings.get("hooks", {}).values()):
            raise ValueError("each entry in `hooks` must be a list")
        if not isinstance(settings.get("permissions", {}).get("allow", []), list):
            raise ValueError("`permissions.allow` must be a list")
    except (OSError, ValueError, AttributeError) as error:
        raise CuelightError("usage", f"the agent's --settings cannot be read: {error}") from None
    return kept, settings
