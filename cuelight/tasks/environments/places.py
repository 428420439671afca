"""Where a worktree, its source and its projects are, and the notes on what was made for it."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cuelight.drivers import workspace
from cuelight.drivers.journals import contents

BUILD_FOLDERS = frozenset({"build", "_build", "builddir", "dist", "out", "target"})
_SEARCH_PATHS = ("PATH", "PYTHONPATH", "MYPYPATH", "NODE_PATH")


class Places(NamedTuple):
    source: Path
    """The top of the person's checkout, or of another task's worktree."""
    worktree: Path
    private: Path
    """A folder outside the worktree that is deleted with it."""
    within: str
    """The run's folder, relative to the top."""
    folders: Sequence[Path] = ()
    """The folders of one ecosystem's projects, relative to the top."""

    def resolved(self) -> "Places":
        source, worktree, private = (path.resolve() for path in self[:3])
        return Places(source, worktree, private, self.within)

    def owns(self, path: str | Path) -> bool:
        """Tell whether a path is in the worktree or its private folder."""
        return any(Path(path).is_relative_to(top) for top in (self.worktree, self.private))

    def in_source(self, path: str | Path) -> Path | None:
        """Return the name of an absolute path within the source, however it is spelt, or None."""
        if os.path.isabs(path):
            for spelling in (os.path.normpath(path), os.path.realpath(path)):
                if self.owns(spelling):
                    break
                if Path(spelling).is_relative_to(self.source):
                    return Path(spelling).relative_to(self.source)
        return None

    def is_borrowed(self, name: Path) -> bool:
        """Tell whether only the source has this path, and it holds tools rather than built code."""
        return (
            not (self.worktree / name).exists()
            and (self.source / name).exists()
            and BUILD_FOLDERS.isdisjoint(name.parts)
        )

    def recall(self, note: str) -> Any:
        try:
            return json.loads((self.private / f"{note}.json").read_bytes())
        except FileNotFoundError:
            return None

    def remember(self, note: str, value: object) -> None:
        draft = self.private / f"{note}.new"
        draft.write_text(json.dumps(value))
        draft.replace(self.private / f"{note}.json")

    def made(self) -> tuple[str, ...]:
        return tuple(self.recall("made") or ())

    def add_made(self, name: Path) -> None:
        self.remember("made", sorted({*self.made(), str(name)}))

    def around(self) -> list[Path]:
        """Return the run's folder and those above it, up to the top."""
        return [Path(self.within), *Path(self.within).parents]

    def redirect_search_paths(self, env: dict[str, str]) -> None:
        """Point the search paths that lead into the source at the worktree."""
        for variable in _SEARCH_PATHS:
            entries = env.get(variable, "").split(os.pathsep)
            if any(map(self.in_source, entries)):
                moved = (new for entry in entries for new in self._redirected(entry))
                env[variable] = os.pathsep.join(dict.fromkeys(moved))

    def _redirected(self, entry: str) -> Iterator[str]:
        if (name := self.in_source(entry)) is not None:
            yield str(self.worktree / name)
        if name is None or self.is_borrowed(name):
            yield entry


def put_on_path(env: dict[str, str], folder: str, before: str) -> None:
    """Put a folder on the PATH just before another, or first if that one is not there."""
    entries = [entry for entry in env.get("PATH", os.defpath).split(os.pathsep) if entry != folder]
    spellings = list(map(os.path.normpath, entries))
    entries.insert(spellings.index(before) if before in spellings else 0, folder)
    env["PATH"] = os.pathsep.join(entries)


def hide_from_git(folder: Path) -> None:
    (folder / ".gitignore").unlink(missing_ok=True)
    (folder / ".gitignore").write_text("*\n")


def setting(key: str, value: object) -> str:
    """Return the words that tell a person what to put in their config."""
    text = json.dumps(value, ensure_ascii=False)
    return f"`worktree: {{{key}: {text}}}` in .cuelight/config.yaml"


def find_projects(places: Places, markers: Mapping[str, Sequence[str]]) -> dict[str, list[Path]]:
    """Return each ecosystem's project folders. The worktree is searched only once.

    A marker with `*` in it counts only in the folders around the run's.
    """
    found: dict[str, list[str]] | None = places.recall("projects")
    if found is None:
        found = {kind: [] for kind in markers}
        exact = [name for names in markers.values() for name in names if "*" not in name]
        if _may_have(places.worktree, exact):
            for folder, files in walk(places.worktree):
                for kind, names in markers.items():
                    if not set(names).isdisjoint(files):
                        found[kind].append(os.path.relpath(folder, places.worktree))
        # The source may have a marker that is not committed, such as `.venv`.
        for near in places.around():
            for kind, names in markers.items():
                if any(workspace.matches(str(places.source / near), name) for name in names):
                    found[kind].append(str(near))
        places.remember("projects", found)
    return {kind: sorted(set(map(Path, folders))) for kind, folders in found.items()}


def walk(top: Path) -> Iterator[tuple[str, list[str]]]:
    """Yield each folder with its files, leaving out hidden folders and installed dependencies."""
    for folder, folders, files in os.walk(top):
        if "pyvenv.cfg" in files or "conda-meta" in folders:
            folders.clear()
            continue
        folders[:] = sorted(
            name
            for name in folders
            if name[0] != "." and name not in ("node_modules", "__pycache__")
        )
        yield folder, files


def _may_have(worktree: Path, names: Sequence[str]) -> bool:
    """Tell from git's index, far faster than by a walk, whether a file may have such a name."""
    git_dir = os.fsdecode(contents(worktree / ".git")).removeprefix("gitdir: ").removesuffix("\n")
    index = contents(worktree / git_dir / "index")
    # Versions 2 and 3 spell out every path, unless the index is split.
    if index[:8] not in (b"DIRC\0\0\0\2", b"DIRC\0\0\0\3"):
        return True
    if any((worktree / git_dir).glob("sharedindex.*")):
        return True
    if any(name.encode() + b"\0" in index for name in names):
        return True
    listed = re.findall(r"(?m)^\s*path = (.+)$", os.fsdecode(contents(worktree / ".gitmodules")))
    submodules = (worktree / name for name in listed if Path(name).parts and ".." not in name)
    return any(_may_have(each, names) for each in submodules if (each / ".git").is_file())
