"""Cleans and shortens untrusted text before it is shown, stored or typed."""

import os
import re

MAX_MESSAGE_CHARS = 1_000_000
"""The most that is typed into a pane at once."""

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_STYLE = re.compile(r"\x1b\[[0-9;:]*m")


def printable(text: str) -> str:
    """Remove styles and control characters, since an ESC could end a paste, for example."""
    return _CONTROL.sub("", _STYLE.sub("", re.sub(r"\r\n?", "\n", text)))


def clip(text: str, limit: int) -> str:
    """Cut the middle out of a text that is longer than `limit`."""
    if len(text) <= limit:
        return text
    return f"{text[: limit // 2]} […] {text[-limit // 2 :]}"


def headline(text: str | None, limit: int = 200) -> str:
    """Return a text as one short line."""
    line = " ".join(printable(text or "").split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def escape_mentions(text: str) -> str:
    """Escape each `@` in JSON text, or an agent would attach the file that `@path` names."""
    return text.replace("@", "\\u0040")


def as_prose(prompt: str) -> str:
    """Put a sentence before a prompt, so that a leading `/` is not run as a command."""
    return f"[cuelight] Please handle this:\n{prompt}"


def path_text(name: str) -> str:
    """Return a file's name as valid Unicode."""
    return name if name.isascii() else os.fsencode(name).decode(errors="replace")
