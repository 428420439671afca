"""Reads what Claude Code writes: its status file, hooks, transcript and headless output."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cuelight.agents import transcripts
from cuelight.agents.product import Logged, Reply, Trail
from cuelight.agents.transcripts import words_in
from cuelight.drivers import journals, processes
from cuelight.drivers.journals import parse_object, text_of
from cuelight.protocol.attempts import Misfired
from cuelight.protocol.evidence import Heard, Signal
from cuelight.protocol.stored import Process, Turn
from cuelight.rules.text import headline


def status_file(process: Process, state_dir: Path) -> dict[str, Any]:
    path = state_dir / "sessions" / f"{process.pid}.json"
    # A killed agent leaves its file behind, for the next process with that pid to find.
    stale = journals.modified_at(path) < processes.started_at(process) - 5
    return {} if stale else parse_object(journals.contents(path)) or {}


def status_of(process: Process, state_dir: Path) -> str | None:
    status = status_file(process, state_dir)
    if job := status.get("parkedJobId"):
        # The conversation has moved to a process of its own, and the pane's is always idle.
        files = (
            parse_object(journals.contents(p)) or {} for p in state_dir.glob("sessions/*.json")
        )
        status = next((file for file in files if file.get("jobId") == job), {})
    return text_of(status.get("status")) or None


def read_logs(trail: Trail) -> Logged:
    """Where our hooks run, they say everything. An adopted agent has only its transcript."""
    if not (trail.journal and journals.size(trail.journal)):
        return transcripts.follow(trail, _TRANSCRIPTS)
    name = str(trail.journal)
    hooks, end = journals.read_from(trail.journal, trail.offsets.get(name, 0), (b"{",))
    told: list[Signal] = [("hook", signal) for hook in hooks for signal in _from_hook(hook)]
    # A conversation can be resumed only once it has had a prompt.
    prompts = (hook for hook in reversed(hooks) if "prompt" in hook)
    conversation = next((text_of(hook.get("session_id")) for hook in prompts), None)
    if trail.overdue and not told:  # The relay may have failed this once.
        backup = transcripts.follow(trail, _TRANSCRIPTS).signals
        told = [signal for signal in backup if isinstance(signal[1], Heard)]
    return Logged(told, {name: end}, conversation, journals.age(name))


def _from_hook(hook: dict[str, Any]) -> Iterator[Heard | Turn]:
    match hook.get("hook_event_name"):
        case "UserPromptSubmit":
            yield Heard(text_of(hook.get("prompt")))
        case "Stop" | "StopFailure" as event:
            yield Turn(
                text_of(hook.get("last_assistant_message")), "reply" if event == "Stop" else "error"
            )


def _from_transcript(row: dict[str, Any]) -> Iterator[Heard | Turn]:
    """Other rows repeat a prompt, quote it or summarise it, and prove nothing."""
    match row:
        case {"isSidechain": True} | {"isCompactSummary": True} | {"isMeta": True}:
            pass
        case {"type": "user", "message": {"content": content}}:
            if (prompt := words_in(content)).startswith("[Request interrupted"):
                yield Turn("the turn was interrupted", "interrupt")
            elif prompt and not prompt.startswith(("<command-", "<local-command")):
                yield Heard(prompt)
        case {"type": "attachment", "attachment": {"type": "queued_command", "prompt": content}}:
            yield Heard(words_in(content))
        case {"type": "assistant", "isApiErrorMessage": True, "message": {"content": content}}:
            yield Turn(words_in(content), "error")
        case {"type": "assistant", "message": {"stop_reason": "end_turn", "content": content}}:
            if reply := words_in(content):
                yield Turn(reply)


_TRANSCRIPTS = transcripts.Format(
    "projects/*/*.jsonl",
    (b'"user"', b"queued_command", b"end_turn", b"isApiErrorMessage"),
    _from_transcript,
)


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
