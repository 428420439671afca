"""Makes other people's text fit to be passed on."""

import os
import re

MAX_MESSAGE_CHARS = 1_000_000
"""Of what is typed into a pane at once."""

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_STYLE = re.compile(r"\x1b\[[0-9;:]*m")


def printable(text: str) -> str:
    """`text` with nothing that a terminal would act on. An ESC could end a paste, for one."""
    return _CONTROL.sub("", _STYLE.sub("", re.sub(r"\r\n?", "\n", text)))


def clip(text: str, limit: int) -> str:
    """`text`, less its middle if it is longer than `limit`."""
    if len(text) <= limit:
        return text
    return f"{text[: limit // 2]} […] {text[-limit // 2 :]}"


def headline(text: str | None, limit: int = 200) -> str:
    """`text` as one short line."""
    line = " ".join(printable(text or "").split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def unmentioned(text: str) -> str:
    """An agent attaches the file that `@path` names, and this text is not its user's."""
    return text.replace("@", "\\u0040")


def as_prose(prompt: str) -> str:
    """Without a lead, a prompt that starts with `/` would be run as a command."""
    return f"[cuelight] Please handle this:\n{prompt}"


def path_text(name: str) -> str:
    """Return a file's name as valid Unicode."""
    return name if name.isascii() else os.fsencode(name).decode(errors="replace")
