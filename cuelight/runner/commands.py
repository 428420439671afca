"""Runs the shell commands of tools and of their hooks."""

import asyncio
import os
import signal
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from tempfile import NamedTemporaryFile, TemporaryFile
from typing import IO, Any, NamedTuple

from cuelight.drivers.jobs import MAX_PRINTED_BYTES
from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import shell
from cuelight.protocol.attempts import CannotStart
from cuelight.protocol.durations import format_duration
from cuelight.protocol.tools import without_secrets
from cuelight.runner.tools import ToolError

_MAX_SHOWN_BYTES = 2**20
_POLL_SECONDS = 0.1


class CommandResult(NamedTuple):
    status: int
    stdout: str
    stderr: str

    @property
    def error_text(self) -> str:
        return self.stderr.strip() or self.stdout.strip() or f"exit status {self.status}"


@dataclass(frozen=True)
class ToolShell:
    cwd: str
    env: Mapping[str, str]

    async def fill_and_run(
        self, source: str, context: Mapping[str, Any], timeout: float
    ) -> CommandResult:
        with NamedTemporaryFile(buffering=0) as values:
            try:
                script = shell.render(source, context, dialect=STUDIO)
            except CannotStart as error:
                raise ToolError(str(error)) from None
            values.write(script.assignments.encode(errors="replace"))
            return await self.run(script.argv(lambda _: values.name), timeout)

    async def run(self, argv: list[str], timeout: float) -> CommandResult:
        """Run a command. It prints to files, since a background child would hold a pipe open."""
        with TemporaryFile() as stdout, TemporaryFile() as stderr:
            try:
                process = await asyncio.create_subprocess_exec(
                    *argv,
                    stdin=subprocess.DEVNULL,
                    stdout=stdout,
                    stderr=stderr,
                    cwd=self.cwd,
                    env=without_secrets(self.env),
                    process_group=0,
                )
            except (OSError, ValueError) as error:
                raise ToolError(f"it could not be started: {error}") from None
            try:
                async with asyncio.timeout(timeout):
                    status = await _wait_within_limit(process, stdout, stderr)
            except TimeoutError:
                raise ToolError(f"it timed out after {format_duration(timeout)}") from None
            finally:
                if process.returncode is None:
                    with suppress(ProcessLookupError):
                        os.killpg(process.pid, signal.SIGKILL)
                    await process.wait()
            return CommandResult(status, _head(stdout), _head(stderr))


async def _wait_within_limit(process: asyncio.subprocess.Process, *streams: IO[bytes]) -> int:
    while max(os.fstat(stream.fileno()).st_size for stream in streams) <= MAX_PRINTED_BYTES:
        with suppress(TimeoutError):
            return await asyncio.wait_for(process.wait(), _POLL_SECONDS)
    raise ToolError(f"it printed more than {MAX_PRINTED_BYTES // 2**20} MiB; send that to a file")


def _head(file: IO[bytes]) -> str:
    file.seek(0)
    text = file.read(_MAX_SHOWN_BYTES).decode(errors="replace")
    return f"{text}\n[the rest is left out]" if file.read(1) else text
