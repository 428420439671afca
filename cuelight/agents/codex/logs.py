"""Reads what Codex writes: its rollout, and the output of `codex exec --json`."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.agents import transcripts
from cuelight.agents.product import Logged, Reply, Trail, failure
from cuelight.agents.transcripts import words_in
from cuelight.drivers import journals, processes
from cuelight.drivers.journals import count_of, parse_object, text_of
from cuelight.protocol.attempts import Limited, Misfired
from cuelight.protocol.evidence import Compacted, Fact, Heard
from cuelight.protocol.stored import Turn
from cuelight.rules.limits import ending_of
from cuelight.rules.text import headline

_UUID = 36
_ERROR_CODE = "codex_error_info"


def _from_rollout(row: dict[str, Any]) -> Iterator[Fact]:
    """Other rows repeat a prompt, as a compaction's history does, and prove nothing."""
    if row.get("type") == "compacted":
        yield Compacted()
    match row.get("type") == "event_msg" and row.get("payload"):
        case {"type": "item_completed", "item": {"type": "UserMessage", "content": content}}:
            yield Heard(words_in(content))
        case {"type": "user_message", "message": content}:  # Earlier versions.
            yield Heard(words_in(content))
        case {"type": "task_complete", "error": {"message": message, **rest}}:
            yield Turn(text_of(message), ending_of(text_of(message), str(rest.get(_ERROR_CODE))))
        case {"type": "task_complete", **rest}:
            yield Turn(text_of(rest.get("last_agent_message")))
        case {"type": "turn_aborted"}:
            yield Turn("the turn was interrupted", "interrupt")


_ROLLOUTS = transcripts.Format(
    "sessions/*/*/*/rollout-*.jsonl",
    (b"UserMessage", b"user_message", b"task_complete", b"turn_aborted", b'"compacted"'),
    _from_rollout,
)


def read_logs(trail: Trail) -> Logged:
    logged = transcripts.follow(trail, _ROLLOUTS, _current(trail))
    paths = (path for path in map(Path, logged.offsets) if _is_a_persons(path))
    if (newest := max(paths, key=journals.modified_at, default=None)) is None:
        return replace(logged, conversation=None)
    tokens, window = _context(newest, journals.size(newest))
    if _is_left_behind(newest, trail):
        tokens = None
    return replace(logged, conversation=newest.stem[-_UUID:], tokens=tokens, window=window)


def _current(trail: Trail) -> Path | None:
    """The rollout of the pane's thread, where that can be told without a message of ours."""
    if trail.process is None or trail.awaited:
        return None
    # With no daemon, Codex holds its rollouts open.
    held = (Path(path) for path in processes.open_files(trail.process) if "/rollout-" in path)
    if newest := max(filter(_is_a_persons, held), key=journals.modified_at, default=None):
        return newest
    if trail.journal or trail.offsets:
        return None
    threads = {trail.conversation} if trail.conversation else _named_in_title(trail)
    rollouts = trail.state_dir.glob(_ROLLOUTS.pattern) if threads else ()
    began = processes.started_at(trail.process)
    found = [
        path
        for path in rollouts
        if path.stem[-_UUID:] in threads
        and journals.modified_at(path) >= began
        and _opening(path).get("cwd") == trail.cwd
    ]
    return found[0] if len(found) == 1 else None


def _is_left_behind(rollout: Path, trail: Trail) -> bool:
    """After `/new` the title loses the thread's name, and no rollout is begun until a prompt."""
    if trail.title is None or " | " in trail.title:
        return False
    rows = journals.backwards(trail.state_dir / "session_index.jsonl", (b"thread_name",))
    was_named = any(row.get("id") == rollout.stem[-_UUID:] for row in rows)
    return was_named and trail.title.endswith(Path(trail.cwd).name)


def _named_in_title(trail: Trail) -> set[str]:
    names = (trail.title or "").split(" | ")[:-1]
    index = trail.state_dir / "session_index.jsonl"
    rows = journals.backwards(index, (b"thread_name",)) if names else ()
    return {text_of(row.get("id")) for row in rows if row.get("thread_name") in names}


@lru_cache(maxsize=256)
def _context(rollout: Path, size: int) -> tuple[int | None, int | None]:
    """Its tokens and its window. A count that came before a compaction no longer holds."""
    for row in journals.backwards(rollout, (b'"token_count"', b'"compacted"')):
        match row:
            case {"payload": {"type": "token_count", "info": None}}:
                pass  # It tells only of rate limits.
            case {"payload": {"info": {"last_token_usage": {"total_tokens": used}} as info}}:
                return count_of(used), count_of(info.get("model_context_window"))
            case {"type": "compacted"} | {"payload": {"type": "token_count"}}:
                break
            case _ if not row:
                break
    return None, None


def _opening(rollout: Path) -> dict[str, Any]:
    payload = journals.first_row(rollout).get("payload")
    return payload if isinstance(payload, dict) else {}


@lru_cache(maxsize=256)
def _is_a_persons(rollout: Path) -> bool:
    """Its subagents have rollouts too."""
    return bool(_opening(rollout).get("thread_source", "user") == "user")


def latest_command(state_dir: Path, thread: str) -> str | None:
    """The shell command that a thread asked for last."""
    paths = state_dir.glob(_ROLLOUTS.pattern)
    for path in (path for path in paths if path.stem.endswith(thread)):
        for row in journals.backwards(path, (b"function_call",)):
            match row:
                case {"payload": {"arguments": str(arguments)}}:
                    if command := text_of((parse_object(arguments) or {}).get("cmd")):
                        return command
    return None


def read_reply(stdout: str) -> Reply | Misfired | Limited | None:
    """Error events occur in good runs too, so only the last event says how the turn ended."""
    thread, text, refused = None, "", None
    outcome: Reply | Misfired | Limited | None = None
    for event in filter(None, map(parse_object, stdout.split("\n"))):
        match event:
            case {"type": "thread.started", "thread_id": str(thread_id)}:
                thread = text_of(thread_id)
            case {"type": "item.completed", "item": {"type": "agent_message", "text": said}}:
                text = text_of(said)
            case {"item": {"status": "failed" | "declined", "exit_code": None, "command": command}}:
                refused = headline(text_of(command))
            case {"type": "turn.failed", "error": {"message": message}}:
                outcome = failure("Codex failed", text_of(message))
            case {"type": "turn.completed"} if refused:
                outcome = Misfired(
                    f"Codex was denied permission to run `{refused}`. Allow that in the agent's "
                    "`args` or `permission_mode`, or give the stage a pane, where one can answer."
                )
            case {"type": "turn.completed"}:
                outcome = Reply(text, thread)
    return outcome
