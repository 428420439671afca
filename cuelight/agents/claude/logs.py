"""Reads what Claude Code writes: its status file, hooks, transcript and headless output."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.agents import transcripts
from cuelight.agents.claude.meter import INPUT
from cuelight.agents.product import Logged, Reply, Trail, failure
from cuelight.agents.transcripts import words_in
from cuelight.drivers import journals, processes
from cuelight.drivers.journals import count_of, parse_object, text_of
from cuelight.protocol.attempts import Limited, Misfired
from cuelight.protocol.evidence import Cleared, Compacted, Fact, Heard, NotCompacted, Signal
from cuelight.protocol.stored import Process, Turn
from cuelight.rules.limits import ending_of

_LAG = 0.25


def status_file(process: Process, state_dir: Path) -> dict[str, Any]:
    path = state_dir / "sessions" / f"{process.pid}.json"
    # A killed agent leaves its file behind, for the next process with that pid to find.
    stale = journals.modified_at(path) < processes.started_at(process) - 5
    return {} if stale else parse_object(journals.contents(path)) or {}


def _conversations_status(process: Process, state_dir: Path) -> dict[str, Any]:
    status = status_file(process, state_dir)
    if job := status.get("parkedJobId"):
        # The conversation has moved to a process of its own, and the pane's is always idle.
        files = (
            parse_object(journals.contents(p)) or {} for p in state_dir.glob("sessions/*.json")
        )
        status = next((file for file in files if file.get("jobId") == job), {})
    return status


def status_of(process: Process, state_dir: Path) -> str | None:
    return text_of(_conversations_status(process, state_dir).get("status")) or None


def read_logs(trail: Trail) -> Logged:
    """Where our hooks run, they tell of turns. An adopted agent has only its transcript.

    The context's size comes from the transcript, and its window from the Stop hook. A status line
    has both, but there is only one, and it is the user's.
    """
    status = _conversations_status(trail.process, trail.state_dir) if trail.process else {}
    conversation = text_of(status.get("sessionId"))
    transcript = _transcript(trail, conversation or trail.conversation)
    if trail.journal and journals.size(trail.journal):
        logged = _read_hooks(trail, trail.journal, transcript)
    else:
        logged = transcripts.follow(trail, _TRANSCRIPTS, transcript)
    return replace(logged, tokens=transcript and _tokens(transcript, journals.size(transcript)))


def _transcript(trail: Trail, conversation: str | None) -> Path | None:
    if not (conversation and re.fullmatch(r"[\w-]+", conversation)):
        return None
    known = (Path(name) for name in trail.offsets if Path(name).stem == conversation)
    return next(chain(known, trail.state_dir.glob(f"projects/*/{conversation}.jsonl")), None)


def _read_hooks(trail: Trail, journal: Path, transcript: Path | None) -> Logged:
    cursor = journals.Cursor(journal, trail.offsets.get(str(journal), 0))
    hooks = list(cursor.rows(b"{"))
    told: list[Signal] = [("hook", signal) for hook in hooks for signal in _from_hook(hook)]
    # A conversation can be resumed only once it has had a prompt.
    prompts = (hook for hook in reversed(hooks) if "prompt" in hook)
    conversation = next((text_of(hook.get("session_id")) for hook in prompts), None)
    if trail.overdue and not told:  # The relay may have failed this once.
        backup = transcripts.follow(replace(trail, offsets={}), _TRANSCRIPTS).signals
        told = [signal for signal in backup if isinstance(signal[1], Heard)]
    refusals = transcripts.follow(replace(trail, awaited=None), _REFUSALS, transcript)
    offsets = {str(journal): cursor.offset, **refusals.offsets}
    window = next(filter(None, map(_window, reversed(hooks))), None)
    age = journals.age(journal) if told else refusals.age
    # A turn's last row is written 10 to 100 ms after its Stop hook.
    behind = not transcript or journals.modified_at(transcript) < journals.modified_at(journal)
    lagging = behind and journals.age(journal) < _LAG
    signals = [*told, *refusals.signals]
    return Logged(signals, offsets, conversation, age, window=window, lagging=lagging)


def _from_hook(hook: dict[str, Any]) -> Iterator[Fact]:
    said = text_of(hook.get("last_assistant_message"))
    match hook.get("hook_event_name"):
        case "UserPromptSubmit":
            yield Heard(text_of(hook.get("prompt")))
        case "Stop":
            yield Turn(said)
        case "StopFailure":
            yield Turn(said, ending_of(said, text_of(hook.get("error"))))
        # Not PostCompact, whose command line would be shown to the user and to the model.
        case "SessionStart" if hook.get("source") == "compact":
            yield Compacted()
        case "SessionStart" if hook.get("source") == "clear":
            yield Cleared()


def _window(hook: dict[str, Any]) -> int | None:
    match hook:
        case {"context_window": {"context_window_size": size}}:
            return count_of(size)
    return None


@lru_cache(maxsize=256)
def _tokens(transcript: Path, size: int) -> int | None:
    """By the latest call of the model. After a compaction, nothing is known until the next."""
    for row in journals.backwards(transcript, (b'"assistant"', b"compact_boundary")):
        match row:
            case {"isSidechain": True} | {"message": {"model": "<synthetic>"}}:
                pass
            case {"type": "assistant", "message": {"usage": dict(usage)}}:
                return sum(count_of(usage.get(part)) or 0 for part in INPUT) or None
            case {"type": "assistant"} | {"subtype": "compact_boundary"}:
                return None
            case _ if not row:
                return None
    return None


def _refusal(row: dict[str, Any]) -> Iterator[Fact]:
    """No hook fires when a compaction is refused, or given up."""
    match row:
        case {"subtype": "local_command", "commandRun": {"command": "compact"}, "content": said}:
            yield NotCompacted(re.sub(r"</?local-command-\w+>", "", text_of(said)))


def _from_transcript(row: dict[str, Any]) -> Iterator[Fact]:
    """Other rows repeat a prompt, quote it or summarise it, and prove nothing."""
    match row:
        case {"isSidechain": True} | {"isCompactSummary": True} | {"isMeta": True}:
            pass
        case {"repeatsCompactSummary": True}:
            pass
        case {"type": "system", "subtype": "compact_boundary"}:
            yield Compacted()
        case {"type": "system"}:
            yield from _refusal(row)
        case {"type": "user", "message": {"content": content}}:
            if (prompt := words_in(content)).startswith("[Request interrupted"):
                yield Turn("the turn was interrupted", "interrupt")
            elif prompt and not prompt.startswith(("<command-", "<local-command")):
                yield Heard(prompt)
        case {"type": "attachment", "attachment": {"type": "queued_command", "prompt": content}}:
            yield Heard(words_in(content))
        case {"type": "assistant", "isApiErrorMessage": True, "message": {"content": content}}:
            yield Turn(words_in(content), ending_of(words_in(content), text_of(row.get("error"))))
        case {"type": "assistant", "message": {"stop_reason": "end_turn", "content": content}}:
            if reply := words_in(content):
                yield Turn(reply)


_TRANSCRIPTS = transcripts.Format(
    "projects/*/*.jsonl",
    (b'"user"', b"queued_command", b"end_turn", b"isApiErrorMessage", b'"system"'),
    _from_transcript,
)
_REFUSALS = transcripts.Format(_TRANSCRIPTS.pattern, (b"commandRun",), _refusal)


def read_reply(stdout: str) -> Reply | Misfired | Limited | None:
    rows = (parse_object(line) for line in reversed(stdout.split("\n")) if '"result"' in line)
    result = next((row for row in rows if row and row.get("type") == "result"), None)
    if result is None:
        return None
    text = text_of(result.get("result"))
    # An API error still has the subtype "success", and a denied tool still exits 0.
    if result.get("is_error"):
        cause = text or " ".join(map(text_of, _list(result.get("errors") or result.get("subtype"))))
        return failure("Claude Code failed", cause, str(result.get("api_error_status")))
    if denials := result.get("permission_denials"):
        names = {text_of(each.get("tool_name")) for each in _list(denials) if type(each) is dict}
        tools = ", ".join(sorted(names))
        return Misfired(
            f"Claude Code was denied permission to use {tools}. Allow that in the agent's `args` "
            "or `permission_mode`, or give the stage a pane, where a person can answer."
        )
    return Reply(text, text_of(result.get("session_id")) or None)


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
