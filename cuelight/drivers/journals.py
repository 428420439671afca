"""Reads what has been added to a JSON Lines file that another program is writing."""

import json
import math
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

_FURTHEST_BACK = 16 * 2**20


def size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def first_row(path: Path) -> dict[str, Any]:
    with suppress(OSError), path.open("rb") as file:
        return parse_object(file.readline()) or {}
    return {}


def modified_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0


def age(*paths: str | Path) -> float:
    """Seconds since the latest write to any of these files."""
    return max(0.0, time.time() - max((modified_at(Path(path)) for path in paths), default=0.0))


def find_line(path: Path, needle: bytes) -> int | None:
    """The offset of the first line that holds `needle`."""
    offset = 0
    with suppress(OSError), path.open("rb") as file:
        for line in file:
            if needle in line:
                return offset
            offset += len(line)
    return None


def read_from(
    path: Path, offset: int, wanted: tuple[bytes, ...], until: float = math.inf
) -> tuple[list[Any], int]:
    """The objects on whole lines past `offset` that hold one of `wanted`, and the next offset."""
    found = []
    try:
        with path.open("rb") as file:
            offset = file.seek(offset if offset <= size(path) else 0)
            for line in file:
                if not line.endswith(b"\n") or offset >= until:
                    break
                offset += len(line)
                if any(word in line for word in wanted) and (row := parse_object(line)):
                    found.append(row)
    except OSError:
        pass
    return found, offset


def backwards(path: Path, wanted: tuple[bytes, ...]) -> Iterator[dict[str, Any]]:
    """The objects near the end that hold one of `wanted`, newest first. A garbled one is {}."""
    with suppress(OSError), path.open("rb") as file:
        end = file.seek(0, os.SEEK_END)
        floor, reach = max(0, end - _FURTHEST_BACK), 2**15
        while end > floor:
            start = file.seek(max(floor, end - reach))
            lines = file.read(end - start).split(b"\n")[:-1]  # The last is empty, or unfinished.
            cut = len(lines.pop(0)) + 1 if start and lines else 0
            for line in reversed(lines):
                if any(word in line for word in wanted):
                    yield parse_object(line) or {}
            end, reach = (floor if start == floor else start + cut if cut else end), reach * 4


def parse_object(text: bytes | str) -> dict[str, Any] | None:
    """Agents written in JavaScript emit lone surrogates, which `json` takes and msgspec refuses."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def count_of(value: object) -> int | None:
    """A field of such an object as a number of tokens. No conversation has none."""
    return value if type(value) is int and 0 < value < 10**12 else None


def text_of(value: object) -> str:
    """A field of such an object as text that can be stored."""
    return value.encode("utf-8", "replace").decode() if isinstance(value, str) else ""
