"""Starts the shell that wraps a job: together with its command, or ahead of it as a standby.

`jobs.py` says what a wrapper's files mean.
"""

import errno
import fcntl
import os
import resource
import shlex
import signal
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from io import FileIO
from typing import Any, NamedTuple

from cuelight.drivers.private_files import open_privately
from cuelight.protocol.process_limits import VARIABLE, ProcessLimits
from cuelight.system.marks import marked

# Descriptor 6 is the status file, and 1 is a pipe whose closing tells the supervisor of the end.
# The command inherits neither; its streams are 3 to 5. The trap lets the wrapper outlive `kill 0`.
_SCRIPT = """trap : TERM INT HUP; echo $$ >&6 || exit; {limits}
cd -- "$2" && shift 2 && "$@" <&3 >&4 2>&5 3<&- 4>&- 5>&- 6>&-
echo $? >&6"""
_FIRST_FREE = 7
"""The lowest descriptor that the wrapper does not use."""
_TO_APPEND = os.O_WRONLY | os.O_CREAT | os.O_APPEND
_RESET = (signal.SIGPIPE, signal.SIGXFSZ, signal.SIGINT, signal.SIGQUIT, signal.SIGHUP)

Claim = Callable[[FileIO], None]
"""Is given a job's status file just before the job begins, and locks it."""

_standbys: set["Standby"] = set()


class Wrapper(NamedTuple):
    pid: int
    ended: int | None
    """A pipe that closes when the wrapper exits. None if descriptors are scarce."""


def start(
    files: str,
    mark: str,
    argv: Sequence[str],
    stdin: FileIO,
    cwd: str,
    env: Mapping[str, str],
    claim: Claim,
) -> Wrapper:
    """Start a command under a new wrapper."""
    with _open_status(files) as status:
        claim(status)
        arguments = ["-c", _script_for(env), "cuelight", files, cwd, *argv]
        return _spawn(arguments, files, mark, env, {3: stdin, 6: status})


class Standby:
    """A wrapper that waits to be given its command, so that the command need not wait for a shell.

    It reads its script from a pipe. Until then its status file is unlocked and empty, so its job
    counts as unstarted. If the supervisor dies, the pipe closes and the standby exits.
    """

    def __init__(self, files: str, mark: str, env: Mapping[str, str]) -> None:
        self.files, self.env = files, env
        self._script = _script_for(env)
        with ExitStack() as ours, ExitStack() as theirs:
            orders, self._orders = _pipe_between(theirs, ours)
            stdin, self._stdin = _pipe_between(theirs, ours)
            if _leaves_few(stdin.fileno()):
                raise OSError(errno.EMFILE, "there are too few descriptors for a standby")
            self._status = ours.enter_context(_open_status(files))
            given = {0: orders, 3: stdin, 6: self._status}
            self._wrapper = _spawn(["-s", files], files, mark, env, given)
            self._held = ours.pop_all()
        _standbys.add(self)

    def release(
        self,
        argv: Sequence[str],
        stdin: bytes,
        cwd: str,
        variables: Mapping[str, str],
        claim: Claim,
    ) -> Wrapper | None:
        """Have the standby run a command. Return None if it cannot, and so has run nothing."""
        exports = shlex.join(f"{name}={value}" for name, value in variables.items())
        words = shlex.join([self.files, cwd, *argv])
        # A shell runs no part of a group that has been cut short.
        order = os.fsencode(f"{{ export {exports}; set -- {words}; {self._script}; exit; }}\n")
        with suppress(BrokenPipeError):
            if b"\0" not in order and self._stdin.write(stdin) == len(stdin):
                self._stdin.close()
                claim(self._status)  # The wrapper has the same open file, and so the lock.
                if self._orders.write(order) == len(order):
                    self._let_go()
                    return self._wrapper
        return None

    def dismiss(self) -> None:
        """End the standby, unless it has been released."""
        if self in _standbys:
            pid, ended = self._wrapper
            if ended:
                os.close(ended)
            with suppress(ChildProcessError):
                if not os.waitpid(pid, os.WNOHANG)[0]:
                    os.kill(pid, signal.SIGKILL)
                    os.waitpid(pid, 0)
            self._let_go()  # Not sooner: the pipe's end would complete an order that lacks a byte.

    def _let_go(self) -> None:
        _standbys.remove(self)
        self._held.close()


def _forget_standbys() -> None:
    """Close the standbys' files in a host's forked child, or their stdin would never end."""
    for standby in list(_standbys):
        standby._let_go()


os.register_at_fork(after_in_child=_forget_standbys)


def pipe() -> tuple[FileIO, FileIO]:
    """Return the ends of a new pipe. A write takes what fits, and does not wait."""
    read_end, write_end = os.pipe()
    os.set_blocking(write_end, False)
    return FileIO(read_end), FileIO(write_end, "w")


def _pipe_between(reader: ExitStack, writer: ExitStack) -> tuple[FileIO, FileIO]:
    read_end, write_end = pipe()
    return reader.enter_context(read_end), writer.enter_context(write_end)


def _script_for(env: Mapping[str, str]) -> str:
    limits = ProcessLimits.of(env)
    return _SCRIPT.format(limits=limits.as_shell(for_a_child=True) if limits else "")


def _open_status(files: str) -> FileIO:
    return FileIO(f"{files}.status", "a", opener=open_privately)


def _spawn(
    arguments: list[str], files: str, mark: str, env: Mapping[str, str], given: dict[int, FileIO]
) -> Wrapper:
    """Start a shell with the `given` descriptors, the job's output files and its mark."""
    env = {name: value for name, value in env.items() if name != VARIABLE}
    argv, env = marked(["/bin/sh", *arguments], env, mark, files)
    with ExitStack() as opened:
        nowhere = opened.enter_context(FileIO(os.devnull, "r+"))
        sources = {n: file.fileno() for n, file in ({0: nowhere, 2: nowhere} | given).items()}
        for number, stream in ((4, "stdout"), (5, "stderr")):
            sources[number] = open_privately(f"{files}.{stream}", _TO_APPEND)
            opened.callback(os.close, sources[number])
            fcntl.flock(sources[number], fcntl.LOCK_SH)
        ended, sources[1] = os.pipe()
        opened.callback(os.close, sources[1])
        try:
            actions = []
            for number, source in sources.items():
                if source < _FIRST_FREE:  # An earlier action might replace it.
                    source = fcntl.fcntl(source, fcntl.F_DUPFD_CLOEXEC, _FIRST_FREE)
                    opened.callback(os.close, source)
                actions.append((os.POSIX_SPAWN_DUP2, source, number))
            pid = _in_a_session(argv, env, file_actions=actions, setsigdef=_RESET, setsigmask=())
        except BaseException:
            os.close(ended)
            raise
    if _leaves_few(ended):
        os.close(ended)
        return Wrapper(pid, None)
    return Wrapper(pid, ended)


def _leaves_few(descriptor: int) -> bool:
    """Tell whether descriptors are scarce. They are given out from the lowest."""
    return descriptor > resource.getrlimit(resource.RLIMIT_NOFILE)[0] // 2 > 0


def _in_a_session(argv: list[str], env: Mapping[str, str], **options: Any) -> int:
    try:
        return os.posix_spawn(argv[0], argv, env, setsid=True, **options)
    except NotImplementedError:  # Python as built for an old glibc, which conda's is.
        return os.posix_spawnp("setsid", ["setsid", *argv], env, **options)
