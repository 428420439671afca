"""Reads Codex's title and screen.

The input box begins with `›` at column 0, and has a model line and a hint line below. It stands
between rules, or up to 0.172 between blank rows. A reply can copy the status row letter for letter,
but not its dim text.
"""

import re

from cuelight.agents.screens import CURSOR_OUTSIDE, NO_BOX, Screen, dialog, limit_menu
from cuelight.protocol.evidence import Frame, Reading, at_rest, detailed

_BUSY_TITLE = re.compile(r"[⠁-⣿]|Working \|")
_STATUS = re.compile(r"\(\d[\dhms ]{0,12} • esc|\(\d[\dhms ]{0,12}•?…$")
_TURN_IS_OVER = re.compile(r"[▸ ] Worked for |[›■] ")
_DIALOG_HINT = re.compile(r"\b(esc|enter)\b", re.I)
_PROMPT = r"[›»!](?: |$)"
_MENU_HINT = re.compile(
    r"\benter (to )?(confirm|select|continue|submit)|\besc (to )?(cancel|go back)"
)
_QUESTION = r"  (?:Would you like|Do you want) to "
_MENU_TITLE = r"  (?:✨\s)?(?:Approaching rate limits|Update available)"
_LIMIT_TITLE = r"  (?:Usage limit reached|You.ve reached your workspace credit limit)"
_OVER_THE_BOX = ("esc close", "i-search", "Browsing transcript", "esc back")
_PLACEHOLDER = "Ask Codex to do anything"
_STATUS_REACH = 16


def read_screen(frame: Frame) -> Reading:
    screen = Screen(frame)
    box = screen.between_rules()
    if box is None or not re.match(_PROMPT, screen.lines[box.start]):
        box = _between_blank_rows(screen)
    if box is None:
        waiting = "Action Required" in screen.title or _DIALOG_HINT.search(screen.ending(2))
        return _dialog(screen) if waiting and frame.cursor_visible is not True else NO_BOX
    footer = screen.words(box.stop + 1)
    if "Action Required" in screen.title or any(sign in footer for sign in _OVER_THE_BOX):
        return dialog(footer)
    if screen.cursor_outside(box) or frame.cursor_visible is False:
        return CURSOR_OUTSIDE
    hints = ("for shortcuts", "? shortcuts", "for agents", "esc again")
    said_empty = any(hint in footer for hint in hints)  # They go away as soon as anyone types.
    typed = screen.typed(box, is_placeholder=lambda text: said_empty and text == _PLACEHOLDER)
    if status := _status_row(screen, box.start - 1):
        return Reading("compacting" if "Compacting" in status else "working", box=typed)
    if _BUSY_TITLE.match(screen.title) or "esc to inter" in footer:
        return Reading("working", box=typed)
    # A box with no model line is drawn first, even when a dialog is about to replace it. Where the
    # user has turned that line off, the context that is left stands in for it.
    is_bare = footer.startswith("? for shortcuts") and "%" not in footer
    if not typed and (is_bare or screen.last(r"│ model: +loading") is not None):
        return Reading("unknown", "Codex is still starting")
    return at_rest(typed)


def _between_blank_rows(screen: Screen) -> range | None:
    """Find a box that has no rules. Earlier prompts and a menu's choice begin with `›` too."""
    lines, frame = screen.lines, screen.frame
    start = screen.last(r"\S")
    if start is None or not re.match(_PROMPT, lines[start]) or frame.cursor_visible is False:
        return None
    if start and lines[start - 1].strip():
        return None
    if frame.cursor is None and _MENU_HINT.search(screen.ending(2).lower()):
        return None
    end = (screen.last(r"\s*\S") or start) + 1
    # The footer follows the last blank row, unless a tall draft has pushed it off the screen.
    gap = next((row for row in reversed(range(start, end)) if not lines[row].strip()), None)
    if frame.cursor and frame.cursor[1] >= (gap or end):
        return range(start, max(end, frame.cursor[1] + 1)) if frame.cursor[1] <= end else None
    if gap is None and not lines[start][2:]:
        return None
    return range(start, gap or end)


def _dialog(screen: Screen) -> Reading:
    """Tell a question about the work from a menu that Codex opens by itself, by the last title."""
    title = screen.last(f"{_QUESTION}|{_MENU_TITLE}|{_LIMIT_TITLE}")
    # A title counts only if no part of the conversation follows it.
    if title is None or (screen.last(r"[^\s›]") or 0) > title:
        return dialog(screen.ending(9))
    if "Action Required" not in screen.title:
        if re.match(_LIMIT_TITLE, screen.lines[title]):
            return limit_menu("esc")
        if re.match(_MENU_TITLE, screen.lines[title]):
            return detailed("blocked", "side_menu")
    return dialog(screen.words(title))


def _status_row(screen: Screen, below: int) -> str | None:
    for index in reversed(range(max(0, below - _STATUS_REACH), below)):
        line = screen.lines[index]
        if _TURN_IS_OVER.match(line):
            break
        if line[:1].strip() and _STATUS.search(line):
            dim = any(span.dim and "(" in span.text for span in screen.rows[index])
            if dim or not screen.shows_dim:
                return line
    return None
