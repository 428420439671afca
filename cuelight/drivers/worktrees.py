"""Worktrees and patches. A folder that is no repository is copied, and has a git folder of ours."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cuelight.drivers import workspace
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.stored import Worktree

FOLDER = ".cuelight-worktrees"
"""Inside the project, since agents trust what lies below a folder that they trust."""

# A user's own settings must not change what a patch looks like.
_AS_A_PATCH = (
    *(
        "--binary",
        "--find-renames",
        "--no-color",
        "--no-ext-diff",
        "--no-textconv",
        "--no-relative",
    ),
    *("--unified=3", "--src-prefix=a/", "--dst-prefix=b/"),
)


def _git(cwd: str, env: Mapping[str, str], *args: str, stdin: bytes = b"") -> bytes:
    try:
        done = subprocess.run(["git", *args], cwd=cwd, env=env, input=stdin, capture_output=True)
    except OSError as error:
        raise CuelightError(
            "unavailable", f"git cannot be run in {cwd}: {error.strerror}"
        ) from None
    if done.returncode:
        raise CuelightError(
            "conflict", done.stderr.decode(errors="replace").strip() or "git failed"
        )
    return done.stdout


def _answer(cwd: str, env: Mapping[str, str], *args: str) -> str | None:
    try:
        return os.fsdecode(_git(cwd, env, *args)).strip()
    except CuelightError:
        return None


def top_of(folder: str, env: Mapping[str, str]) -> str | None:
    return _answer(folder, env, "rev-parse", "--show-toplevel")


def has_commit(folder: str, env: Mapping[str, str]) -> bool:
    return _answer(folder, env, "rev-parse", "--verify", "HEAD") is not None


def uncommitted(folder: str, env: Mapping[str, str]) -> list[str]:
    status = _answer(folder, env, "--no-optional-locks", "status", "--porcelain") or ""
    return [line.split(maxsplit=1)[1] for line in status.splitlines()]


@dataclass(frozen=True)
class Tree:
    record: Worktree
    env: Mapping[str, str]

    @property
    def _branch(self) -> str:
        return f"cuelight/{os.path.basename(self.record.path)}"

    @property
    def _base_ref(self) -> str:
        return f"refs/cuelight-bases/{os.path.basename(self.record.path)}"

    def _own(self, *args: str, index: str | None = None) -> bytes:
        record, env = self.record, dict(self.env) | ({"GIT_INDEX_FILE": index} if index else {})
        env |= {"GIT_DIR": record.git_dir, "GIT_WORK_TREE": record.path} if record.git_dir else {}
        return _git(record.path, env, *args)

    def create(self, copy: tuple[str, ...]) -> tuple[str, ...]:
        """Make it afresh, whatever a crash has left. Returns the files that were copied in."""
        path, source = Path(self.record.path), self.record.source
        self.remove()
        path.parent.mkdir(exist_ok=True)
        (path.parent / ".gitignore").write_text("*\n")
        if self.record.git_dir:
            shutil.copytree(
                source, path, symlinks=True, ignore=shutil.ignore_patterns(FOLDER, ".git")
            )
            Path(self.record.git_dir).parent.mkdir(parents=True, exist_ok=True)
            self._own("init", "--quiet")
        else:
            _git(
                source,
                self.env,
                "worktree",
                "add",
                "--quiet",
                "-b",
                self._branch,
                str(path),
                "HEAD",
            )
        names = (name for pattern in copy for name in workspace.matches(source, pattern))
        copied = tuple(
            name for name in names if FOLDER not in name and Path(source, name).is_file()
        )
        for name in copied:
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(Path(source, name), path / name)
        return copied

    def now(self) -> str:
        """The tree that its files make, whether they have been committed, staged or neither."""
        with tempfile.TemporaryDirectory() as scratch:
            index = f"{scratch}/index"
            if start := self.record.base or (not self.record.git_dir and "HEAD"):
                self._own("read-tree", start, index=index)
            apart = (f":(exclude,literal){name}" for name in self._unignored(self.record.left_out))
            self._own("add", "--all", "--", ".", *apart, index=index)
            return self._own("write-tree", index=index).decode().strip()

    def _unignored(self, names: tuple[str, ...]) -> list[str]:
        """Git refuses to be told of an ignored file, even in order to leave it out."""

        def is_ignored(name: str) -> bool:
            try:
                return bool(self._own("check-ignore", "--", name))
            except CuelightError:
                return False

        return [name for name in names if not is_ignored(name)]

    def mark_base(self) -> str:
        """What the set-up has left is no part of the work. A ref keeps git from pruning it."""
        self._own("update-ref", self._base_ref, base := self.now())
        return base

    def patch(self) -> tuple[bytes, tuple[str, ...]]:
        """From its base to how it stands, and the files that this touches."""
        span = (self.record.base or "", self.now())
        names = self._own("diff", "--name-only", "--no-renames", "--no-relative", "-z", *span)
        files = tuple(name.decode(errors="replace") for name in names.split(b"\0") if name)
        return self._own("diff", *_AS_A_PATCH, *span), files

    def is_merged(self) -> bool:
        """Whether all its work is committed, and the project's own branch has those commits."""
        if self.record.git_dir:
            return False
        head, tree = self._own("rev-parse", "HEAD", "HEAD^{tree}").decode().split()
        contained = _answer(
            self.record.source, self.env, "merge-base", "--is-ancestor", head, "HEAD"
        )
        return contained is not None and tree == self.now()

    def remove(self) -> None:
        record = self.record
        shutil.rmtree(record.path, ignore_errors=True)
        if record.git_dir:
            shutil.rmtree(record.git_dir, ignore_errors=True)
            return
        _answer(record.source, self.env, "worktree", "remove", "--force", "--force", record.path)
        _answer(record.source, self.env, "update-ref", "-d", self._base_ref)
        _answer(record.source, self.env, "branch", "-D", self._branch)


def apply(folder: str, patch: bytes, env: Mapping[str, str]) -> None:
    """All of it or none of it. One that is in place already, as after a crash, is left so."""
    env = {**env, "GIT_CEILING_DIRECTORIES": os.path.dirname(folder)}
    command = ("-c", "apply.ignoreWhitespace=no", "apply", "--whitespace=nowarn")
    try:
        _git(folder, env, *command, stdin=patch)
    except CuelightError as conflict:
        try:
            _git(folder, env, *command, "--reverse", "--check", stdin=patch)
        except CuelightError:
            raise conflict from None
