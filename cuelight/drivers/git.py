"""Git, driven by arguments alone: no URL or name ever passes through a shell."""

import asyncio
import subprocess
from collections.abc import Mapping
from pathlib import Path

from cuelight.protocol.errors import CuelightError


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
