"""How a workspace travels to a worker: its commits as a git bundle, and the rest as a patch."""

import os
import re
import shutil
import tempfile
import threading
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from cuelight.drivers import worktrees
from cuelight.drivers.git import ask_git, run_git
from cuelight.drivers.worktrees import Tree
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.pools import MAX_CODE_BYTES, Code, Result
from cuelight.protocol.stored import Worktree

_IN_A_WORKSPACE = threading.Lock()
"""No stage is sent half of a patch that another has brought back."""
_IN_A_CACHE = threading.Lock()
_MAX_OFFERED = 50
_LOGIN = re.compile(r"^(https?://)[^/]*@", re.IGNORECASE)
_UNUSED_FOR = 7 * 86400.0
_ALTERNATES = ".git/objects/info/alternates"


class NotFetched(CuelightError):
    """The remote cannot be reached, or no longer has what it had at the last fetch at home."""


def _read(path: Path) -> bytes:
    with suppress(OSError):
        return path.read_bytes()
    return b""


def within_limit(what: str, size: int, hint: str) -> None:
    if size > MAX_CODE_BYTES:
        sizes = f"{size / 2**20:,.0f} MiB, and at most {MAX_CODE_BYTES // 2**20} MiB can travel"
        raise CuelightError("too_large", f"{what} has {sizes}; {hint}")


@dataclass(frozen=True)
class Source:
    """The repository in which a run works, at home."""

    top: str
    within: str
    project: str
    """Names the workers' caches of its commits."""
    shallow: bytes
    env: Mapping[str, str]

    @classmethod
    def of(cls, cwd: str, env: Mapping[str, str], supervisor: str) -> Self | None:
        if (top := worktrees.top_of(cwd, env)) is None:
            return None
        common = Path(top, ask_git(top, env, "rev-parse", "--git-common-dir") or ".git").resolve()
        shallow = _read(common / "shallow")
        project = sha256(os.fsencode(f"{supervisor} {common}") + shallow).hexdigest()[:16]
        return cls(top, os.path.relpath(os.path.realpath(cwd), top), project, shallow, env)

    def _git(self, *args: str, stdin: bytes = b"") -> str:
        return os.fsdecode(run_git(self.top, self.env, *args, stdin=stdin)).strip()

    def among(self, paths: Iterable[str]) -> tuple[str, ...]:
        """The names of those that lie in it."""
        names = (os.path.relpath(os.path.realpath(path), self.top) for path in paths)
        return tuple(name for name in names if not name.startswith("../"))

    def pack(self, theirs: Iterable[str], remote: str | None, left_out: tuple[str, ...]) -> Code:
        """For a worker that has the commits `theirs`."""
        commit = ask_git(self.top, self.env, "rev-parse", "--verify", "HEAD")
        base = commit or self._git("hash-object", "-t", "tree", "--stdin")
        record = Worktree(path=self.top, source=self.top, base=base, left_out=left_out)
        with _IN_A_WORKSPACE:
            changes, _ = Tree(record, self.env).patch()
        within_limit("what is uncommitted", len(changes), "have git ignore what no stage needs")
        code = Code(project=self.project, commit=commit, shallow=self.shallow, within=self.within)
        held = self._also_here(theirs)
        if commit and remote and self._lacks(held):
            code = replace(code, remote=_LOGIN.sub(r"\1", self._git("remote", "get-url", remote)))
            held.append(f"--remotes={remote}")
        bundle = self._bundle(held, len(changes)) if commit and self._lacks(held) else b""
        return replace(code, bundle=bundle, changes=changes, excludes=self._excludes())

    def _excludes(self) -> bytes:
        usual = self.env.get("XDG_CONFIG_HOME") or f"{self.env.get('HOME', '')}/.config"
        chosen = ask_git(self.top, self.env, "config", "--path", "core.excludesFile")
        own = self._git("rev-parse", "--git-path", "info/exclude")
        files = (f"{usual}/git/ignore" if chosen is None else chosen, own)
        return b"\n".join(_read(Path(self.top, name)) for name in files)

    def _also_here(self, commits: Iterable[str]) -> list[str]:
        asked = "".join(f"{commit}\n" for commit in commits).encode()
        lines = self._git("cat-file", "--batch-check", stdin=asked).splitlines()
        return [line.split()[0] for line in lines if " commit " in line]

    def _lacks(self, held: list[str]) -> bool:
        return bool(self._git("rev-list", "-1", "HEAD", "--not", *held, "--"))

    def _bundle(self, held: list[str], besides: int) -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, "bundle")
            self._git("bundle", "create", "--quiet", str(file), "HEAD", "--not", *held, "--")
            hint = "push it, and name the remote as `temporal.git_remote`"
            within_limit("the code that the worker lacks", file.stat().st_size + besides, hint)
            return file.read_bytes()

    def stamp(self, files: Iterable[str]) -> str:
        """Changes whenever one of the files does."""
        digest = sha256()
        for name in files:
            with suppress(OSError):
                stat = os.lstat(os.path.join(self.top, name))
                digest.update(repr((name, stat.st_ino, stat.st_size, stat.st_ctime_ns)).encode())
        return digest.hexdigest()

    def land(self, result: Result, *, may_be_in: bool) -> None:
        with _IN_A_WORKSPACE:
            # Among lines that repeat, a patch can look applied when it is not.
            may_be_in = may_be_in and self.stamp(result.files) != result.before
            worktrees.apply(self.top, result.patch, result.files, may_be_in=may_be_in)


