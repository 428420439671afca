"""Reads a text file as people save it."""

import codecs
import json
from pathlib import Path
from typing import Any

from cuelight.protocol.errors import CuelightError, Fault, invalid_file

MAX_BYTES = 8 * 2**20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, label: str, limit: int = MAX_BYTES) -> str:
    """The file's text with plain line ends. `label` is what errors call the file."""

    def refuse(message: str, line: int | None = None) -> CuelightError:
        return invalid_file([Fault(label, line, message)])

    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise refuse(f"cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise refuse(f"is larger than {limit // 2**20} MiB")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise refuse(f"is not valid {encoding.upper()}; save it as UTF-8", line) from None
    if "\0" in text:
        raise refuse("holds NUL bytes, so it is binary or UTF-16; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_json(path: Path, label: str) -> Any:
    try:
        return json.loads(read_text(path, label))
    except json.JSONDecodeError as error:
        fault = Fault(label, error.lineno, f"not valid JSON: {error.msg}")
    except (RecursionError, ValueError):
        fault = Fault(label, None, "is nested too deeply, or holds too long a number")
    raise invalid_file([fault])
