"""The SQL for a task's comments, and for which of them its agent has been sent."""

from collections.abc import Iterable
from sqlite3 import Connection

from cuelight.protocol.changes import RunMoved
from cuelight.protocol.tasks import Comment
from cuelight.store import rows
from cuelight.store.transaction import Transaction


def of_task(db: Connection, task_id: str) -> tuple[Comment, ...]:
    source = "(SELECT position AS id, * FROM comments WHERE task = ?) ORDER BY id"
    return tuple(rows.select(db, Comment, source, task_id))


def mark_sent(tx: Transaction, ids: Iterable[int], revision: int) -> None:
    query = "UPDATE comments SET state = 'sent', sent_with = ? WHERE position = ?"
    tx.db.executemany(query, [(revision, each) for each in ids])


def withdraw(tx: Transaction, comment_id: int) -> None:
    tx.db.execute("UPDATE comments SET state = 'withdrawn' WHERE position = ?", (comment_id,))


def on_run_moved(tx: Transaction, change: RunMoved) -> None:
    """Keep the comments of a revision that ends with no result for the next, whose agent is new."""
    if (run := change.run).task and run.ended_at and run.status != "completed":
        query = """UPDATE comments SET state = 'pending', sent_with = NULL
            WHERE (task, sent_with) = (SELECT id, revision FROM tasks WHERE run = ?)"""
        tx.db.execute(query, (run.id,))
