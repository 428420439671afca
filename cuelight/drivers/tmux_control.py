"""One control-mode client of one tmux server: commands in, replies out."""

import asyncio
import itertools
import os
import shlex
import signal
from collections.abc import Mapping, Sequence
from contextlib import suppress

from cuelight.drivers import tmux_program
from cuelight.drivers.threads import in_thread

TIMEOUT = 10.0
_EXIT_TIMEOUT = 1.0
_TO_LINGER = 60
"""Seconds for which a session may outlast a client whose shell was killed."""

_ESCAPES = {n: f"\\{n:03o}" for n in range(128) if not chr(n).isalnum()} | {0: "", 32: " "}


class TmuxError(Exception):
    """tmux could not be reached, or did not answer. That says nothing about any pane."""


class TmuxCommandError(TmuxError):
    """tmux answered with an error."""


class TmuxMismatch(TmuxError):
    """The server is of a version that no tmux here can talk to. Asking again will not help."""


def quote(word: str) -> str:
    """Quote a word with octal escapes, the only quoting that tmux's parser never expands."""
    return f'"{word.translate(_ESCAPES)}"'


def command(*words: str) -> str:
    return " ".join(map(quote, words))


def _script(tmux: Sequence[str], name: str) -> str:
    """Return a shell script that runs a client in the new session `name`, then ends that session.

    `destroy-unattached` would crash tmux 3.3, and every pane with it: if another client leaves
    while ours is leaving, the server destroys the session under ours and goes on using it.
    Nor may the end come late, since news of it can crash a server that is greeting the next client.
    So the session's own program only clears up after a shell that could not.
    """
    session = f"={name}:"
    if_unattached = ["if-shell", "-F", "-t", session, "#{==:#{session_attached},0}"]
    end = shlex.join([*tmux, "-N", *if_unattached, command("kill-session", "-t", session)])
    # -E and ignore-size leave environments and windows as they are.
    client = [*tmux, "-u", "-C", "new-session", "-E", "-f", "no-output,ignore-size", "-s", name]
    client += ["/bin/sh", "-c", f"while sleep {_TO_LINGER}; do {end}; done"]
    client += [";", "set-option", "-t", session, "destroy-unattached", "off"]
    client += [";", "set-option", "-t", session, "detach-on-destroy", "on"]
    return f"{shlex.join(client)}; exec {end}"


