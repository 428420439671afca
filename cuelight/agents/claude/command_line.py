"""How Claude Code is started. Our hooks go in per launch; the user's settings files stay theirs."""

import json
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cuelight.protocol.definitions import Agent
from cuelight.protocol.errors import CuelightError

HOOKS = ("SessionStart", "UserPromptSubmit", "PermissionRequest", "Stop", "StopFailure")

CALLER_VARIABLES = frozenset(
    {
        "AI_AGENT",
        "CLAUDECODE",
        "CLAUDE_CODE_CHILD_NOTES_DIR",
        "CLAUDE_CODE_CHILD_SESSION",
        "CLAUDE_CODE_ENTRYPOINT",
        "CLAUDE_CODE_EXECPATH",
        "CLAUDE_CODE_MESSAGING_SOCKET",
        "CLAUDE_CODE_MESSAGING_TOKEN",
        "CLAUDE_CODE_PERSONS_COREDUMP_FILTER",
        "CLAUDE_CODE_SESSION_ATTENDED",
        "CLAUDE_CODE_SESSION_ID",
        "CLAUDE_CODE_STARTER_READS_FOLDER_SETTINGS",
        "CLAUDE_EFFORT",
        "CLAUDE_PID",
    }
)


def _base(agent: Agent, args: Sequence[str]) -> list[str]:
    model = ["--model", agent.model] if agent.model else []
    mode = ["--permission-mode", agent.permission_mode] if agent.permission_mode else []
    return [*agent.command, *args, *model, *mode]


def in_pane(agent: Agent, cwd: str, folder: Path, relay: Sequence[str]) -> list[str]:
    args, settings = _take_settings(agent.args, cwd)
    ours = {"hooks": [{"type": "command", "command": shlex.join(relay)}]}
    for event in HOOKS:
        settings.setdefault("hooks", {}).setdefault(event, []).append(ours)
    (path := folder / "settings.json").write_text(json.dumps(settings), "utf-8")
    return _base(agent, ["--settings", str(path), *args])


def _take_settings(args: Sequence[str], cwd: str) -> tuple[list[str], dict[str, Any]]:
    """Only one `--settings` counts, so the user's own is taken out, to be merged with ours."""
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


def headless(agent: Agent, prompt: str, conversation: str | None) -> tuple[list[str], str]:
    resume = ["--resume", conversation] if conversation else []
    argv = [*_base(agent, agent.args), "-p", "--output-format", "stream-json", "--verbose", *resume]
    # Without a lead, a prompt that starts with `/` would be run as a command.
    return argv, f"[cuelight] Please handle this:\n{prompt}"
