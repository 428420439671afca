"""One connection to a home's supervisor, which it starts when there is none.

The logic never blocks: it is written as generators that yield what they wait for. The blocking
methods here do that waiting with `poll`, and `async_client.py` does it on an event loop.
"""

import errno
import fcntl
import os
import select
import socket
import sys
import time
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing, suppress
from datetime import UTC, datetime
from typing import IO, NamedTuple, Self, TypeVar, cast

import msgspec
from msgspec.structs import replace

from cuelight.protocol import codec, framing
from cuelight.protocol.errors import CuelightError, Problem
from cuelight.protocol.events import Event
from cuelight.protocol.framing import Item, Refusal, Reply
from cuelight.protocol.home import Home
from cuelight.protocol.requests import Request, with_key
from cuelight.protocol.requests.supervisor import HandOver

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


class Wait(NamedTuple):
    """Pause for some seconds, or until a descriptor is ready."""

    seconds: float | None
    descriptor: int | None = None
    to_write: bool = False

    def block(self) -> None:
        poll = select.poll()
        if self.descriptor is not None:
            poll.register(self.descriptor, select.POLLOUT if self.to_write else select.POLLIN)
        poll.poll(None if self.seconds is None else self.seconds * 1000)


class SupervisorConnection:
    """One connection to a supervisor, made again whenever it breaks."""

    def __init__(
        self,
        home: Home,
        env: Mapping[str, str] | None = None,
        *,
        agent: str | None = None,
        timeout: float | None = None,
    ) -> None:
        """A supervisor that is silent for more than `timeout` seconds raises `TimeoutError`."""
        self.home = home
        self._env = os.environ if env is None else env
        self._agent = agent
        self._timeout = timeout
        self._socket: socket.socket | None = None
        is_our_home = self._env.get("CUELIGHT_HOME") == str(home.path)
        self.outlasts_down = is_our_home and "CUELIGHT_RUN" in self._env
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
        connection, self._socket = self._socket, None
        if connection:
            connection.close()

    def call(self, request: Request[T], on_event: Callable[[Event], object] = lambda _: None) -> T:
        """Send a request and return its reply. `on_event` gets the events that come first."""
        with closing(self.exchange(request)) as steps:
            try:
                while True:
                    step = next(steps)
                    step.block() if isinstance(step, Wait) else on_event(step)
            except StopIteration as end:
                return cast("T", end.value)

    def events(self, request: Request[None]) -> Generator[Event, None, None]:
        """Yield a request's events, from a second connection, so that this one stays free."""
        own = SupervisorConnection(self.home, self._env, agent=self._agent)
        with own, closing(own.exchange(request)) as steps:
            for step in steps:
                if isinstance(step, Wait):
                    step.block()
                else:
                    yield step

    def exchange(self, request: Request[T]) -> Generator[Wait | Event, None, T]:
        """Yield what to wait for, and each of a request's events once. Return its reply."""
        binds_key, request = bool(getattr(request, "key", None)), with_key(request)
        try:
            return (yield from self._ask(request, binds_key))
        except CuelightError as error:
            if error.code != "too_limited":
                raise
        yield from self._replace_supervisor()
        return (yield from self._ask(request, binds_key))

    def _ask(self, request: Request[T], binds_key: bool) -> Generator[Wait | Event, None, T]:
        reconnects, until = 0, getattr(request, "until", None) or self.until
        may_start = True
        while reconnects < _MAX_RECONNECTS:
            line = framing.encode_call(request, self._agent, binds_key)
            while self._socket is None and not self.connect():
                yield from self._start() if may_start else [Wait(0.2)]
            began, answered = time.monotonic(), False
            try:
                for step in self._converse(line, until):
                    match step:
                        case Wait():
                            yield step
                        case Item(event):
                            reconnects, request = 0, replace(request, after=event.id)
                            yield event
                        case Reply(value):
                            answered = True
                            decode = codec.decode if self.keeps_number_text else _decode_plainly
                            return cast("T", decode(value, request.reply_type()))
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

    def _converse(self, line: bytes, until: datetime | None) -> Iterator[Wait | framing.Answer]:
        """Send a call, and yield the frames that come back until the connection ends."""
        unsent, begun, heard_at = memoryview(line), list[bytes](), time.monotonic()
        while connection := self._socket:
            try:
                while unsent:
                    unsent = unsent[connection.send(unsent) :]
                if not (received := connection.recv(2**16)):
                    return
            except ConnectionError:
                return
            except BlockingIOError:
                yield Wait(self._patience(until, heard_at), connection.fileno(), bool(unsent))
                continue
            *ends, rest = received.split(b"\n")
            for end in ends:
                yield framing.decode_answer(b"".join([*begun, end]))
                begun.clear()
            begun.append(rest)
            heard_at = time.monotonic()

    def _patience(self, until: datetime | None, heard_at: float) -> float | None:
        """Return for how long to wait. Raise after a deadline, even for a suspended supervisor."""
        silent_for = time.monotonic() - heard_at
        if until is None:
            if self._timeout is not None and silent_for >= self._timeout:
                raise TimeoutError
            return self._timeout and self._timeout - silent_for
        left = _DEADLINE_GRACE - min(silent_for, (datetime.now(UTC) - until).total_seconds())
        if left <= 0:
            hint = (
                "Work under way continues. `cuelight doctor` tells if the supervisor is suspended."
            )
            raise CuelightError("timed_out", "the supervisor did not answer in time", hint)
        return min(left, 3600)

    def _keeps_dying(self) -> CuelightError:
        return CuelightError("unavailable", "the supervisor keeps dying", f"See {self.home.log}.")

    def connect(self) -> bool:
        """Connect to a running supervisor, and return whether there was one that could answer."""
        self.close()
        try:
            with socket.socket(socket.AF_UNIX) as connection:
                self.home.check_sockets()
                connection.setblocking(False)
                connection.connect(str(self.home.socket))
                self._socket = connection.dup()
        except (FileNotFoundError, NotADirectoryError, ConnectionError, BlockingIOError):
            return False
        except OSError as error:
            if error.errno == errno.EMFILE:
                hint = "Each wait and stream keeps a file open. Use fewer, or raise `ulimit -n`."
                raise CuelightError("unavailable", "too many files are open", hint) from None
            raise CuelightError(
                "socket_denied",
                f"this process may not use the socket {self.home.socket}: {error.strerror}",
                "If it runs in an agent's sandbox, allow that socket there, or run the command "
                "outside the sandbox. No second supervisor was started.",
            ) from None
        return True

    def _start(self) -> Iterator[Wait]:
        """Start a supervisor. Racing callers take turns, so the first starts it for the rest."""
        self.home.create()
        with self.home.start_lock.open("a") as lock:
            while not _try_lock(lock, fcntl.LOCK_EX):
                yield Wait(0.02)
                if self.connect():
                    return
            give_up_at, spawns = time.monotonic() + _HANDOVER_TIMEOUT, 0
            while not self.connect():
                if spawns == _MAX_RECONNECTS:
                    raise self._keeps_dying()
                if not self.is_home_locked():
                    yield from self._spawn()
                    give_up_at, spawns = time.monotonic() + _HANDOVER_TIMEOUT, spawns + 1
                elif time.monotonic() < give_up_at:
                    yield Wait(0.02)
                else:
                    raise CuelightError(
                        "socket_denied",
                        f"a supervisor (pid {self.home.lock.read_text()}) has this home, but its "
                        f"socket {self.home.socket} is not there",
                        "A sandbox may be hiding it, or the supervisor is embedded in a program "
                        "that does not serve it.",
                    )

    def _replace_supervisor(self) -> Iterator[Wait]:
        """Replace the supervisor with one that has this process's limits. Its work goes on."""
        with self.home.start_lock.open("a") as lock:
            while not _try_lock(lock, fcntl.LOCK_EX):
                yield Wait(0.02)
            if self.connect():
                for step in self._converse(framing.encode_call(HandOver()), None):
                    if not isinstance(step, Wait):
                        break
                    yield step
            self.close()
            give_up_at = time.monotonic() + _HANDOVER_TIMEOUT
            while self.is_home_locked() and time.monotonic() < give_up_at:
                yield Wait(0.01)
            yield from self._spawn()

    def is_home_locked(self) -> bool:
        """Return whether a supervisor holds the home's lock."""
        with suppress(FileNotFoundError), self.home.lock.open() as lock:
            return not _try_lock(lock, fcntl.LOCK_SH)
        return False

    def _spawn(self) -> Iterator[Wait]:
        """Run a supervisor process, which closes its output once it listens, or reports there."""
        from subprocess import DEVNULL, PIPE, STDOUT, Popen

        env = {name: self._env[name] for name in _INHERITED_VARIABLES if name in self._env}
        if paths := os.environ.get("PYTHONPATH"):  # This process may have found Cuelight by it.
            env["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, paths.split(os.pathsep)))
        argv = [sys.executable, "-m", "cuelight", "serve", "--daemon", f"--home={self.home.path}"]
        with Popen(argv, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT, cwd="/", env=env) as process:
            assert process.stdout
            output, said = process.stdout.fileno(), b""
            try:
                yield Wait(None, output)
                while more := os.read(output, 2**16):
                    said += more
                    yield Wait(None, output)
            finally:
                process.kill()  # It only forks the supervisor, so that a cancelled start is quick.
        last_line = said.decode(errors="replace").strip().rpartition("\n")[2]
        try:
            problem = msgspec.json.decode(last_line, type=Problem)
        except msgspec.DecodeError:
            if (process.returncode > 0 or said) and not self.connect():
                message = f"the supervisor did not start: {last_line}"
                raise CuelightError("unavailable", message) from None
        else:
            if problem.code != "already_running":
                raise CuelightError.of(problem)


def _try_lock(file: IO[str], kind: int) -> bool:
    with suppress(BlockingIOError):
        fcntl.flock(file, kind | fcntl.LOCK_NB)
        return True
    return False


def _decode_plainly(text: msgspec.Raw, kind: type[T]) -> T:
    return msgspec.json.decode(text, type=kind)
