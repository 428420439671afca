"""Patches, and changes to a document, as numbered lines."""

import difflib
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cuelight.language.text import clip, printable

_MAX_LINES = 3000
_BINARY = ("GIT binary patch", "Binary files ")
_HIDDEN_HEADERS = ("index", "---", "+++", "similarity")
_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)")


class Line(NamedTuple):
    kind: str
    old: int | str
    new: int | str
    text: str


class FileDiff(NamedTuple):
    name: str
    notes: list[str]
    lines: list[Line]


def files(patch: bytes) -> Iterator[FileDiff]:
    """Yield the diff of each file in a patch. Past `_MAX_LINES` in all, a file has no lines."""
    room = _MAX_LINES
    for part in re.split(r"^diff --git ", patch.decode(errors="replace"), flags=re.M)[1:]:
        head, *rest = part.removesuffix("\n").split("\n")
        body_starts = (i for i, line in enumerate(rest) if line.startswith(("@@", *_BINARY)))
        start = next(body_starts, len(rest))
        notes = [_unquoted(line) for line in rest[:start] if not line.startswith(_HIDDEN_HEADERS)]
        new_names = (n.removeprefix("rename to ") for n in notes if n.startswith("rename to "))
        renamed = next(new_names, None)
        body = rest[start:]
        if body and body[0].startswith(_BINARY):
            notes, body = [*notes, "binary"], []
        if len(body) > room:
            notes.append(f"{len(body) - room:,} more lines are in the patch")
        name = renamed or _unquoted(head[len(head) // 2 + 1 :])[2:]  # The head is `a/NAME b/NAME`.
        yield FileDiff(name, notes, list(_numbered(body[:room])))
        room = max(0, room - len(body))


def _unquoted(text: str) -> str:
    """Decode a file name that git wrote as a C string, as it does any that is not plain ASCII."""

    def read(found: re.Match[str]) -> str:
        return found[1].encode().decode("unicode_escape").encode("latin-1").decode(errors="replace")

    return re.sub(r'"(.*)"$', read, text)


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
