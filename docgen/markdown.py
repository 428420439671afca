"""Pieces of Markdown that render alike on a forge and in MkDocs."""

import html
import re
from collections.abc import Iterable, Sequence


def prose(text: str) -> str:
    """Return help text as one line of Markdown. Only its backticks keep their meaning."""
    parts = re.split(r"(`[^`]+`)", " ".join(text.split()))
    parts[::2] = map(_outside_code, parts[::2])
    return "".join(parts)


def _outside_code(text: str) -> str:
    text = re.sub(r"[*\[\\]|\b_|_\b", r"\\\g<0>", html.escape(text, quote=False))
    return re.sub(r"(?<![\w-])--[a-z][\w-]*", r"`\g<0>`", text)


def alternatives(words: Sequence[str]) -> str:
    """Return "a, b or c"."""
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def fenced(language: str, lines: Iterable[str]) -> str:
    return "\n".join([f"```{language}", *lines, "```"])


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"

    return "\n".join([line(headings), "|---" * len(headings) + "|", *map(line, rows)])
