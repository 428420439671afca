"""Messages of any size, in pieces that Temporal will carry: it refuses a payload of over 2 MB."""

import secrets
import time
import zlib
from collections.abc import Awaitable, Callable

import msgspec
from msgspec import Struct

from cuelight.drivers.threads import in_thread

SIZE = 2**20
_FIRST = 2**15
"""The first piece each way is light, so a machine that is silent is soon known to be."""
Carry = Callable[[bytes, bool], Awaitable[bytes]]
"""Takes a piece, and whether it or its reply may be heavy."""
_FORGOTTEN_AFTER = 300.0


class Piece(Struct, frozen=True, array_like=True):
    """One with no `count` asks for a piece of a reply, or says that a piece has been taken."""

    exchange: str
    index: int = 0
    count: int = 0
    data: bytes = b""

    def as_bytes(self) -> bytes:
        return msgspec.msgpack.encode(self)


_decode = msgspec.msgpack.Decoder(Piece).decode


class Forgotten(Exception):
    """The other end has restarted in the middle of an exchange, which must begin again."""


async def _squeezed(squeeze: Callable[[bytes], bytes], data: bytes) -> bytes:
    return await in_thread(squeeze, data) if len(data) > SIZE // 16 else squeeze(data)


async def cut(exchange: str, message: bytes) -> list[Piece]:
    data = await _squeezed(lambda whole: zlib.compress(whole, 1), message)
    parts = [data[:_FIRST], *(data[at : at + SIZE] for at in range(_FIRST, len(data), SIZE))]
    return [Piece(exchange, index, len(parts), part) for index, part in enumerate(parts)]


async def _joined(pieces: list[Piece]) -> bytes:
    return await _squeezed(zlib.decompress, b"".join(piece.data for piece in pieces))


async def exchange(message: bytes, carry: Carry) -> bytes:
    """Send a message, and return its reply."""
    name = secrets.token_hex(8)
    for piece in await cut(name, message):
        reply = [_decode(await carry(piece.as_bytes(), piece.index > 0))]
    for index in range(1, reply[0].count):
        reply.append(_decode(await carry(Piece(name, index).as_bytes(), True)))
    if not all(piece.count for piece in reply):
        raise Forgotten
    return await _joined(reply)


class Counter:
    """The end that replies."""

    def __init__(self, answer: Callable[[bytes], Awaitable[bytes]]) -> None:
        self._answer = answer
        self._held: dict[str, tuple[float, list[Piece]]] = {}

    async def take(self, carried: bytes) -> bytes:
        piece, now = _decode(carried), time.monotonic()
        self._held = {name: held for name, held in self._held.items() if held[0] > now}
        _, pieces = self._held.pop(name := piece.exchange, (0, []))
        if piece.count:
            pieces.append(piece)
            if len(pieces) < piece.count:
                self._hold(name, pieces)
                return Piece(name).as_bytes()
            pieces = await cut(name, await self._answer(await _joined(pieces)))
        wanted = 0 if piece.count else piece.index
        if wanted + 1 < len(pieces):
            self._hold(name, pieces)
        return (pieces[wanted] if pieces else Piece(name)).as_bytes()

    def _hold(self, name: str, pieces: list[Piece]) -> None:
        self._held[name] = time.monotonic() + _FORGOTTEN_AFTER, pieces
