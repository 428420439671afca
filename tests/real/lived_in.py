"""Makes a test's home like one that a person has used: conversations, hooks, wrappers and all.

The wrappers send Claude Code and Codex to `~/.claude` and `~/.codex`, while the environment that
Cuelight sees names other folders.
"""

import json
import os
import shlex
import uuid
from datetime import UTC, datetime, timedelta

PASSWORD = "hunter2-of-another-project"
STATUS_LINE = "my-own-line"

_WRAPPERS = {"claude": "unset CLAUDE_CONFIG_DIR", "codex": 'export CODEX_HOME="$HOME/.codex"'}
_EVENTS = ("SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop")


def install(box, name, program):
    """Put an agent on the PATH. A wrapper stays on as its agent's parent, as one without `exec`."""
    path = box.root / "bin" / name
    if name not in _WRAPPERS:
        path.symlink_to(program)
        return
    path.write_text(f'#!/bin/sh\n{_WRAPPERS[name]}\n{shlex.quote(str(program))} "$@"\nexit $?\n')
    path.chmod(0o755)


def furnish(box):
    os.environ["CODEX_HOME"] = str(box.root / "codex")
    hook = {"hooks": [{"type": "command", "command": "cat > /dev/null"}]}
    settings = {
        "statusLine": {"type": "command", "command": f"echo {STATUS_LINE}"},
        "hooks": {event: [hook] for event in _EVENTS},
    }
    box.write(box.root / ".claude/settings.json", settings)
    then = datetime.now(UTC) - timedelta(hours=1)
    for folder in [box.project, box.root / "elsewhere"] * 3:
        for conversation in (_of_claude, _of_codex, _of_gemini):
            name, rows = conversation(str(uuid.uuid4()), folder, then)
            dated = ({"timestamp": f"{then:%Y-%m-%dT%H:%M:%S}.000Z"} | row for row in rows)
            box.write(box.root / name, "".join(json.dumps(row) + "\n" for row in dated))


def leaks(box):
    """Return the files of the store and the transcripts with words from those conversations."""
    patterns = (f"{box.home.database.name}*", "runs/*/*.transcript", "transcripts/*")
    files = (file for pattern in patterns for file in box.home.path.glob(pattern))
    return [file for file in files if PASSWORD.encode() in file.read_bytes()]


def _of_claude(name, folder, then):
    common = {"sessionId": name, "cwd": str(folder), "isSidechain": False}
    reply = {"content": [{"type": "text", "text": PASSWORD}], "usage": {"input_tokens": 70_000}}
    return f".claude/projects/{str(folder).replace('/', '-')}/{name}.jsonl", [
        common | {"type": "user", "message": {"role": "user", "content": "Read the password."}},
        common | {"type": "assistant", "message": reply | {"stop_reason": "end_turn"}},
    ]


def _of_codex(name, folder, then):
    opening = {"id": name, "timestamp": then.isoformat(), "cwd": str(folder), "source": "cli"}
    opening |= {"originator": "codex-tui", "cli_version": "0.172.0", "model_provider": "mock"}
    used = {"input_tokens": 70_000, "output_tokens": 0, "total_tokens": 70_000}
    events = [
        {"type": "user_message", "message": "Read the password."},
        {"type": "item_completed", "item": {"type": "AgentMessage", "text": PASSWORD}},
        {"type": "token_count", "info": {"last_token_usage": used, "total_token_usage": used}},
        {"type": "task_complete", "last_agent_message": PASSWORD},
    ]
    return f".codex/sessions/{then:%Y/%m/%d/rollout-%Y-%m-%dT%H-%M-%S}-{name}.jsonl", [
        {"type": "session_meta", "payload": opening},
        *({"type": "event_msg", "payload": event} for event in events),
    ]


def _of_gemini(name, folder, then):
    return f".gemini/tmp/{folder.name}/chats/session-{then:%Y-%m-%dT%H-%M}-{name[:8]}.jsonl", [
        {"sessionId": name, "projectHash": folder.name, "startTime": then.isoformat()},
        {"id": "1", "type": "user", "content": "Read the password."},
        {"id": "2", "type": "gemini", "content": PASSWORD},
    ]
