"""Writes a transcript's file, and reads a few of its lines from any offset, in either direction."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from cuelight.protocol import codec
from cuelight.protocol.transcripts import Piece

Line = tuple[int, int, Piece | None]
"""Where a line begins and ends, and its piece, unless a power cut has garbled it."""

_CHUNK_BYTES = 2**16
"""More than any line takes."""
_decode = msgspec.json.Decoder(Piece).decode


def write(path: Path, offset: int, pieces: Sequence[Piece]) -> int:
    """Write pieces at an offset, over whatever a crash left there. Return where they end."""
    data = b"".join(codec.encode(piece) + b"\n" for piece in pieces)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file:
        file.seek(offset)
        return offset + file.write(data)


def forwards(path: Path, start: int, size: int) -> Iterator[Line]:
    while start < size:
        chunk = _read(path, start, min(size, start + _CHUNK_BYTES))
        if not chunk:
            yield start, size, None
            return
        for line in chunk[: chunk.rfind(b"\n") + 1 or None].splitlines(keepends=True):
            yield start, start + len(line), _parse(line)
            start += len(line)


def backwards(path: Path, end: int) -> Iterator[Line]:
    while end > 0:
        start = max(0, end - _CHUNK_BYTES)
        lines = _read(path, start, end).ljust(end - start, b"\0").splitlines(keepends=True)
        for line in reversed(lines[1:] if start and len(lines) > 1 else lines):
            yield end - len(line), end, _parse(line)
            end -= len(line)


def _read(path: Path, start: int, end: int) -> bytes:
    with suppress(FileNotFoundError), path.open("rb") as file:
        file.seek(start)
        return file.read(end - start)
    return b""


def _parse(line: bytes) -> Piece | None:
    with suppress(ValueError):
        return _decode(line.lstrip(b"\0"))
    return None
