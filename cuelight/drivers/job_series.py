"""What each command of a run leaves ready for the next: a standby wrapper, and a large context."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from cuelight.drivers.context_file import ContextFile
from cuelight.drivers.jobs import Job
from cuelight.drivers.wrappers import Standby
from cuelight.protocol import codec

STANDBY_SECONDS = 1.0
"""How long a standby waits. After a command that takes longer, it would save nothing noticeable."""
_MAX_PIPED_BYTES = 2**16


class JobSeries:
    """Starts the commands of one run. All that it holds can be lost without harm."""

    def __init__(self, folder: str) -> None:
        self._context_file = ContextFile(f"{folder}/context.stdin")
        self._is_large = self._is_closed = False
        self._standby: tuple[Standby, asyncio.TimerHandle] | None = None

    def start(
        self,
        job: Job,
        argv: Sequence[str],
        context: Mapping[str, Any],
        cwd: str,
        env: Mapping[str, str],
        variables: Mapping[str, str],
    ) -> None:
        """Start a job with a context on its stdin, and with its own `variables` added to `env`."""
        stdin = b"" if self._is_large else codec.encode(context) + b"\n"
        self._is_large |= len(stdin) > _MAX_PIPED_BYTES
        try:
            if self._standby and not self._is_large:
                standby, _ = self._standby
                is_its_own = standby.files == job.files and standby.env == env
                if is_its_own and job.start_in(standby, argv, stdin, cwd, variables):
                    return
        finally:
            self._dismiss()
        source = self._context_file.open_for(job, context) if self._is_large else stdin
        job.start(argv, source, cwd, {**env, **variables})

    def expect(self, job: Job, env: Mapping[str, str]) -> None:
        """Start a standby for the job that is likely to come next."""
        self._dismiss()
        if not (self._is_closed or self._is_large):  # A standby's stdin is a pipe.
            with suppress(OSError):  # The job's own start will report the cause.
                loop = asyncio.get_running_loop()
                self._standby = job.stand_by(env), loop.call_later(STANDBY_SECONDS, self._dismiss)

    def _dismiss(self) -> None:
        if self._standby:
            (standby, timer), self._standby = self._standby, None
            timer.cancel()
            standby.dismiss()

    def close(self) -> None:
        self._is_closed = True
        self._dismiss()
        self._context_file.remove()
