"""Worktrees and patches. A folder that is no repository is copied, and has a git folder of ours."""

import os
import shutil
import tempfile
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cuelight.drivers import workspace
from cuelight.drivers.git import ask_git, run_git
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.stored import Worktree
from cuelight.rules.worktrees import FOLDER

# A user's own settings must not change what a patch looks like.
_AS_A_PATCH = (
    *("--binary", "--find-renames", "--no-color", "--no-ext-diff", "--no-textconv"),
    *("--no-relative", "--unified=3", "--src-prefix=a/", "--dst-prefix=b/"),
)
_ONE_AT_A_TIME = threading.Lock()
"""Git fails if it reads a worktree's record that another git has only half written."""
_GITLINK = b"160000"


def top_of(folder: str, env: Mapping[str, str]) -> str | None:
    """The repository that looks after a folder. One that ignores it does not."""
    is_ignored = ask_git(folder, env, "check-ignore", ".")
    return None if is_ignored else ask_git(folder, env, "rev-parse", "--show-toplevel")


def has_commit(folder: str, env: Mapping[str, str]) -> bool:
    """Whether it is the top of a repository that has one."""
    return top_of(folder, env) == folder and bool(
        ask_git(folder, env, "rev-parse", "--verify", "HEAD")
    )


def has_gone(worktree: str) -> bool:
    """Without its `.git` it is a plain folder, in which git would find the project's repository."""
    return not os.path.exists(os.path.join(worktree, ".git"))


def uncommitted(folder: str, env: Mapping[str, str]) -> list[str]:
    status = ask_git(folder, env, "--no-optional-locks", "status", "--porcelain") or ""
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

    def _own(self, *args: str, stdin: bytes = b"", **own: str) -> bytes:
        record = self.record
        own |= {"GIT_DIR": record.git_dir, "GIT_WORK_TREE": record.path} if record.git_dir else {}
        return run_git(record.path, self.env, *args, stdin=stdin, **own)

    def create(self, copy: tuple[str, ...]) -> tuple[str, ...]:
        """Make it afresh, whatever a crash has left. Returns the files that were copied in."""
        path, source = Path(self.record.path), self.record.source
        self.remove()
        path.parent.mkdir(exist_ok=True)
        (path.parent / ".gitignore").write_text("*\n")
        if git_dir := self.record.git_dir:
            apart = shutil.ignore_patterns(FOLDER, ".git")
            shutil.copytree(source, path, symlinks=True, ignore=apart)
            Path(git_dir).parent.mkdir(parents=True, exist_ok=True)
            # This leaves a `.git` file, without which its agent's git would find the project's.
            run_git(str(path), self.env, "init", "--quiet", f"--separate-git-dir={git_dir}")
        else:
            add = ("worktree", "add", "--quiet", "-B", self._branch, str(path), "HEAD")
            with _ONE_AT_A_TIME:
                run_git(source, self.env, *add)
        found = (Path(source, name) for each in copy for name in workspace.matches(source, each))
        files = (file for top in found for file in (top, *top.rglob("*")) if file.is_file())
        names = dict.fromkeys(str(file.relative_to(source)) for file in files)
        for name in (copied := tuple(name for name in names if FOLDER not in name)):
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(Path(source, name), path / name)
        return copied

    def now(self) -> str:
        """The tree that its files make, whether they have been committed, staged or neither."""
        path, left_out = self.record.path, self.record.left_out
        is_sparse = ask_git(path, self.env, "config", "--bool", "core.sparseCheckout") == "true"
        tracked = self._own("ls-files", "-z", "--cached", "--ignored", "--exclude-standard")
        forced = [
            os.fsencode(name)
            for name in map(os.fsdecode, filter(None, tracked.split(b"\0")))
            if name not in left_out and os.path.lexists(os.path.join(path, name))
        ]
        with tempfile.TemporaryDirectory() as scratch:
            staged = partial(self._own, GIT_INDEX_FILE=f"{scratch}/index")
            if start := self.record.base or (not self.record.git_dir and "HEAD"):
                staged("read-tree", *["-m"] * is_sparse, start)
            apart = (f":(exclude,literal){name}" for name in self._unignored(left_out))
            staged("add", "--all", *["--sparse"] * is_sparse, "--", ".", *apart)
            if forced:
                staged("update-index", "--add", "-z", "--stdin", stdin=b"\0".join(forced))
            return staged("write-tree").decode().strip()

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
        if not self.record.git_dir and has_gone(self.record.path):
            raise CuelightError("conflict", f"{self.record.path}, or its `.git`, has been deleted")
        span = (self.record.base or "", self.now())
        self._check_repositories_within(*span)
        names = self._own("diff", "--name-only", "--no-renames", "--no-relative", "-z", *span)
        files = tuple(name.decode(errors="replace") for name in names.split(b"\0") if name)
        return self._own("diff", *_AS_A_PATCH, *span), files

    def _check_repositories_within(self, base: str, now: str) -> None:
        """A patch would hold only the name of such a repository's commit, and none of its files."""

        def links(tree: str) -> set[bytes]:
            entries = self._own("ls-tree", "-r", "-z", tree).split(b"\0")
            return {entry for entry in entries if entry.startswith(_GITLINK)}

        present = links(now)
        original = links(base) if present else set()
        for entry in present:
            folder = os.path.join(self.record.path, name := os.fsdecode(entry.partition(b"\t")[2]))
            is_there = os.path.exists(f"{folder}/.git")
            if entry not in original or (
                uncommitted(folder, self.env) if is_there else any(Path(folder).glob("*"))
            ):
                message = f"`{name}` is a repository of its own, whose changes no patch can hold"
                raise CuelightError("conflict", message)

    def has_ignored_files(self) -> bool:
        """Besides those that were copied in."""
        listing = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard")
        names = (ask_git(self.record.path, self.env, *listing) or "").split("\0")
        ours = ("", *self.record.left_out)
        return any(name not in ours and not name.startswith(".cuelight-") for name in names)

    def has_stray_commits(self) -> bool:
        """Whether it has commits that no branch would keep, and that its files do not show."""
        path = self.record.path
        if (tree := ask_git(path, self.env, "rev-parse", "--verify", "HEAD^{tree}")) is None:
            return False
        kept = not self.record.git_dir and self._own(
            "for-each-ref", "--contains", "HEAD", "refs/heads"
        )
        return not kept and tree != self.now()

    def is_merged(self) -> bool:
        """Whether all its work is committed, and the project's own branch has those commits."""
        if self.record.git_dir:
            return False
        head, tree = self._own("rev-parse", "HEAD", "HEAD^{tree}").decode().split()
        contained = ask_git(
            self.record.source, self.env, "merge-base", "--is-ancestor", head, "HEAD"
        )
        return contained is not None and tree == self.now()

    def remove(self) -> None:
        """Its branch stays if that has commits which the project's own lacks."""
        record, project = self.record, str(Path(self.record.path).parents[1])
        shutil.rmtree(record.path, ignore_errors=True)
        if record.git_dir:
            shutil.rmtree(record.git_dir, ignore_errors=True)
            return
        with _ONE_AT_A_TIME:
            ask_git(project, self.env, "worktree", "remove", "-f", "-f", record.path)
            ask_git(project, self.env, "update-ref", "-d", self._base_ref)
            ask_git(project, self.env, "branch", "--delete", self._branch)


