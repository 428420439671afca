"""Reads what Codex writes: its rollout, and the output of `codex exec --json`."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cuelight.agents import transcripts
from cuelight.agents.product import Logged, Reply, Trail
from cuelight.agents.transcripts import words_in
from cuelight.drivers import journals, processes
from cuelight.drivers.journals import parse_object, text_of
from cuelight.protocol.attempts import Misfired
from cuelight.protocol.evidence import Heard
from cuelight.protocol.stored import Turn
from cuelight.rules.text import headline

_UUID = 36


def _from_rollout(row: dict[str, Any]) -> Iterator[Heard | Turn]:
    """Other rows repeat a prompt, as a compaction's history does, and prove nothing."""
    match row.get("type") == "event_msg" and row.get("payload"):
        case {"type": "item_completed", "item": {"type": "UserMessage", "content": content}}:
            yield Heard(words_in(content))
        case {"type": "user_message", "message": content}:  # Earlier versions.
            yield Heard(words_in(content))
        case {"type": "task_complete", "error": {"message": message}}:
            yield Turn(text_of(message), "error")
        case {"type": "task_complete", **rest}:
            yield Turn(text_of(rest.get("last_agent_message")))
        case {"type": "turn_aborted"}:
            yield Turn("the turn was interrupted", "interrupt")


_ROLLOUTS = transcripts.Format(
    "sessions/*/*/*/rollout-*.jsonl",
    (b"UserMessage", b"user_message", b"task_complete", b"turn_aborted"),
    _from_rollout,
)


def read_logs(trail: Trail) -> Logged:
    logged = transcripts.follow(trail, _ROLLOUTS)
    rollouts = list(logged.offsets)
    if trail.journal and trail.process and not trail.awaited:
        # One that we started has no daemon, and holds open any rollout that a person began.
        rollouts += [path for path in processes.open_files(trail.process) if "/rollout-" in path]
    paths = (path for path in map(Path, rollouts) if _is_a_persons(path))
    newest = max(paths, key=journals.modified_at, default=None)
    return replace(logged, conversation=newest.stem[-_UUID:] if newest else None)


@lru_cache(maxsize=256)
def _is_a_persons(rollout: Path) -> bool:
    """Its subagents have rollouts too."""
    return bool(
        journals.first_row(rollout).get("payload", {}).get("thread_source", "user") == "user"
    )


def latest_command(state_dir: Path, thread: str) -> str | None:
    """The shell command that a thread asked for last."""
    paths = state_dir.glob(_ROLLOUTS.pattern)
    for path in (path for path in paths if path.stem.endswith(thread)):
        rows, _ = journals.read_from(path, max(0, journals.size(path) - 2**20), (b"function_call",))
        for row in reversed(rows):
            arguments = parse_object(text_of(row.get("payload", {}).get("arguments"))) or {}
            if command := text_of(arguments.get("cmd")):
                return command
    return None


def read_reply(stdout: str) -> Reply | Misfired | None:
    """Error events occur in good runs too, so only the last event says how the turn ended."""
    thread, text, refused = None, "", None
    outcome: Reply | Misfired | None = None
    for event in filter(None, map(parse_object, stdout.split("\n"))):
        match event:
            case {"type": "thread.started", "thread_id": str(thread_id)}:
                thread = thread_id
            case {"type": "item.completed", "item": {"type": "agent_message", "text": said}}:
                text = text_of(said)
            case {"item": {"status": "failed" | "declined", "exit_code": None, "command": command}}:
                refused = headline(text_of(command))
            case {"type": "turn.failed", "error": {"message": message}}:
                outcome = Misfired(f"Codex failed: {headline(text_of(message), 1000)}")
            case {"type": "turn.completed"} if refused:
                outcome = Misfired(
                    f"Codex was denied permission to run `{refused}`. Allow that in the agent's "
                    "`args` or `permission_mode`, or give the stage a pane, where one can answer."
                )
            case {"type": "turn.completed"}:
                outcome = Reply(text, thread)
    return outcome
