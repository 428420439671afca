"""Stores alerts, which report trouble other than a change in a run's state."""

from sqlite3 import Connection
from typing import Literal

from cuelight.protocol.events import Alerted
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.sessions.rules import notice_texts
from cuelight.sessions.rules import notices as rules
from cuelight.sessions.store import messages, notices
from cuelight.store import keys, labels
from cuelight.store.transaction import Transaction


def write(
    tx: Transaction,
    session: StoredSession,
    state: Literal["failed", "blocked"],
    reason: str,
    topic: str | None = None,
) -> None:
    """Alert the owner of a session's run, or else the person. A `topic` is not alerted twice."""
    found = tx.db.execute("SELECT owner FROM runs WHERE id = ?", (session.run_id,)).fetchone()
    owner = found[0] if found else None
    owner = rules.alert_recipient(owner, topic, is_reachable=notices.is_reachable(tx.db, owner))
    alert_id, name, run_id = keys.new_id("a"), session.name, session.run_id
    where = (session.project, session.user_config, tx.now.isoformat(), None if owner else "new")
    query = "INSERT OR IGNORE INTO alerts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    if not tx.db.execute(query, (alert_id, name, run_id, topic, state, reason, *where)).rowcount:
        return
    if owner and run_id:
        text = notice_texts.alert(name, run_id, reason, labels.find(tx.db, run_id))
        messages.enqueue(tx, owner, text)
    tx.log(Alerted(time=tx.now, run_id=run_id, session=name, alert_id=alert_id, reason=reason))


def is_open(db: Connection, topic: str) -> bool:
    return bool(db.execute("SELECT 1 FROM alerts WHERE topic = ?", (topic,)).fetchone())


def resolve(tx: Transaction, topic: str) -> None:
    """Clear the alert on a topic from the inbox, since its trouble is over."""
    tx.db.execute("UPDATE alerts SET topic = NULL, inbox = 'cleared' WHERE topic = ?", (topic,))


def allow_repeat(tx: Transaction, topic: str) -> None:
    """Allow another alert on a topic. The last stays in the inbox."""
    tx.db.execute("UPDATE alerts SET topic = NULL WHERE topic = ?", (topic,))


def to_person(tx: Transaction, reason: str, cwd: str, user_config: str, topic: str | None) -> None:
    """Alert the person to trouble outside any session. `cwd` finds the channels of its push."""
    values = (alert_id := keys.new_id("a"), topic, reason, cwd, user_config, tx.now.isoformat())
    query = "INSERT OR IGNORE INTO alerts VALUES (?, NULL, NULL, ?, 'blocked', ?, ?, ?, ?, 'new')"
    if tx.db.execute(query, values).rowcount:
        tx.log(Alerted(time=tx.now, alert_id=alert_id, reason=reason))
