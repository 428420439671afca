"""Reads Claude Code's screen.

The input box is a rule, then `❯` at column 0, then a second rule. Replies are indented, so nothing
that a reply quotes can put a rule, a prompt or a spinner at column 0.
"""

import re

from cuelight.agents.screens import ASTRAY, NO_BOX, Screen, at_rest, dialog
from cuelight.protocol.evidence import Frame, Reading

_PROMPT = re.compile(r"[❯>!](?:\s|$)")
_SPINNER = re.compile(r"[·✢✳*✶✻✽⠁-⣿] (?!Waiting for \d)(?=.*(?:…|\.\.\.|retrying in))")
_SCROLLED = re.compile(r"↑ \d+ more")
_EXAMPLE = re.compile(r'Try "[^"\n]*"?')
_HINTS = (
    "Send a message to try again",
    "Once fixed, send a message",
    "Press up to edit queued messages",
)
_TIMER = re.compile(r"\d[smh]\b")
_DIALOG_HINT = re.compile(r"esc to (cancel|close|go back|clear)|enter to (confirm|select)", re.I)
_WILL_CONTINUE = re.compile(r"Continuing (automatically|shortly)[^·]{0,40}· esc to cancel")
"""Under the box, after a usage limit. It is no dialog."""
_OVER_THE_BOX = (
    "Send or clear your message",
    "/ for commands",
    "enter to return",
    "space to reply",
)


def read_screen(frame: Frame) -> Reading:
    screen = Screen(frame)
    box = screen.between_rules()
    # In a box that has scrolled, the prompt is out of sight, and the rule says so.
    if box is None or not (
        _PROMPT.match(screen.lines[box.start]) or _SCROLLED.search(screen.lines[box.start - 1])
    ):
        return _without_box(screen)
    footer = _WILL_CONTINUE.sub("", screen.words(box.stop + 1))
    if any(sign in footer for sign in _OVER_THE_BOX) or _DIALOG_HINT.search(footer):
        return dialog()
    if screen.cursor_outside(box):
        return ASTRAY
    # A person might type `Try "…"`, but these hints go away as soon as anyone types.
    said_empty = "? for shortcuts" in footer or "← for agents" in footer
    typed = screen.typed(
        box, is_placeholder=lambda text: text in _HINTS or (said_empty and _EXAMPLE.fullmatch(text))
    )
    above = reversed(screen.lines[: box.start - 1])
    status = next((line for line in above if line[:1].strip()), "")
    interruptible = "esc to inter" in footer
    if _SPINNER.match(status):
        compacting = status[2:].startswith("Compacting") or "PreCompact" in status
        faint = not (interruptible or _TIMER.search(status) or "esc to" in status)
        return Reading("compacting" if compacting else "working", box=typed, faint=faint)
    return Reading("working", box=typed) if interruptible else at_rest(typed)


def _without_box(screen: Screen) -> Reading:
    ending = screen.ending(3)
    if "Showing detailed transcript" in ending:
        return Reading("blocked", "the transcript view is open")
    if not _DIALOG_HINT.search(ending):
        return NO_BOX
    tops = (i for i, line in enumerate(screen.lines) if line.startswith(("──", "▔▔")))
    return dialog(screen.words(max(tops, default=0)))
