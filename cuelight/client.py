"""The blocking client of a home's supervisor, which it starts when there is none."""

import fcntl
import os
import socket
import sys
import time
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from typing import Any, BinaryIO, Self, TypeVar, Unpack, cast

import msgspec
from msgspec.structs import replace

from cuelight.protocol import codec, framing
from cuelight.protocol.errors import CuelightError, Problem
from cuelight.protocol.events import Event
from cuelight.protocol.framing import Item, Refusal, Reply
from cuelight.protocol.home import Home
from cuelight.protocol.questions import Question
from cuelight.protocol.records import Run
from cuelight.protocol.requests import Origin, Request, RunOptions, deadline, fresh_key, runs
from cuelight.protocol.requests.questions import Answer, ListQuestions
from cuelight.protocol.requests.supervisor import HandOver
from cuelight.protocol.requests.tasks import NewTask, ShowTask
from cuelight.protocol.tasks import Brief, Task

T = TypeVar("T")

_HANDOVER_TIMEOUT = 10.0
"""Seconds that a supervisor which holds the lock may take to listen, or to exit."""
_DEADLINE_GRACE = 5.0
"""Seconds past a deadline that a busy supervisor may take to reply."""
_MAX_RECONNECTS = 20
"""How many connections in a row may break before the client gives up."""
# A run brings its own environment, so the supervisor gets only what it needs to run.
_INHERITED_VARIABLES = (
    "PATH",
    "HOME",
    "USER",
    "LOGNAME",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "LD_LIBRARY_PATH",
)


class Client:
    """A blocking client. If the supervisor dies during a call, it starts another and carries on.

    A client holds one connection, so use it from one thread.
    """

    def __init__(self, home: str | os.PathLike[str] | None = None) -> None:
        self._connection = SupervisorConnection(Home(home))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def start_run(
        self, pipeline: str | os.PathLike[str] | Mapping[str, Any], **options: Unpack[RunOptions]
    ) -> "RunHandle":
        """Start a pipeline (a path, a name or a mapping) in this folder and environment."""
        request = runs.start_run(pipeline, **RunOptions(key=None) | options)
        return self.run(self._connection.call(request).id)

    def step(
        self,
        key: str,
        text: str,
        *,
        agent: str | None = None,
        pipeline: str | None = None,
        headless: bool = False,
        workflow: str | None = None,
    ) -> "TaskHandle":
        """Add a task to a workflow, by default the one that runs this script, once there is room.

        A key that has been used before returns the task that was made then.
        """
        request = NewTask(
            brief=Brief(text=text, agent=agent, pipeline=pipeline, headless=headless),
            origin=Origin.here(),
            key=fresh_key(),
            workflow=workflow or os.environ.get("CUELIGHT_RUN"),
            step=key,
        )
        while True:
            try:
                return TaskHandle(self._connection, self._connection.call(request).identifier)
            except CuelightError as error:
                if error.code != "at_capacity":
                    raise
            time.sleep(0.2)

    def questions(self, run: str | None = None) -> list[Question]:
        """Return the questions that wait for an answer: all, or one run's."""
        return self._connection.call(ListQuestions(run))

    def answer(self, question: str, value: Any) -> Question:
        return self._connection.call(Answer(id=question, value=value, key=fresh_key()))

    def run(self, run_id: str) -> "RunHandle":
        """Return a handle on a run that was started earlier, perhaps by another process."""
        return RunHandle(self._connection, run_id)


class RunHandle:
    def __init__(self, connection: "SupervisorConnection", run_id: str) -> None:
        self._connection = connection
        self.id = run_id

    def result(self, timeout: float | None = None) -> Run:
        """Return the run's record once it ends or blocks, or as it stands after `timeout`."""
        return self._connection.call(runs.WaitRun(self.id, until=deadline(timeout), quiet=True))

    def replay(self) -> "RunHandle":
        """Start a new run with the definitions, input and capabilities that this one began with."""
        return RunHandle(self._connection, self._connection.call(runs.replay(self.id)).id)

    def end_loop(self, stage: str | None = None) -> Run:
        return self._connection.call(runs.EndLoop(self.id, stage))

    def cancel(self) -> Run:
        return self._connection.call(runs.CancelRun(self.id))

    def events(self, after: int = 0) -> Iterator[Event]:
        """Yield the run's events after the cursor `after`, until the run ends."""
        with SupervisorConnection(self._connection.home) as connection:
            yield from connection.stream(runs.Logs(self.id, after, follow=True))


