"""Finds the rollouts that are proved to be those of one Codex pane."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from cuelight.agents.product import LogSource, script_in
from cuelight.drivers import journals, processes
from cuelight.drivers.journals import text_of
from cuelight.protocol.stored_sessions import Process
from cuelight.system import listing

PATTERN = "sessions/*/*/*/rollout-*.jsonl"
_UUID_CHARS = 36
_INDEX = "session_index.jsonl"
_LOCKS = "thread-writer-locks"
_SIDE = "tui_side_chat"


def thread_of(rollout: Path) -> str:
    return rollout.stem[-_UUID_CHARS:]


def written_in_pane(source: LogSource) -> list[Path] | None:
    """Return the rollouts that the pane's process writes, the newest last.

    None means that this cannot be told, as when the shared daemon writes for it. An open rollout
    proves nothing by itself, since Codex reads its other conversations too.
    """
    files = _open_files(source.process) if source.process else []
    locked = {file.path.stem for file in files if file.path.parent.name == _LOCKS}
    takes_locks = bool(locked) or (source.state_dir / _LOCKS).is_dir()
    rollouts = {path for path in map(Path, source.offsets) if thread_of(path) in locked}
    for path, is_written in files:
        is_locked = thread_of(path) in locked and is_written is not False
        if (is_locked if takes_locks else is_written) and path.match(PATTERN):
            # The system names a file by its real path, and the state folder may be behind a link.
            rollouts.add(source.state_dir.joinpath(*path.parts[-len(Path(PATTERN).parts) :]))
    if not rollouts and (source.awaited or not locked):
        return None
    return sorted(filter(is_main_thread, rollouts), key=journals.modified_at)


def _open_files(process: Process) -> list[processes.OpenFile]:
    """Return the files that Codex itself has open, leaving out its tools' and its daemon's."""
    is_launcher = script_in(processes.command_line(process))
    programs = processes.descendants(process, recursive=False) if is_launcher else [process]
    return [file for program in programs for file in processes.open_files(program)]


def named_by_pane(source: LogSource) -> Path | None:
    """Return the rollout of an adopted pane's thread, if its caller or its title names just one."""
    if source.process is None or source.journal or source.offsets:
        return None
    threads = {source.conversation} if source.conversation else _named_in_title(source)
    found = [
        path
        for path in (listing.matching(source.state_dir, PATTERN) if threads else ())
        if thread_of(path) in threads and _opening(path).get("cwd") == source.cwd
    ]
    began = processes.started_at(source.process)
    return found[0] if len(found) == 1 and journals.modified_at(found[0]) >= began else None


def is_left_behind(rollout: Path, source: LogSource) -> bool:
    """Tell whether the pane has moved on from a rollout, to a thread that has none yet.

    After `/new` the title loses the thread's name, and no rollout is begun until a prompt.
    """
    if source.title is None or " | " in source.title:
        return False
    rows = journals.backwards(source.state_dir / _INDEX, (b"thread_name",))
    was_named = any(row.get("id") == thread_of(rollout) for row in rows)
    return was_named and source.title.endswith(Path(source.cwd).name)


def _named_in_title(source: LogSource) -> set[str]:
    names = (source.title or "").split(" | ")[:-1]
    rows = journals.backwards(source.state_dir / _INDEX, (b"thread_name",)) if names else ()
    return {text_of(row.get("id")) for row in rows if row.get("thread_name") in names}


def named_in_output(stdout: Path) -> str | None:
    """Return the thread that `codex exec --json` names in its first row."""
    thread = text_of(journals.first_row(stdout).get("thread_id"))
    return thread if re.fullmatch(f"[0-9a-f-]{{{_UUID_CHARS}}}", thread) else None


def rollout_of(thread: str, state_dir: Path) -> Path | None:
    return next(listing.matching(state_dir, PATTERN.replace("*.jsonl", f"*{thread}.jsonl")), None)


def of_subagents(transcript: Path) -> list[Path]:
    """Return the rollouts of a thread's side conversations, and of all subagents below these."""
    if not transcript.match(PATTERN):
        return []
    days = (d for d in listing.matching(transcript.parents[3], "*/*/*") if d >= transcript.parent)
    paths = (p for d in days for p in listing.matching(d, "rollout-*.jsonl") if p != transcript)
    origins, thread = {path: _origin(path) for path in paths}, thread_of(transcript)
    sides = [path for path, origin in origins.items() if origin == (_SIDE, thread)]
    families = {("subagent", first) for first in (thread, *map(thread_of, sides))}
    return sorted([*sides, *(path for path, origin in origins.items() if origin in families)])


def is_main_thread(rollout: Path) -> bool:
    """Tell whether a rollout is of a thread that the user began, rather than a subagent's."""
    return _origin(rollout)[0] == "user"


def _origin(rollout: Path) -> tuple[str, str]:
    """Return who began a thread, and the first thread of its family. Both are empty at first.

    A side conversation has a family of its own, so its second value is the thread beside it.
    """
    return _written_origin(rollout) if journals.size(rollout) else ("", "")


@lru_cache(maxsize=4096)
def _written_origin(rollout: Path) -> tuple[str, str]:
    opening = _opening(rollout)
    source = text_of(opening.get("thread_source", "user"))
    return source, text_of(opening.get("forked_from_id" if source == _SIDE else "session_id"))


def _opening(rollout: Path) -> dict[str, Any]:
    payload = journals.first_row(rollout).get("payload")
    return payload if isinstance(payload, dict) else {}
