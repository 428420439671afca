"""Names keys as in users' key bindings, and says how a terminal types each.

A key is named as in `ctrl+enter`, and a chord as its keys with spaces between.
"""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cuelight.drivers.journals import contents

ENTER = "enter"
_ARROWS = {"up": "\x1b[A", "down": "\x1b[B", "left": "\x1b[D", "right": "\x1b[C"}
NAMED_KEYS = _ARROWS | {ENTER: "\r", "esc": "\x1b", "tab": "\t", "space": " ", "backspace": "\x7f"}
"""The keys with which a person works a dialog, and what a terminal sends for each."""

_SYNONYMS = {"return": ENTER, "control": "ctrl", "meta": "alt", "opt": "alt", "option": "alt"}
_SYNONYMS |= {"cmd": "super", "command": "super", "win": "super"}
_MODIFIERS = {"shift": 1, "alt": 2, "ctrl": 4, "super": 8}
_NAMED = {ENTER: "\r", "tab": "\t", "space": " "}
_FUNCTION_KEYS = ("OP", "OQ", "OR", "OS", *(f"[{n}~" for n in (15, 17, 18, 19, 20, 21, 23, 24)))
_FUNCTION_STROKES = {f"f{number}": f"\x1b{code}" for number, code in enumerate(_FUNCTION_KEYS, 1)}
_COMMENT_OR_LAST_COMMA = re.compile(r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/|,(?=\s*[]}])', re.S)


def first_typable(keys: Iterable[str]) -> str | None:
    """Return Enter if it is among the keys, or else the first that a terminal can send."""
    typable = [key for key in keys if typed_as(key)]
    return ENTER if ENTER in typable else next(iter(typable), None)


def typed_as(key: str) -> str | None:
    """Return what a terminal sends for a key or a chord; None if that is not known."""
    strokes = [_stroke(name) for name in key.split()]
    return "".join(filter(None, strokes)) if strokes and all(strokes) else None


def _stroke(name: str) -> str | None:
    *modifiers, base = [name] if len(name) == 1 else name.split("+")
    character = _NAMED.get(base, base)
    if name in _FUNCTION_STROKES:
        return _FUNCTION_STROKES[name]
    if len(character) != 1 or not set(modifiers) <= _MODIFIERS.keys():
        return None
    match modifiers:
        case []:
            return character
        case ["alt"]:
            return "\x1b" + character
        case ["ctrl"] if "a" <= character <= "z":
            return chr(ord(character) - ord("a") + 1)
    return f"\x1b[{ord(character)};{1 + sum(_MODIFIERS[m] for m in set(modifiers))}u"


def normal(key: str) -> str:
    strokes = (stroke.split("+") for stroke in key.lower().split())
    return " ".join("+".join(_SYNONYMS.get(part, part) for part in parts) for parts in strokes)


def read_json(path: Path) -> Any:
    """Return a settings file's value, or None. Such files may have comments and trailing commas."""
    try:
        text = contents(path).decode("utf-8-sig")
        for _ in range(2):  # A comment may stand between a last comma and its bracket.
            text = _COMMENT_OR_LAST_COMMA.sub(lambda found: found[1] or "", text)
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
