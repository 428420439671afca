"""Reads Claude Code's screen.

The input box is a rule, then `❯` at column 0, then a second rule. Replies are indented, so nothing
that a reply quotes can put a rule, a prompt or a spinner at column 0. In screen-reader mode
there are no rules, and the box is the last thing on the screen.
"""

import re

from cuelight.agents.screens import CURSOR_OUTSIDE, NO_BOX, Screen, dialog, limit_menu
from cuelight.protocol.evidence import Frame, Reading, at_rest, detailed

_PROMPT = re.compile(r"[❯>!](?:\s|$)")
_SPINNER = re.compile(r"[·✢✳*✶✻✽⠁-⣿] (?!Waiting for \d)(?=.*(?:…|\.\.\.|retrying in))")
_STILL_SPINNER = re.compile(r"[●⏺] (?:\S+|Compacting conversation)…(?: \(.*)?$")
"""With reduced motion, the spinner has the bullet of a reply."""
_AWAITS_HELPERS = re.compile(r"[·✢✳*✶✻✽] Waiting for \d")
_MODE = r"  (?:-- [A-Z ]+ -- )?(?:⏸|⏵⏵|\? for shortcuts)"
_SCROLLED = re.compile(r"↑ \d+ more")
_EXAMPLE = re.compile(r'Try "[^"\n]*"?')
_HINTS = (
    "Send a message to try again",
    "Once fixed, send a message",
    "Press up to edit queued messages",
)
_TIMER = re.compile(r"\d[smh]\b")
_DIALOG_HINT = re.compile(
    r"esc(ape)? to (cancel|close|go back|clear)|enter to (confirm|select)|enter y/n", re.I
)
_ANY_HINT = re.compile(r"(?:\besc(?:ape)?|↑/↓) to (?!inter)\w+", re.I)
"""With no input box on the screen, any such hint is a dialog's, whatever its verb."""
_LIMIT_MENU = re.compile(
    r"\d\. (?:Stop and w|W)ait for limit to reset|\d\. Wait here, then continue"
    r"|What do you want to do\? .{0,300}\d\. Stop\b"
)
_SURVEY = re.compile(r"\?.* (?:1: \S.* 2: \S.* 0: \S|y: \S.* n: \S)")
_MAX_SURVEY_CHARS = 400
_FLAT_MODE = re.compile(
    r"(?:-- [A-Z ]+ -- +)?(?:\w+ mode|accept edits|bypass permissions|don.t ask) on\b"
)
_FLAT_SPINNER = re.compile(r"[^:]{1,60}…(?: +\(.*)?$|Waiting for \d")
_FLAT_FOOTER_ROWS = 5
_WILL_CONTINUE = re.compile(r"[Cc]ontinuing (automatically|shortly)[^·]{0,40}· esc to cancel")
"""Shown under the box after a usage limit. It looks like a dialog's hint, but is not one."""
_OVER_THE_BOX = (
    "Send or clear your message",
    "/ for commands",
    "enter to return",
    "space to reply",
)
_BULLET = re.compile(r"^((?:\x1b\[[0-9;:]*m)*)[●⏺]", re.M)


def without_blinking(screen: str) -> str:
    """Blank the bullets in the margin. That of a call which waits for permission blinks."""
    return _BULLET.sub(r"\1 ", screen)


def read_screen(frame: Frame) -> Reading:
    screen = Screen(frame)
    box = screen.between_rules()
    # In a box that has scrolled, the prompt is out of sight, and the rule says so.
    if box is None or not (
        _PROMPT.match(screen.lines[box.start]) or _SCROLLED.search(screen.lines[box.start - 1])
    ):
        return _for_a_screen_reader(screen) or _without_box(screen)
    # The user's status line stands between the box and the mode, and may say anything.
    own_rows = max(box.stop + 1, screen.last(_MODE) or 0)
    footer = _WILL_CONTINUE.sub("", screen.words(own_rows))
    if any(sign in footer for sign in _OVER_THE_BOX) or _DIALOG_HINT.search(footer):
        return dialog()
    if screen.cursor_outside(box):
        return CURSOR_OUTSIDE
    # These hints go away as soon as anyone types, so any text beside them is a suggestion.
    said_empty = "? for shortcuts" in footer or "← for agents" in footer
    typed = screen.typed(box, is_placeholder=lambda text: said_empty or text in _HINTS)
    latest = screen.last(r"\S", box.start - 1) or 0
    status = screen.lines[latest]
    interruptible = "esc to inter" in footer
    compacting = status[2:].startswith("Compacting") or "PreCompact" in status
    if _SPINNER.match(status) or (interruptible and _STILL_SPINNER.match(status)):
        timerless = not (interruptible or _TIMER.search(status) or "esc to" in status)
        return Reading("compacting" if compacting else "working", box=typed, timerless=timerless)
    if interruptible:
        return Reading("working", box=typed)
    if _AWAITS_HELPERS.match(status) or _STILL_SPINNER.match(status):
        return detailed("compacting" if compacting else "working", "likely_work", typed)
    # With an empty box, a digit or a letter would answer the survey.
    if not typed and status.startswith(("●", "⏺")) and _is_a_survey(screen, latest, box.start - 1):
        return detailed("blocked", "side_menu")
    return at_rest(typed)


def _is_a_survey(screen: Screen, top: int, bottom: int) -> bool:
    words = screen.words(top, bottom)
    return len(words) < _MAX_SURVEY_CHARS and bool(_SURVEY.search(words))


def _for_a_screen_reader(screen: Screen) -> Reading | None:
    """Read the flat layout: the status, the mode, a notice or two, then `$` and the draft."""
    start, cursor = screen.last(r"\$(?:\xa0|$)"), screen.frame.cursor
    if start is None or screen.cursor_outside(range(start, len(screen.lines))):
        return None
    above = screen.words(max(0, start - _FLAT_FOOTER_ROWS), start)
    typed = "\n".join([screen.lines[start][2:], *screen.lines[start + 1 :]]).strip()
    # A shell's prompt ends in a plain space, and leaves the cursor after it.
    is_ours = screen.lines[start] != "$" or cursor == (1, start)
    if not (is_ours or (cursor is None and _FLAT_MODE.search(above))):
        return None
    if typed and _DIALOG_HINT.search(screen.ending(2)) and screen.lines[start] == "$":
        return None
    if screen.cursor_past(2):
        typed = typed or " "
    elif typed in _HINTS or _EXAMPLE.fullmatch(typed):
        typed = ""
    mode = screen.last(_FLAT_MODE.pattern, start)
    is_far = mode is None or mode < start - _FLAT_FOOTER_ROWS
    footer = above if is_far else screen.words(mode or 0, start)
    if "esc to inter" in footer:
        return Reading("compacting" if "Compacting" in above else "working", box=typed)
    if mode and _FLAT_SPINNER.match(screen.lines[mode - 1]):
        return detailed("working", "likely_work", typed)
    return at_rest(typed)


def _without_box(screen: Screen) -> Reading:
    ending = screen.ending(3)
    if "Showing detailed transcript" in ending:
        return Reading("blocked", "the transcript view is open")
    if not (_DIALOG_HINT.search(ending) or _ANY_HINT.search(ending)):
        return NO_BOX
    words = screen.words_from("──|▔▔|Permission Required")
    is_about_a_limit = _LIMIT_MENU.search(words) and "Do you want to" not in words
    return limit_menu("esc") if is_about_a_limit else dialog(words)
