"""Reads what Claude Code writes: its status file, hooks and transcript."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.agents import transcripts
from cuelight.agents.errors import ending_of
from cuelight.agents.product import LogSource, LogUpdate
from cuelight.agents.transcripts import words_in
from cuelight.drivers import journals, processes
from cuelight.drivers.journals import count_of, parse_object, text_of
from cuelight.protocol import evidence
from cuelight.protocol.evidence import Fact, LoggedFact, PromptReceived
from cuelight.protocol.names import tagged_messages
from cuelight.protocol.stored_sessions import Process, Turn
from cuelight.system import listing

_LAG = 0.25
_TO_COME_UP = 1.0
"""Seconds that the first status may take to follow the SessionStart hook."""
_IN_A_TURN = ("PermissionRequest", "Stop", "StopFailure")
_PROMPT_WORDS = (b'"user"', b"queued_command")


def status_file(process: Process, state_dir: Path) -> dict[str, Any]:
    path = state_dir / "sessions" / f"{process.pid}.json"
    # A killed agent leaves its file behind, for the next process with that pid to find.
    stale = journals.modified_at(path) < processes.started_at(process) - 5
    return {} if stale else parse_object(journals.contents(path)) or {}


def current_status(process: Process, state_dir: Path) -> dict[str, Any]:
    status = status_file(process, state_dir)
    if job := status.get("parkedJobId"):
        # The conversation has moved to a process of its own, and the pane's process stays idle.
        paths = state_dir.glob("sessions/*.json")
        files = (parse_object(journals.contents(path)) or {} for path in paths)
        status = next((file for file in files if file.get("jobId") == job), {})
    return status


def status_of(process: Process, state_dir: Path) -> str | None:
    return text_of(current_status(process, state_dir).get("status")) or None


def read_logs(source: LogSource) -> LogUpdate:
    """Return what is new: from our hooks where they run, and otherwise from the transcript.

    The context's size comes from the transcript, and its window from the Stop hook. A status line
    has both, but there is only one, and it is the user's.
    """
    status = current_status(source.process, source.state_dir) if source.process else {}
    hooks = journals.backwards(source.journal, (b"session_id",)) if source.journal else iter(())
    hook = next(hooks, {})
    named = text_of(status.get("sessionId")) or text_of(hook.get("session_id"))
    transcript = _transcript(source, named or source.conversation, hook)
    own = [transcript] if transcript else []
    if source.journal and journals.size(source.journal):
        logged = _read_hooks(source, source.journal, own, is_busy=status.get("status") == "busy")
        if hook.get("hook_event_name") == "SessionStart":
            logged = replace(logged, has_just_started=journals.age(source.journal) < _TO_COME_UP)
    else:
        logged = transcripts.follow(source, _TRANSCRIPTS, own if named else None)
        if source.awaited and transcript:
            logged = replace(logged, is_at_hooks=source.awaited in _refused_prompt(transcript))
    return replace(logged, tokens=transcript and _tokens(transcript, journals.size(transcript)))


def _transcript(source: LogSource, conversation: str | None, hook: dict[str, Any]) -> Path | None:
    if not (conversation and re.fullmatch(r"[\w-]+", conversation)):
        return None
    paths = map(Path, [*source.offsets, text_of(hook.get("transcript_path"))])
    known = (path for path in paths if path.stem == conversation and journals.size(path))
    found = listing.matching(source.state_dir, f"projects/*/{conversation}.jsonl")
    return next(chain(known, found), None)


def _read_hooks(source: LogSource, journal: Path, own: list[Path], *, is_busy: bool) -> LogUpdate:
    transcript = next(iter(own), None)
    start = source.offsets.get(str(journal), 0)
    hooks, end, pending = _settled_hooks(journal, start, transcript, is_busy=is_busy)
    told: list[LoggedFact] = [("hook", fact) for hook in hooks for fact in _from_hook(hook)]
    # A conversation can be resumed only once it has had a prompt.
    prompts = (hook for hook in reversed(hooks) if "prompt" in hook)
    conversation = next((text_of(hook.get("session_id")) for hook in prompts), None)
    if source.overdue and not (told or pending):  # The relay may have failed this once.
        backup = transcripts.follow(replace(source, offsets={}), _TRANSCRIPTS, own).facts
        told = [fact for fact in backup if isinstance(fact[1], PromptReceived)]
    refusals = transcripts.follow(replace(source, awaited=None), _REFUSALS, own)
    offsets = {str(journal): end, **refusals.offsets}
    contexts = (hook.get("context_window") for hook in reversed(hooks))
    windows = (count_of(c.get("context_window_size")) for c in contexts if isinstance(c, dict))
    age = journals.age(journal) if told else refusals.age
    # A turn's last row is written 10 to 100 ms after its Stop hook.
    behind = not transcript or journals.modified_at(transcript) < journals.modified_at(journal)
    return LogUpdate(
        [*told, *refusals.facts],
        offsets,
        conversation,
        age,
        window=next(filter(None, windows), None),
        tokens_pending=behind and journals.age(journal) < _LAG,
        is_at_hooks=bool(source.awaited and source.awaited in pending),
    )


def _settled_hooks(
    journal: Path, start: int, transcript: Path | None, *, is_busy: bool
) -> tuple[list[dict[str, Any]], int, str]:
    """Return the new hooks that count, the offset reached, and the prompt that is still in doubt.

    Our hook hears a prompt while the user's own hooks may yet refuse it. So reading stops before a
    message of ours until the agent is seen to have taken it, or to have gone on without it.
    """
    cursor = journals.Cursor(journal, start)
    rows = [(hook, cursor.offset) for hook in cursor.rows(b"{")]
    settled = []
    for index, (hook, end) in enumerate(rows):
        # With no path, the agent keeps no transcript that could say more.
        is_ours = hook.get("transcript_path") and tagged_messages(text_of(hook.get("prompt")))
        later = [row for row, _ in rows[index + 1 :]] if is_ours else []
        if not is_ours or _was_taken(hook, later, transcript):
            settled.append(hook)
        elif not later or (is_busy and not any("prompt" in row for row in later)):
            return settled, start, text_of(hook.get("prompt"))
        start = end
    return settled, cursor.offset, ""


def _was_taken(hook: dict[str, Any], later: list[dict[str, Any]], transcript: Path | None) -> bool:
    """Tell whether a prompt got past the hooks: it led to a turn, or is in the transcript."""
    prompt_id, tags = hook.get("prompt_id"), tagged_messages(text_of(hook.get("prompt")))
    for row in later:
        if row.get("hook_event_name") in _IN_A_TURN and row.get("prompt_id") == prompt_id:
            return True
    for row in journals.backwards(transcript, _PROMPT_WORDS) if transcript else ():
        for fact in from_transcript(row):
            if isinstance(fact, PromptReceived):
                is_same_prompt = row.get("promptId") in (None, prompt_id)
                return is_same_prompt and tagged_messages(fact.text) == tags
    return False


def _refused_prompt(transcript: Path) -> str:
    """Return the notice that quotes the latest prompt, if a hook refused that."""
    for row in journals.backwards(transcript, (b"preventContinuation", b'"assistant"')):
        match row:
            case {"type": "system", "preventContinuation": True, "content": said}:
                return text_of(said)
            case {"type": "assistant"}:
                break
    return ""


def _from_hook(hook: dict[str, Any]) -> Iterator[Fact]:
    said = text_of(hook.get("last_assistant_message"))
    match hook.get("hook_event_name"):
        case "UserPromptSubmit":
            yield PromptReceived(text_of(hook.get("prompt")))
        case "Stop":
            yield Turn(said)
        case "StopFailure":
            yield Turn(said, ending_of(said, text_of(hook.get("error"))))
        # Not PostCompact, whose command line would be shown to the user and to the model.
        case "SessionStart" if hook.get("source") == "compact":
            yield evidence.Compacted()
        case "SessionStart" if hook.get("source") == "clear":
            yield evidence.Cleared()


@lru_cache(maxsize=256)
def _tokens(transcript: Path, size: int) -> int | None:
    """Return the context's size at the latest model call, or None if a compaction came after."""
    for row in journals.backwards(transcript, (b'"assistant"', b"compact_boundary")):
        match row:
            case {"isSidechain": True} | {"message": {"model": "<synthetic>"}}:
                pass
            case {"type": "assistant", "message": {"usage": dict(usage)}}:
                return transcripts.usage_in(usage).input_tokens or None
            case {"type": "assistant"} | {"subtype": "compact_boundary"}:
                return None
            case _ if not row:
                return None
    return None


