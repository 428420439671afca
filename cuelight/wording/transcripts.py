"""A transcript's entries in words, for a terminal or a page."""

from collections.abc import Iterable

from cuelight.language.text import headline
from cuelight.protocol.transcripts import TranscriptEntry

Step = tuple[TranscriptEntry, TranscriptEntry | None]
"""An entry and, if it is a call, its result."""


def place(entry: TranscriptEntry) -> str:
    """Say whose work an entry belongs to, such as `revision 2 · build · claude · attempt 2`."""
    parts = (
        entry.revision and f"revision {entry.revision}",
        entry.stage,
        entry.agent,
        entry.attempt and entry.attempt > 1 and f"attempt {entry.attempt}",
        entry.run,
    )
    return " · ".join(str(part) for part in parts if part)


def speaker(entry: TranscriptEntry) -> str:
    who = "subagent" if entry.subagent else entry.agent
    label = {"prompt": f"To {who}", "output": "Output", "note": "Note"}.get(entry.kind, who)
    return f"{label}, continued" if entry.continues else label


def gist(call: TranscriptEntry) -> str:
    """Return one line for a call's arguments, without the name of the first."""
    name, colon, rest = call.text[:400].partition(":")
    return headline(rest if colon and name.isidentifier() else call.text[:400], 120)


def paired(entries: Iterable[TranscriptEntry]) -> list[Step]:
    """Put each result with its call. One whose call is on an earlier page stays by itself."""
    steps: list[Step] = []
    calls: dict[object, int] = {}
    for entry in entries:
        key = (entry.run, entry.execution, entry.call_id)
        if entry.kind == "result" and key in calls:
            index = calls.pop(key)
            steps[index] = (steps[index][0], entry)
        else:
            calls |= {key: len(steps)} if entry.kind == "call" else {}
            steps.append((entry, None))
    return steps
