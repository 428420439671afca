"""A connection on a thread of its own, to which whole functions are sent."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TypeVar, cast

import aiosqlite

from cuelight.protocol.errors import CuelightError

T = TypeVar("T")

WRITER = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 8388608"
READER = "PRAGMA query_only = ON"


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    """Turn trouble with the file, such as a full disk, into an error that a user can act on."""
    try:
        yield
    except sqlite3.OperationalError as error:
        hint = "Check that the disk has room, and that the file is yours to write."
        raise CuelightError("store_failed", f"cannot use {path}: {error}", hint) from error


class Connection:
    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        self._path = path
        self._connection = connection

    @classmethod
    async def open(cls, path: Path, pragmas: str) -> Self:
        self = cls(path, await aiosqlite.connect(path, isolation_level=None))
        try:
            await self.run(lambda db: db.executescript(pragmas).close())
        except BaseException:
            await self.close()
            raise
        return self

    async def run(self, function: Callable[[sqlite3.Connection], T]) -> T:
        # A hop to the thread costs a hundred times what a statement does, and aiosqlite's public
        # methods make one for each. tests/store holds this private one to its behaviour.
        with reporting(self._path):
            hop = self._connection._execute(function, self._connection._conn)  # type: ignore[no-untyped-call]
            return cast("T", await hop)

    async def close(self) -> None:
        thread = await self.run(lambda _: threading.current_thread())
        await self._connection.close()
        thread.join()  # It has only to return, and a host may count its threads.
