"""What Cuelight does with tmux panes: open, look at, paste into and close."""

import asyncio
import os
import shlex
import signal
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress

from msgspec import Struct

from cuelight.drivers import cancelling, processes
from cuelight.drivers.async_tasks import start_task
from cuelight.drivers.threads import in_thread
from cuelight.drivers.tmux_control import ControlClient, TmuxCommandError, TmuxError, command
from cuelight.protocol.evidence import Frame

_FIELDS = (
    *("pane_id", "pane_pid", "pane_dead", "pane_in_mode", "pane_input_off"),
    *("cursor_x", "cursor_y", "cursor_flag", "pane_width", "pane_height", "pane_title"),
)
_FORMAT = " ".join(f"#{{{field}}}" for field in _FIELDS)
_CLIENT_FORMAT = "#{client_control_mode} #{pane_id} #{client_activity}"
_NOTE_STATUS = 'f=#{@status_file}; { echo #{pane_dead_status} > "$f"; } 2>/dev/null; true'
_IDLE_SECONDS = 5.0
_SOCKET_TIMEOUT = 2.0
# Each pane is given its caller's environment, so the server needs only these variables.
_SERVER_VARIABLES = ("PATH", "HOME", "USER", "LOGNAME", "LANG", "LC_ALL", "LC_CTYPE")


class TmuxPane(Struct, frozen=True):
    id: str
    pid: int
    dead: bool
    obstacle: str | None
    frame: Frame
    untouched_for: float
    """Seconds since a person last pressed a key in a terminal that shows this pane."""
    is_watched: bool


