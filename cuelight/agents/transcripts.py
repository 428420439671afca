"""Finds and follows the transcripts of agents that keep them as JSON Lines.

A transcript is read only on proof that it is the session's, since the user's other conversations
lie beside it. The best proof is that the agent's own process names it or writes it. Failing that,
a transcript is the session's if one of its prompts opens with a message's unique tag.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cuelight.agents.product import LogSource, LogUpdate
from cuelight.drivers import journals
from cuelight.drivers.journals import count_of, text_of
from cuelight.protocol.activity import Activity, Metered, Noted, Prompted, Usage, tokens
from cuelight.protocol.evidence import Compacted, Fact, PromptReceived
from cuelight.protocol.stored_sessions import Turn
from cuelight.system import listing

_INPUT_FIELDS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_CACHED_FIELDS = ("cache_read_input_tokens", "cacheReadInputTokens", "cached_input_tokens")
_OPENING = r"\A\s*(?:(?:<pasted_content[^>]*>|\[Image[^\]]*\])\s*)*"


class Format(NamedTuple):
    pattern: str
    """The glob of the transcripts, relative to the agent's state folder."""
    words: tuple[bytes, ...]
    """A row is parsed only if it holds one of these."""
    parse: Callable[[dict[str, Any]], Iterable[Fact]]


def follow(source: LogSource, form: Format, own: Sequence[Path] | None = None) -> LogUpdate:
    """Read the new rows of a session's transcripts, and name its current conversation.

    `own` has the transcripts that are proved to be the session's now, the current one last. No
    other is searched then. One that the session has left is read a last time and then forgotten,
    since the user may resume it elsewhere.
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
    if (tag := source.awaited) and not _has_prompt(found, re.escape(tag)):
        for path in listing.matching(source.state_dir, form.pattern) if own is None else own:
            if str(path) in offsets or journals.modified_at(path) < source.awaited_since:
                continue
            if (start := journals.find_line(path, tag.encode())) is None:
                continue
            facts, end = read(path, start)
            # In a transcript that may be another's, a prompt that only quotes the tag is no proof.
            if _has_prompt(facts, re.escape(tag) if own else _OPENING + re.escape(tag)):
                found += facts
                offsets = {**(offsets if own else {}), str(path): end}
                break
    if own is not None:
        offsets = {name: offsets.get(name, size) for name, size in from_now.items()}
    current = next((Path(name).stem for name in reversed(offsets)), None)
    return LogUpdate([("transcript", s) for s in found], offsets, current, journals.age(*offsets))


def _has_prompt(facts: Iterable[Fact], pattern: str) -> bool:
    return any(isinstance(f, PromptReceived) and re.search(pattern, f.text) for f in facts)


def words_in(content: object) -> str:
    """Return the text of a message whose content is a string or a list of blocks."""
    if not isinstance(content, list):
        return text_of(content)
    return "\n".join(text_of(b["text"]) for b in content if isinstance(b, dict) and "text" in b)


def usage_in(
    counts: dict[str, Any], inputs: Iterable[str] = _INPUT_FIELDS, output: str = "output_tokens"
) -> Usage:
    """Read a message's token counts. The input is the sum of the fields named in `inputs`."""
    read = sum(count_of(counts.get(field)) or 0 for field in inputs)
    cached = sum(count_of(counts.get(field)) or 0 for field in _CACHED_FIELDS)
    return tokens(read, count_of(counts.get(output)) or 0, cached)


def metered(key: str, model: object, usage: Usage, counts: dict[str, Any]) -> Metered:
    """Describe one request, with the cache writes that Anthropic's or Codex's counts show."""
    writes = counts.get("cache_creation_input_tokens") or counts.get("cache_write_input_tokens")
    kept = counts.get("cache_creation")
    for_an_hour = kept.get("ephemeral_1h_input_tokens") if isinstance(kept, dict) else None
    return Metered(key, text_of(model), usage, count_of(writes) or 0, count_of(for_an_hour) or 0)


def told(facts: Iterable[Fact]) -> Iterator[Activity]:
    """Yield what a transcript shows of a row's facts: prompts, compactions and cut-off turns."""
    for fact in facts:
        match fact:
            case PromptReceived(text):
                yield Prompted(text)
            case Compacted():
                yield Noted("The conversation was compacted.")
            case Turn(why, ending) if ending != "reply":
                yield Noted(why)
