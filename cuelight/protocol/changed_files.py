"""A task's changes as a reviewer reads them: files with counts, and numbered lines."""

from typing import Literal

from msgspec import Struct


class DiffLine(Struct, frozen=True, gc=False):
    kind: Literal["added", "removed", "same", "hunk"]
    """`hunk` is a line of the diff's own: a hunk's header, or the note of a missing newline."""
    old: int | None
    new: int | None
    text: str
    """Without its sign and its line feed. A carriage return stays."""


class ChangedFile(Struct, frozen=True, kw_only=True):
    path: str
    status: Literal["added", "deleted", "renamed", "modified"]
    old_path: str | None = None
    old_mode: str | None = None
    new_mode: str | None = None
    """Git's modes, such as 100755. Only given where the file is new, has gone or has another."""
    is_binary: bool = False
    added: int = 0
    removed: int = 0
    length: int = 0
    """How many lines its diff has."""
    digest: str = ""
    """Differs whenever its diff does."""
    lines: tuple[DiffLine, ...] | None = None
    """None if they did not fit the request's limit."""


class Changes(Struct, frozen=True):
    files: tuple[ChangedFile, ...] = ()
    added: int = 0
    removed: int = 0
