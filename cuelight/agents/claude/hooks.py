"""Adds Cuelight's hooks to one launch of Claude Code, without touching the user's settings."""

import json
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cuelight.agents.product import Launch
from cuelight.protocol.errors import CuelightError

HOOKS = ("SessionStart", "UserPromptSubmit", "PermissionRequest", "Stop", "StopFailure")


def with_hooks(args: Sequence[str], launch: Launch) -> list[str]:
    others, settings = take_settings(args, launch.cwd)
    settings.setdefault("feedbackSurveyRate", 0)  # The survey would wait for a person.
    ours = {"hooks": [{"type": "command", "command": shlex.join(launch.relay)}]}
    for event in HOOKS:
        settings.setdefault("hooks", {}).setdefault(event, []).append(ours)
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
    except (OSError, ValueError, AttributeError) as error:
        raise CuelightError("usage", f"the agent's --settings cannot be read: {error}") from None
    return kept, settings