class Tmux:
    """One tmux server."""

    def __init__(self, socket: str, *, ours: bool) -> None:
        env = {name: os.environ[name] for name in _SERVER_VARIABLES if name in os.environ}
        self._client = ControlClient(socket, env, ours=ours)
        self._own_socket = socket if ours else None
        self._lock = asyncio.Lock()
        self._idle: asyncio.Task[None] | None = None
        self._used = False

    async def _run(self, *commands: str) -> list[str]:
        self._used = True
        if self._idle is None or self._idle.done():
            ended, self._idle = self._idle, start_task(self._disconnect_when_idle())
            await cancelling.cancel_and_wait(ended)  # Raises its failure, if it had one.
        async with self._lock:  # `_restore_socket` would kill a tmux that is still starting.
            if self._own_socket and not os.path.exists(self._own_socket):
                await _restore_socket(self._own_socket)
            return await self._client.run(*commands)

    async def _disconnect_when_idle(self) -> None:
        """Disconnect when unused, since a client shows in `tmux ls` and keeps the server alive."""
        while self._used:
            self._used = False
            await asyncio.sleep(_IDLE_SECONDS)
            if not self._used:
                await self._client.close()

    async def close(self) -> None:
        try:
            await cancelling.cancel_and_wait(self._idle)
        finally:
            await self._client.close()

    async def open(self, name: str, argv: Sequence[str], status_file: str = os.devnull) -> None:
        """Start a session. Its pane stays after the program exits, so that it can be read.

        The exit status is written to `status_file`, as an empty line if a signal ended the program.
        """
        await self._run(
            command("set-option", "-gw", "remain-on-exit", "on"),
            command("set-option", "-s", "focus-events", "on"),
            # If an agent opens a tmux session here, say for a dev server, it inherits the mark.
            command("set-option", "-g", "update-environment[90]", processes.MARK),
            command("set-option", "-g", "update-environment[91]", "CUELIGHT_HOME"),
            command("set-hook", "-g", "pane-died", command("run-shell", "-b", _NOTE_STATUS)),
            command("new-session", "-d", "-E", "-s", name, "-x", "120", "-y", "40", "--", *argv),
            command("set-option", "-t", f"={name}:", "@status_file", shlex.quote(status_file)),
        )

    async def find(self, name: str) -> TmuxPane | None:
        """Return the first pane of the session `name`."""
        return await self.look(f"={name}:^.0")

    async def look(self, target: str, *, history: int = 0) -> TmuxPane | None:
        """Capture a pane and its screen at one instant. Return None if there is no such pane."""
        tag = os.urandom(6).hex()
        try:
            lines = await self._run(
                command("capture-pane", "-p", "-e", "-S", str(-history), "-t", target),
                command("display-message", "-p", "-t", target, f"{tag} {_FORMAT}"),
                command("list-clients", "-F", _CLIENT_FORMAT),
            )
        except TmuxCommandError as error:
            if "can't find" in str(error):
                return None
            raise
        try:
            end = next(index for index, line in enumerate(lines) if line.startswith(tag))
            _, pane, *numbers, title = lines[end].split(" ", len(_FIELDS))
            pid, dead, in_mode, input_off, x, y, visible, width, height = map(int, numbers)
        except (ValueError, StopIteration):
            raise TmuxError(f"tmux described a pane as {lines[-2:]!r}") from None
        obstacle = None
        if in_mode or input_off:
            obstacle = "the pane is in tmux's copy mode" if in_mode else "the pane's input is off"
        frame = Frame(
            agent="",
            screen="\n".join(lines[:end]),
            size=(width, height),
            cursor=(x, y),
            cursor_visible=bool(visible),
            title=title,
        )
        people = [line.split()[-1] for line in lines[end + 1 :] if line.startswith(f"0 {pane} ")]
        # tmux keeps that time in whole seconds.
        untouched_for = time.time() - max(map(int, people), default=0) - 1
        return TmuxPane(pane, pid, bool(dead), obstacle, frame, untouched_for, bool(people))

    async def pane_ids(self) -> list[str]:
        return sorted(set(await self._run(command("list-panes", "-a", "-F", "#{pane_id}"))))

    async def paste(self, pane: str, pid: int, texts: Sequence[str], bracketed: bool) -> bool:
        """Paste each text. Return False if the pane is dead, replaced or locked.

        Keys are pasted too, without brackets: send-keys would reach every synchronised pane.
        """
        # The server tests and pastes in one step. A paste into a dead pane would crash tmux 3.3.
        state = "#{pane_pid} #{pane_dead}#{pane_in_mode}#{pane_input_off}"
        guard, flags = f"#{{==:{state},{pid} 000}}", "-dpr" if bracketed else "-dr"
        buffers = {f"cuelight-{os.urandom(6).hex()}": text for text in texts}
        fill = [command("set-buffer", "-b", name, "--", text) for name, text in buffers.items()]
        paste = [command("paste-buffer", flags, "-b", name, "-t", pane) for name in buffers]
        drop = [command("delete-buffer", "-b", name) for name in buffers]
        done = " ; ".join([*paste, "display-message -p pasted"])
        choice = command("if-shell", "-F", "-t", pane, guard, done, " ; ".join(drop))
        return await self._run(*fill, choice) == ["pasted"]

    async def reap(self) -> None:
        """Have the server collect exit statuses. One built with utempter can miss a SIGCHLD."""
        await self._run(command("run-shell", "-b", "true"))

    async def kill(self, name: str) -> None:
        with suppress(TmuxCommandError):
            await self._run(command("kill-session", "-t", f"={name}"))


async def _restore_socket(socket: str) -> None:
    """Have the server recreate its deleted socket. A second server would hide the first's panes."""
    with suppress(OSError):
        os.mkdir(os.path.dirname(socket), 0o700)
    if await in_thread(processes.signal_each, signal.SIGUSR1, "tmux", socket):
        give_up_at = time.monotonic() + _SOCKET_TIMEOUT
        while not os.path.exists(socket) and time.monotonic() < give_up_at:
            await asyncio.sleep(0.01)


class TmuxServers:
    """The tmux servers in use, each reached through one client."""

    def __init__(self, ours: str) -> None:
        self._ours = ours
        self._servers: dict[str, Tmux] = {}

    def at(self, socket: str) -> Tmux:
        if socket not in self._servers:
            self._servers[socket] = Tmux(socket, ours=socket == self._ours)
        return self._servers[socket]

    async def close(self) -> None:
        async with AsyncExitStack() as closing:  # One failure leaves no other server open.
            for server in self._servers.values():
                closing.push_async_callback(server.close)
