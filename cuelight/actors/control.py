"""The control actor: serves requests on the Unix socket, each connection in a task of its own."""

import asyncio
import os
import socket
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cuelight.actors.runtime import Actor
from cuelight.caller import Caller
from cuelight.log import log
from cuelight.protocol import framing
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import Event
from cuelight.protocol.framing import Item, Refusal
from cuelight.protocol.home import Home
from cuelight.protocol.requests import Request
from cuelight.protocol.requests.sessions import Hook
from cuelight.services import Closing
from cuelight.system.sockets import peer_of

PATIENCE = 10.0
"""Seconds for which a client may leave what it is sent unread, before it is dropped."""
ROUNDS = 3.0
"""Seconds between checks that the socket is there. A client waits longer than this for it."""


Dispatch = Callable[[Request[Any], Caller], Awaitable[object]]


class Listener:
    """The socket outlives the actor, so callers only wait while that restarts."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._lock = home.lock.stat()
        self.socket = self._bound()

    def _bound(self) -> socket.socket:
        path = self._home.socket
        path.unlink(missing_ok=True)
        with socket.socket(socket.AF_UNIX) as listener:
            listener.bind(str(path))
            path.chmod(0o600)
            listener.listen(1024)
            listener.setblocking(False)
            return listener.dup()

    def has_the_home(self) -> bool:
        """Once its lock has been deleted, the home is whichever supervisor's starts next."""
        with suppress(FileNotFoundError):
            return os.path.samestat(self._lock, self._home.lock.stat())
        return False

    def is_deleted(self) -> bool:
        return not self._home.socket.exists()

    def renew(self) -> None:
        self._home.create()
        stale, self.socket = self.socket, self._bound()
        stale.close()

    def close(self) -> None:
        self.socket.close()
        if self.has_the_home():
            self._home.socket.unlink(missing_ok=True)


class ControlActor(Actor):
    def __init__(self, listener: Listener, dispatch: Dispatch, closing: Closing) -> None:
        super().__init__()
        self._listener = listener
        self._dispatch = dispatch
        self._closing = closing

    async def started(self) -> None:
        self.in_background(self._stay_within_reach())

    async def _stay_within_reach(self) -> None:
        """Nobody can tell us that the socket has been deleted, as a cleaner of /tmp may do."""
        listener = self._listener
        accepting = self.in_background(self._accept())
        while listener.has_the_home():
            if listener.is_deleted():
                log.warning("the socket has been deleted, and is made again")
                accepting.cancel()
                await asyncio.wait([accepting])
                listener.renew()
                accepting = self.in_background(self._accept())
            await asyncio.sleep(ROUNDS)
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
            link = _Link(*streams)
            try:
                await self._converse(link, Caller(link.emit, pid))
            except asyncio.CancelledError:
                if self._closing.is_set() and not self._closing.is_handing_over:
                    link.say_goodbye()
                raise
            finally:
                link.close()

    async def _converse(self, link: "_Link", caller: Caller) -> None:
        with caller.presence:
            try:
                while line := await link.read():
                    request, agent = framing.decode_call(line)
                    if caller.pid is None and not isinstance(request, Hook):
                        return  # A caller that cannot be traced would pass for the person.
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
