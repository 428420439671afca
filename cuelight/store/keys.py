"""Makes ids, and remembers which id each idempotency key led to."""

import secrets
from sqlite3 import Connection

from cuelight.protocol.errors import CuelightError
from cuelight.store.transaction import Transaction

_EASY_TO_READ = "abcdefghjkmnpqrstuvwxyz23456789"


def new_id(prefix: str) -> str:
    return f"{prefix}-{''.join(secrets.choice(_EASY_TO_READ) for _ in range(8))}"


def recall(db: Connection, scope: str, key: str) -> str | None:
    query = "SELECT subject FROM keys WHERE scope = ? AND key = ?"
    return next((subject for (subject,) in db.execute(query, (scope, key))), None)


def remember(tx: Transaction, scope: str, key: str, subject: str) -> None:
    tx.db.execute("INSERT INTO keys VALUES (?, ?, ?)", (scope, key, subject))


def bind(tx: Transaction, key: str, digest: str) -> None:
    """Tie a key to the first request that comes with it, and refuse any other request."""
    if (known := recall(tx.db, "request", key)) is None:
        remember(tx, "request", key, digest)
    elif known != digest:
        hint = "This one was not carried out. Send it with a key of its own."
        raise CuelightError("conflict", "its idempotency key was used for another request", hint)


def forget(tx: Transaction, scope: str, key: str) -> None:
    tx.db.execute("DELETE FROM keys WHERE scope = ? AND key = ?", (scope, key))
