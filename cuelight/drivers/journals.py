"""Reads what has been added to a JSON Lines file that another program is writing."""

import hashlib
import json
import math
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, TypedDict

import msgspec

from cuelight.protocol.nesting import is_too_deep

MAX_ROW_BYTES = 32 * 2**20
_MAX_BYTES_BACK = 16 * 2**20


class _Stamped(TypedDict, total=False):
    timestamp: str


_decode_timestamp = msgspec.json.Decoder(_Stamped).decode


def size(path: str | Path) -> int:
    try:
        return os.stat(path).st_size
    except OSError:
        return 0


def contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def digest(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()
    return b""


def first_row(path: Path) -> dict[str, Any]:
    with suppress(OSError), path.open("rb") as file:
        return parse_object(file.readline(MAX_ROW_BYTES)) or {}
    return {}


def modified_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def age(*paths: str | Path) -> float:
    """Return the seconds since the latest write to any of these files."""
    return max(0.0, time.time() - max((modified_at(Path(path)) for path in paths), default=0.0))


def find_line(path: Path, needle: bytes) -> int | None:
    """Return the offset of the first line that holds `needle`."""
    with suppress(OSError), path.open("rb") as file:
        start = 0
        for line, end in _lines(file):
            if needle in line:
                return start
            start = end
    return None


class Cursor:
    """A read position in a file. If the file shrinks below it, reading starts again from 0."""

    def __init__(self, path: str | Path, offset: int) -> None:
        self._path = path
        self.offset = offset

    def rows(self, *wanted: bytes, until: float = math.inf) -> Iterator[dict[str, Any]]:
        """Advance over complete lines, and yield the objects that contain one of `wanted`."""
        with suppress(OSError), open(self._path, "rb") as file:
            self.offset = file.seek(self.offset if self.offset <= size(self._path) else 0)
            for line, end in _lines(file):
                if self.offset >= until:
                    return
                self.offset = end
                if any(word in line for word in wanted) and (row := parse_object(line)):
                    yield row


def _lines(file: BinaryIO) -> Iterator[tuple[bytes, int]]:
    """Yield each complete line, with the offset of its end. A line that is too long is empty."""
    end, is_whole = file.tell(), True
    while chunk := file.readline(MAX_ROW_BYTES):
        end += len(chunk)
        if is_last := chunk.endswith(b"\n"):
            yield chunk if is_whole else b"", end
        elif len(chunk) < MAX_ROW_BYTES:
            return  # It is still being written.
        is_whole = is_last


def backwards(path: Path, wanted: tuple[bytes, ...]) -> Iterator[dict[str, Any]]:
    """Yield the last objects that contain one of `wanted`, newest first. A garbled one is {}."""
    end = size(path)
    for line in _lines_backwards(path, max(0, end - _MAX_BYTES_BACK), end):
        if any(word in line for word in wanted):
            yield parse_object(line) or {}


def last_of_each(
    path: str, end: int, kinds: Mapping[bytes, Callable[[dict[str, Any]], object]]
) -> list[dict[str, Any]]:
    """Return the last object of each kind before an offset, in the file's order.

    A kind is a word that its line holds, and a test that its object passes.
    """
    sought, found = dict(kinds), []
    for line in _lines_backwards(path, 0, end):
        if (words := [word for word in sought if word in line]) and (row := parse_object(line)):
            if passed := [word for word in words if sought[word](row)]:
                found.append(row)
                sought = {word: test for word, test in sought.items() if word not in passed}
            if not sought:
                break
    return found[::-1]


def _lines_backwards(path: str | Path, floor: int, end: int) -> Iterator[bytes]:
    """Yield the complete lines between two offsets, the last first."""
    with suppress(OSError), open(path, "rb") as file:
        reach = 2**15
        while end > floor:
            start = file.seek(max(floor, end - reach))
            lines = file.read(end - start).split(b"\n")[:-1]  # The last is empty, or unfinished.
            cut = len(lines.pop(0)) + 1 if start and lines else 0
            yield from reversed(lines)
            end = floor if start == floor else start + cut if cut else end
            reach = min(reach * 4, 2**20) if lines else reach * 4


def timestamps(path: str, start: int) -> Iterator[tuple[dict[str, Any], int]]:
    """Yield each line from an offset on, as an object with its `timestamp`, and where it ends.

    The other fields are left out, which is many times faster than parsing them.
    """
    with suppress(OSError), open(path, "rb") as file:
        file.seek(start if start <= size(path) else 0)
        for line, end in _lines(file):
            try:
                row: dict[str, Any] = dict(_decode_timestamp(line))
            except (msgspec.DecodeError, ValueError, RecursionError):  # Such as a lone surrogate.
                row = parse_object(line) or {}
            yield row, end


def parse_object(text: bytes | str) -> dict[str, Any] | None:
    """Parse a JSON object, or return None. Unlike msgspec, `json` takes agents' lone surrogates."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) and not is_too_deep(value) else None


def count_of(value: object) -> int | None:
    """Return a JSON value if it is a plausible number of tokens, which 0 is not."""
    return value if type(value) is int and 0 < value < 10**12 else None


def text_of(value: object) -> str:
    """Return a JSON string with its lone surrogates replaced, or "" for any other value."""
    return value.encode("utf-8", "replace").decode() if isinstance(value, str) else ""
