"""How a workspace travels to a worker: its commits as a git bundle, and the rest as a patch.

What the worker changes comes home as a patch on the tree that it was sent, and is merged there.
"""

import os
import re
import shutil
import tempfile
import threading
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from cuelight.drivers.git import Git, patches
from cuelight.drivers.git.scratch import Scratch, retrying, scratch_for
from cuelight.drivers.git.snapshots import is_within, overlay, snapshot
from cuelight.drivers.git.trees import Change, differences, tree_with
from cuelight.drivers.journals import contents, modified_at
from cuelight.language.text import path_text
from cuelight.protocol.attempts import Ending
from cuelight.protocol.definitions import Base
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.pools import MAX_CODE_BYTES, AttemptResult, Code
from cuelight.protocol.stored import Worktree
from cuelight.tasks.open_worktree import OpenWorktree
from cuelight.tasks.results import applying, sealing
from cuelight.tasks.results.bases import upgraded
from cuelight.tasks.results.journal import Journal

_CACHE_LOCK = threading.Lock()
_MAX_OFFERED = 50
_LOGIN = re.compile(r"^(https?://)[^/]*@", re.IGNORECASE)
_UNUSED_FOR = 7 * 86400.0
_ALTERNATES = ".git/objects/info/alternates"


class NotFetched(CuelightError):
    """The worker cannot reach the git remote, or the remote lacks a commit that it needs."""


def _check_size(what: str, size: int, hint: str) -> None:
    if size > MAX_CODE_BYTES:
        sizes = f"{size / 2**20:,.0f} MiB, and at most {MAX_CODE_BYTES // 2**20} MiB can be sent"
        raise CuelightError("too_large", f"{what} has {sizes}; {hint}")


@dataclass(frozen=True)
class HomeRepository:
    """The repository in which a run works, at home."""

    top: str
    within: str
    project: str
    """The name of the workers' caches of this repository's commits."""
    shallow: bytes
    env: Mapping[str, str]

    @classmethod
    def of(cls, cwd: str, env: Mapping[str, str], supervisor: str) -> Self | None:
        if (top := Git(cwd, env).top()) is None:
            return None
        common = Path(Git(top, env).common_dir()).resolve()
        shallow = contents(common / "shallow")
        project = sha256(os.fsencode(f"{supervisor} {common}") + shallow).hexdigest()[:16]
        return cls(top, os.path.relpath(os.path.realpath(cwd), top), project, shallow, env)

    @property
    def git(self) -> Git:
        return Git.in_checkout(self.top, self.env)

    def among(self, paths: Iterable[str]) -> tuple[str, ...]:
        """Return those of `paths` that are inside the repository, relative to its top."""
        names = (os.path.relpath(os.path.realpath(path), self.top) for path in paths)
        return tuple(name for name in names if not name.startswith("../"))

    @retrying
    def pack(
        self, theirs: Iterable[str], remote: str | None, left_out: tuple[str, ...], sent: Path
    ) -> Code:
        """Pack the code for a worker that has the commits `theirs`. `sent` keeps its objects."""
        commit, scratch = self.git.commit_of("HEAD"), Scratch(self.git, sent)
        base = commit or tree_with(scratch, None, {})
        with applying.FOLDER_LOCKS[self.top]:  # So that no half-merged result is sent.
            files = snapshot(scratch, self.git, left_out, unless_in=[base])
        changed = differences(scratch.git, base, files.tree)
        private = {each.path: each.old for each in changed if is_within(each.path, set(left_out))}
        change = Change(base, tree_with(scratch, files.tree, private))
        changes = _patch(scratch, change, files.repositories, "the uncommitted work")
        code = Code(project=self.project, commit=commit, shallow=self.shallow, within=self.within)
        held = self._also_here(theirs)
        if commit and remote and self._lacks(held):
            url = self.git.text("remote", "get-url", remote)
            code = replace(code, remote=_LOGIN.sub(r"\1", url))
            held.append(f"--remotes={remote}")
        bundle = self._bundle(held, len(changes)) if commit and self._lacks(held) else b""
        return replace(code, bundle=bundle, changes=changes, excludes=self._excludes())

    def _excludes(self) -> bytes:
        usual = self.env.get("XDG_CONFIG_HOME") or f"{self.env.get('HOME', '')}/.config"
        chosen = self.git.try_text("config", "--path", "core.excludesFile")
        own = self.git.text("rev-parse", "--git-path", "info/exclude")
        files = (f"{usual}/git/ignore" if chosen is None else chosen, own)
        return b"\n".join(contents(Path(self.top, name)) for name in files)

    def _also_here(self, commits: Iterable[str]) -> list[str]:
        asked = "".join(f"{commit}\n" for commit in commits).encode()
        lines = self.git.text("cat-file", "--batch-check", stdin=asked).splitlines()
        return [line.split()[0] for line in lines if " commit " in line]

    def _lacks(self, held: list[str]) -> bool:
        return bool(self.git.text("rev-list", "-1", "HEAD", "--not", *held, "--"))

    def _bundle(self, held: list[str], besides: int) -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, "bundle")
            self.git.text("bundle", "create", "--quiet", str(file), "HEAD", "--not", *held, "--")
            hint = "push it, and name the remote as `temporal.git_remote`"
            _check_size("the code that the worker lacks", file.stat().st_size + besides, hint)
            return file.read_bytes()

    @retrying
    def merge_back(self, result: AttemptResult, sent: Path, journal: Journal) -> None:
        """Merge a worker's changes into the workspace, unless that has been done."""
        if journal.receipt.exists():
            return
        scratch = Scratch(self.git, sent)
        if result.base and scratch.git.try_text("cat-file", "-e", result.base) is not None:
            change = patches.change_from(scratch, result.patch, result.base)
        else:
            overlay(files := scratch.index_of(None, scratch.over(self.git)), result.files)
            change = patches.recover_change(scratch, result.patch, files)
        applying.merge_into(scratch, self.git, change, journal)


