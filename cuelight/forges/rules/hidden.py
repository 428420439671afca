"""Removes what a forge's page hides, so that an agent is told only what people have seen."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TYPE_CHECKING, Any

from cuelight.language.text import printable

if TYPE_CHECKING:  # markdown-it is slow to import, and few supervisors come to need it.
    from markdown_it.token import Token

_INVISIBLE = re.compile(
    "[\u200b\u202a-\u202e\u2060-\u2069\ufeff\U000e0000-\U000e007f\U000e0100-\U000e01ef]"
)
_CODE = ("fence", "code_block", "code_inline")


def visible(text: str) -> str:
    """Return plain text without control characters, and those that take no room."""
    return _INVISIBLE.sub("", printable(text))


def as_shown(markdown: str) -> str:
    """Return Markdown without its HTML comments and unused link definitions. Code is kept whole."""
    text = printable(markdown)
    text = _without_definitions(text) if "]:" in text else text
    return visible(_without_comments(text) if "<!--" in text else text)


def _parse(text: str, found: dict[str, Any] | None = None) -> list["Token"]:
    from markdown_it import MarkdownIt

    return MarkdownIt().enable("table").parse(text, found)


def _without_definitions(text: str) -> str:
    """Keep only the address of a definition that a link uses. `[//]: # (words)` is a comment."""
    from markdown_it.common.utils import normalizeReference

    found: dict[str, Any] = {}
    shown = "\n".join(token.content for token in _parse(text, found) if token.type == "inline")
    used = {normalizeReference(label) for label in re.findall(r"\[([^\[\]]+)\]", shown)}
    repeated = (("", each) for each in found.get("duplicate_refs", ()))
    lines = text.split("\n")
    for label, each in (*found.get("references", {}).items(), *repeated):
        start, end = each["map"]
        lines[start:end] = [""] * (end - start)
        if label and label in used:
            lines[start] = f"[{label.lower()}]: {each['href']}"
    return "\n".join(lines)


def _without_comments(text: str) -> str:
    """Number each `<!--`, to learn from the parser which of them are in code."""
    numbers = count()
    marked = re.sub("<!--", lambda _: f"<!--{next(numbers)} ", text)
    code = "\n".join(_code_in(_parse(marked)))
    in_code = set(map(int, re.findall(r"<!--(\d+)", code)))
    kept, position = [], 0
    for number, opening in enumerate(re.finditer("<!--", text)):
        if opening.start() >= position and number not in in_code:
            kept.append(text[position : opening.start()])
            end = text.find("-->", opening.end())
            position = len(text) if end < 0 else end + len("-->")
    return "".join([*kept, text[position:]])


def _code_in(tokens: Iterable["Token"]) -> Iterator[str]:
    for token in tokens:
        if token.type in _CODE:
            yield token.content
        elif token.type == "inline":
            yield from _code_in(token.children or ())
