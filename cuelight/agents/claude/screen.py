"""Reads Claude Code's screen by its structure.

The input box is a rule, then `❯` and a no-break space at column 0, then a second rule. Replies are
indented, so nothing that a reply quotes can put a rule, a prompt or a spinner at column 0.
"""

import re
from collections.abc import Sequence

from cuelight.agents.styled import Row, rows_of
from cuelight.protocol.evidence import Frame, Reading
from cuelight.rules.text import headline

_PROMPTS = ("❯\xa0", "!\xa0")
_SPINNER = re.compile(r"[·✢✳*✶✻✽] (?!Waiting for \d)(?=.*(?:…|retrying in))")
_DIALOG_HINT = re.compile(r"esc to (cancel|close|go back|clear)|enter to (confirm|select)", re.I)
_TRANSCRIPT_VIEW = "Showing detailed transcript"
_OVER_THE_BOX = ("Send or clear your message", "/ for commands")


def read_screen(frame: Frame) -> Reading:
    rows = rows_of(frame.screen)
    lines = [row.text.rstrip(" ") for row in rows]
    box = _find_box(lines)
    if box is None:
        return _without_box(lines)
    above, footer = lines[: box.start - 1], " ".join(lines[box.stop + 1 :])
    if any(sign in footer for sign in _OVER_THE_BOX):
        return Reading("blocked", "a dialog is open")
    if frame.cursor and frame.cursor[1] not in box:
        return Reading("unknown", "the cursor is not in the input box")
    text = _box_text(rows[box.start : box.stop], frame)
    status = next((line for line in reversed(above) if line[:1].strip()), "")
    if _SPINNER.match(status):
        return Reading("compacting" if status[2:].startswith("Compacting") else "working", box=text)
    if "esc to interrupt" in footer:
        return Reading("working", box=text)
    if text:
        return Reading("draft", "the input box holds a draft", text)
    return Reading("idle", box="")


def _is_rule(line: str) -> bool:
    return line.startswith("──") and line.endswith("─")


def _find_box(lines: Sequence[str]) -> range | None:
    """The rows between the last two rules, if they are an input box."""
    rules = [index for index, line in enumerate(lines) if _is_rule(line)]
    if len(rules) < 2:
        return None
    box = range(rules[-2] + 1, rules[-1])
    indented = all(
        not line[:1].strip() for line in (*lines[box.start + 1 : box.stop], *lines[box.stop + 1 :])
    )
    return box if box and indented and lines[box.start].startswith(_PROMPTS) else None


def _box_text(rows: Sequence[Row], frame: Frame) -> str:
    """What is typed in the box. A suggestion is dim, but for its first letter under the cursor."""
    first, *rest = rows
    text = "\n".join(row.text[2:].rstrip() for row in rows)
    if first.text.startswith("!"):
        return "!" + text
    spans = [span for row in rows for span in row.spans if span.text.strip("❯\xa0 ")]
    solid = [span for span in spans if not span.dim]
    under_cursor = solid == spans[:1] and all(s.inverse and len(s.text) == 1 for s in solid)
    at_start = frame.cursor is None or frame.cursor[0] <= 2
    if len(solid) < len(spans) and (not solid or under_cursor) and at_start:
        return ""
    # Spaces alone cannot be seen, but they move the cursor.
    return text if text.strip() or rest or at_start else " "


def _without_box(lines: Sequence[str]) -> Reading:
    shown = [line for line in lines if line.strip()]
    ending = " ".join(" ".join(shown[-3:]).split())
    if _TRANSCRIPT_VIEW in ending:
        return Reading("blocked", "the transcript view is open")
    if not _DIALOG_HINT.search(ending):
        return Reading("unknown", "the screen shows no input box")
    top = max((i for i, line in enumerate(shown) if line.startswith(("──", "▔▔"))), default=-1)
    words = " ".join(line.strip("╌─ ") for line in shown[top + 1 :])
    return Reading("blocked", f"a dialog is open: {headline(words, 300)}")
