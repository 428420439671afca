"""Reads what Claude Code writes: its status file, hooks, transcript and headless output."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cuelight.agents.product import Reply, Signal
from cuelight.drivers import journals, processes
from cuelight.drivers.journals import parse_object, text_of
from cuelight.protocol.attempts import Misfired
from cuelight.protocol.evidence import Heard, Reading
from cuelight.protocol.stored import Process, Turn
from cuelight.rules.text import headline


def state_dir(env: Mapping[str, str]) -> Path:
    return Path(env.get("CLAUDE_CONFIG_DIR") or Path(env.get("HOME") or Path.home(), ".claude"))


def _status_file(process: Process, state_dir: Path) -> dict[str, Any] | None:
    path = state_dir / "sessions" / f"{process.pid}.json"
    try:
        # A killed agent leaves its file behind, for the next process with that pid to find.
        if path.stat().st_mtime < processes.started_at(process) - 5:
            return None
        return parse_object(path.read_bytes()) or {}
    except OSError:
        return None


def recognises(process: Process, state_dir: Path) -> bool:
    if (status := _status_file(process, state_dir)) is not None:
        return bool(status.get("kind", "interactive") == "interactive")
    argv = processes.command_line(process)
    named = any(os.path.basename(word) in ("claude", "claude.exe") for word in argv[:1])
    return named and not {"-p", "--print"} & set(argv)


def read_status(process: Process, state_dir: Path) -> Reading | None:
    match _status_file(process, state_dir):
        case {"status": "idle" | "shell"}:
            return Reading("idle")
        case {"status": "busy"}:
            return Reading("working")
        case {"status": "waiting", **rest}:
            return Reading("blocked", f"a dialog is open: {text_of(rest.get('waitingFor'))}")
    return None


def read_signals(
    process: Process, state_dir: Path, journal: Path | None, offsets: Mapping[str, int]
) -> tuple[list[Signal], dict[str, int]]:
    signals: list[Signal] = []
    moved: dict[str, int] = {}
    if journal and journals.size(journal):
        hooks, moved[str(journal)] = journals.read_from(
            journal, offsets.get(str(journal), 0), (b"{",)
        )
        signals += [("hook", signal) for hook in hooks for signal in _from_hook(hook)]
    # Where hooks work, the end of a turn is theirs to report, and the transcript backs up receipts.
    hooked = bool(moved)
    wanted = (b"[cuelight m-",) if hooked else (b"[cuelight m-", b"end_turn", b"isApiErrorMessage")
    for path in _transcripts(process, state_dir, offsets.keys() - moved.keys()):
        rows, moved[str(path)] = journals.read_from(path, offsets.get(str(path), 0), wanted)
        found = (signal for row in rows for signal in _from_transcript(row))
        signals += [("transcript", s) for s in found if isinstance(s, Heard) or not hooked]
    return signals, moved


def _transcripts(process: Process, state_dir: Path, known: set[str]) -> list[Path]:
    """The transcripts read so far, and the current one: `/clear` starts another."""
    paths = [Path(path) for path in sorted(known)]
    conversation = text_of((_status_file(process, state_dir) or {}).get("sessionId"))
    if conversation and all(path.stem != conversation for path in paths):
        candidates = (folder / f"{conversation}.jsonl" for folder in state_dir.glob("projects/*"))
        paths += [path for path in candidates if path.exists()]
    return paths


def _from_hook(hook: dict[str, Any]) -> Iterator[Heard | Turn]:
    match hook.get("hook_event_name"):
        case "UserPromptSubmit":
            yield Heard(text_of(hook.get("prompt")))
        case "Stop" | "StopFailure" as event:
            yield Turn(text_of(hook.get("last_assistant_message")), failed=event == "StopFailure")


def _from_transcript(row: dict[str, Any]) -> Iterator[Heard | Turn]:
    """Other rows repeat a prompt, quote it or summarise it, and prove nothing."""
    match row:
        case {"isSidechain": True} | {"isCompactSummary": True} | {"isMeta": True}:
            pass
        case {"type": "user", "message": {"content": content}}:
            yield Heard(_words(content))
        case {"type": "attachment", "attachment": {"type": "queued_command", "prompt": content}}:
            yield Heard(_words(content))
        case {"type": "assistant", "isApiErrorMessage": True, "message": {"content": content}}:
            yield Turn(_words(content), failed=True)
        case {"type": "assistant", "message": {"stop_reason": "end_turn", "content": content}}:
            if reply := _words(content):
                yield Turn(reply)


def _words(content: object) -> str:
    if not isinstance(content, list):
        return text_of(content)
    blocks = (block for block in content if isinstance(block, dict) and block.get("type") == "text")
    return "\n".join(text_of(block.get("text")) for block in blocks)


def read_reply(stdout: str) -> Reply | Misfired | None:
    rows = (parse_object(line) for line in reversed(stdout.split("\n")) if '"result"' in line)
    result = next((row for row in rows if row and row.get("type") == "result"), None)
    if result is None:
        return None
    text = text_of(result.get("result"))
    # An API error still has the subtype "success", and a denied tool still exits 0.
    if result.get("is_error"):
        cause = text or " ".join(map(text_of, result.get("errors") or [result.get("subtype")]))
        return Misfired(f"Claude Code failed: {headline(cause, 1000)}")
    if denials := result.get("permission_denials"):
        tools = ", ".join(sorted({text_of(denial.get("tool_name")) for denial in denials}))
        return Misfired(
            f"Claude Code was denied permission to use {tools}. Allow that in the agent's `args` "
            "or `permission_mode`, or give the stage a pane, where a person can answer."
        )
    return Reply(text, text_of(result.get("session_id")) or None)
