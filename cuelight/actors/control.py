"""The control actor: serves requests on the Unix socket, each connection in a task of its own."""

import asyncio
import os
import socket
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cuelight.actors.runtime import Actor
from cuelight.log import log
from cuelight.protocol import framing
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event
from cuelight.protocol.home import Home
from cuelight.protocol.requests import Request
from cuelight.protocol.requests.sessions import Hook
from cuelight.services import Caller, Closing
from cuelight.system.sockets import peer_of

SEND_TIMEOUT = 10.0
"""Seconds for which a client may leave what it is sent unread, before it is dropped."""
_CHECK_INTERVAL = 3.0
"""Seconds between checks that the socket is there. A client waits longer than this for it."""


Dispatch = Callable[[Request[Any], Caller], Awaitable[object]]


class ControlSocket:
    """The listening socket. It outlives the actor, so callers only wait through a restart."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._lock = home.lock.stat()
        self.socket = self._bind()

    def _bind(self) -> socket.socket:
        path = self._home.socket
        path.unlink(missing_ok=True)
        with socket.socket(socket.AF_UNIX) as listener:
            listener.bind(str(path))
            path.chmod(0o600)
            listener.listen(1024)
            listener.setblocking(False)
            return listener.dup()

    def holds_lock(self) -> bool:
        """Return False once the home's lock file is deleted, when another supervisor may start."""
        with suppress(FileNotFoundError):
            return os.path.samestat(self._lock, self._home.lock.stat())
        return False

    def is_deleted(self) -> bool:
        return not self._home.socket.exists()

    def renew(self) -> None:
        self._home.create()
        stale, self.socket = self.socket, self._bind()
        stale.close()

    def close(self) -> None:
        self.socket.close()
        if self.holds_lock():
            self._home.socket.unlink(missing_ok=True)


class ControlActor(Actor):
    def __init__(self, listener: ControlSocket, dispatch: Dispatch, closing: Closing) -> None:
        super().__init__()
        self._listener = listener
        self._dispatch = dispatch
        self._closing = closing

    async def started(self) -> None:
        self.in_background(self._keep_listening())

    async def _keep_listening(self) -> None:
        """Accept connections, and make the socket again if it is deleted, as by a /tmp cleaner."""
        listener = self._listener
        accepting = self.in_background(self._accept())
        while listener.holds_lock():
            if listener.is_deleted():
                log.warning("the socket has been deleted, and is made again")
                accepting.cancel()
                await asyncio.wait([accepting])
                listener.renew()
                accepting = self.in_background(self._accept())
            await asyncio.sleep(_CHECK_INTERVAL)
        log.warning("the home's lock has been deleted, so this supervisor stops")
        self._closing.set()

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            try:
                connection, _ = await loop.sock_accept(self._listener.socket)
            except ConnectionAbortedError:  # The caller has gone already.
                continue
            except OSError as error:  # Out of descriptors, most likely.
                log.warning("cannot accept a connection", error=str(error))
                await asyncio.sleep(0.5)
            else:
                self.in_background(self._serve(connection))

    async def _serve(self, connection: socket.socket) -> None:
        with connection, suppress(OSError):
            pid, uid = peer_of(connection)
            if uid != os.getuid():
                return
            streams = await asyncio.open_unix_connection(
                sock=connection.dup(), limit=framing.MAX_CALL_BYTES
            )
            client = _Client(*streams)
            try:
                await self._serve_requests(client, Caller(client.emit, pid, frees_key=True))
            except asyncio.CancelledError:
                if self._closing.is_set() and not self._closing.is_handing_over:
                    client.send_shutting_down()
                raise
            finally:
                client.close()

    async def _serve_requests(self, client: "_Client", caller: Caller) -> None:
        with caller.while_connected:
            try:
                while line := await client.read():
                    request, call = framing.decode_call(line)
                    if caller.pid is None and not isinstance(request, Hook):
                        return  # A caller that cannot be traced would pass for the person.
                    sender = replace(caller, agent=call.agent, binds_key=call.binds_key)
                    await client.send(await self._answer(request, client, sender))
            except CuelightError as error:  # After a bad frame, the rest cannot be trusted.
                await client.send(framing.encode(framing.Refusal(error.problem)))

    async def _answer(self, request: Request[Any], client: "_Client", caller: Caller) -> bytes:
        work = self._dispatch(request, caller)
        try:
            return framing.encode_reply(
                await (client.while_connected(work) if request.waits else work)
            )
        except CuelightError as error:
            return framing.encode(framing.Refusal(error.problem))


class _Client:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        writer.transport.set_write_buffer_limits(0)  # So that a frame is out once `send` returns.

    async def read(self) -> bytes:
        """Return the next frame, or nothing if the client has gone, even halfway through one."""
        try:
            return await self._reader.readuntil()
        except asyncio.IncompleteReadError:
            return b""
        except asyncio.LimitOverrunError:
            raise framing.too_large() from None

    async def send(self, data: bytes) -> None:
        self._writer.write(data)
        try:
            async with asyncio.timeout(SEND_TIMEOUT):
                await self._writer.drain()
        except TimeoutError:
            log.warning("dropped a client that was too slow to keep up")
            raise ConnectionAbortedError from None

    async def emit(self, events: Sequence[Event]) -> None:
        await self.send(b"".join(framing.encode(framing.Item(event)) for event in events))

    async def while_connected(self, work: Awaitable[object]) -> object:
        """Do `work`, unless the client first hangs up or sends more."""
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

    def send_shutting_down(self) -> None:
        """Tell a waiting client of `down`, so that it does not start the supervisor again."""
        hint = "Its work goes on, and the next command starts it again."
        stopped = CuelightError("shutting_down", "the supervisor was stopped", hint)
        self._writer.write(framing.encode(framing.Refusal(stopped.problem)))

    def close(self) -> None:
        self._writer.transport.abort()