class ControlClient:
    """Sends commands to a tmux server, attached to a temporary session of its own.

    If the server's version differs from that of every tmux here, each run starts a plain client.
    """

    def __init__(self, socket: str, env: Mapping[str, str], *, ours: bool) -> None:
        self._socket = socket
        self._env = env
        self._ours = ours
        self._process: asyncio.subprocess.Process | None = None
        self._pipe: asyncio.ReadTransport | None = None
        self._plain: list[str] | None = None
        self._lock = asyncio.Lock()
        self._serial = itertools.count()
        self._name = f"cuelight-{os.urandom(4).hex()}"

    async def run(self, *commands: str) -> list[str]:
        """Run commands as one sequence, and return the lines that they print."""
        async with self._lock:
            try:
                async with asyncio.timeout(TIMEOUT):
                    if not (self._plain or (self._process and self._process.returncode is None)):
                        await self._connect()
                    if self._plain:
                        return await self._run_plainly(self._plain, " ; ".join(commands))
                    return await self._exchange(" ; ".join(commands))
            except TmuxCommandError:
                raise
            except BaseException as error:
                # Whatever is left of the reply would be taken for the next one.
                await self._disconnect()
                if isinstance(error, OSError | ValueError):
                    cause = str(error) or f"no answer in {TIMEOUT:g} s"
                    raise TmuxError(f"tmux at {self._socket}: {cause}") from None
                raise

    async def _connect(self) -> None:
        await self._disconnect()
        program = await in_thread(tmux_program.client_for, self._socket, self._env)
        tmux = [program.path, "-S", self._socket, "-N"]  # -N never starts a server.
        if not program.can_attach:
            self._plain = tmux
            return
        if self._ours and program.is_installed:
            await in_thread(tmux_program.keep_for_new_server, self._socket, program.path)
            tmux[-1:] = ["-f", os.devnull]
        await self._spawn(_script(tmux, f"{self._name}-{next(self._serial)}"))
        # A line that is sent too soon runs before the session exists.
        while not (line := await self._line()).startswith("%session-changed"):
            if not line.startswith("%"):
                raise ConnectionError(line)

    async def _run_plainly(self, tmux: Sequence[str], line: str) -> list[str]:
        sentinel, request = self._request(line)
        pipe = asyncio.subprocess.PIPE
        client = await asyncio.create_subprocess_exec(
            *tmux, "-u", "source-file", "-", stdin=pipe, stdout=pipe, stderr=pipe, env=self._env
        )
        try:
            stdout, stderr = await client.communicate(request)
        finally:
            with suppress(ProcessLookupError):
                client.kill()
        printed = stdout.decode("utf-8", "replace").split("\n")[:-1]
        errors = " ".join(stderr.decode("utf-8", "replace").split())
        if printed[-1:] == [sentinel]:
            if errors:
                raise TmuxCommandError(errors)
            return printed[:-1]
        if pid := await in_thread(tmux_program.server_pid, self._socket):
            raise TmuxMismatch(
                f"the tmux server at {self._socket} is of a version that the installed tmux "
                f"cannot talk to ({errors}). {tmux_program.recovery_hint(pid)}"
            )
        raise ConnectionError("the server has gone")

    def _request(self, line: str) -> tuple[str, bytes]:
        """Follow a line with a command that prints a sentinel, to mark the end of its reply."""
        sentinel = f"{self._name}-end-{next(self._serial)}"
        request = f"{line}\ndisplay-message -p {sentinel}\n"
        return sentinel, request.encode("utf-8", "surrogateescape")

    async def _spawn(self, script: str) -> None:
        # The client holds the reading end of its own output too. If we were killed and a write
        # failed, tmux 3.3 would wait for ever to flush it, and its server could never exit.
        read_end, write_end = os.pipe()
        self._replies = asyncio.StreamReader(limit=2**24)
        try:
            self._pipe, _ = await asyncio.get_running_loop().connect_read_pipe(
                lambda: asyncio.StreamReaderProtocol(self._replies), os.fdopen(read_end, "rb", 0)
            )
            self._process = await asyncio.create_subprocess_shell(
                script,
                stdin=asyncio.subprocess.PIPE,
                stdout=write_end,
                stderr=write_end,
                pass_fds=[read_end],
                cwd="/",
                env=self._env,
                start_new_session=True,
            )
        finally:
            os.close(write_end)

    async def _line(self) -> str:
        if not (line := await self._replies.readline()):
            raise ConnectionError("the server has gone")
        return line.decode("utf-8", "replace").removesuffix("\n")

    async def _exchange(self, line: str) -> list[str]:
        assert self._process
        assert self._process.stdin
        sentinel, request = self._request(line)
        self._process.stdin.write(request)
        printed: list[str] = []
        errors: list[str] = []
        while True:
            lines, failed = await self._block()
            if lines == [sentinel]:
                break
            (errors if failed else printed).extend(lines)
        if errors:
            raise TmuxCommandError(" ".join(errors))
        return printed

    async def _block(self) -> tuple[Sequence[str], bool]:
        """Read the next reply to one of our commands, and whether it is an error."""
        while True:
            if not (opening := await self._line()).startswith("%begin "):
                continue
            # A captured screen is not escaped and may say `%end`, so the whole tag has to match.
            tag = opening.removeprefix("%begin ")
            lines = []
            while (line := await self._line()) not in (f"%end {tag}", f"%error {tag}"):
                lines.append(line)
            if tag.endswith(" 1"):  # The others come from the user's hooks, or from connecting.
                return lines, line.startswith("%error")

    async def _disconnect(self) -> None:
        process, self._process = self._process, None
        pipe, self._pipe, self._plain = self._pipe, None, None
        try:
            if process:
                await _end_client(process)
        finally:
            if pipe:
                pipe.close()

    async def close(self) -> None:
        async with self._lock:
            await self._disconnect()


async def _end_client(process: asyncio.subprocess.Process) -> None:
    """Ask a client to exit before killing it: a kill while it connects can crash the server."""
    assert process.stdin
    process.stdin.close()
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(_EXIT_TIMEOUT):
                await process.wait()
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        await process.wait()
