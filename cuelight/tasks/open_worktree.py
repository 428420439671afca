"""Pairs a stored worktree with git access to its files, its project and its refs."""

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
from cuelight.drivers.git.scratch import Scratch, retrying, scratch_for
from cuelight.drivers.git.snapshots import CheckoutFiles, snapshot
from cuelight.drivers.git.trees import Change, differences, entries, tree_with, with_paths_from
from cuelight.language.text import path_text
from cuelight.protocol import codec
from cuelight.protocol.definitions import Base
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.stored import Worktree
from cuelight.system import listing

_AS_THEY_ARE = "* -text -filter -ident -working-tree-encoding\n"
_HOW_FILES_ARE_READ = {
    "core.autocrlf": "false",
    "core.eol": "native",
    "core.ignorecase": "false",
    "core.symlinks": "true",
}
_MAX_PRIVATE_FILES = 20
"""A folder with more files than this holds dependencies, which the work may copy from."""


class WorkFiles(NamedTuple):
    """A worktree's files, without the changes that its set-up made."""

    tree: str
    files: CheckoutFiles
    entangled: tuple[str, ...] = ()
    """Files in which the work and the set-up changed the same lines. The tree has both."""


@dataclass(frozen=True)
class OpenWorktree:
    record: Worktree
    env: Mapping[str, str] = field(repr=False)
    home: Home

    def but(self, **changes: object) -> "OpenWorktree":
        """Return this worktree with some fields of its record changed."""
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
        """The folder beside the worktree that holds Cuelight's own files about it."""
        return self.home.beside_worktree(self.record.path)

    @property
    def git(self) -> Git:
        git = Git.in_checkout(self.record.path, self.env).using(self._noted("git-settings"))
        # The project's disk may not keep file modes, but the home's disk does.
        is_in_the_home = Path(self.record.path).is_relative_to(self.home.path)
        return git.using({"core.fileMode": "true"}) if is_in_the_home else git

    @property
    def repository(self) -> Git:
        return Git("/", self.env, {"GIT_DIR": self.record.git_dir})

    @property
    def project(self) -> Git:
        """Git for the person's own checkout."""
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
        """Save the settings by which git reads files, so that an agent cannot change them later."""
        pattern = "|".join(_HOW_FILES_ARE_READ)
        said = self.repository.try_text("config", "--get-regexp", f"^({pattern})$") or ""
        given = dict([*line.split(maxsplit=1), "true"][:2] for line in said.splitlines())
        self._note("git-settings", _HOW_FILES_ARE_READ | given)

    def note_private_contents(self) -> None:
        """Save the hashes of the set-up's small files, to recognise them under other names."""
        top, names = Path(self.record.path), list[str]()
        for name in self.record.left_out:
            below = listing.everything_under(top / name)
            files = list(islice(below, _MAX_PRIVATE_FILES + 1)) or [top / name]
            found = (f for f in files if f.is_file() and 0 < f.stat().st_size < 2**20)
            names += (str(f.relative_to(top)) for f in found if len(files) <= _MAX_PRIVATE_FILES)
        names = [name for name in names if "\n" not in name]
        listed = b"".join(os.fsencode(f"./{name}\n") for name in names)
        ids = self.git.text("hash-object", "--stdin-paths", stdin=listed).split() if names else ()
        contents = dict(zip(map(path_text, names), ids, strict=True))
        self._note("private-contents", self._noted("private-contents") | contents)

    def ref(self, purpose: str) -> str:
        """Return the name of a ref that is deleted with the worktree."""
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
        """Use an empty repository if the real one has gone, to read a backup's copy of a result."""
        if os.path.exists(self.record.git_dir):
            yield self
            return
        self.home.scratch.mkdir(mode=0o700, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.home.scratch) as folder:
            make_repository(folder, self.env, like=commit)
            yield self.but(git_dir=folder, is_copy=True)

    def snapshot(self, scratch: Scratch) -> CheckoutFiles:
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
        """Return the new files that are renamed copies or backups of the set-up's files."""
        if not ((private := self._noted("private-contents")) and self.record.base):
            return []
        found = {
            path: new.id
            for path, old, new in differences(scratch.git, self.base.commit, tree)
            if new and not old
            for original, blob in private.items()
            if blob == new.id and self._is_copy_of(path, original)
        }
        for commit in filter(scratch.git.commit_of, public if found else ()):
            known = {entry.id for entry in entries(scratch.git, commit).values()}
            found = {path: blob for path, blob in found.items() if blob not in known}
        return list(found)

    def _is_copy_of(self, path: str, original: str) -> bool:
        is_a_backup = os.path.basename(original) in os.path.basename(path)
        return is_a_backup or not os.path.lexists(f"{self.record.path}/{original}")

    @retrying
    def fingerprint(self) -> str:
        """Return the id of the git tree that the worktree's files make."""
        with self.scratch() as scratch:
            return self.snapshot(scratch).tree

    def work(self, scratch: Scratch) -> WorkFiles:
        files = self.snapshot(scratch)
        if (setup := self.record.setup_change) is None:
            return WorkFiles(files.tree, files)
        tree, conflicts, _ = merge(scratch, files.tree, Change(setup.after, setup.before))
        tree = with_paths_from(scratch, tree, conflicts, files.tree) if conflicts else tree
        return WorkFiles(tree, files, conflicts)


def make_repository(folder: str, env: Mapping[str, str], *, like: str | None = None) -> None:
    """Make a bare repository that stores a plain folder's files byte for byte."""
    hashed = f"--object-format={'sha256' if len(like or '') == 64 else 'sha1'}"
    Git("/", env).run("init", "--quiet", "--bare", "--template=", hashed, folder)
    Path(folder, "info").mkdir(exist_ok=True)
    Path(folder, "info/attributes").write_text(_AS_THEY_ARE)
