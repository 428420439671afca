"""Runs git with the caller's environment, by arguments alone: nothing passes through a shell."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import IO, Self

from cuelight.drivers.cancelling import cancellably, raise_if_cancelled, waiting_for
from cuelight.language.text import path_text
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.process_limits import ProcessLimits

LEAST_VERSION = (2, 38)
"""The first version of git that can merge without a checkout."""

_TIED_TO_A_CHECKOUT = {
    *("GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"),
    *("GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH"),
}
_CHANGING_OUTPUT = {
    *("GIT_DIFF_OPTS", "GIT_EXTERNAL_DIFF", "GIT_ATTR_SOURCE", "GIT_NAMESPACE"),
    *(f"GIT_{kind}_PATHSPECS" for kind in ("LITERAL", "GLOB", "NOGLOB", "ICASE")),
}
_ALWAYS = {"GIT_TERMINAL_PROMPT": "0", "GIT_OPTIONAL_LOCKS": "0", "GIT_NO_REPLACE_OBJECTS": "1"}
_SETTINGS = {
    "core.hooksPath": os.devnull,
    "core.fsmonitor": "false",
    "core.fsync": "reference",
    "core.fsyncMethod": "fsync",  # On macOS the default stops at the drive's cache.
    "core.filesRefLockTimeout": "10000",
    "core.packedRefsTimeout": "10000",
    "core.warnAmbiguousRefs": "false",
    "gc.auto": "0",
    "maintenance.auto": "false",
    "submodule.recurse": "false",
    "protocol.ext.allow": "never",  # `ext::` is a transport that runs a command.
}


class GitError(CuelightError):
    """Git ran and exited with an error."""


def without_git_dir(env: Mapping[str, str]) -> dict[str, str]:
    """Return `env` without the variables that tie git to one checkout, which a git hook has."""
    return {name: value for name, value in env.items() if name not in _TIED_TO_A_CHECKOUT}


def nul_joined(names: Iterable[str]) -> bytes:
    return b"".join(os.fsencode(name) + b"\0" for name in names)


@dataclass(frozen=True)
class Git:
    """Runs git in one folder. The user's filters and credentials apply; their hooks do not."""

    folder: str
    env: Mapping[str, str] = field(repr=False)
    variables: Mapping[str, str] = field(default_factory=dict, repr=False)
    settings: Mapping[str, str] = field(default_factory=lambda: _SETTINGS)

    @classmethod
    def in_checkout(cls, top: str, env: Mapping[str, str]) -> Self:
        """Return git for exactly this checkout, never for a repository in a parent folder."""
        return cls(top, env, {"GIT_DIR": f"{top}/.git", "GIT_WORK_TREE": top})

    def using(self, settings: Mapping[str, str] | None = None, /, **variables: str) -> Self:
        """Return the same git with further settings and environment variables."""
        return replace(
            self,
            settings={**self.settings, **(settings or {})},
            variables={**self.variables, **variables},
        )

    def with_hooks(self) -> Self:
        """Return the same git, with the user's hooks. It finds its checkout as their git does.

        A hook would inherit `GIT_DIR`, and its tests' `git commit` would go to the user's branch.
        """
        settings = {k: v for k, v in self.settings.items() if k != "core.hooksPath"}
        variables = dict(self.variables)
        if variables.get("GIT_DIR") == f"{self.folder}/.git":
            variables = without_git_dir(variables)
            variables["GIT_CEILING_DIRECTORIES"] = os.path.dirname(self.folder)
        return replace(self, settings=settings, variables=variables)

    def attempt(self, *args: str) -> tuple[int, str, str]:
        """Run a command, and return its exit status, its output and its errors."""
        with (
            open(os.devnull, "rb") as given,
            tempfile.TemporaryFile() as output,
            tempfile.TemporaryFile() as errors,
        ):
            status = self._wait_for(args, given, output, errors)
            said = [_contents(file).decode(errors="replace")[-4000:] for file in (output, errors)]
        return status, said[0], said[1]

    def run(
        self,
        *args: str,
        stdin: bytes | Path = b"",
        into: Path | None = None,
        accept: tuple[int, ...] = (0,),
    ) -> bytes:
        """Run a command, and return its output unless that goes `into` a file."""
        # Files and not pipes, which a filter's or ssh's background process would hold open.
        with (
            stdin.open("rb") if isinstance(stdin, Path) else tempfile.TemporaryFile() as given,
            into.open("wb") if into else tempfile.TemporaryFile() as output,
            tempfile.TemporaryFile() as errors,
        ):
            if isinstance(stdin, bytes):
                given.write(stdin)
                given.seek(0)
            if self._wait_for(args, given, output, errors) not in accept:
                said = _contents(errors).decode(errors="replace").strip()
                raise GitError("conflict", said[-4000:] or f"git {args[0]} failed")
            return b"" if into else _contents(output)

    def _wait_for(self, args: Iterable[str], *streams: IO[bytes]) -> int:
        env = {k: v for k, v in without_git_dir(self.env).items() if k not in _CHANGING_OUTPUT}
        settings = [word for pair in self.settings.items() for word in ("-c", "=".join(pair))]
        raise_if_cancelled()
        try:
            process = subprocess.Popen(
                ["git", *settings, *args],
                cwd=self.folder,
                env={**env, **_ALWAYS, **self.variables},
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                start_new_session=True,
                umask=limits.umask if (limits := ProcessLimits.of(env)) else -1,
            )
        except (OSError, ValueError) as error:
            message = f"git cannot be run in {self.folder}: {getattr(error, 'strerror', error)}"
            raise CuelightError("unavailable", message) from None
        with waiting_for(process.pid):
            return process.wait()

    def text(self, *args: str, stdin: bytes | Path = b"") -> str:
        return os.fsdecode(self.run(*args, stdin=stdin)).removesuffix("\n")

    def records(self, *args: str) -> list[str]:
        """Run a command that was given `-z`, and return its NUL-separated records."""
        return os.fsdecode(self.run(*args)).split("\0")[:-1]

    def try_text(self, *args: str) -> str | None:
        """Return a command's output, or None if it fails."""
        try:
            return self.text(*args)
        except CuelightError:
            return None

    def commit_of(self, name: str) -> str | None:
        return self.try_text("rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")

    def tree_of(self, name: str) -> str:
        return self.text("rev-parse", "--verify", f"{name}^{{tree}}")

    def is_ancestor(self, earlier: str, later: str) -> bool:
        asked = ("merge-base", "--is-ancestor", earlier, later)
        return earlier == later or self.try_text(*asked) is not None

    def path(self, name: str) -> Path:
        """Return where git keeps one of its own files, such as `index`."""
        return Path(self.text("rev-parse", "--path-format=absolute", "--git-path", name))

    def common_dir(self) -> str:
        return self.text("rev-parse", "--path-format=absolute", "--git-common-dir")

    def top(self) -> str | None:
        """Return the root of the folder's checkout, or None if it has none or is ignored there."""
        return (
            None
            if self.try_text("check-ignore", ".")
            else self.try_text("rev-parse", "--show-toplevel")
        )

    def has_hook(self, name: str) -> bool:
        return os.access(self.with_hooks().path(f"hooks/{name}"), os.X_OK)