def _is_unused(folder: Path) -> bool:
    with suppress(OSError):
        return folder.stat().st_mtime < time.time() - _UNUSED_FOR
    return False


@dataclass(frozen=True)
class Cache:
    """A worker's bare repositories, one a project, from which its checkouts borrow objects."""

    folder: Path
    env: Mapping[str, str]

    def commits(self, project: str) -> tuple[str, ...]:
        with suppress(OSError):
            os.utime(self.folder / project)  # What is offered must not be pruned.
        newest = ("--sort=-creatordate", f"--count={_MAX_OFFERED}", "--format=%(objectname)")
        bare = f"--git-dir={self.folder / project}"
        return tuple((ask_git("/", self.env, bare, "for-each-ref", *newest) or "").split())

    def check_out(self, code: Code, path: Path) -> Worktree:
        """Afresh, whatever a crash has left."""
        shutil.rmtree(path, ignore_errors=True)
        self._init(path, path / ".git", code)
        (path / ".git/info").mkdir(exist_ok=True)
        (path / ".git/info/exclude").write_bytes(code.excludes)
        run_git(str(path), self.env, "config", "core.excludesFile", os.devnull)
        if code.commit:
            try:
                with _IN_A_CACHE:
                    objects = self._stock(code, code.commit) / "objects"
            except CuelightError as error:
                raise NotFetched(error.code, error.message) if code.remote else error from None
            (path / _ALTERNATES).write_bytes(os.fsencode(objects))
            run_git(str(path), self.env, "checkout", "--quiet", "--detach", code.commit)
        if code.changes:
            worktrees.apply(str(path), code.changes, (), may_be_in=False)
        git_dir = None if code.commit else str(path / ".git")
        return Worktree(path=str(path), source=str(path), git_dir=git_dir)

    def prune(self, checkouts: Iterable[Path]) -> None:
        """Each clone at home is a project of its own, and may never be heard of again."""
        old = [b for b in self.folder.glob("*") if _is_unused(b)]
        borrowed = {_read(checkout / _ALTERNATES) for checkout in checkouts} if old else set()
        for bare in old:
            if os.fsencode(bare / "objects") not in borrowed:
                with _IN_A_CACHE:
                    if _is_unused(bare):
                        shutil.rmtree(bare, ignore_errors=True)

    def _init(self, path: Path, git_dir: Path, code: Code) -> None:
        path.mkdir(parents=True, exist_ok=True)
        hashed = f"--object-format={'sha256' if len(code.commit or '') == 64 else 'sha1'}"
        run_git(str(path), self.env, "init", "--quiet", hashed, *["--bare"] * (path == git_dir))
        if code.shallow:
            (git_dir / "shallow").write_bytes(code.shallow)

    def _stock(self, code: Code, commit: str) -> Path:
        bare = self.folder / code.project
        git = partial(run_git, str(bare), self.env, GIT_DIR=str(bare), GIT_TERMINAL_PROMPT="0")
        self._init(bare, bare, code)
        if code.remote:
            # `ext::` is a transport that runs a command.
            fetch = ("-c", "protocol.ext.allow=never", "fetch", "--quiet", "--no-tags")
            git(*fetch, "--prune", "--", code.remote, "+refs/heads/*:refs/remotes/home/*")
        if code.bundle:
            with tempfile.NamedTemporaryFile() as file:
                Path(file.name).write_bytes(code.bundle)
                git("bundle", "unbundle", file.name)
        git("update-ref", f"refs/commits/{commit}", commit)
        return bare
