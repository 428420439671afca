"""Reads a text file as people save it."""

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

FENCED = "take away the ``` lines, which are Markdown's"
_SLIPS = (
    ("```", FENCED),
    (("//", "/*", "#"), "it may have no comments"),
    (("'", "\u201c", "\u201d"), 'text goes in straight double quotes (")'),
    ("\xa0", "there is a no-break space here"),
)


def read_text(path: Path, label: str, limit: int = MAX_FILE_BYTES) -> str:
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
    try:
        text = data.decode(json.detect_encoding(data))  # UTF-8, UTF-16 or UTF-32, and no other.
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refuse(f"is not valid {error.encoding.upper()}; save it as UTF-8", line) from None
    if "\0" in text:
        raise refuse("holds NUL bytes, so it is not text; save it as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_json(path: Path, label: str) -> Any:
    text = read_text(path, label)
    try:
        value = json.loads(text, parse_float=_fraction, parse_constant=_finite, parse_int=_whole)
    except json.JSONDecodeError as error:
        fault = Fault(label, error.lineno, f"not valid JSON: {_cause(error)}")
    except RecursionError:
        fault = Fault(label, None, f"is {TOO_DEEP}")
    except ValueError as error:
        fault = Fault(label, None, str(error))
    else:
        if not is_too_deep(value):
            return value
        fault = Fault(label, None, f"is {TOO_DEEP}")
    raise invalid_file([fault])


def _finite(number: str) -> float:
    """Left alone, NaN would travel on as null."""
    if not math.isfinite(value := float(number)):
        raise ValueError(f"holds `{clip(number, 20)}`, which is no number that JSON can carry")
    return value


def _fraction(number: str) -> float:
    _finite(number)
    return codec.read_number(number)


def _whole(number: str) -> int:
    _finite(number)
    return int(number)


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not error.doc.strip():
        return "the file is empty"
    # Python 3.13 points at a trailing comma, and earlier ones at what follows it.
    if trailing := re.match(r".?,\s*([]}])", before[-1:] + rest):
        return f"a comma may not come before `{trailing[1]}`"
    return next((cause for start, cause in _SLIPS if rest.startswith(start)), error.msg)
