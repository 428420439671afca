"""A stored worktree, together with the git that reaches its files, its project and its refs."""

import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from cuelight.drivers.git import Git
from cuelight.drivers.git.merging import merge
from cuelight.drivers.git.scratch import Scratch, patiently, scratch_for
from cuelight.drivers.git.snapshots import Snapshot, snapshot
from cuelight.drivers.git.trees import Change, differences, entries, taking, tree_with
from cuelight.language.text import path_text
from cuelight.protocol import codec
from cuelight.protocol.definitions import Base
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.stored import Worktree

_AS_THEY_ARE = "* -text -filter -ident -working-tree-encoding\n"
_HOW_FILES_ARE_READ = {
    "core.autocrlf": "false",
    "core.eol": "native",
    "core.ignorecase": "false",
    "core.symlinks": "true",
}
_FEW = 20
"""A folder with more files than this holds dependencies, which the work may well copy from."""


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
        git = Git.in_checkout(self.record.path, self.env).using(self._noted("git-settings"))
        # The project may lie on a disk that has no modes. The home's has.
        is_in_the_home = Path(self.record.path).is_relative_to(self.home.path)
        return git.using({"core.fileMode": "true"}) if is_in_the_home else git

    @property
    def repository(self) -> Git:
        return Git("/", self.env, {"GIT_DIR": self.record.git_dir})

    @property
    def project(self) -> Git:
        """Git for the person's own files."""
        git = Git.in_checkout(self.record.source, self.env).using(self._noted("git-settings"))
        return git.using(GIT_DIR=self.record.git_dir) if self.record.is_copy else git

    def _noted(self, name: str) -> dict[str, str]:
        with suppress(FileNotFoundError):
            return msgspec.json.decode((self.private / name).read_bytes(), type=dict[str, str])
        return {}

    def _note(self, name: str, values: Mapping[str, str]) -> None:
        (draft := self.private / f"{name}.new").write_bytes(codec.encode(values))
        draft.replace(self.private / name)

    def note_settings(self) -> None:
        """Fix how git reads files. An agent's `git config` would change that for the project."""
        pattern = "|".join(_HOW_FILES_ARE_READ)
        said = self.repository.ask("config", "--get-regexp", f"^({pattern})$") or ""
        given = dict([*line.split(maxsplit=1), "true"][:2] for line in said.splitlines())
        self._note("git-settings", _HOW_FILES_ARE_READ | given)

    def note_private_contents(self) -> None:
        """Remember what the set-up's small files hold, to know them under any other name."""
        top, names = Path(self.record.path), list[str]()
        for name in self.record.left_out:
            files = list(islice((top / name).rglob("*"), _FEW + 1)) or [top / name]
            found = (f for f in files if f.is_file() and 0 < f.stat().st_size < 2**20)
            names += (str(f.relative_to(top)) for f in found if len(files) <= _FEW)
        names = [name for name in names if "\n" not in name]
        listed = b"".join(os.fsencode(f"./{name}\n") for name in names)
        ids = self.git.text("hash-object", "--stdin-paths", stdin=listed).split() if names else ()
        contents = dict(zip(map(path_text, names), ids, strict=True))
        self._note("private-contents", self._noted("private-contents") | contents)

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
        files = snapshot(scratch, self.git, record.left_out, unless_in=public)
        if renamed := self._private_files_in(scratch, files.tree, public):
            files.withheld += renamed
            files.tree = tree_with(scratch, files.tree, dict.fromkeys(renamed))
        return files

    def _private_files_in(self, scratch: Scratch, tree: str, public: Sequence[str]) -> list[str]:
        """Return the new files that are one of the set-up's, renamed or as a backup."""
        if not ((private := self._noted("private-contents")) and self.record.base):
            return []
        found = {
            path: new.id
            for path, old, new in differences(scratch.git, self.base.commit, tree)
            if new and not old
            for original, blob in private.items()
            if blob == new.id and self._stands_for(path, original)
        }
        for commit in filter(scratch.git.commit_of, public if found else ()):
            known = {entry.id for entry in entries(scratch.git, commit).values()}
            found = {path: blob for path, blob in found.items() if blob not in known}
        return list(found)

    def _stands_for(self, path: str, original: str) -> bool:
        is_a_backup = os.path.basename(original) in os.path.basename(path)
        return is_a_backup or not os.path.lexists(f"{self.record.path}/{original}")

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