def _patch(scratch: Scratch, change: Change, repositories: Iterable[str], what: str) -> bytes:
    changed = differences(scratch.git, change.before, change.after)
    for path in (*repositories, *(each.path for each in changed if each.has_gitlink)):
        message = (
            f"`{path_text(path)}` is a repository of its own, "
            "whose changes cannot be sent between machines"
        )
        raise CuelightError("conflict", message)
    patches.write_patch(scratch, change, file := scratch.new_path())
    _check_size(what, file.stat().st_size, "add the files that need not be sent to .gitignore")
    return file.read_bytes()


def changes_in(checkout: OpenWorktree, ending: Ending) -> AttemptResult:
    """Return a stage's result on a worker, with a patch of what the stage has changed there."""
    checkout = upgraded(checkout)
    with checkout.scratch() as scratch:
        sealing.check_separable(work := checkout.work(scratch))
        change = Change(scratch.git.tree_of(checkout.base.commit), work.tree)
        patch = _patch(scratch, change, work.files.repositories, "the patch of the stage's changes")
        changed = differences(scratch.git, change.before, change.after)
    files = tuple(path_text(each.path) for each in changed)
    return AttemptResult(ending, patch, files, change.before)


def is_unused(folder: Path) -> bool:
    """Tell whether a cache, or a checkout that was set aside, is old enough to be removed."""
    return modified_at(folder) < time.time() - _UNUSED_FOR


@dataclass(frozen=True)
class Cache:
    """A worker's bare repositories, one for each project. Its checkouts borrow their objects."""

    folder: Path
    env: Mapping[str, str]

    def commits(self, project: str) -> tuple[str, ...]:
        with suppress(OSError):
            os.utime(self.folder / project)  # Keeps `prune` from removing these commits.
        newest = ("--sort=-creatordate", f"--count={_MAX_OFFERED}", "--format=%(objectname)")
        bare = f"--git-dir={self.folder / project}"
        return tuple((Git("/", self.env).try_text(bare, "for-each-ref", *newest) or "").split())

    def check_out(self, code: Code, path: Path) -> Worktree:
        """Check the code out at `path`, replacing whatever a crash has left there."""
        shutil.rmtree(path, ignore_errors=True)
        self._init(path, path / ".git", code)
        (path / ".git/info").mkdir(exist_ok=True)
        (path / ".git/info/exclude").write_bytes(code.excludes)
        (git := Git.in_checkout(str(path), self.env)).run("config", "core.excludesFile", os.devnull)
        if code.commit:
            try:
                with _CACHE_LOCK:
                    objects = self._fetch(code, code.commit) / "objects"
            except CuelightError as error:
                raise NotFetched(error.code, error.message) if code.remote else error from None
            (path / _ALTERNATES).write_bytes(os.fsencode(objects))
            git.run("checkout", "--quiet", "--detach", code.commit)
        if code.changes:
            git.using(patches.EXACT_WHITESPACE).run("apply", stdin=code.changes)
        with scratch_for(git, path / ".git") as scratch:
            parents = [code.commit] if code.commit else []
            sent = scratch.commit(snapshot(scratch, git).tree, *parents)
            scratch.keep("refs/cuelight/sent", sent, *parents)
        return Worktree(
            path=str(path),
            source=str(path),
            git_dir=str(path / ".git"),
            state="checked_out",
            base=Base(commit=sent, fork=sent),
            before_setup=sent,
        )

    def prune(self, checkouts: Iterable[Path]) -> None:
        """Remove the repositories that have long been unused, and that no checkout borrows from."""
        old = [b for b in self.folder.glob("*") if is_unused(b)]
        borrowed = {contents(checkout / _ALTERNATES) for checkout in checkouts} if old else set()
        for bare in old:
            if os.fsencode(bare / "objects") not in borrowed:
                with _CACHE_LOCK:
                    if is_unused(bare):
                        shutil.rmtree(bare, ignore_errors=True)

    def _init(self, path: Path, git_dir: Path, code: Code) -> None:
        path.mkdir(parents=True, exist_ok=True)
        hashed = f"--object-format={'sha256' if len(code.commit or '') == 64 else 'sha1'}"
        bare = ["--bare"] if path == git_dir else []
        Git(str(path), self.env).run("init", "--quiet", hashed, *bare)
        if code.shallow:
            (git_dir / "shallow").write_bytes(code.shallow)

    def _fetch(self, code: Code, commit: str) -> Path:
        bare = self.folder / code.project
        git = Git(str(bare), self.env, {"GIT_DIR": str(bare)}).run
        self._init(bare, bare, code)
        if code.remote:
            fetch = ("fetch", "--quiet", "--no-tags", "--prune")
            git(*fetch, "--", code.remote, "+refs/heads/*:refs/remotes/home/*")
        if code.bundle:
            with tempfile.NamedTemporaryFile() as file:
                Path(file.name).write_bytes(code.bundle)
                git("bundle", "unbundle", file.name)
        git("update-ref", f"refs/commits/{commit}", commit)
        return bare
