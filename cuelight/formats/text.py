"""Reads text and JSON files in the encodings and with the line ends that people save them in."""

import json
import math
import re
from pathlib import Path
from typing import Any

from cuelight.language.text import clip
from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError, Fault, invalid_file
from cuelight.protocol.nesting import TOO_DEEP, is_too_deep

MAX_FILE_BYTES = 8 * 2**20

FENCE_HINT = "remove the ``` lines, which are Markdown"
_COMMON_MISTAKES = (
    ("```", FENCE_HINT),
    (("//", "/*", "#"), "JSON does not allow comments"),
    (("'", "\u201c", "\u201d"), 'text goes in straight double quotes (")'),
    ("\xa0", "there is a no-break space here"),
)


def read_text(path: Path, label: str, limit: int = MAX_FILE_BYTES) -> str:
    """Return a file's text with LF line ends. `label` is what errors call the file."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise file_error(label, f"cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise file_error(label, f"is larger than {limit // 2**20} MiB")
    try:
        text = data.decode(json.detect_encoding(data))  # UTF-8, UTF-16 or UTF-32, and no other.
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        fault = f"is not valid {error.encoding.upper()}; save it as UTF-8"
        raise file_error(label, fault, line) from None
    if "\0" in text:
        raise file_error(label, "holds NUL bytes, so it is not text; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_json(path: Path, label: str) -> Any:
    text = read_text(path, label)
    try:
        value = json.loads(text, parse_float=_number, parse_constant=_number, parse_int=_number)
    except json.JSONDecodeError as error:
        raise file_error(label, f"not valid JSON: {_cause(error)}", error.lineno) from None
    except RecursionError:
        raise file_error(label, f"is {TOO_DEEP}") from None
    except ValueError as error:
        raise file_error(label, str(error)) from None
    if is_too_deep(value):
        raise file_error(label, f"is {TOO_DEEP}")
    return value


def file_error(label: str, message: str, line: int | None = None) -> CuelightError:
    return invalid_file([Fault(label, line, message)])


def _number(text: str) -> float:
    """Read a JSON number. NaN and infinity are refused, or they would be passed on as null."""
    if not math.isfinite(float(text)):
        raise ValueError(f"holds `{clip(text, 20)}`, which is not a number that JSON allows")
    return int(text) if text.removeprefix("-").isdigit() else codec.read_number(text)


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not error.doc.strip():
        return "the file is empty"
    # Python 3.13 points at a trailing comma, and earlier ones at what follows it.
    if trailing := re.match(r".?,\s*([]}])", before[-1:] + rest):
        return f"a comma may not come before `{trailing[1]}`"
    return next((cause for start, cause in _COMMON_MISTAKES if rest.startswith(start)), error.msg)
