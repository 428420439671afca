"""Reads what Codex writes: its rollout (Codex's word for a transcript), and its headless output."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.agents import transcripts
from cuelight.agents.codex import threads
from cuelight.agents.errors import ending_of
from cuelight.agents.product import LogSource, LogUpdate, Reply, failure
from cuelight.drivers import journals
from cuelight.drivers.journals import count_of, parse_object, text_of
from cuelight.language.text import headline
from cuelight.protocol.attempts import Limited, Misfired
from cuelight.protocol.evidence import Compacted, Fact, LoggedFact, PromptReceived
from cuelight.protocol.stored_sessions import Turn
from cuelight.system import listing

_ERROR_CODE = "codex_error_info"


def from_rollout(row: dict[str, Any]) -> Iterator[Fact]:
    """Yield a row's facts. Rows that only repeat a prompt, as after a compaction, give none."""
    if row.get("type") == "compacted":
        yield Compacted()
    match row.get("type") == "event_msg" and row.get("payload"):
        case {"type": "item_completed", "item": {"type": "UserMessage", "content": content}}:
            yield PromptReceived(transcripts.words_in(content))
        case {"type": "user_message", "message": content}:  # Earlier versions.
            yield PromptReceived(transcripts.words_in(content))
        case {"type": "task_complete", "error": {"message": message, **rest}}:
            yield Turn(text_of(message), ending_of(text_of(message), str(rest.get(_ERROR_CODE))))
        case {"type": "task_complete", **rest}:
            yield Turn(text_of(rest.get("last_agent_message")))
        case {"type": "turn_aborted"}:
            yield Turn("the turn was interrupted", "interrupt")


_ROLLOUTS = transcripts.Format(
    threads.PATTERN,
    (b"UserMessage", b"user_message", b"task_complete", b"turn_aborted", b'"compacted"'),
    from_rollout,
)


def read_logs(source: LogSource) -> LogUpdate:
    own = threads.written_in_pane(source)
    if own is None and not source.awaited and (named := threads.named_by_pane(source)):
        own = [named]
    logged = transcripts.follow(source, _ROLLOUTS, own)
    paths = filter(threads.is_main_thread, map(Path, logged.offsets))
    if (newest := max(paths, key=journals.modified_at, default=None)) is None:
        return replace(logged, conversation=None)
    tokens, window = _context(newest, journals.size(newest))
    return replace(
        logged,
        facts=_with_replies_sent_back(logged.facts, newest),
        conversation=threads.thread_of(newest),
        tokens=None if threads.is_left_behind(newest, source) else tokens,
        window=window,
    )


def _with_replies_sent_back(facts: Sequence[LoggedFact], rollout: Path) -> Sequence[LoggedFact]:
    """Add, before a turn's end, the replies that would have ended it but for a Stop hook."""
    if not (facts and isinstance(facts[-1][1], Turn)):
        return facts
    replies: list[LoggedFact] = []
    is_sent_back = False
    for row in journals.backwards(rollout, (b"AgentMessage", b"HookPrompt", b"task_started")):
        match row.get("payload"):
            case {"type": "task_started"}:
                break
            case {"item": {"type": "HookPrompt"}}:
                is_sent_back = True
            case {"item": {"type": "AgentMessage", "content": content}} if is_sent_back:
                replies.insert(0, ("transcript", Turn(transcripts.words_in(content))))
                is_sent_back = False
    return [*facts[:-1], *replies, facts[-1]]


@lru_cache(maxsize=256)
def _context(rollout: Path, size: int) -> tuple[int | None, int | None]:
    """Return the sizes of the context and its window, unless a compaction came after them."""
    for row in journals.backwards(rollout, (b'"token_count"', b'"compacted"')):
        match row:
            case {"payload": {"type": "token_count", "info": None}}:
                pass  # This row tells only of rate limits.
            case {"payload": {"info": {"last_token_usage": {"total_tokens": used}} as info}}:
                return count_of(used), count_of(info.get("model_context_window"))
            case {"type": "compacted"} | {"payload": {"type": "token_count"}}:
                break
            case _ if not row:
                break
    return None, None


def latest_command(state_dir: Path, thread: str) -> str | None:
    """Return the shell command that a thread asked for last."""
    paths = listing.matching(state_dir, _ROLLOUTS.pattern)
    for path in (path for path in paths if path.stem.endswith(thread)):
        for row in journals.backwards(path, (b"function_call",)):
            match row:
                case {"payload": {"arguments": str(arguments)}}:
                    if command := text_of((parse_object(arguments) or {}).get("cmd")):
                        return command
    return None


def read_reply(stdout: str) -> Reply | Misfired | Limited | None:
    """Read the outcome of a headless turn from its last event. Good turns have errors too."""
    thread, texts, refused = None, [""], None
    outcome: Reply | Misfired | Limited | None = None
    for event in filter(None, map(parse_object, stdout.split("\n"))):
        match event:
            case {"type": "thread.started", "thread_id": str(thread_id)}:
                thread = text_of(thread_id)
            case {"type": "item.completed", "item": {"type": "agent_message", "text": said}}:
                texts.append(text_of(said))
            case {"item": {"status": "failed" | "declined", "exit_code": None, "command": command}}:
                refused = headline(text_of(command))
            case {"type": "turn.failed", "error": {"message": message}}:
                outcome = failure("Codex failed", text_of(message))
            case {"type": "turn.completed"} if refused:
                outcome = Misfired(
                    f"Codex was denied permission to run `{refused}`. Allow that with the agent's "
                    "`allow` or `permission_mode`."
                )
            case {"type": "turn.completed"}:
                outcome = Reply(texts[-1], thread, asides=tuple(texts[1:-1]))
    return outcome
