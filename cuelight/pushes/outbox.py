"""The SQL of the pushes that wait to be sent: one row for each item and channel."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from cuelight.protocol.records import InboxItem
from cuelight.protocol.stored import Unpushed
from cuelight.pushes import backlog, rules
from cuelight.pushes.rules import Push
from cuelight.sessions.store import alerts
from cuelight.store import rows
from cuelight.store.transaction import Transaction

_MAX_READ = 500


def channels(db: Connection) -> list[str]:
    return [channel for (channel,) in db.execute("SELECT DISTINCT channel FROM pushes")]


def add(tx: Transaction, item: InboxItem, source: Unpushed, channels: Iterable[str]) -> None:
    query = "INSERT INTO pushes (channel, item, cwd, user_config, due_at) VALUES (?, ?, ?, ?, ?)"
    values = (rows.to_json(item), source.cwd, source.user_config, rows.time(tx.now))
    tx.db.executemany(query, [(channel, *values) for channel in channels])


def waiting(db: Connection, channel: str) -> tuple[list[Push], list[Push]]:
    """Return a channel's pushes that are still needed or under way, and those that are settled."""
    source = f"pushes WHERE channel = ? ORDER BY job IS NULL, due_at, position LIMIT {_MAX_READ}"
    needed: list[Push] = []
    settled: list[Push] = []
    for push in rows.select(db, Push, source, channel):
        (settled if not push.job and backlog.is_settled(db, push.item) else needed).append(push)
    return needed, settled


def assign(tx: Transaction, pushes: Iterable[Push], job: str | None) -> None:
    """Note which job is about to send some pushes, or with None that their job never began."""
    query = "UPDATE pushes SET job = ?, due_at = ? WHERE position = ?"
    tx.db.executemany(query, [(job, rows.time(tx.now), push.position) for push in pushes])


def remove(tx: Transaction, pushes: Iterable[Push]) -> None:
    tx.db.executemany("DELETE FROM pushes WHERE position = ?", [(p.position,) for p in pushes])


def note_success(tx: Transaction, channel: str, sent: Iterable[Push] = ()) -> None:
    """Record that a channel works. What it failed to send earlier is then due at once."""
    remove(tx, sent)
    alerts.resolve(tx, f"push {channel}")
    query = "UPDATE pushes SET due_at = min(due_at, ?) WHERE channel = ? AND job IS NULL"
    tx.db.execute(query, (rows.time(tx.now), channel))


def note_failure(tx: Transaction, pushes: Sequence[Push], reason: str) -> None:
    """Put off pushes that have failed, and alert the person once their channel keeps failing."""
    for push in pushes:
        if due_at := rules.retry_at(push.failures + 1, tx.now):
            query = "UPDATE pushes SET job = NULL, failures = ?, due_at = ? WHERE position = ?"
            tx.db.execute(query, (push.failures + 1, rows.time(due_at), push.position))
        else:
            remove(tx, [push])
    if any(push.failures + 1 == rules.FAILURES_BEFORE_ALERT for push in pushes):
        first = pushes[0]
        words = f"{first.channel} keeps failing: {reason}. Try it with `cuelight notify test`."
        alerts.to_person(tx, words, first.cwd, first.user_config, f"push {first.channel}")