def apply(folder: str, patch: bytes, files: Iterable[str], *, may_be_in: bool) -> None:
    """All of it or none of it. After a crash it `may_be_in` already, and is then left so."""
    command = ("-c", "apply.ignoreWhitespace=no", "apply", "--whitespace=nowarn")
    ceiling = os.path.dirname(folder)
    run = partial(
        run_git, folder, os.environ, *command, stdin=patch, GIT_CEILING_DIRECTORIES=ceiling
    )
    with suppress(CuelightError):
        if may_be_in and run("--reverse", "--check") == b"":
            return
    run("--check")
    with _undone_on_failure([Path(folder, name) for name in files]):
        run()


@contextmanager
def _undone_on_failure(paths: list[Path]) -> Iterator[None]:
    """Git checks a whole patch first, but does not go back if it then fails to write a file."""

    def is_a_file(path: Path) -> bool:
        return os.path.islink(path) or os.path.isfile(path)

    with tempfile.TemporaryDirectory() as scratch:
        kept = {path: f"{scratch}/{n}" for n, path in enumerate(paths) if is_a_file(path)}
        for path, copy in kept.items():
            shutil.copy2(path, copy, follow_symlinks=False)
        try:
            yield
        except CuelightError:
            for path in filter(is_a_file, paths):
                with suppress(OSError):  # Then git could not change it either.
                    path.unlink()
            for path, copy in kept.items():
                if not is_a_file(path):
                    with suppress(OSError):
                        path.rmdir()
                    path.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy2(copy, path, follow_symlinks=False)
            raise
