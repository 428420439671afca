"""Where a worktree and its source are, and the notes kept on what was made for the worktree."""

import fcntl
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

BUILD_FOLDERS = frozenset({"build", "_build", "builddir", "dist", "out", "target"})


class Places(NamedTuple):
    source: Path
    """The top of the person's checkout, or of another task's worktree."""
    worktree: Path
    private: Path
    """A folder outside the worktree that is deleted with it."""
    within: str
    """The run's folder, relative to the top."""

    def resolved(self) -> "Places":
        source, worktree, private = (path.resolve() for path in self[:3])
        return Places(source, worktree, private, self.within)

    def owns(self, path: str | Path) -> bool:
        """Whether a path is in the worktree or its private folder."""
        return any(Path(path).is_relative_to(top) for top in (self.worktree, self.private))

    def in_source(self, path: str | Path) -> Path | None:
        """The name of an absolute path within the source, however it is spelt, or None."""
        if os.path.isabs(path):
            for spelling in (os.path.normpath(path), os.path.realpath(path)):
                if self.owns(spelling):
                    break
                if Path(spelling).is_relative_to(self.source):
                    return Path(spelling).relative_to(self.source)
        return None

    def is_borrowed(self, name: Path) -> bool:
        """Whether only the source has this path, and it holds tools rather than built code."""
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

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep out other threads and processes, such as a `task exec` during a revision."""
        folder = os.open(self.private, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)


def hide_from_git(folder: Path) -> None:
    (folder / ".gitignore").unlink(missing_ok=True)
    (folder / ".gitignore").write_text("*\n")


def setting(key: str, value: object) -> str:
    """The words that tell a person what to put in their config."""
    return (
        f"`worktree: {{{key}: {json.dumps(value, ensure_ascii=False)}}}` in .cuelight/config.yaml"
    )
