"""Replaces several files of a folder as one step, which a failure or a crash undoes."""

import filecmp
import os
import shutil
import stat
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cuelight.drivers import private_files, workspace
from cuelight.drivers.git import nul_joined
from cuelight.drivers.git.snapshots import is_beyond_a_link
from cuelight.language.text import path_text
from cuelight.protocol.errors import CuelightError
from cuelight.system import disk

_DRAFT = ".cuelight-applying"


class Journal:
    """Keeps each file's former content in `old`, and its wanted content in `new`.

    A file that is added or removed is missing from one of the two. The list of paths is written
    before the first file is replaced, and is renamed to `receipt` after the last.
    """

    def __init__(self, place: Path) -> None:
        self._place = place
        self._plan = place / "plan"
        self.old, self.new = place / "old", place / "new"
        self.receipt = place.with_name(f"{place.name}.merged")

    def is_open(self) -> bool:
        return self._place.exists()

    def begin(self, folder: str, paths: Sequence[str]) -> None:
        """Copy the files into `old` before any of them is replaced."""
        self._folder, self._paths = Path(folder), paths
        self._place.mkdir(mode=0o700, parents=True)
        self.old.mkdir()
        for path in paths:
            if _is_file(self._folder, path):
                (self.old / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(self._folder / path, self.old / path, follow_symlinks=False)
                _sync(self.old / path)

    def carry_out(self) -> None:
        """Put the files in `new` in place, and remove the other paths."""
        folder = self._folder
        paths = sorted(self._paths, key=lambda path: _is_file(self.new, path))  # Removals first.
        for path in paths:
            _keep_mode(self.old, self.new, path)
        private_files.write_privately(self._plan, nul_joined([str(folder), *paths]))
        for path in paths:
            if not _are_alike(folder, self.old, path):
                raise CuelightError("conflict", f"`{path_text(path)}` changed during the merge")
            _replace(folder, path, self.new)
        self._plan.rename(self.receipt)
        private_files.sync_folder(self.receipt.parent)

    def undo(self) -> None:
        """Put back what an unfinished step has replaced, unless it has been edited since."""
        if self._plan.exists():
            name, *paths = os.fsdecode(self._plan.read_bytes()).split("\0")[:-1]
            for path in reversed(paths) if (folder := Path(name)).is_dir() else ():
                with suppress(OSError):
                    (folder / path).with_name(_DRAFT).unlink()
                if _are_alike(folder, self.new, path) and not _are_alike(folder, self.old, path):
                    _replace(folder, path, self.old)
                elif not _is_file(self.old, path):
                    _remove_empty_folders_above(folder, path)
            self._plan.unlink()
        workspace.remove_tree(self._place)


def _is_file(folder: Path, path: str) -> bool:
    """Tell whether a folder has a file or a link at `path`."""
    place = folder / path
    return (place.is_symlink() or place.is_file()) and not is_beyond_a_link(str(folder), path)


def _are_alike(one: Path, other: Path, path: str) -> bool:
    """Tell whether two folders have the same file at `path`, or both have none."""
    if not (_is_file(one, path) and _is_file(other, path)):
        return _is_file(one, path) == _is_file(other, path)
    first, second = one / path, other / path
    if first.is_symlink() or second.is_symlink():
        return first.is_symlink() == second.is_symlink() and first.readlink() == second.readlink()
    is_as_executable = not (first.stat().st_mode ^ second.stat().st_mode) & stat.S_IXUSR
    return is_as_executable and filecmp.cmp(first, second, shallow=False)


def _keep_mode(old: Path, new: Path, path: str) -> None:
    """Give a new file the old file's permissions. Git records only the executable bit."""
    if all(_is_file(each, path) and not (each / path).is_symlink() for each in (old, new)):
        mode = stat.S_IMODE((old / path).stat().st_mode)
        if (mode ^ (new / path).stat().st_mode) & stat.S_IXUSR:
            mode = mode & ~0o111 if mode & stat.S_IXUSR else mode | (mode & 0o444) >> 2
        (new / path).chmod(mode)


def _replace(folder: Path, path: str, source: Path) -> None:
    """Make `path` in `folder` match `path` in `source`."""
    place = folder / path
    if not _is_file(source, path):
        place.unlink(missing_ok=True)
        _remove_empty_folders_above(folder, path)
        return
    if place.is_dir() and not place.is_symlink():
        for empty, _, _ in os.walk(place, topdown=False):
            os.rmdir(empty)
    for parent in reversed(Path(path).parents[:-1]):
        if not (folder / parent).exists():
            (folder / parent).mkdir()
            inherited = (folder / parent).stat().st_mode & stat.S_ISGID
            (folder / parent).chmod((source / parent).stat().st_mode & 0o777 | inherited)
    (draft := place.with_name(_DRAFT)).unlink(missing_ok=True)
    if not (source / path).is_symlink():
        draft.touch(0o600)
    shutil.copy(source / path, draft, follow_symlinks=False)
    _sync(draft)
    draft.replace(place)


def _remove_empty_folders_above(folder: Path, path: str) -> None:
    with suppress(OSError):
        for parent in Path(path).parents[:-1]:
            (folder / parent).rmdir()


def _sync(file: Path) -> None:
    if not file.is_symlink():
        with file.open("rb") as opened:
            disk.sync(opened.fileno())
