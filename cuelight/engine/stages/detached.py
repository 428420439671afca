"""Runs an attempt's commands as jobs, which outlive the supervisor, and ends what they leave."""

import os
import signal
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from cuelight.drivers import processes
from cuelight.drivers.clock import machine_timestamp
from cuelight.drivers.jobs import MAX_PRINTED_BYTES, Job
from cuelight.drivers.threads import in_thread
from cuelight.engine.stages.base import Say, StageKind, StageServices
from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import shell, templates
from cuelight.language.text import printable
from cuelight.protocol.attempts import Attempt, CannotStart, Lost, Misfired
from cuelight.protocol.definitions import Command
from cuelight.protocol.names import session_name
from cuelight.protocol.stored import StoredRun
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.protocol.tools import only_secrets
from cuelight.sessions.panes.launch import inherited
from cuelight.sessions.store import sessions

_TAIL = 4000
_SIGNALS = {128 + number: number.name for number in signal.Signals}


class Jobs:
    """The jobs of one attempt."""

    def __init__(self, attempt: Attempt, services: StageServices) -> None:
        self._attempt = attempt
        self._services = services

    def _mark(self, number: int) -> str:
        return _mark(self._services.run, self._attempt.execution, number)

    def get(self, part: str = "", *, back: int = 0) -> Job:
        attempt, number = self._attempt, self._attempt.number - back
        files = self._services.home.attempt_files(attempt.run_id, attempt.execution, number)
        # An earlier attempt began at some time after the stage did.
        since = attempt.stage_started_at if back else attempt.due_at
        due_at = machine_timestamp(self._services.clock, since)
        return Job(files + part, self._mark(number) + part, due_at, self._services.redactor.text)

    def of_losses(self) -> list[Job]:
        """Return the jobs of the attempts that were lost just before this one, the latest first."""
        return [self.get(back=back + 1) for back in range(self._attempt.losses)]

    def start(
        self,
        job: Job,
        argv: Sequence[str],
        stdin: bytes,
        *,
        trusted: bool = False,
        variables: Mapping[str, str] | None = None,
    ) -> None:
        env = self._environment() | self._variables()
        env |= variables or {}
        if trusted:
            env |= only_secrets(self._services.environment())
        with _starting():
            job.start(argv, stdin, self._services.run.cwd, env)

    def start_with_context(self, job: Job, argv: Sequence[str]) -> None:
        """Start a job that reads the attempt's context, and prepare for a command that follows."""
        attempt, run, series = self._attempt, self._services.run, self._services.jobs
        env = self._environment()
        with _starting():
            series.start(job, argv, attempt.given, run.cwd, env, self._variables())
        following = run.definition.successors.get(attempt.stage.name)
        if following and isinstance(following.work, Command):
            execution = attempt.execution + 1
            files = self._services.home.attempt_files(run.id, execution, 1)
            series.expect(Job(files, _mark(run, execution, 1), 0), env)

    def _environment(self) -> dict[str, str]:
        """Return the environment that all jobs of the run have."""
        env = inherited(self._services.environment(), self._services.home)
        return env | {"CUELIGHT_RUN": self._attempt.run_id}

    def _variables(self) -> dict[str, str]:
        return {
            "CUELIGHT_STAGE": self._attempt.stage.name,
            "CUELIGHT_ITERATION": str(self._attempt.context["iteration"]),
            "CUELIGHT_ATTEMPT": str(self._attempt.context["attempt"]),
        }

    def prepare(self, job: Job) -> None:
        if not os.path.isdir(cwd := self._services.run.cwd):
            raise CannotStart(f"the run's folder, {cwd}, no longer exists")
        job.make_folder()

    async def end_all(self) -> None:
        since = machine_timestamp(self._services.clock, self._attempt.due_at)
        await processes.end_tree(None, self._mark(self._attempt.number), since)


def _mark(run: StoredRun, execution: int, attempt: int) -> str:
    return f"{run.mark}.{execution}.{attempt}"


@contextmanager
def _starting() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotStart(f"it could not be started: {error.strerror}") from None


class DetachedStage(StageKind):
    """A stage whose work is one job."""

    def __init__(self, attempt: Attempt, work: Any, services: StageServices) -> None:
        super().__init__(attempt, work, services)
        self._jobs = Jobs(attempt, services)
        self._job = self._jobs.get()

    async def _make_ready(self) -> bool:
        """Prepare to start the job. Return False if it has begun already."""
        if self._job.status().state != "unstarted":
            return False
        if self._attempt.number > 1:
            earlier = self._jobs.get(back=1)
            if earlier.status().state != "finished" or self._attempt.losses:
                await earlier.end()  # The processes of a lost job may still be at work.
        self._jobs.prepare(self._job)
        return True

    async def attach(self, say: Say) -> None:
        try:
            if self._job.is_running():
                say(self._since())
            await self._job.wait()
        finally:
            self._job.detach()

    def _since(self) -> datetime:
        started_at = datetime.fromtimestamp(self._job.started_at(), UTC)
        # The clock may not be the system's, which dated the file.
        return max(min(started_at, self._services.clock.now()), self._attempt.due_at)

    async def cancel(self) -> None:
        await self._job.end()


async def filled_in(script: str, context: Mapping[str, Any]) -> shell.ShellScript:
    """Fill in a command's template, on a thread if that may take long."""
    if templates.is_plain(script):
        return shell.render(script, context, dialect=STUDIO)
    return await in_thread(shell.render, script, context, dialect=STUDIO)


def failure(job: Job, *, with_stdout: bool = True) -> Lost | Misfired | None:
    """Return what went wrong with a job that is over, or None if it exited 0."""
    if job.printed_too_much():
        return Misfired(
            f"it printed more than {MAX_PRINTED_BYTES // 2**20} MiB; send such output to a file. "
            f"Its beginning is in {job.files}.stdout and .stderr"
        )
    status = job.status().exit_status
    if status is None:
        return Lost("its process disappeared without an exit status, so its effects are unknown")
    if status == 0:
        return None
    parts = [f"exit status {status}" + (f" ({_SIGNALS[status]})" if status in _SIGNALS else "")]
    for stream in ("stdout", "stderr") if with_stdout else ("stderr",):
        text, is_cut = job.quote(stream, _TAIL)
        if text.strip():
            parts.append(f"{'the end of ' * is_cut}{stream}:\n{printable(text).rstrip()}")
    return Misfired("\n".join(parts))


async def end_leftovers(attempt: Attempt, services: StageServices) -> None:
    await Jobs(attempt, services).end_all()
    name = session_name(attempt.run_id, attempt.stage.name)
    if session := await services.store.read(sessions.find, name):
        await _end_behind(session)


async def end_leftovers_of_run(services: StageServices, *, spare: str | None = None) -> None:
    """End what a run and its descendants have left, except processes marked below `spare`."""
    since = machine_timestamp(services.clock, services.run.started_at)
    await processes.end_tree(None, services.run.mark, since, spare=spare)
    for session in await services.store.read(sessions.of_family, services.run.id):
        await _end_behind(session)


async def _end_behind(session: StoredSession) -> None:
    if session.process and session.launch:
        await processes.end_detached(session.process, session.launch)