class TaskHandle:
    def __init__(self, connection: "SupervisorConnection", identifier: str) -> None:
        self._connection = connection
        self.identifier = identifier

    def result(self) -> Task:
        """Return the task's record once its run has ended, waiting through any question."""
        run = self._connection.call(
            runs.ShowRun(self._connection.call(ShowTask(self.identifier)).run)
        )
        while not run.ended_at:
            run = self._connection.call(runs.WaitRun(run.id, seen=len(run.notices), quiet=True))
        return self._connection.call(ShowTask(self.identifier))


class SupervisorConnection:
    """One connection to a supervisor, made again whenever it breaks."""

    def __init__(
        self, home: Home, *, agent: str | None = None, timeout: float | None = None
    ) -> None:
        """A supervisor that is silent for more than `timeout` seconds raises `TimeoutError`."""
        self.home = home
        self._agent = agent
        self._timeout = timeout
        self._file: BinaryIO | None = None
        self._socket: socket.socket | None = None
        is_our_home = os.environ.get("CUELIGHT_HOME") == str(home.path)
        self.outlasts_down = is_our_home and "CUELIGHT_RUN" in os.environ
        """Whether a call that `cuelight down` cuts off waits for the next supervisor."""
        self.until: datetime | None = None
        """The deadline of each request that has no `until` of its own."""
        self.keeps_number_text = False
        """Whether replies keep each number as it was written, as a `codec.VerbatimNumber`."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()

    def call(self, request: Request[T], on_event: Callable[[Event], object] = lambda _: None) -> T:
        """Send a request and return its reply. `on_event` gets the events that come first."""
        with closing(self.stream(request)) as stream:
            try:
                while True:
                    on_event(next(stream))
            except StopIteration as end:
                return cast("T", end.value)

    def stream(self, request: Request[T]) -> Generator[Event, None, T]:
        """Yield a request's events, each once, and return its reply."""
        try:
            return (yield from self._exchange(request))
        except CuelightError as error:
            if error.code != "too_limited":
                raise
        self._replace_supervisor()
        return (yield from self._exchange(request))

    def _exchange(self, request: Request[T]) -> Generator[Event, None, T]:
        reconnects, cursor, until = 0, None, getattr(request, "until", None) or self.until
        may_start = True
        while reconnects < _MAX_RECONNECTS:
            resumed = request if cursor is None else replace(request, after=cursor)
            line = framing.encode_call(resumed, self._agent)
            file, began, answered = self._open(may_start), time.monotonic(), False
            try:
                with suppress(ConnectionError), self._enforce_deadline(until):
                    file.write(line)
                    file.flush()
                    while (frame := file.readline()).endswith(b"\n"):
                        match framing.decode_answer(frame):
                            case Item(event):
                                reconnects, cursor = 0, event.id
                                yield event
                            case Reply(value):
                                answered = True
                                return self._decode_reply(request, value)
                            case Refusal(Problem(code="shutting_down")) if self.outlasts_down:
                                may_start = False  # Starting another would undo `down`.
                                break
                            case Refusal(problem):
                                raise CuelightError.of(problem)
            finally:
                if not answered:
                    self.close()
            reconnects = reconnects + 1 if time.monotonic() - began < _HANDOVER_TIMEOUT else 0
        raise self._keeps_dying()

    def _decode_reply(self, request: Request[T], value: msgspec.Raw) -> T:
        kind = request.reply_type()
        if self.keeps_number_text:
            return cast("T", codec.decode(value, kind))
        return cast("T", msgspec.json.decode(value, type=kind))

    @contextmanager
    def _enforce_deadline(self, until: datetime | None) -> Iterator[None]:
        """Raise `timed_out` after a deadline, even if the supervisor is suspended."""
        assert self._socket
        left = max(0, (until - datetime.now(UTC)).total_seconds()) if until else None
        self._socket.settimeout(self._timeout if left is None else left + _DEADLINE_GRACE)
        try:
            yield
        except TimeoutError:
            if until is None:
                raise
            hint = "Its work goes on. `cuelight doctor` tells whether it is suspended."
            message = "the supervisor did not answer in time"
            raise CuelightError("timed_out", message, hint) from None

    def _keeps_dying(self) -> CuelightError:
        return CuelightError("unavailable", "the supervisor keeps dying", f"See {self.home.log}.")

    def connect(self) -> bool:
        """Connect to a running supervisor, and return whether there was one."""
        self.close()
        try:
            with socket.socket(socket.AF_UNIX) as connection:
                self.home.check_sockets()
                connection.connect(str(self.home.socket))
                self._socket = connection
                self._file = cast("BinaryIO", connection.makefile("rwb"))
        except (FileNotFoundError, NotADirectoryError, ConnectionError):
            return False
        except OSError as error:
            raise CuelightError(
                "socket_denied",
                f"this process may not use the socket {self.home.socket}: {error.strerror}",
                "If it runs in an agent's sandbox, allow that socket there, or run the command "
                "outside the sandbox. No second supervisor was started.",
            ) from None
        return True

    def _open(self, may_start: bool) -> BinaryIO:
        while self._file is None and not self.connect():
            self._start() if may_start else time.sleep(0.2)
        assert self._file is not None
        return self._file

    def _start(self) -> None:
        """Start a supervisor. Racing callers take turns, so the first starts it for the rest."""
        with self._start_lock():
            give_up_at, spawns = time.monotonic() + _HANDOVER_TIMEOUT, 0
            while not self.connect():
                if spawns == _MAX_RECONNECTS:
                    raise self._keeps_dying()
                if not self.is_home_locked():
                    self._spawn()
                    give_up_at, spawns = time.monotonic() + _HANDOVER_TIMEOUT, spawns + 1
                elif time.monotonic() < give_up_at:
                    time.sleep(0.02)
                else:
                    raise CuelightError(
                        "socket_denied",
                        f"a supervisor (pid {self.home.lock.read_text()}) has this home, but its "
                        f"socket {self.home.socket} is not there",
                        "A sandbox may be hiding it, or the supervisor is embedded in a program "
                        "that does not serve it.",
                    )

    @contextmanager
    def _start_lock(self) -> Iterator[None]:
        self.home.create()
        with self.home.start_lock.open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def _replace_supervisor(self) -> None:
        """Replace the supervisor with one that has this process's limits. Its work goes on."""
        with self._start_lock():
            if self.connect() and self._file:
                with suppress(ConnectionError):
                    self._file.write(framing.encode_call(HandOver()))
                    self._file.flush()
                    self._file.readline()
            self.close()
            give_up_at = time.monotonic() + _HANDOVER_TIMEOUT
            while self.is_home_locked() and time.monotonic() < give_up_at:
                time.sleep(0.01)
            self._spawn()

    def is_home_locked(self) -> bool:
        """Return whether a supervisor holds the home's lock."""
        with suppress(FileNotFoundError), self.home.lock.open() as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False

    def _spawn(self) -> None:
        """Run a supervisor process, which closes its stdout once it listens, or reports there."""
        import subprocess

        env = {name: os.environ[name] for name in _INHERITED_VARIABLES if name in os.environ}
        if paths := os.environ.get("PYTHONPATH"):
            env["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, paths.split(os.pathsep)))
        argv = [sys.executable, "-m", "cuelight", "serve", "--daemon", f"--home={self.home.path}"]
        done = subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, cwd="/", env=env)
        if done.stdout:
            problem = msgspec.json.decode(done.stdout, type=Problem)
            if problem.code != "already_running":
                raise CuelightError.of(problem)
        elif (done.returncode > 0 or done.stderr) and not self.connect():
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise CuelightError("unavailable", f"the supervisor did not start: {cause}")
