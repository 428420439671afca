"""Records which of an attempt's workers have begun, and what each has returned."""

from sqlite3 import Connection
from typing import Any

from cuelight.protocol import codec
from cuelight.store.rows import to_json
from cuelight.store.transaction import Transaction

BEGUN = object()


def save(tx: Transaction, attempt: str, part: int, output: Any) -> None:
    text = None if output is BEGUN else to_json(output)
    tx.db.execute("INSERT OR REPLACE INTO parts VALUES (?, ?, ?)", (attempt, part, text))


def of_attempt(db: Connection, attempt: str) -> dict[int, Any]:
    found = db.execute("SELECT part, output FROM parts WHERE attempt = ?", (attempt,)).fetchall()
    return {part: BEGUN if text is None else codec.decode(text) for part, text in found}
