"""Copies files from a checkout into a worktree, with their links, modes and times."""

import os
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from contextlib import contextmanager, suppress
from io import FileIO

from cuelight.drivers import workspace
from cuelight.protocol.errors import CuelightError

_NEVER = (".git", ".cuelight-worktrees")
_CHUNK = 1 << 30


def copy_matches(
    source: str, worktree: str, patterns: Sequence[str], tracked: Set[str]
) -> tuple[str, ...]:
    """Copy what the patterns match, except the `tracked` paths. Return the matches copied.

    A matched folder is returned by its own name, though tracked files may lie in it.
    """

    def is_left_out(name: str) -> bool:
        return name in tracked or name == ".git" or name.rpartition("/")[2] == _NEVER[1]

    copied: dict[str, None] = {}
    with _copying(source, worktree, is_left_out) as copier:
        for name in sorted({name for each in patterns for name in _matches(copier.source, each)}):
            above = _parents(name)
            if any(map(is_left_out, (*above, name))) or any(each in copied for each in above):
                continue
            if copier.copy_with_parents(name):
                copied[name] = None
    return tuple(copied)


def copy_folder(source: str, worktree: str, skip: Set[str]) -> None:
    """Copy all of a plain folder, except repositories' `.git` and the absolute paths in `skip`."""
    top = os.path.realpath(source)
    names = {os.path.relpath(_with_real_parent(path), top) for path in (*skip, worktree)}
    with _copying(top, worktree, lambda n: n in names or os.path.basename(n) in _NEVER) as copier:
        for name in os.listdir(top):
            copier.copy(name)


def copy_tree(origin: str, target: str, source: str, worktree: str, skip: Set[str]) -> None:
    """Copy a folder's contents, except `skip`. Links into `source` are pointed at `worktree`."""
    with _copying(origin, target, skip.__contains__, (source, worktree)) as copier:
        for name in os.listdir(origin):
            copier.copy(name)


def copy_names(source: str, worktree: str, names: Iterable[str]) -> None:
    """Copy these literal paths to the same places in the worktree."""
    with _copying(source, worktree, lambda name: False) as copier:
        for name in names:
            copier.copy_with_parents(name)


def remove(path: str | os.PathLike[str]) -> None:
    """Remove a file, link or folder if it is there. A link is never followed."""
    if _is_folder(path):
        shutil.rmtree(path)
    else:
        with suppress(FileNotFoundError):
            os.unlink(path)


