"""Splits requests and replies into chunks, since Temporal refuses a payload of over 2 MB."""

import secrets
import time
import zlib
from collections.abc import Awaitable, Callable

import msgspec
from msgspec import Struct

from cuelight.drivers.threads import in_thread

SIZE = 2**20
_FIRST_SIZE = 2**15
"""The first chunk each way is small, so that a silent machine is detected quickly."""
SendChunk = Callable[[bytes, bool], Awaitable[bytes]]
"""Sends a chunk and returns the reply. The flag says whether either may be large."""
_KEEP_SECONDS = 300.0


class Chunk(Struct, frozen=True, array_like=True):
    """Part of a message. With no `count`, it asks for a reply's chunk or acknowledges a chunk."""

    exchange: str
    index: int = 0
    count: int = 0
    data: bytes = b""

    def as_bytes(self) -> bytes:
        return msgspec.msgpack.encode(self)


_decode = msgspec.msgpack.Decoder(Chunk).decode


class ExchangeLost(Exception):
    """The other end has restarted in the middle of an exchange, which must begin again."""


async def _convert(convert: Callable[[bytes], bytes], data: bytes) -> bytes:
    return await in_thread(convert, data) if len(data) > SIZE // 16 else convert(data)


async def split(exchange: str, message: bytes) -> list[Chunk]:
    data = await _convert(lambda whole: zlib.compress(whole, 1), message)
    starts = range(_FIRST_SIZE, len(data), SIZE)
    parts = [data[:_FIRST_SIZE], *(data[at : at + SIZE] for at in starts)]
    return [Chunk(exchange, index, len(parts), part) for index, part in enumerate(parts)]


async def _joined(chunks: list[Chunk]) -> bytes:
    return await _convert(zlib.decompress, b"".join(chunk.data for chunk in chunks))


async def exchange(message: bytes, send: SendChunk) -> bytes:
    """Send a message, and return its reply."""
    name = secrets.token_hex(8)
    for chunk in await split(name, message):
        reply = [_decode(await send(chunk.as_bytes(), chunk.index > 0))]
    for index in range(1, reply[0].count):
        reply.append(_decode(await send(Chunk(name, index).as_bytes(), True)))
    if not all(chunk.count for chunk in reply):
        raise ExchangeLost
    return await _joined(reply)


class Responder:
    """The receiving end: joins a request's chunks, answers it, and serves the reply's chunks."""

    def __init__(self, answer: Callable[[bytes], Awaitable[bytes]]) -> None:
        self._answer = answer
        self._held: dict[str, tuple[float, list[Chunk]]] = {}

    async def take(self, data: bytes) -> bytes:
        chunk, now = _decode(data), time.monotonic()
        self._held = {name: held for name, held in self._held.items() if held[0] > now}
        _, chunks = self._held.pop(name := chunk.exchange, (0, []))
        if chunk.count:
            chunks.append(chunk)
            if len(chunks) < chunk.count:
                self._hold(name, chunks)
                return Chunk(name).as_bytes()
            chunks = await split(name, await self._answer(await _joined(chunks)))
        wanted = 0 if chunk.count else chunk.index
        if wanted + 1 < len(chunks):
            self._hold(name, chunks)
        return (chunks[wanted] if chunks else Chunk(name)).as_bytes()

    def _hold(self, name: str, chunks: list[Chunk]) -> None:
        self._held[name] = time.monotonic() + _KEEP_SECONDS, chunks
