"""A diff's lines with syntax colours, and changes to a document as numbered lines."""

import difflib
import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from markupsafe import Markup, escape
from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_for_filename
from pygments.token import Token

from cuelight.language.text import clip, printable
from cuelight.protocol.changed_files import DiffLine
from cuelight.wording.review import visible

_MAX_LINES = 3000
_MAX_COLOURED_CHARS = 500
"""A longer line is minified or data, on which a lexer can take seconds."""
_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)")
_CLASSES = {
    Token.Comment: "comment",
    Token.Comment.Preproc: "keyword",
    Token.Keyword: "keyword",
    Token.Keyword.Constant: "constant",
    Token.Keyword.Type: "type",
    Token.Operator.Word: "keyword",
    Token.String: "string",
    Token.Number: "constant",
    Token.Name.Constant: "constant",
    Token.Name.Attribute: "constant",
    Token.Name.Builtin: "constant",
    Token.Name.Function: "function",
    Token.Name.Decorator: "function",
    Token.Name.Class: "type",
    Token.Name.Exception: "type",
    Token.Name.Tag: "type",
    Token.Generic.Heading: "function",
    Token.Generic.Subheading: "function",
}


class Line(NamedTuple):
    kind: str
    old: int | str
    new: int | str
    text: str


@lru_cache(64)
def coloured(lines: tuple[DiffLine, ...], path: str) -> list[Line]:
    """Return a file's lines with their text as HTML. Each side of each hunk is lexed as a whole.

    A carriage return shows only where line endings are mixed, as when they are what changed.
    """
    lexer = _lexer(posixpath.basename(path))
    code = [line.text.removesuffix("\r") for line in lines]
    html = [escape(visible(text)) for text in code]
    for numbers in _sides(lines) if lexer else ():
        numbers = [n for n in numbers if len(code[n]) <= _MAX_COLOURED_CHARS]
        lexed = list(_lexed(lexer, [code[n] for n in numbers]))
        for number, markup in zip(numbers, lexed, strict=False):
            html[number] = markup
    has_return = [line.text.endswith("\r") for line in lines]
    is_mixed = any(line.kind != "hunk" and not r for line, r in zip(lines, has_return, strict=True))
    mark = Markup('<span class="comment" title="A carriage return">␍</span>' if is_mixed else "")
    return [
        Line(line.kind, line.old or "", line.new or "", text + mark if ends_so else text)
        for line, text, ends_so in zip(lines, html, has_return, strict=True)
    ]


@lru_cache(1024)
def _lexer(name: str) -> Lexer | None:
    found = find_lexer_class_for_filename(name)
    return found() if found else None


def _sides(lines: Sequence[DiffLine]) -> Iterator[list[int]]:
    """Yield the places of each hunk's old lines, if it removes any, and then of its new lines."""
    for is_code, hunk in groupby(range(len(lines)), lambda n: lines[n].kind != "hunk"):
        numbers = list(hunk) if is_code else []
        if any(lines[n].kind == "removed" for n in numbers):
            yield [n for n in numbers if lines[n].kind != "added"]
        if numbers:
            yield [n for n in numbers if lines[n].kind != "removed"]


def _lexed(lexer: Any, code: list[str]) -> Iterator[Markup]:
    """Yield each line as HTML, or none at all if the lexer has not kept the text as it is."""
    source = "".join(f"{line}\n" for line in code)
    tokens = [(_class_of(kind), text) for _, kind, text in lexer.get_tokens_unprocessed(source)]
    if "".join(text for _, text in tokens) != source:
        return
    line = ""
    for name, alike in groupby(tokens, itemgetter(0)):
        for number, piece in enumerate("".join(text for _, text in alike).split("\n")):
            if number:
                yield Markup(line)
                line = ""
            piece = str(escape(visible(piece)))
            line += f'<span class="{name}">{piece}</span>' if name and piece else piece


@lru_cache(1024)
def _class_of(kind: Any) -> str:
    return (_CLASSES.get(kind) or _class_of(kind.parent)) if kind else ""


def _numbered(lines: Sequence[str]) -> Iterator[Line]:
    old = new = 0
    for line in lines:
        if hunk := _HUNK.match(line):
            old, new = int(hunk[1]), int(hunk[2])
        kind = {"+": "added", "-": "removed", " ": "same"}.get(line[:1], "hunk")
        was, stays = kind in ("removed", "same"), kind in ("added", "same")
        text = clip(printable(line.rstrip("\r")), 2000)
        yield Line(kind, old if was else "", new if stays else "", text)
        old, new = old + was, new + stays


def changes(after: str, before: str) -> list[Line]:
    lines = list(difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm=""))
    return list(_numbered(lines[2:_MAX_LINES]))
