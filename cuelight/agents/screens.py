"""Reads a captured screen by its structure, in linear time. Each product's reader uses this."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cuelight.language.text import headline
from cuelight.protocol.evidence import Frame, Reading, detailed

_ESCAPE = re.compile(r"\x1b\[([0-9;:]*)m|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)?|[\x0e\x0f]")
_COLOUR = re.compile(r"\x1b\[(?:[0-9]+;){0,4}(?:2|3[0-8]|9[0-7])[;:m]")
_COLOUR_ARGUMENTS = {"5": 1, "2": 3}
_BORDERS = str.maketrans(dict.fromkeys("─╌▔│┃╭╮╰╯█", " "))


class Span(NamedTuple):
    text: str
    dim: bool
    inverse: bool


def _styled_rows(screen: str) -> list[list[Span]]:
    """Split a screen into styled rows. A style carries over from row to row, as tmux writes it."""
    rows = []
    dim = inverse = False
    for line in screen.replace("\r", "").split("\n"):
        spans = []
        for index, piece in enumerate(_ESCAPE.split(line)):
            if index % 2 == 0:
                spans += [Span(piece, dim, inverse)] if piece else []
            elif piece is not None:
                dim, inverse = _restyle(piece, dim, inverse)
        rows.append(spans)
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


class Screen:
    """A frame, with the pieces of structure that several agents share."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.rows = _styled_rows(frame.screen)
        self.lines = ["".join(span.text for span in row).rstrip(" ") for row in self.rows]
        self.title = frame.title or ""
        self.shows_dim = bool(_COLOUR.search(frame.screen))
        """Whether dim text would be seen as such. With NO_COLOR or no styles, it would not."""

    def between_rules(self) -> range | None:
        """Return the rows between the last two ruled lines, if all later rows are indented."""
        rules = [
            i for i, line in enumerate(self.lines) if line.startswith("──") and line[-1] == "─"
        ]
        if len(rules) < 2 or not (box := range(rules[-2] + 1, rules[-1])):
            return None
        rest = (*self.lines[box.start + 1 : box.stop], *self.lines[box.stop + 1 :])
        return None if any(line[:1].strip() for line in rest) else box

    def words(self, start: int = 0, stop: int | None = None) -> str:
        """Return some rows as one line, so that a phrase is found wherever it was wrapped."""
        return " ".join(" ".join(self.lines[start:stop]).translate(_BORDERS).split())

    def last(self, start: str, stop: int | None = None) -> int | None:
        """Return the last row above `stop` that begins with a match of the pattern `start`."""
        pattern, rows = re.compile(start), reversed(range(len(self.lines))[:stop])
        return next((row for row in rows if pattern.match(self.lines[row])), None)

    def words_from(self, start: str) -> str:
        """Return the words from the last row that matches `start`, or of the last ten rows."""
        top = self.last(start)
        return self.ending(10) if top is None else self.words(top)

    def ending(self, rows: int) -> str:
        shown = [index for index, line in enumerate(self.lines) if line.strip()]
        return self.words(shown[-rows:][0]) if shown else ""

    def cursor_outside(self, rows: range) -> bool:
        return self.frame.cursor is not None and self.frame.cursor[1] not in rows

    def cursor_past(self, column: int) -> bool:
        return self.frame.cursor is not None and self.frame.cursor[0] > column

    def typed(self, box: range, *, is_placeholder: Callable[[str], object]) -> str:
        """Return what is typed in an input box whose text starts at column 2.

        A suggestion is dim, but for a first letter under a drawn cursor. Where dimness cannot be
        seen, only words that `is_placeholder` knows are taken for one.
        """
        text = "\n".join(self.lines[row][2:].rstrip() for row in box)
        if self.lines[box.start].startswith("!"):
            return "!" + text
        if self.cursor_past(2):
            return text or " "  # Spaces alone cannot be seen, but they move the cursor.
        spans = [span for row in box for span in self.rows[row] if span.text.strip("❯›»\xa0 ")]
        solid = [span for span in spans if not span.dim]
        under_cursor = solid == spans[:1] and all(s.inverse and len(s.text) == 1 for s in solid)
        suggested = len(solid) < len(spans) and (not solid or under_cursor)
        return "" if suggested or (not self.shows_dim and is_placeholder(text)) else text


def dialog(words: str = "") -> Reading:
    if shown := headline(words, 300):
        return Reading("blocked", f"a dialog is open: {shown}")
    return detailed("blocked", "unread_dialog")


def limit_menu(close_key: str) -> Reading:
    """Return the reading of the menu that an agent opens at a limit, which `close_key` closes."""
    return Reading("limited", "it has reached a limit, and shows its options", close_key=close_key)


NO_BOX = Reading("unknown", "the screen shows no input box")
CURSOR_OUTSIDE = Reading("unknown", "the cursor is not in the input box")
