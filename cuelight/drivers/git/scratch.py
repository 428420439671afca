"""A temporary folder for git objects and indexes. Only what `keep` names enters the repository.

So merely inspecting files writes nothing to the user's repository, and their `git gc` cannot prune
an object before a ref names it.
"""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from cuelight.drivers.git import Git, GitError

P = ParamSpec("P")
T = TypeVar("T")

OWN_ADDRESS = "cuelight@localhost"
"""The author's email address in the commits that Cuelight makes."""

_AUTHOR = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "Cuelight"), ("EMAIL", OWN_ADDRESS))
}
_EVERY_FILE_COUNTS = {
    "core.checkStat": "default",
    "core.ignoreStat": "false",
    "core.trustCtime": "true",
    "core.untrackedCache": "false",
    "core.splitIndex": "false",
    "core.sparseCheckout": "false",
    "core.safecrlf": "false",
    "index.sparse": "false",
}
_PAUSES = (0.05, 0.2, 0.5, 1.0)


def retrying(function: Callable[P, T]) -> Callable[P, T]:
    """Make a function retry after a `GitError`, which `git gc` or another git may have caused."""

    @wraps(function)
    def repeating(*args: P.args, **kwargs: P.kwargs) -> T:
        for pause in _PAUSES:
            with suppress(GitError):
                return function(*args, **kwargs)
            time.sleep(pause)
        return function(*args, **kwargs)

    return repeating


class Scratch:
    """Reads a repository's objects, and writes new ones to `folder`."""

    def __init__(self, repository: Git, folder: Path) -> None:
        self.repository = repository
        self._folder = folder
        self._objects = folder / "objects"
        (self._objects / "info").mkdir(parents=True, exist_ok=True)
        (empty := folder / "empty").mkdir(exist_ok=True)
        self.git = replace(self._writing_here(repository), folder=str(empty)).using(
            GIT_WORK_TREE=str(empty), GIT_INDEX_FILE=str(folder / "no-index")
        )
        """Git with an empty work tree, so that no .gitattributes apply."""

    def also_read(self, git: Git) -> None:
        """Make another repository's objects readable here."""
        with (self._objects / "info/alternates").open("ab") as alternates:
            alternates.write(os.fsencode(git.path("objects")) + b"\n")

    def _writing_here(self, git: Git) -> Git:
        self.also_read(git)
        return git.using(_EVERY_FILE_COUNTS, GIT_OBJECT_DIRECTORY=str(self._objects))

    def new_path(self) -> Path:
        """Return an unused path, which is deleted together with the scratch area."""
        return self._folder / os.urandom(6).hex()

    def over(self, checkout: Git) -> Git:
        """Return git for a checkout's files, on a copy of its index."""
        index = self.new_path()
        with suppress(FileNotFoundError):
            shutil.copy2(checkout.path("index"), index)  # Git needs the index's own mtime.
        return self._writing_here(checkout).using(GIT_INDEX_FILE=str(index))

    def index_of(self, tree: str | None, git: Git | None = None) -> Git:
        """Return git on a new index that holds `tree`."""
        git = (git or self.git).using(GIT_INDEX_FILE=str(self.new_path()))
        git.run("read-tree", tree or "--empty")
        return git

    def commit(
        self, tree: str, *parents: str, message: str = "Work", when: datetime | None = None
    ) -> str:
        date = f"@{int(when.timestamp() if when else time.time())} +0000"
        dates = {"GIT_AUTHOR_DATE": date, "GIT_COMMITTER_DATE": date}
        git = self.git.using({"i18n.commitEncoding": "UTF-8"}, **_AUTHOR, **dates)
        options = [word for parent in parents for word in ("-p", parent)]
        words = f"{message}\n".replace("\0", "").encode(errors="replace")
        return git.text("commit-tree", "--no-gpg-sign", *options, f"{tree}^{{tree}}", stdin=words)

    def pack(self, wanted: Sequence[str], known: Sequence[str]) -> Path:
        """Write a pack of all that the commits `wanted` need, less what those `known` have."""
        revisions = "".join(f"{line}\n" for line in (*wanted, *(f"^{each}" for each in known)))
        options = ("--revs", "--stdout", "--quiet", "--window=0")
        pack = self.new_path()
        self.git.run("pack-objects", *options, stdin=revisions.encode(), into=pack)
        return pack

    def keep(self, ref: str, commit: str, *known: str, into: Git | None = None) -> None:
        """Copy a commit into the repository and point `ref` at it, skipping `known` commits."""
        repository, guard = into or self.repository, None
        try:
            if commit not in known:
                # As in a fetch, a `.keep` file guards the pack from `git gc` until it has a ref.
                pack = self.pack([commit], known)
                name = repository.text("index-pack", "--stdin", "--keep=cuelight", stdin=pack)
                guard = repository.path(f"objects/pack/pack-{name.split()[-1]}.keep")
            repository.run("update-ref", ref, commit)
        finally:
            if guard:
                guard.unlink(missing_ok=True)


@contextmanager
def scratch_for(repository: Git, under: Path) -> Iterator[Scratch]:
    under.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=under, ignore_cleanup_errors=True) as folder:
        yield Scratch(repository, Path(folder))
