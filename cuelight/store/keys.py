"""Makes ids, and remembers which id each idempotency key led to."""

from random import SystemRandom
from sqlite3 import Connection

from cuelight.store.transaction import Transaction

_EASY_TO_READ = "abcdefghjkmnpqrstuvwxyz23456789"
_random = SystemRandom()


def new_id(prefix: str) -> str:
    return f"{prefix}-{''.join(_random.choices(_EASY_TO_READ, k=8))}"


def recall(db: Connection, scope: str, key: str) -> str | None:
    query = "SELECT subject FROM keys WHERE scope = ? AND key = ?"
    return next((subject for (subject,) in db.execute(query, (scope, key))), None)


def remember(tx: Transaction, scope: str, key: str, subject: str) -> None:
    tx.db.execute("INSERT INTO keys VALUES (?, ?, ?)", (scope, key, subject))


def forget(tx: Transaction, scope: str, key: str) -> None:
    tx.db.execute("DELETE FROM keys WHERE scope = ? AND key = ?", (scope, key))
