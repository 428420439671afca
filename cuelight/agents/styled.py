"""Splits a captured screen into rows that know which of their characters are dim or inverse."""

import re
from typing import NamedTuple

_ESCAPE = re.compile(r"\x1b\[([0-9;:]*)m|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[\x0e\x0f]")
_COLOUR_ARGUMENTS = {"5": 1, "2": 3}


class Span(NamedTuple):
    text: str
    dim: bool
    inverse: bool


class Row(NamedTuple):
    text: str
    spans: tuple[Span, ...]


def rows_of(screen: str) -> list[Row]:
    """tmux gives a style once, where it changes, so styles carry over from row to row."""
    rows = []
    dim = inverse = False
    for line in screen.split("\n"):
        spans = []
        for index, piece in enumerate(_ESCAPE.split(line)):
            if index % 2 == 0:
                spans += [Span(piece, dim, inverse)] if piece else []
            elif piece is not None:
                dim, inverse = _restyle(piece, dim, inverse)
        rows.append(Row("".join(span.text for span in spans), tuple(spans)))
    return rows


def _restyle(parameters: str, dim: bool, inverse: bool) -> tuple[bool, bool]:
    codes = iter(parameters.split(";"))
    for code in codes:
        match code:
            case "" | "0" | "00":
                dim = inverse = False
            case "2" | "22":
                dim = code == "2"
            case "7" | "27":
                inverse = code == "7"
            case "38" | "48" | "58":
                for _ in range(_COLOUR_ARGUMENTS.get(next(codes, ""), 0)):
                    next(codes, "")
    return dim, inverse