def _refusal(row: dict[str, Any]) -> Iterator[Fact]:
    """Read the refusal of a compaction from the transcript, since no hook fires for it."""
    match row:
        case {"subtype": "local_command", "commandRun": {"command": "compact"}, "content": said}:
            yield evidence.NotCompacted(re.sub(r"</?local-command-\w+>", "", text_of(said)))


def from_transcript(row: dict[str, Any]) -> Iterator[Fact]:
    """Yield a row's facts. Rows that only repeat, quote or summarise a prompt give none."""
    match row:
        case {"isSidechain": True} | {"isCompactSummary": True} | {"isMeta": True}:
            pass
        case {"repeatsCompactSummary": True}:
            pass
        case {"type": "system", "subtype": "compact_boundary"}:
            yield evidence.Compacted()
        case {"type": "system"}:
            yield from _refusal(row)
        case {"type": "user", "message": {"content": content}}:
            if (prompt := words_in(content)).startswith("[Request interrupted"):
                yield Turn("the turn was interrupted", "interrupt")
            elif prompt and not prompt.startswith(("<command-", "<local-command")):
                yield PromptReceived(prompt)
        case {"type": "attachment", "attachment": {"type": "queued_command", "prompt": content}}:
            yield PromptReceived(words_in(content))
        case {"type": "assistant", "isApiErrorMessage": True, "message": {"content": content}}:
            yield Turn(words_in(content), ending_of(words_in(content), text_of(row.get("error"))))
        case {"type": "assistant", "message": {"stop_reason": "end_turn", "content": content}}:
            if reply := words_in(content):
                yield Turn(reply)


_TRANSCRIPTS = transcripts.Format(
    "projects/*/*.jsonl",
    (*_PROMPT_WORDS, b"end_turn", b"isApiErrorMessage", b'"system"'),
    from_transcript,
)
_REFUSALS = transcripts.Format(_TRANSCRIPTS.pattern, (b"commandRun",), _refusal)
