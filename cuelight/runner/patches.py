"""Applies a unified diff to one text, all or nothing."""

import re
from typing import NamedTuple

_HEADER = re.compile(r"@@ -(\d+)(?:,(\d+))? \+\d+(?:,\d+)? @@|@@")


class PatchError(ValueError):
    pass


class Hunk(NamedTuple):
    start: int | None
    """The line at which the hunk's header says that it begins, from 0."""
    lines: list[tuple[str, str]]
    """Each line's sign and text."""


class Patched(NamedTuple):
    text: str
    hunks: int
    added: int
    removed: int


def apply(text: str, patch: str) -> Patched:
    """Apply each hunk at its stated line, or else its only match. Trailing blanks are ignored."""
    newline = "\r\n" if "\r\n" in text else "\n"
    lines, hunks, shift = text.split(newline), _hunks(patch), 0
    for number, hunk in enumerate(hunks, 1):
        old = [line.rstrip() for sign, line in hunk.lines if sign != "+"]
        bare = [line.rstrip() for line in lines]
        fits = [at for at in range(len(lines) + 1) if bare[at : at + len(old)] == old]
        if hunk.start is not None and hunk.start + shift in fits:
            fits = [hunk.start + shift]
        if len(fits) != 1:
            where = f"fits in {len(fits)} places" if fits else "does not fit anywhere"
            raise PatchError(f"hunk {number} {where}, so nothing was changed")
        kept, new = iter(lines[fits[0] :]), []
        for sign, line in hunk.lines:
            line = line if sign == "+" else next(kept)
            if sign != "-":
                new.append(line)
        lines[fits[0] : fits[0] + len(old)] = new
        shift += len(new) - len(old)
    signs = [sign for hunk in hunks for sign, _ in hunk.lines]
    return Patched(newline.join(lines), len(hunks), signs.count("+"), signs.count("-"))


def _hunks(patch: str) -> list[Hunk]:
    hunks: list[Hunk] = []
    for line in re.split(r"\r?\n", patch.rstrip("\r\n")):
        if header := _HEADER.match(line):
            # A hunk with no old lines names the line after which it goes.
            start = header[1] and max(0, int(header[1]) - (header[2] != "0"))
            hunks.append(Hunk(start if isinstance(start, int) else None, []))
        elif hunks and line[:1] in ("", " ", "+", "-"):
            hunks[-1].lines.append((line[:1] or " ", line[1:]))
        elif hunks and not line.startswith("\\"):
            raise PatchError(f"this line of the patch starts with none of ` +-`: {line[:80]}")
    if not hunks:
        raise PatchError("the patch has no hunk; each starts with a line like `@@ -1,3 +1,4 @@`")
    return hunks
