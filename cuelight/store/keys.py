"""Makes ids, and remembers which id each idempotency key led to."""

import os
from sqlite3 import Connection

from cuelight.store.transaction import Transaction

_EASY_TO_READ = "abcdefghjkmnpqrstuvwxyz23456789"
_AS_LETTERS = (_EASY_TO_READ * 9).encode()[:256]
"""A letter for each value of a byte."""


def new_id(prefix: str) -> str:
    return f"{prefix}-{os.urandom(8).translate(_AS_LETTERS).decode()}"


def recall(db: Connection, scope: str, key: str) -> str | None:
    query = "SELECT subject FROM keys WHERE scope = ? AND key = ?"
    return next((subject for (subject,) in db.execute(query, (scope, key))), None)


def remember(tx: Transaction, scope: str, key: str, subject: str) -> None:
    tx.db.execute("INSERT INTO keys VALUES (?, ?, ?)", (scope, key, subject))


def forget(tx: Transaction, scope: str, key: str) -> None:
    tx.db.execute("DELETE FROM keys WHERE scope = ? AND key = ?", (scope, key))
