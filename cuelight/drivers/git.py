"""Git, driven by arguments alone: no URL or name ever passes through a shell."""

import asyncio
import os
import subprocess
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from cuelight.drivers import journals
from cuelight.protocol.errors import CuelightError

_OF_A_HOOK = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")


def unhooked(env: Mapping[str, str]) -> dict[str, str]:
    """Without what ties git to one checkout, as it is tied in a hook."""
    return {name: value for name, value in env.items() if name not in _OF_A_HOOK}


def run_git(cwd: str, env: Mapping[str, str], *args: str, stdin: bytes = b"", **own: str) -> bytes:
    argv, env = ["git", *args], unhooked(env) | own
    try:
        done = subprocess.run(argv, cwd=cwd, env=env, input=stdin, capture_output=True)
    except OSError as error:
        raise CuelightError(
            "unavailable", f"git cannot be run in {cwd}: {error.strerror}"
        ) from None
    if done.returncode:
        raise CuelightError(
            "conflict", done.stderr.decode(errors="replace").strip() or "git failed"
        )
    return done.stdout


def ask_git(cwd: str, env: Mapping[str, str], *args: str) -> str | None:
    try:
        return os.fsdecode(run_git(cwd, env, *args)).strip()
    except CuelightError:
        return None


async def clone(url: str, branch: str | None, into: Path, cwd: str, env: Mapping[str, str]) -> None:
    # `ext::` is a transport that runs a command.
    argv = ["git", "-c", "protocol.ext.allow=never", "clone", "--quiet", "--depth=1"]
    argv += [*[f"--branch={branch}"] * bool(branch), "--", url, str(into)]
    try:
        process = await asyncio.create_subprocess_exec(
            *argv,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            cwd=cwd,
            env={**env, "GIT_TERMINAL_PROMPT": "0"},
        )
    except (OSError, ValueError) as error:
        raise CuelightError("unavailable", f"git cannot be started: {error}") from None
    _, said = await process.communicate()
    if process.returncode:
        cause = said.decode(errors="replace").strip()
        raise CuelightError("unavailable", f"the repository could not be cloned: {cause}")


def _output(cwd: str, env: Mapping[str, str], *args: str) -> bytes | None:
    """None if there is no git, no repository or no commit."""
    argv = ["git", "--no-optional-locks", *args]
    try:
        done = subprocess.run(argv, cwd=cwd, env=env, input=b"", capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return None
    return None if done.returncode else done.stdout


def revision(cwd: str, env: Mapping[str, str], *, new_files: bool = False) -> str | None:
    """The commit that is checked out and, if tracked files differ from it, a digest of how."""
    if (head := _output(cwd, env, "rev-parse", "--verify", "HEAD")) is None:
        return None
    changes = _output(cwd, env, "diff", "--no-ext-diff", "--no-textconv", "--binary", "HEAD") or b""
    listed = (
        _output(cwd, env, "ls-files", "-z", "--others", "--exclude-standard") if new_files else None
    )
    for name in filter(None, (listed or b"").split(b"\0")):
        changes += name + journals.digest(Path(cwd, os.fsdecode(name)))
    return head.decode().strip() + (f"+{sha256(changes).hexdigest()[:12]}" if changes else "")


def uncommitted(cwd: str, env: Mapping[str, str], *, by_file: bool = False) -> str | None:
    """How the workspace differs from its commit, in a line or in a line for each file."""
    tracked = _output(cwd, env, "diff", "--stat=100" if by_file else "--shortstat", "HEAD") or b""
    new = (_output(cwd, env, "ls-files", "--others", "--exclude-standard") or b"").splitlines()
    more = (
        [b" new: " + name for name in new[:200]] if by_file else [b"%d new" % len(new)] * bool(new)
    )
    text = (b"\n" if by_file else b", ").join(filter(None, [tracked.rstrip(), *more]))
    return text.decode(errors="replace").strip() or None
