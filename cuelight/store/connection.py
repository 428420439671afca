"""An SQLite connection on a thread of its own, which runs whole functions there."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import aiosqlite

from cuelight.drivers.async_tasks import start_task
from cuelight.protocol.errors import CuelightError, store_failed
from cuelight.system.disk import DURABLE_COMMITS

T = TypeVar("T")

WRITER = f"{DURABLE_COMMITS}; PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 8388608"
READER = "PRAGMA query_only = ON"

_UNUSABLE = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_PERM, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_READONLY),
)
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def concerns_the_file(error: Exception) -> bool:
    """Tell whether an error is the database file's, such as a full disk, and no statement's."""
    return _primary_code(error) in (*_UNUSABLE, *_DAMAGED)


def damaged(path: Path, cause: str) -> CuelightError:
    return CuelightError(
        "store_damaged",
        f"{path} is damaged or is not a Cuelight database: {' '.join(cause.split())}",
        "Run `cuelight down`. Then restore it from a backup, or move it aside, with its -wal "
        "file, to start afresh.",
    )


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    """Turn trouble with the file, such as a full disk, into an error that a user can act on."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if _primary_code(error) in _DAMAGED:
            raise damaged(path, str(error)) from error
        if _primary_code(error) in _UNUSABLE:
            raise store_failed(path, error) from error
        raise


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

    async def run(self, function: Callable[..., T], *args: object) -> T:
        """Call `function(db, *args)` on the connection's thread."""
        # A hop to the thread costs a hundred times what a statement does, and aiosqlite's public
        # methods make one for each. tests/store holds this private one to its behaviour.
        with reporting(self._path):
            hop = self._connection._execute(function, self._connection._conn, *args)  # type: ignore[no-untyped-call]
            return cast("T", await hop)

    async def close(self) -> None:
        thread = await self.run(lambda _: threading.current_thread())
        await self._connection.close()
        thread.join()  # It has only to return, and a host may count its threads.


_Query = Callable[[sqlite3.Connection], Any]


class Reader:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._asked: list[tuple[_Query, asyncio.Future[Any]]] = []
        self._task: asyncio.Task[None] | None = None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        """Run a query on a view of the store that is no older than this call."""
        self._asked.append((query, reply := asyncio.get_running_loop().create_future()))
        self._task = self._task or start_task(self._answer())
        return reply

    async def close(self) -> None:
        if self._task:
            await self._task
        await self._connection.close()

    async def _answer(self) -> None:
        while asked := self._asked:
            self._asked = []
            try:
                answers = await self._connection.run(_in_one_view, [query for query, _ in asked])
            except Exception as error:  # noqa: BLE001 - each reader gets it
                answers = [(None, error)] * len(asked)
            for (_, reply), (value, failure) in zip(asked, answers, strict=True):
                if not reply.done():  # The reader may have given up.
                    reply.set_exception(failure) if failure else reply.set_result(value)
        self._task = None


def _in_one_view(
    db: sqlite3.Connection, queries: Sequence[_Query]
) -> list[tuple[Any, Exception | None]]:
    def answer(query: _Query) -> tuple[Any, Exception | None]:
        try:
            return query(db), None
        except Exception as error:
            if concerns_the_file(error):
                raise
            return None, error

    db.execute("BEGIN")
    try:
        return list(map(answer, queries))
    finally:
        db.rollback()
