"""Reads what has been added to a JSON Lines file that another program is writing."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any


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


def read_from(path: Path, offset: int, wanted: tuple[bytes, ...]) -> tuple[list[Any], int]:
    """The objects on whole lines past `offset` that hold one of `wanted`, and the next offset."""
    found = []
    try:
        with path.open("rb") as file:
            offset = file.seek(offset if offset <= size(path) else 0)
            for line in file:
                if not line.endswith(b"\n"):
                    break
                offset += len(line)
                if any(word in line for word in wanted) and (row := parse_object(line)):
                    found.append(row)
    except OSError:
        pass
    return found, offset


def parse_object(text: bytes | str) -> dict[str, Any] | None:
    """Agents written in JavaScript emit lone surrogates, which `json` takes and msgspec refuses."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def text_of(value: object) -> str:
    """A field of such an object as text that can be stored."""
    return value.encode("utf-8", "replace").decode() if isinstance(value, str) else ""