class _Copier:
    def __init__(
        self, source: str, target: str, is_left_out: Callable[[str], bool], *moves: tuple[str, str]
    ) -> None:
        self.source, self._target = os.path.realpath(source), os.path.realpath(target)
        self._is_left_out = is_left_out
        pairs = ((source, target), *moves)
        self._moves = [(os.path.realpath(old), os.path.realpath(new)) for old, new in pairs]
        self._folders: dict[str, os.stat_result] = {}

    def copy_with_parents(self, name: str) -> bool:
        for parent in _parents(name):
            path = f"{self._target}/{parent}"
            if not os.path.lexists(path):
                self._make_folder(path, os.stat(f"{self.source}/{parent}"))
            elif not _is_folder(path):
                if os.path.exists(f"{self._target}/{name}"):
                    return False  # The worktree has the same link, and so the file.
                raise CuelightError(
                    "usage",
                    f"`{name}` cannot be copied: `{parent}` is not a folder in the worktree",
                    "Name the real path in `worktree: {copy: ...}` in .cuelight/config.yaml.",
                )
            elif not os.access(path, os.W_OK):
                self._make_folder(path, os.stat(path))
        return self.copy(name)

    def copy(self, name: str) -> bool:
        """Copy one entry and all below it. Return whether there was anything to copy."""
        if self._is_left_out(name):
            return False
        origin, path = f"{self.source}/{name}", f"{self._target}/{name}"
        try:
            status = os.lstat(origin)
            if stat.S_ISREG(status.st_mode):
                _copy_file(origin, path, status)
            elif stat.S_ISLNK(status.st_mode):
                text = self._link_text(origin, path)
                remove(path)
                os.symlink(text, path)
                os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns), follow_symlinks=False)
            elif stat.S_ISDIR(status.st_mode) and origin != self._target:
                children = os.listdir(origin)
                self._make_folder(path, status)
                return sum(self.copy(f"{name}/{child}") for child in children) > 0 or not children
            else:
                return False  # A socket, FIFO or device belongs to whatever has it open.
        except FileNotFoundError:
            if os.path.lexists(origin):
                raise
            return False
        return True

    def finish(self) -> None:
        """Give the folders their modes and times, now that nothing more is written in them."""
        for path, status in sorted(self._folders.items(), reverse=True):
            os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
            os.chmod(path, stat.S_IMODE(status.st_mode))

    def _make_folder(self, path: str, status: os.stat_result) -> None:
        mode = stat.S_IMODE(status.st_mode) | stat.S_IRWXU
        if not _is_folder(path):
            remove(path)
            os.mkdir(path, mode)
        os.chmod(path, mode)
        self._folders[path] = status

    def _link_text(self, origin: str, path: str) -> str:
        """Return the target for a link's copy. A link into the source leads into the worktree."""
        text = os.readlink(origin)
        folder = os.path.realpath(os.path.dirname(origin))
        aim = _with_real_parent(os.path.join(folder, text))
        # A link may come back into the checkout by way of another, as `npm link` does.
        moved = self._moved(aim) or self._moved(os.path.realpath(aim))
        if os.path.isabs(text):
            return moved or text
        if not moved:
            return aim
        here = os.path.dirname(path)
        as_written = self._moved(os.path.normpath(os.path.join(folder, text)))
        is_the_same = as_written == os.path.normpath(os.path.join(here, text)) and self._moved(aim)
        return text if is_the_same else os.path.relpath(moved, here)

    def _moved(self, path: str) -> str | None:
        within = (move for move in self._moves if f"{path}/".startswith(f"{move[0]}/"))
        return next((new + path.removeprefix(old) for old, new in within), None)


def _copy_file(origin: str, path: str, status: os.stat_result) -> None:
    if os.access(path, os.F_OK, follow_symlinks=False):
        remove(path)
    new = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, status.st_mode & 0o600)
    with FileIO(new, "w"), FileIO(origin) as old:
        left = status.st_size
        with suppress(OSError, AttributeError):  # Where the system can, the copy shares blocks.
            while left > 0 and (copied := os.copy_file_range(old.fileno(), new, _CHUNK)):
                left -= copied
        if left > 0:
            with open(new, "wb", closefd=False) as buffered:
                shutil.copyfileobj(old, buffered)
        os.fchmod(new, stat.S_IMODE(status.st_mode))
        os.utime(new, ns=(status.st_atime_ns, status.st_mtime_ns))


def _matches(source: str, pattern: str) -> Iterator[str]:
    is_a_link = os.path.islink(os.path.join(source, pattern))
    for match in [pattern] if is_a_link else workspace.matches(source, pattern):
        name = os.path.relpath(os.path.join(source, match), source)
        if name.split("/")[0] == "..":
            raise CuelightError(
                "usage",
                f"`{pattern}` cannot be copied: it is outside {source}",
                "Fetch it with `worktree: {setup: ...}` in .cuelight/config.yaml.",
            )
        yield from os.listdir(source) if name == "." else [name]


def _parents(name: str) -> list[str]:
    return [name[:at] for at, letter in enumerate(name) if letter == "/"]


def _with_real_parent(path: str) -> str:
    folder, name = os.path.split(path.rstrip("/") or "/")
    return os.path.normpath(os.path.join(os.path.realpath(folder), name))


def _is_folder(path: str | os.PathLike[str]) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)


@contextmanager
def _copying(
    source: str, target: str, is_left_out: Callable[[str], bool], *moves: tuple[str, str]
) -> Iterator[_Copier]:
    try:
        yield (copier := _Copier(source, target, is_left_out, *moves))
        copier.finish()
    except OSError as error:
        what, why = error.filename or "a file", error.strerror or error
        message = f"{what} could not be copied into the worktree: {why}"
        raise CuelightError("usage", message) from error
