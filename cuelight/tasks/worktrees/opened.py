"""A stored worktree, together with the git that reaches its files, its project and its refs."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.drivers.git import Git
from cuelight.protocol.definitions import Base
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.stored import Worktree
from cuelight.tasks.git.merging import merge
from cuelight.tasks.git.scratch import Scratch, patiently, scratch_for
from cuelight.tasks.git.snapshots import Snapshot, snapshot
from cuelight.tasks.git.trees import Change, taking

_AS_THEY_ARE = "* -text -filter -ident -working-tree-encoding\n"


class Work(NamedTuple):
    """A worktree's files, less what its set-up did to them."""

    tree: str
    files: Snapshot
    entangled: tuple[str, ...] = ()
    """Files in which the work and the set-up changed the same lines. The tree has both."""


@dataclass(frozen=True)
class OpenWorktree:
    record: Worktree
    env: Mapping[str, str] = field(repr=False)
    home: Home

    def but(self, **changes: object) -> "OpenWorktree":
        return OpenWorktree(replace(self.record, **changes), self.env, self.home)

    @property
    def name(self) -> str:
        return os.path.basename(self.record.path)

    @property
    def base(self) -> Base:
        assert self.record.base
        return self.record.base

    @property
    def private(self) -> Path:
        return self.home.beside_worktree(self.record.path)

    @property
    def git(self) -> Git:
        git = Git.in_checkout(self.record.path, self.env)
        # The project may lie on a disk that has no modes. The home's has.
        is_in_the_home = Path(self.record.path).is_relative_to(self.home.path)
        return git.using({"core.fileMode": "true"}) if is_in_the_home else git

    @property
    def repository(self) -> Git:
        return Git("/", self.env, {"GIT_DIR": self.record.git_dir})

    @property
    def project(self) -> Git:
        """Git for the person's own files."""
        git = Git.in_checkout(self.record.source, self.env)
        return git.using(GIT_DIR=self.record.git_dir) if self.record.is_copy else git

    def ref(self, purpose: str) -> str:
        """Return the name of a ref that goes when the worktree does."""
        return f"refs/cuelight/worktrees/{self.name}/{purpose}"

    def has_gone(self) -> bool:
        return self.record.is_removed or not os.path.exists(f"{self.record.path}/.git")

    def check_project(self) -> None:
        if not os.path.isdir(source := self.record.source):
            hint = "If it has been moved, run the same command in its new place."
            raise CuelightError("not_found", f"the project {source} has gone", hint)

    def scratch(self) -> AbstractContextManager[Scratch]:
        if not os.path.exists(self.record.git_dir):
            self.check_project()
            raise CuelightError("not_found", f"the repository {self.record.git_dir} has gone")
        return scratch_for(self.repository, self.home.scratch)

    @contextmanager
    def with_any_repository(self, commit: str | None) -> Iterator["OpenWorktree"]:
        """Stand an empty repository in for one that has gone, to read a stored copy of a result."""
        if os.path.exists(self.record.git_dir):
            yield self
            return
        self.home.scratch.mkdir(mode=0o700, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.home.scratch) as folder:
            make_repository(folder, self.env, like=commit)
            yield self.but(git_dir=folder, is_copy=True)

    def snapshot(self, scratch: Scratch) -> Snapshot:
        record = self.record
        if self.has_gone():
            raise CuelightError("conflict", f"{record.path}, or its `.git`, has been deleted")
        bases = (base.commit for base in (record.base, record.merging) if base)
        public = [*bases, *filter(None, [record.branch])]
        return snapshot(scratch, self.git, record.left_out, unless_in=public)

    @patiently
    def fingerprint(self) -> str:
        """Return the id of the tree that its files make."""
        with self.scratch() as scratch:
            return self.snapshot(scratch).tree

    def work(self, scratch: Scratch) -> Work:
        files = self.snapshot(scratch)
        if (setup := self.record.setup_change) is None:
            return Work(files.tree, files)
        tree, conflicts, _ = merge(scratch, files.tree, Change(setup.after, setup.before))
        return Work(
            taking(scratch, tree, conflicts, files.tree) if conflicts else tree, files, conflicts
        )


def make_repository(folder: str, env: Mapping[str, str], *, like: str | None = None) -> None:
    """Make a bare repository of our own, which stores a plain folder's files byte for byte."""
    hashed = f"--object-format={'sha256' if len(like or '') == 64 else 'sha1'}"
    Git("/", env).run("init", "--quiet", "--bare", "--template=", hashed, folder)
    Path(folder, "info").mkdir(exist_ok=True)
    Path(folder, "info/attributes").write_text(_AS_THEY_ARE)
