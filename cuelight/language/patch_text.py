"""Reads git's patch as a list of files. Only the lines that are asked for are parsed."""

import re
import zlib
from collections.abc import Iterator
from itertools import groupby, islice
from mmap import mmap
from operator import attrgetter
from typing import Literal, NamedTuple

from msgspec.structs import replace
from unidiff.patch import PatchSet

from cuelight.protocol.changed_files import ChangedFile, Changes, DiffLine

MAX_FILE_BYTES = 16 * 2**20
"""The lines of a larger file's diff are never parsed."""
MAX_LINE_CHARS = 2000

_BYTES_FOR_A_LINE = 200
_START = b"diff --git "
_HEADER = re.compile(rb"^(rename from|rename to|(?:old|new|new file|deleted file) mode) (.*)", re.M)
_KINDS: dict[str, Literal["added", "removed", "same"]] = {"+": "added", "-": "removed", " ": "same"}


class _Part(NamedTuple):
    """One `diff --git` section. A file that becomes a link has two."""

    name: bytes
    headers: dict[bytes, bytes]
    is_binary: bool
    hunks: bytes
    checksum: int


def changes(patch: bytes | mmap, limit: int, path: str | None = None, offset: int = 0) -> Changes:
    """List a patch's files, and give lines to those that fit in `limit` lines together.

    With `path`, list only that file, with `limit` lines from `offset` on.
    """
    files = []
    for file, hunks in _files(patch):
        if path is None and file.length <= limit and len(hunks) <= limit * _BYTES_FOR_A_LINE:
            limit -= file.length
            files.append(replace(file, lines=tuple(_lines(hunks))))
        elif path == file.path and len(hunks) <= MAX_FILE_BYTES:
            start = min(offset, file.length)
            files.append(replace(file, lines=tuple(islice(_lines(hunks), start, start + limit))))
        elif path in (None, file.path):
            files.append(file)
    return Changes(tuple(files), sum(f.added for f in files), sum(f.removed for f in files))


def _files(patch: bytes | mmap) -> Iterator[tuple[ChangedFile, bytes]]:
    for name, alike in groupby(_parts(patch), attrgetter("name")):
        parts = list(alike)
        headers = {key.decode(): _text(value) for p in parts for key, value in p.headers.items()}
        hunks, is_new = b"".join(part.hunks for part in parts), "new file mode" in headers
        status: Literal["added", "deleted", "renamed", "modified"] = "modified"
        if "rename from" in headers:
            status = "renamed"
        elif is_new != ("deleted file mode" in headers):
            status = "added" if is_new else "deleted"
        file = ChangedFile(
            path=_text(name),
            status=status,
            old_path=headers.get("rename from"),
            old_mode=headers.get("old mode") or headers.get("deleted file mode"),
            new_mode=headers.get("new mode") or headers.get("new file mode"),
            is_binary=any(part.is_binary for part in parts),
            added=hunks.count(b"\n+"),
            removed=hunks.count(b"\n-"),
            length=hunks.count(b"\n"),
            digest=f"{parts[-1].checksum:08x}",
        )
        yield file, hunks


def _parts(patch: bytes | mmap) -> Iterator[_Part]:
    start = patch.find(_START, 0)
    while 0 <= start < len(patch):
        end = patch.find(b"\n" + _START, start) + 1 or len(patch)
        section, start = patch[start + len(_START) : end], end
        body = section.find(b"\n@@ ") + 1 or len(section)
        names, _, head = section[:body].partition(b"\n")
        headers = {key: _unquoted(value) for key, value in _HEADER.findall(head)}
        # Unless the file is renamed, `names` is `a/NAME b/NAME`, where NAME may hold spaces.
        name = headers.get(b"rename to") or _unquoted(names[len(names) // 2 + 1 :])[2:]
        is_binary = b"\nBinary files " in head or b"\nGIT binary patch\n" in head
        yield _Part(name, headers, is_binary, section[body:], zlib.crc32(section))


def _unquoted(name: bytes) -> bytes:
    """Decode a file name that git wrote as a C string, as it does any that is not plain ASCII."""
    return name[1:-1].decode("unicode_escape").encode("latin-1") if name[:1] == b'"' else name


def _text(raw: bytes) -> str:
    return raw.decode(errors="replace")


def _lines(hunks: bytes) -> Iterator[DiffLine]:
    """Number a file's lines. unidiff gets no names, since it misreads those with spaces."""
    if not hunks:
        return
    source = _text(hunks).split("\n")[:-1]
    (file,) = PatchSet(f"{line}\n" for line in ("--- a", "+++ b", *source))
    for hunk in file:
        old = f"-{hunk.source_start},{hunk.source_length}"
        header = f"@@ {old} +{hunk.target_start},{hunk.target_length} @@ {hunk.section_header}"
        yield DiffLine("hunk", None, None, header.strip())
        for line in hunk:
            kind, text = _KINDS.get(line.line_type), line.value.removesuffix("\n")
            text = shortened(text if kind else f"\\{text}")
            yield DiffLine(kind or "hunk", line.source_line_no, line.target_line_no, text)


def shortened(line: str) -> str:
    """Cut a line that is too long to read, and say how much is left out."""
    more = len(line) - MAX_LINE_CHARS
    return f"{line[:MAX_LINE_CHARS]} [{more:,} more characters in the patch]" if more > 0 else line
