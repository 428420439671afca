"""Reads which keys submit a prompt under the user's own bindings, and how each is typed.

A key is named as in `ctrl+enter`, and a chord as its keys with spaces between.
"""

import json
import os
import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

from cuelight.drivers.journals import contents

ENTER = "enter"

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
    *modifiers, base = name.split("+")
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


def of_claude(state_dir: Path) -> list[str]:
    # By default, `ctrl+x enter` submits too. It is the last resort, since not every version has it.
    bound: dict[str, object] = {}
    match _json(state_dir / "keybindings.json"):
        case {"bindings": list(blocks)}:
            for block in blocks:
                match block:
                    case {"context": "Chat", "bindings": dict(bindings)}:
                        bound |= {_normal(key): action for key, action in bindings.items()}
    defaults = [key for key in (ENTER, "ctrl+x enter") if key not in bound]
    return [key for key, action in bound.items() if action == "chat:submit"] + defaults


def of_codex(state_dir: Path, cwd: Path, args: Sequence[str]) -> list[str]:
    """Read the user's config, then the project's from its root down, then each `-c` argument."""
    upwards = [cwd, *cwd.parents]
    root = next((folder for folder in upwards if (folder / ".git").exists()), cwd)
    project = [folder / ".codex" for folder in upwards if folder.is_relative_to(root)]
    layers = [contents(folder / "config.toml") for folder in (state_dir, *project[::-1])]
    for flag, setting in pairwise(args):
        if flag in ("-c", "--config"):
            name, _, value = setting.partition("=")  # A value that is no TOML is taken as text.
            layers += map(os.fsencode, (f'{name}="{value}"', setting))
    bound: dict[str, object] = {}
    for layer in layers:
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            keymap = tomllib.loads(layer.decode())["tui"]["keymap"]
            bound |= {scope: keys["submit"] for scope, keys in keymap.items() if "submit" in keys}
    keys = bound.get("composer", bound.get("global", ENTER))
    names = keys if isinstance(keys, list) else [keys]
    return [_normal(str(name).replace("-", "+")) for name in names]


def of_gemini(state_dir: Path) -> list[str]:
    keys, entries = [ENTER], _json(state_dir / "keybindings.json")
    for entry in entries if isinstance(entries, list) else ():
        match entry:
            case {"command": "input.submit", "key": str(key)}:
                keys.append(_normal(key))
            case {"command": "-input.submit", "key": str(key)}:
                keys = [kept for kept in keys if kept != _normal(key)]
    return keys


def of_opencode(home: Path, cwd: Path, env: Mapping[str, str]) -> list[str]:
    """Its `tui.json` files are laid over one another, and the nearest to the project prevails."""
    upwards = [cwd, *cwd.parents]
    folders = [Path(env.get("XDG_CONFIG_HOME") or home / ".config", "opencode"), *upwards[::-1]]
    folders += [folder / ".opencode" for folder in upwards[::-1]]
    folders += map(Path, filter(None, [env.get("OPENCODE_CONFIG_DIR")]))
    paths = [folder / name for folder in folders for name in ("tui.json", "tui.jsonc")]
    paths[2:2] = map(Path, filter(None, [env.get("OPENCODE_TUI_CONFIG")]))
    keybinds = {"leader": "ctrl+x", "input_submit": ENTER}
    for path in paths:
        match _json(path):
            case {"keybinds": dict(given)}:
                keybinds |= given
    keys: object = keybinds["input_submit"]
    names = ",".join(map(str, keys)) if isinstance(keys, list) else str(keys)
    return [_normal(key.replace("<leader>", f"{keybinds['leader']} ")) for key in names.split(",")]


def _normal(key: str) -> str:
    strokes = (stroke.split("+") for stroke in key.lower().split())
    return " ".join("+".join(_SYNONYMS.get(part, part) for part in parts) for parts in strokes)


def _json(path: Path) -> Any:
    """Return a settings file's value, or None. Such files may have comments and trailing commas."""
    try:
        text = contents(path).decode("utf-8-sig")
        for _ in range(2):  # A comment may stand between a last comma and its bracket.
            text = _COMMENT_OR_LAST_COMMA.sub(lambda found: found[1] or "", text)
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
