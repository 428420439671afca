"""Keeps a run's large context as a JSON file, for its commands to read on stdin.

Each command is given every earlier output, so writing it all for each would cost the square of a
run's length. One file serves them in turn, and only what has changed is encoded and written.
"""

import fcntl
import os
from collections.abc import Mapping
from contextlib import suppress
from io import FileIO
from typing import Any, NamedTuple

from cuelight.drivers.jobs import Job
from cuelight.drivers.private_files import open_privately
from cuelight.protocol import codec

_BY_STAGE = ("stages", "outputs")
"""The parts of a context that gain a member with each stage."""

_Member = tuple[bytes, str, Any]
"""The punctuation before a member of a JSON object, its name and its value."""


class _Contents(NamedTuple):
    members: list[_Member]
    ends: list[int]
    """The offset at which each member ends."""
    stamp: tuple[int, ...]
    reader: Job


class ContextFile:
    def __init__(self, path: str) -> None:
        self._path = path
        self._contents: _Contents | None = None

    def open_for(self, job: Job, context: Mapping[str, Any]) -> FileIO:
        """Make the file hold a context, and open it for a job. Nothing changes it under the job."""
        before, self._contents = self._contents, None
        members, closing = _members_of(context)
        if before and self._is_free(before):
            ends = before.ends[: _count_shared(before.members, members)]
        else:
            self.remove()  # Whoever has it open keeps what it holds.
            ends = []
        with open(self._path, "ab", opener=open_privately) as file:
            file.truncate(size := ends[-1] if ends else 0)
            for punctuation, name, value in members[len(ends) :]:
                size += file.write(punctuation + codec.encode(name) + b":")
                size += file.write(codec.encode(value))
                ends.append(size)
            file.write(closing)
        source = FileIO(self._path)
        fcntl.flock(source, fcntl.LOCK_SH)
        self._contents = _Contents(members, ends, _stamp_of(source), job)
        return source

    def _is_free(self, contents: _Contents) -> bool:
        """Tell whether the file is as it was written, and nothing may still be reading it.

        A process that inherited it holds its lock. One that opened /dev/stdin anew does not.
        """
        with suppress(OSError), FileIO(self._path) as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return _stamp_of(file) == contents.stamp and not contents.reader.has_processes()
        return False

    def remove(self) -> None:
        self._contents = None
        with suppress(OSError):
            os.unlink(self._path)


def _stamp_of(file: FileIO) -> tuple[int, ...]:
    info = os.fstat(file.fileno())
    return info.st_ino, info.st_size, info.st_mtime_ns


def _members_of(context: Mapping[str, Any]) -> tuple[list[_Member], bytes]:
    """Return a context's members, with one for each stage, and the punctuation after the last."""
    members: list[_Member] = []
    opening, closing = b"{", b""
    for name, value in context.items():
        if name in _BY_STAGE and isinstance(value, Mapping) and value:
            first, *others = value.items()
            members.append((closing + opening + codec.encode(name) + b":{", *first))
            members += [(b",", stage, result) for stage, result in others]
            closing = b"}"
        else:
            members.append((closing + opening, name, value))
            closing = b""
        opening = b","
    return members, closing + b"}\n" if members else b"{}\n"


def _count_shared(old: list[_Member], new: list[_Member]) -> int:
    """Count the members with which both lists begin."""
    for count, (was, now) in enumerate(zip(old, new, strict=False)):
        if was[0] != now[0] or was[1] != now[1] or not _is_same(was[2], now[2]):
            return count
    return min(len(old), len(new))


def _is_same(old: object, new: object) -> bool:
    """Tell cheaply whether two values are sure to be written alike, as equal 1 and 1.0 are not."""
    if old is new:
        return True
    if isinstance(old, dict) and isinstance(new, dict):
        return list(old) == list(new) and all(map(_is_same, old.values(), new.values()))
    return isinstance(old, str) and old == new
