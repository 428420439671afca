"""Reads Codex's title and screen.

The input box is a rule, `›` at column 0 and a rule, with a model line and a hint line below. A
reply can copy the status row letter for letter, but not its dim text.
"""

import re

from cuelight.agents.screens import ASTRAY, NO_BOX, Screen, at_rest, dialog
from cuelight.protocol.evidence import Frame, Reading

_BUSY_TITLE = re.compile(r"[⠁-⣿]|Working \|")
_STATUS = re.compile(r"\(\d[\dhms ]{0,12} • esc|\(\d[\dhms ]{0,12}•?…$")
_TURN_IS_OVER = re.compile(r"[▸ ] Worked for |[›■] ")
_DIALOG_HINT = re.compile(r"\b(esc|enter)\b", re.I)
_OVER_THE_BOX = ("esc close", "i-search", "Browsing transcript", "esc back")
_PLACEHOLDER = "Ask Codex to do anything"
_STATUS_REACH = 16


def read_screen(frame: Frame) -> Reading:
    screen = Screen(frame)
    box = screen.between_rules()
    if box is None or not screen.lines[box.start].startswith(("›", "!")):
        waiting = "Action Required" in screen.title or _DIALOG_HINT.search(screen.ending(2))
        return dialog(screen.ending(9)) if waiting and frame.cursor_visible is not True else NO_BOX
    footer = screen.words(box.stop + 1)
    if "Action Required" in screen.title or any(sign in footer for sign in _OVER_THE_BOX):
        return dialog(footer)
    if screen.cursor_outside(box) or frame.cursor_visible is False:
        return ASTRAY
    hints = ("for shortcuts", "? shortcuts", "for agents", "esc again")
    said_empty = any(hint in footer for hint in hints)  # They go away as soon as anyone types.
    typed = screen.typed(box, is_placeholder=lambda text: said_empty and text == _PLACEHOLDER)
    if status := _status_row(screen, box.start - 1):
        return Reading("compacting" if "Compacting" in status else "working", box=typed)
    if _BUSY_TITLE.match(screen.title) or "esc to inter" in footer:
        return Reading("working", box=typed)
    if not typed and footer.startswith("? for shortcuts"):
        # A box with no model line is drawn first, even when a dialog is about to replace it.
        return Reading("unknown", "Codex is still starting")
    return at_rest(typed)


def _status_row(screen: Screen, below: int) -> str | None:
    for index in reversed(range(max(0, below - _STATUS_REACH), below)):
        line = screen.lines[index]
        if _TURN_IS_OVER.match(line):
            break
        if line[:1].strip() and _STATUS.search(line):
            dim = any(span.dim and "(" in span.text for span in screen.rows[index].spans)
            if dim or not screen.shows_dim:
                return line
    return None
