"""Finds and follows the transcripts of agents that keep them as JSON Lines.

A transcript is read only on proof that it is the session's, since the user's other conversations
lie beside it. The best proof is that the agent's own process names it or writes it. Failing that,
a message's mark is unique: the transcript with a prompt that opens with it is the session's.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from cuelight.agents.product import LogUpdate, Trail
from cuelight.drivers import journals
from cuelight.drivers.journals import text_of
from cuelight.protocol.evidence import Fact, PromptReceived

_WRAPPING = r"\s*(?:(?:<pasted_content[^>]*>|\[Image[^\]]*\])\s*)*"


class Format(NamedTuple):
    pattern: str
    """Where transcripts lie, below the agent's state folder."""
    words: tuple[bytes, ...]
    """A row that holds none of these is not worth parsing."""
    parse: Callable[[dict[str, Any]], Iterable[Fact]]


def follow(source: Trail, form: Format, own: Sequence[Path] | None = None) -> LogUpdate:
    """Return what has been added. The conversation is the name of the current transcript.

    `own` has the transcripts that are proved to be the session's now, the current one last. No
    other is searched then. One that the session has left is read a last time and then let go,
    since the user may take it up again elsewhere.
    """
    from_now = {str(path): journals.size(path) for path in own or ()}
    found: list[Fact] = []
    offsets = {}

    def read(path: Path, offset: int) -> tuple[list[Fact], int]:
        cursor = journals.Cursor(path, offset)
        return [fact for row in cursor.rows(*form.words) for fact in form.parse(row)], cursor.offset

    for name, offset in source.offsets.items():
        if Path(name).match(form.pattern):
            facts, offsets[name] = read(Path(name), offset)
            found += facts
    if (tag := source.awaited) and not has_heard(found, tag):
        for path in source.state_dir.glob(form.pattern) if own is None else own:
            if str(path) in offsets or journals.modified_at(path) < source.awaited_since:
                continue
            if (start := journals.find_line(path, tag.encode())) is None:
                continue
            facts, end = read(path, start)
            prompts = (fact.text for fact in facts if isinstance(fact, PromptReceived))
            if any(tag in text if own else opens_with(text, tag) for text in prompts):
                found += facts
                offsets = {**(offsets if own else {}), str(path): end}
                break
    if own is not None:
        offsets = {name: offsets.get(name, size) for name, size in from_now.items()}
    current = next((Path(name).stem for name in reversed(offsets)), None)
    return LogUpdate([("transcript", s) for s in found], offsets, current, journals.age(*offsets))


def opens_with(prompt: str, tag: str) -> bool:
    """Whether a prompt is the message that has this mark, and does not merely quote it."""
    return re.match(_WRAPPING + re.escape(tag), prompt) is not None


def end_of_history(path: str, since: float) -> int:
    """Return the offset past the rows dated before `since`, as a resumed conversation has."""
    cursor, end = journals.Cursor(path, 0), 0
    for row in cursor.rows(b'"timestamp"'):
        try:
            if datetime.fromisoformat(text_of(row.get("timestamp"))).timestamp() >= since:
                break
        except ValueError:
            continue
        end = cursor.offset
    return end


def has_heard(facts: Iterable[Fact], tag: str) -> bool:
    return any(isinstance(fact, PromptReceived) and tag in fact.text for fact in facts)


def words_in(content: object) -> str:
    """The text of a message whose content is a string or a list of blocks."""
    if not isinstance(content, list):
        return text_of(content)
    return "\n".join(text_of(b["text"]) for b in content if isinstance(b, dict) and "text" in b)
