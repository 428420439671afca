"""The control actor: serves requests on the Unix socket, each connection in a task of its own."""

import asyncio
import os
import socket
import struct
import sys
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cuelight.actors.log import log
from cuelight.actors.runtime import Actor
from cuelight.protocol import framing
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event
from cuelight.protocol.framing import Item, Refusal
from cuelight.protocol.requests import Request

PATIENCE = 10.0
"""Seconds for which a client may leave what it is sent unread, before it is dropped."""


async def _ignore(events: Sequence[Event]) -> None:
    pass


@dataclass(frozen=True)
class Caller:
    """Whoever a request came from, through whichever door."""

    emit: Callable[[Sequence[Event]], Awaitable[None]] = _ignore
    pid: int | None = None
    presence: ExitStack = field(default_factory=ExitStack)
    """Closed when the caller goes away."""
    agent: str | None = None
    """Set if its door is one that only agents use."""


Dispatch = Callable[[Request[Any], Caller], Awaitable[object]]


@contextmanager
def listening(path: Path) -> Iterator[socket.socket]:
    """The socket outlives the actor, so callers only wait while that restarts."""
    path.unlink(missing_ok=True)
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(path))
        path.chmod(0o600)
        listener.listen(1024)
        listener.setblocking(False)
        try:
            yield listener
        finally:
            path.unlink(missing_ok=True)


class ControlActor(Actor):
    def __init__(self, listener: socket.socket, dispatch: Dispatch, closing: asyncio.Event) -> None:
        super().__init__()
        self._listener = listener
        self._dispatch = dispatch
        self._closing = closing

    async def started(self) -> None:
        self.in_background(self._accept())

    async def _accept(self) -> None:
        while True:
            try:
                connection, _ = await asyncio.get_running_loop().sock_accept(self._listener)
            except OSError as error:  # Out of descriptors, most likely.
                log.warning("cannot accept a connection", error=str(error))
                await asyncio.sleep(0.5)
            else:
                self.in_background(self._serve(connection))

    async def _serve(self, connection: socket.socket) -> None:
        with connection, suppress(OSError):
            pid, uid = _peer(connection)
            if uid not in (None, os.getuid()):
                return
            streams = await asyncio.open_unix_connection(
                sock=connection.dup(), limit=framing.MAX_CALL_BYTES
            )
            link = _Link(*streams)
            try:
                await self._converse(link, Caller(link.emit, pid))
            except asyncio.CancelledError:
                if self._closing.is_set():
                    link.say_goodbye()
                raise
            finally:
                link.close()

    async def _converse(self, link: "_Link", caller: Caller) -> None:
        with caller.presence:
            try:
                while line := await link.read():
                    request, agent = framing.decode_call(line)
                    await link.send(await self._answer(request, link, replace(caller, agent=agent)))
            except CuelightError as error:  # After a bad frame, the rest cannot be trusted.
                await link.send(framing.encode(Refusal(error.problem)))

    async def _answer(self, request: Request[Any], link: "_Link", caller: Caller) -> bytes:
        work = self._dispatch(request, caller)
        try:
            return framing.encode_reply(await (link.while_open(work) if request.waits else work))
        except CuelightError as error:
            return framing.encode(Refusal(error.problem))


class _Link:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        writer.transport.set_write_buffer_limits(0)  # So that a frame is out once `send` returns.

    async def read(self) -> bytes:
        """The next frame; nothing if the client has gone, even halfway through one."""
        try:
            return await self._reader.readuntil()
        except asyncio.IncompleteReadError:
            return b""
        except asyncio.LimitOverrunError:
            raise framing.too_large() from None

    async def send(self, data: bytes) -> None:
        self._writer.write(data)
        try:
            async with asyncio.timeout(PATIENCE):
                await self._writer.drain()
        except TimeoutError:
            log.warning("dropped a client that was too slow to keep up")
            raise ConnectionAbortedError from None

    async def emit(self, events: Sequence[Event]) -> None:
        await self.send(b"".join(framing.encode(Item(event)) for event in events))

    async def while_open(self, work: Awaitable[object]) -> object:
        """Do `work`, unless the client hangs up, or speaks out of turn, first."""
        task = asyncio.ensure_future(work)
        hang_up = asyncio.ensure_future(self._reader.read(1))
        try:
            await asyncio.wait([task, hang_up], return_when=asyncio.FIRST_COMPLETED)
            if task.done():
                return task.result()
            raise ConnectionResetError
        finally:
            task.cancel()
            hang_up.cancel()
            await asyncio.gather(task, hang_up, return_exceptions=True)

    def say_goodbye(self) -> None:
        """Without this, a waiting client would take `down` for a crash, and undo it."""
        hint = "Its work goes on, and the next command starts it again."
        stopped = CuelightError("shutting_down", "the supervisor was stopped", hint)
        self._writer.write(framing.encode(Refusal(stopped.problem)))

    def close(self) -> None:
        self._writer.transport.abort()


def _peer(connection: socket.socket) -> tuple[int, int | None]:
    """The pid and user at the other end. Where the user is not known, the socket's mode guards."""
    if sys.platform == "linux":
        credentials = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)
        pid, uid, _ = struct.unpack("iII", credentials)
        return pid, uid
    sol_local, local_peerpid = 0, 2
    return connection.getsockopt(sol_local, local_peerpid), None
