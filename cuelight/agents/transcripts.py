"""Finds and follows the transcripts of agents that keep them as JSON Lines.

No agent says reliably which transcript belongs to which pane, and a person can start another at
any time. But a message's mark is unique: the transcript that takes it in is the session's.
"""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from cuelight.agents.product import Logged, Trail
from cuelight.drivers import journals
from cuelight.drivers.journals import text_of
from cuelight.protocol.evidence import Fact, Heard


class Format(NamedTuple):
    pattern: str
    """Where transcripts lie, below the agent's state folder."""
    words: tuple[bytes, ...]
    """A row that holds none of these is not worth parsing."""
    parse: Callable[[dict[str, Any]], Iterable[Fact]]


def follow(trail: Trail, form: Format, current: Path | None = None) -> Logged:
    """What has been added. The conversation is the name of the transcript that was found last.

    One that is known to be `current` is followed from now on, even if it has had no message.
    """
    from_now = journals.size(current) if current else 0
    found: list[Fact] = []
    offsets = {}

    def read(path: Path, offset: int) -> tuple[list[Fact], int]:
        cursor = journals.Cursor(path, offset)
        return [fact for row in cursor.rows(*form.words) for fact in form.parse(row)], cursor.offset

    for name, offset in trail.offsets.items():
        if Path(name).is_relative_to(trail.state_dir) and Path(name) != trail.journal:
            signals, offsets[name] = read(Path(name), offset)
            found += signals
    if (mark := trail.awaited) and not has_heard(found, mark):
        for path in trail.state_dir.glob(form.pattern):
            if str(path) in offsets or journals.modified_at(path) < trail.awaited_since:
                continue
            if (start := journals.find_line(path, mark.encode())) is not None:
                signals, end = read(path, start)
                if has_heard(signals, mark):
                    found += signals
                    offsets[str(path)] = end
    if current:
        offsets[str(current)] = offsets.pop(str(current), from_now)
    newest = next((Path(name).stem for name in reversed(offsets)), None)
    return Logged([("transcript", s) for s in found], offsets, newest, journals.age(*offsets))


def has_heard(signals: Iterable[Fact], mark: str) -> bool:
    return any(isinstance(signal, Heard) and mark in signal.text for signal in signals)


def words_in(content: object) -> str:
    """The text of a message whose content is a string or a list of blocks."""
    if not isinstance(content, list):
        return text_of(content)
    return "\n".join(text_of(b["text"]) for b in content if isinstance(b, dict) and "text" in b)
