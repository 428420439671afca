"""Reads the person's inbox: notices and alerts that no agent will get, and stuck messages."""

from sqlite3 import Connection

from cuelight.protocol.records import MAX_INBOX_COUNT, InboxItem
from cuelight.store import rows
from cuelight.store.transaction import Transaction

TASK = "(SELECT task FROM beginnings b JOIN runs root ON root.id = b.root WHERE b.run_id = %s)"
"""The task that a run works for, itself or as a child."""
_NOTICES = f"""SELECT n.run_id || '.' || seq AS id, 'run' AS type, n.run_id, seq, pipeline,
        {TASK % "n.run_id"} AS task,
        n.owner AS session, n.state, n.reason, written_at AS time, cwd, user_config,
        push, inbox = 'new' AS fresh
    FROM notices n JOIN runs ON runs.id = n.run_id JOIN beginnings USING (run_id)
    WHERE inbox IN ({{0}}) AND collected = 0 AND (n.state != 'blocked' OR (status = 'blocked'
        AND NOT EXISTS (SELECT 1 FROM notices WHERE run_id = n.run_id AND seq > n.seq)))"""
"""Leaves out the notice of a block that is over."""
_MESSAGES = """SELECT id, 'message', NULL, NULL, NULL, NULL, session, m.state, held_because,
        held_since, cwd, user_config, NULL, NOT pushed
    FROM messages m JOIN sessions ON name = session
    WHERE stuck AND sessions.run_id IS NULL
    AND NOT EXISTS (SELECT 1 FROM notices WHERE message_id = id AND inbox IS NOT NULL)"""
"""Leaves out a run's prompts and messages that carry notices, which would be listed twice."""
_ALERTS = f"""SELECT id, 'alert', run_id, NULL, NULL, {TASK % "a.run_id"}, session, state, reason,
        written_at, cwd, user_config, NULL, inbox = 'new'
    FROM alerts a WHERE inbox IN ({{0}}) AND NOT (state = 'blocked'
        AND EXISTS (SELECT 1 FROM runs WHERE id = a.run_id AND ended_at NOT NULL))"""
"""Leaves out what held up a run that has since ended."""
_ALL = f"({_NOTICES} UNION ALL {_MESSAGES} UNION ALL {_ALERTS})"
_SHOWN = _ALL.format("'new', 'pushed'")
_NOW_PUSHED = "inbox = iif(inbox = 'new', 'pushed', inbox)"
UNDESCRIBED = "NULL AS question, '' AS title, '' AS text, NULL AS link"
"""The columns of an item that are filled in after it has been read."""
UNPUSHED = f"""SELECT id, type, run_id, seq, pipeline, task, session, state, reason, time, cwd,
    user_config, push FROM {_ALL.format("'new'")} WHERE fresh"""


def items(db: Connection, *, alerts_only: bool = False) -> list[InboxItem]:
    where = "WHERE type = 'alert'" if alerts_only else ""
    return rows.select(
        db, InboxItem, f"(SELECT *, {UNDESCRIBED} FROM {_SHOWN} {where}) ORDER BY time, id"
    )


def count(db: Connection) -> int:
    query = f"SELECT count(*) FROM (SELECT 1 FROM {_SHOWN} LIMIT {MAX_INBOX_COUNT})"
    return int(db.execute(query).fetchone()[0])


def pushed(tx: Transaction, item: InboxItem) -> None:
    if item.type == "message":
        tx.db.execute("UPDATE messages SET pushed = 1 WHERE id = ?", (item.id,))
    elif item.type == "alert":
        tx.db.execute(f"UPDATE alerts SET {_NOW_PUSHED} WHERE id = ?", (item.id,))
    else:
        query = f"""UPDATE notices SET {_NOW_PUSHED}, push = iif(push IS NULL, NULL, 'queued')
            WHERE run_id = ? AND seq = ?"""
        tx.db.execute(query, (item.run_id, item.seq))


def clear(tx: Transaction) -> list[InboxItem]:
    """Empty the inbox and return what it held. A message that may still be sent stays."""
    cleared = items(tx.db)
    tx.db.execute("UPDATE messages SET stuck = 0 WHERE stuck AND state = 'cancelled'")
    tx.db.execute("UPDATE alerts SET topic = NULL WHERE topic IS NOT NULL")
    for table in ("notices", "alerts"):
        tx.db.execute(f"UPDATE {table} SET inbox = 'cleared' WHERE inbox IN ('new', 'pushed')")
    return cleared
