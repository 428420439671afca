"""Detached commands whose fate can be learned from files, whenever the supervisor died.

A job runs under a few lines of shell. That wrapper inherits an exclusive lock on the job's
`.status` file, and writes its own pid there before the command and the exit status after it:

    locked                      it is running
    unlocked or absent, no pid  it never began, so starting it is safe
    unlocked, pid and status    it finished
    unlocked, pid alone         the wrapper was killed: the job is lost

A job that prints too much is ended by the output limiter, which leaves a `.flooded` file. The job's
`.stdout` and `.stderr` stay locked for as long as any process, however detached, can write there.
"""

import asyncio
import fcntl
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from io import FileIO
from typing import Literal

from msgspec import Struct

from cuelight.drivers import journals, output_limiter, processes, wrappers
from cuelight.drivers.private_files import open_privately

MAX_PRINTED_BYTES = 256 * 2**20
"""The most that a job may print on each of stdout and stderr."""

_MAX_SECRET_BYTES = 16_384
_BOOTED_AT = processes.booted_at()


class JobStatus(Struct, frozen=True):
    state: Literal["unstarted", "running", "finished", "lost"]
    pid: int | None = None
    exit_status: int | None = None


class Job:
    def __init__(
        self, files: str, mark: str, due_at: float, redact: Callable[[str], str] = str
    ) -> None:
        self._redact = redact
        self.files = files
        self._mark = mark
        self._due_at = due_at
        self._child: wrappers.Wrapper | None = None
        """The job's wrapper, if we started it."""

    def status(self) -> JobStatus:
        running, written = False, b""
        with suppress(FileNotFoundError), FileIO(f"{self.files}.status") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                running = True
            written = file.read()
        match [int(line) for line in written.split(b"\n")[:-1] if line.isdigit()]:
            case [pid, exit_status]:
                return JobStatus("finished", pid, exit_status)
            case numbers if running:
                return JobStatus("running", *numbers[:1])
            # These files are not synced, so after a power cut their absence proves nothing.
            # The time of boot moves when the clock is set back.
            case [] if self._due_at > _BOOTED_AT or self._due_at > processes.booted_at():
                return JobStatus("unstarted")
            case _:
                return JobStatus("lost")

    def write(self, suffix: str, data: bytes) -> str:
        path = f"{self.files}.{suffix}"
        with open(path, "wb", opener=open_privately) as file:
            file.write(data)
        return path

    def save_values(self, data: bytes) -> str:
        return self.write("values", data)

    def start(
        self, argv: Sequence[str], stdin: bytes | FileIO, cwd: str, env: Mapping[str, str]
    ) -> None:
        """Start the command under a new wrapper. Call this only for a job that is `unstarted`."""
        with self._source_of(stdin) if isinstance(stdin, bytes) else stdin as source:
            self._child = wrappers.start(
                self.files, self._mark, argv, source, cwd, env, self._claim
            )

    def stand_by(self, env: Mapping[str, str]) -> wrappers.Standby:
        """Start a wrapper that waits for `start_in`. The job stays `unstarted` meanwhile."""
        return wrappers.Standby(self.files, self._mark, env)

    def start_in(
        self,
        standby: wrappers.Standby,
        argv: Sequence[str],
        stdin: bytes,
        cwd: str,
        variables: Mapping[str, str],
    ) -> bool:
        """Start the command under its standby. Return False if that cannot take it."""
        self._child = standby.release(argv, stdin, cwd, variables, self._claim)
        return self._child is not None

    def _claim(self, status: FileIO) -> None:
        fcntl.flock(status, fcntl.LOCK_SH | fcntl.LOCK_NB)  # This fails if the job is running.
        fcntl.flock(status, fcntl.LOCK_EX)  # This waits only for those who read its status.
        status.write(b"\n")  # Fail here on a full disk: the wrapper cannot report one.
        self._limit_output()

    def _limit_output(self) -> None:
        output_limiter.watch(self.files, self._mark, self._due_at, MAX_PRINTED_BYTES)

    def printed_too_much(self) -> bool:
        """Tell whether the job printed too much, even if its files have since been truncated."""
        sizes = (journals.size(f"{self.files}.{stream}") for stream in ("stdout", "stderr"))
        return max(sizes) > MAX_PRINTED_BYTES or os.access(f"{self.files}.flooded", os.F_OK)

    def _source_of(self, data: bytes) -> FileIO:
        """Return a pipe that already holds all of `data`, or a file if that does not fit."""
        read_end, write_end = wrappers.pipe()
        with write_end:
            if write_end.write(data) == len(data):
                return read_end
        read_end.close()
        source = FileIO(path := self.write("stdin", data))
        os.unlink(path)
        return source

    def is_running(self) -> bool:
        return self._child is not None or self.status().state == "running"

    def has_processes(self) -> bool:
        """Tell whether the job runs, or may have left anything in its process group."""
        status = self.status()
        if status.state != "finished" or status.pid is None:
            return True
        try:
            os.killpg(status.pid, 0)
        except OSError as error:
            return not isinstance(error, ProcessLookupError)
        return True

    def started_at(self) -> float:
        with suppress(FileNotFoundError):
            return os.stat(f"{self.files}.status").st_mtime
        return self._due_at

    async def wait(self) -> None:
        pid, ended = self._child or (None, None)
        if pid and ended:
            loop, gone = asyncio.get_running_loop(), asyncio.Event()
            loop.add_reader(ended, gone.set)
            try:
                await gone.wait()
            finally:
                loop.remove_reader(ended)
            self._child = None
            os.close(ended)
            _reap(pid)
            return
        if not pid and self.is_running():
            self._limit_output()  # The output limiter may have died with the last supervisor.
        pause = 0.01
        while (status := self.status()).state == "running":
            await asyncio.sleep(pause := min(pause * 1.5, 0.5))
        if pid:
            self._child = None
            _reap(pid)
        elif status.pid:
            _reap(status.pid, os.WNOHANG)

    def detach(self) -> None:
        """Stop tracking the job, and leave it running."""
        if self._child:
            (pid, ended), self._child = self._child, None
            if ended:
                os.close(ended)
            _reap(pid, os.WNOHANG)

    async def end(self) -> None:
        """End every process of the job. Its wrapper then records an exit status like any other."""
        while (status := self.status()) == JobStatus("running"):
            await asyncio.sleep(0.005)  # The wrapper is about to write its pid.
        if status.state == "unstarted":
            return
        # Only while the lock is held is that pid sure to be the wrapper's.
        live = status.pid if status.state == "running" else None
        leader = processes.identify(live) if live else None
        await processes.end_tree(leader, self._mark, self._due_at)
        if live:
            _reap(live, os.WNOHANG)

    def tail(self, stream: Literal["stdout", "stderr"], limit: int) -> tuple[str, int]:
        """Return the last `limit` bytes of a stream as text, and the number of bytes before."""
        try:
            with FileIO(f"{self.files}.{stream}") as file:
                size = os.fstat(file.fileno()).st_size
                left_out = file.seek(max(0, size - limit))
                return file.read(size - left_out).decode("utf-8-sig", "replace"), left_out
        except FileNotFoundError:
            return "", 0

    def quote(self, stream: Literal["stdout", "stderr"], limit: int) -> tuple[str, bool]:
        """Return the end of a stream with its secrets hidden, and whether it was cut."""
        text, left_out = self.tail(stream, limit + _MAX_SECRET_BYTES)  # A cut may split a secret.
        text = self._redact(text)
        return text[-limit:], bool(left_out) or len(text) > limit

    def make_folder(self) -> None:
        os.makedirs(os.path.dirname(self.files), mode=0o700, exist_ok=True)


def _reap(pid: int, flags: int = 0) -> None:
    """Collect a child's exit status. A job of an earlier supervisor is no child of ours."""
    with suppress(ChildProcessError):
        os.waitpid(pid, flags)
