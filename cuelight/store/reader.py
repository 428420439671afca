"""Runs the store's queries. Those that are asked together share one hop to the thread."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from cuelight.store.connection import Connection, concerns_the_file

T = TypeVar("T")
_Query = Callable[[sqlite3.Connection], Any]


class Reader:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._asked: list[tuple[_Query, asyncio.Future[Any]]] = []
        self._task: asyncio.Task[None] | None = None

    def read(self, query: Callable[[sqlite3.Connection], T]) -> asyncio.Future[T]:
        """Run a query on a view of the store that is no older than this call."""
        self._asked.append((query, reply := asyncio.get_running_loop().create_future()))
        self._task = self._task or asyncio.create_task(self._answer())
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
