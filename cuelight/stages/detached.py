"""What the stages that run a detached job have in common."""

import os
import signal
from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime

from cuelight.drivers.jobs import Job, reserve
from cuelight.panes.launch import inherited
from cuelight.protocol.attempts import Attempt, CannotStart, Lost, Misfired
from cuelight.rules.text import printable
from cuelight.stages.seam import Site

_TAIL = 4000
_SIGNALS = {128 + number: number.name for number in signal.Signals}


class DetachedStage:
    def __init__(self, attempt: Attempt, site: Site) -> None:
        self._attempt = attempt
        self._site = site
        self._job = self._job_of(attempt.number)

    def _job_of(self, number: int, part: str = "") -> Job:
        attempt = self._attempt
        files = self._site.home.attempt_files(attempt.run_id, attempt.execution, number)
        # An earlier attempt began at some time after the stage did.
        since = attempt.due_at if number == attempt.number else attempt.stage_started_at
        return Job(
            files + part, f"{attempt.run_id}.{attempt.execution}.{number}", since.timestamp()
        )

    async def _make_ready(self) -> bool:
        """Clear the way for the job; False if it has begun already."""
        if self._job.standing().state != "unstarted":
            return False
        if (number := self._attempt.number) > 1:
            earlier = self._job_of(number - 1)
            if earlier.standing().state != "finished":
                await earlier.end()  # The processes of a lost job may still be at work.
        if not os.path.isdir(self._site.cwd):
            raise CannotStart(f"the run's folder, {self._site.cwd}, has gone")
        self._job.make_folder()
        return True

    def _start(self, job: Job, argv: Sequence[str], stdin: bytes) -> None:
        attempt, site = self._attempt, self._site
        env = inherited(site.environment(), site.home) | {
            "CUELIGHT_RUN": attempt.run_id,
            "CUELIGHT_STAGE": attempt.stage.name,
            "CUELIGHT_ITERATION": str(attempt.context["iteration"]),
            "CUELIGHT_ATTEMPT": str(attempt.number),
        }
        try:
            job.start(argv, stdin, site.cwd, env)
        except OSError as error:
            raise CannotStart(f"it could not be started: {error.strerror}") from None
        # On some file systems, creating its files takes as long as a short command does. So the
        # next stage's are made now, while this one runs.
        reserve(site.home.attempt_files(attempt.run_id, attempt.execution + 1, 1))

    async def _follow(self, job: Job) -> AsyncIterator[datetime]:
        try:
            if job.is_running():
                started_at = datetime.fromtimestamp(self._job.started_at(), UTC)
                yield max(started_at, self._attempt.due_at)  # The clock may not be the system's.
            await job.wait()
        finally:
            job.detach()

    async def cancel(self) -> None:
        await self._job.end()


def failure(job: Job, *, with_stdout: bool = True) -> Lost | Misfired | None:
    """What went wrong with a job that is over; None if it exited 0."""
    status = job.standing().exit_status
    if status is None:
        return Lost("its process disappeared without an exit status, so its effects are unknown")
    if status == 0:
        return None
    parts = [f"exit status {status}" + (f" ({_SIGNALS[status]})" if status in _SIGNALS else "")]
    for stream in ("stdout", "stderr") if with_stdout else ("stderr",):
        text, left_out = job.tail(stream, _TAIL)
        if text.strip():
            parts.append(f"{'the end of ' * bool(left_out)}{stream}:\n{printable(text).rstrip()}")
    return Misfired("\n".join(parts))