def _contents(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read()


def check_version(env: Mapping[str, str]) -> None:
    """Raise unless the caller's git is new enough for worktrees and merges."""
    _check_version_on(env.get("PATH", os.defpath))


@cache
def _check_version_on(path: str) -> None:
    said = Git("/", {"PATH": path}).text("version")
    if tuple(map(int, re.findall(r"\d+", said)[:2])) < LEAST_VERSION:
        least = ".".join(map(str, LEAST_VERSION))
        message = f"worktrees need git {least} or later, and this is {said}"
        raise CuelightError("unavailable", message, "Install a newer git.")


async def clone(url: str, branch: str | None, into: Path, cwd: str, env: Mapping[str, str]) -> None:
    options = ["--quiet", "--depth=1", *([f"--branch={branch}"] if branch else [])]
    try:
        await cancellably(Git(cwd, env).run, "clone", *options, "--", url, str(into))
    except GitError as error:
        raise CuelightError("unavailable", f"the repository could not be cloned: {error}") from None


def uncommitted(cwd: str, env: Mapping[str, str], *, by_file: bool = False) -> str | None:
    """Summarise the workspace's uncommitted changes, in one line or in a line for each file."""
    git, style = Git(cwd, env), "--stat=100" if by_file else "--shortstat"
    tracked = git.try_text("diff", "--no-relative", "--no-color", style, "HEAD") or ""
    listing = ("ls-files", "--others", "--exclude-standard", "--full-name", ":/")
    new = (git.try_text(*listing) or "").splitlines()
    more = [f" new: {name}" for name in new[:200]]
    if new and not by_file:
        more = [f"{len(new)} new"]
    text = ("\n" if by_file else ", ").join(filter(None, [tracked.rstrip(), *more]))
    return path_text(text).strip() or None
