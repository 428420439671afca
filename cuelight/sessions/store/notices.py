"""Stores notices, and the messages that carry them to their owners."""

from collections.abc import Set
from sqlite3 import Connection
from typing import Any

from msgspec.structs import replace

from cuelight.protocol.events import NoticeChanged
from cuelight.protocol.records import LandingState, RunSummary
from cuelight.protocol.stored import StoredNotice
from cuelight.sessions.rules import notices
from cuelight.sessions.rules.notice_texts import wording
from cuelight.sessions.store import messages
from cuelight.store import labels, rows, states
from cuelight.store.transaction import Transaction

_MAX_PER_MESSAGE = 20
_UNPOSTED = "owner IS NOT NULL AND message_id IS NULL AND NOT collected"


def write(tx: Transaction, run: RunSummary, *, collected: bool = False) -> None:
    # Only a run's own step comes here without having used `tx.db`, and a group has just one.
    seq = latest_seq(tx.unbatched, run.id) + 1
    reachable = run.owner is not None and is_reachable(tx.unbatched, run.owner)
    inbox = "new" if notices.starts_in_inbox(collected=collected, is_reachable=reachable) else None
    # An owner cannot close a dialog or judge a lost attempt, so the person hears of a block too.
    push = "due" if run.status == "blocked" and reachable and not collected else None
    tx.put(
        """INSERT INTO notices
            (run_id, seq, state, reason, owner, written_at, inbox, collected, push)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            run.id,
            seq,
            run.status,
            run.reason,
            run.owner,
            tx.now.isoformat(),
            inbox,
            collected,
            push,
        ),
    )
    tx.log(NoticeChanged(time=tx.now, run_id=run.id, session=run.owner, seq=seq, state=run.status))


def write_for_landing(tx: Transaction, run: RunSummary, state: LandingState) -> None:
    """Write a notice which tells that the landing of a run's task has reached a state."""
    write(tx, run)
    query = "UPDATE notices SET landing_state = ? WHERE run_id = ? AND seq = ?"
    tx.db.execute(query, (state, run.id, latest_seq(tx.db, run.id)))


def push_latest(tx: Transaction, run_id: str) -> None:
    """Have a run's latest notice pushed although it went to an owner, since a person must act."""
    query = """UPDATE notices SET push = 'due'
        WHERE run_id = ? AND seq = ? AND inbox IS NULL AND push IS NULL AND NOT collected"""
    tx.db.execute(query, (run_id, latest_seq(tx.db, run_id)))


def is_workflow_step(db: Connection, run: RunSummary) -> bool:
    query = "SELECT 1 FROM tasks WHERE run = ? AND workflow IS NOT NULL"
    return bool(run.task and db.execute(query, (run.id,)).fetchone())


def is_reachable(db: Connection, owner: str | None) -> bool:
    query = "SELECT 1 FROM sessions WHERE name = ? AND state != 'exited' AND NOT closing"
    return db.execute(query, (owner,)).fetchone() is not None


def collect(tx: Transaction, run_id: str, through: int) -> None:
    """Withdraw a run's notices up to the number `through`, since a caller has its result."""
    for seq, state, owner, message_id, message_state in _uncollected(tx.db, run_id):
        if seq <= through and notices.can_collect(message_state):
            query = "UPDATE notices SET collected = 1 WHERE run_id = ? AND seq = ?"
            tx.db.execute(query, (run_id, seq))
            event = NoticeChanged(time=tx.now, run_id=run_id, session=owner, seq=seq, state=state)
            tx.log(replace(event, collected=True))
            if message_id:
                _reword(tx, message_id)


def copy_to_inbox(tx: Transaction, owner: str) -> None:
    """Show the person the notices that an owner had not received when it exited."""
    tx.db.execute(
        f"""UPDATE notices SET inbox = 'new' WHERE inbox IS NULL AND position IN (
            SELECT position FROM notices WHERE owner = ? AND {_UNPOSTED} UNION
            SELECT n.position FROM messages m JOIN notices n ON message_id = id
            WHERE session = ? AND m.{states.OPEN_MESSAGE})""",
        (owner, owner),
    )


def disown(tx: Transaction, owner: str) -> None:
    """Take an owner's runs and unsent notices away, since another agent now has its name."""
    tx.db.execute(f"UPDATE notices SET owner = NULL WHERE owner = ? AND {_UNPOSTED}", (owner,))
    tx.db.execute(f"UPDATE runs SET owner = NULL WHERE {states.OPEN_RUN} AND owner = ?", (owner,))


def redirect(tx: Transaction, run_id: str, owner: str) -> None:
    """Give a new owner the notices that have not reached the old one, and are not on their way."""
    query = """UPDATE notices SET owner = ?, message_id = NULL, inbox = NULL
        WHERE run_id = ? AND seq = ?"""
    for seq, state, _, message_id, message_state in _uncollected(tx.db, run_id):
        if notices.can_redirect(message_state):
            tx.db.execute(query, (owner, run_id, seq))
            tx.log(NoticeChanged(time=tx.now, run_id=run_id, session=owner, seq=seq, state=state))
            if message_state == "queued":
                _reword(tx, message_id)


def _uncollected(db: Connection, run_id: str) -> list[Any]:
    query = """SELECT seq, n.state, owner, message_id, m.state
        FROM notices n LEFT JOIN messages m ON id = message_id WHERE run_id = ? AND NOT collected"""
    return db.execute(query, (run_id,)).fetchall()


def post(tx: Transaction, owner: str, attended: Set[str]) -> bool:
    """Put an owner's new notices into one queued message, and tell whether such a message waits.

    Runs that are `attended` are passed over, since their callers are about to collect.
    """
    query = """SELECT max(messages.position), id FROM messages JOIN notices ON message_id = id
        WHERE session = ? AND messages.state = 'queued'"""
    _, message_id = tx.db.execute(query, (owner,)).fetchone()
    room = _MAX_PER_MESSAGE - len(_carried(tx.db, message_id)) if message_id else _MAX_PER_MESSAGE
    query = f"SELECT position, run_id FROM notices WHERE owner = ? AND {_UNPOSTED} ORDER BY 1"
    unposted = [row for row in tx.db.execute(query, (owner,)) if row[1] not in attended]
    for position, _ in unposted[:room]:
        message_id = message_id or messages.enqueue(tx, owner, "").id
        query = "UPDATE notices SET message_id = ? WHERE position = ?"
        tx.db.execute(query, (message_id, position))
    return message_id is not None and _reword(tx, message_id)


def outdate(tx: Transaction, run_id: str) -> None:
    """Reword the queued messages about a run, to say that the run has moved on."""
    query = """SELECT DISTINCT id FROM notices JOIN messages ON id = message_id
        WHERE run_id = ? AND messages.state = 'queued'"""
    for (message_id,) in tx.unbatched.execute(query, (run_id,)).fetchall():
        _reword(tx, message_id)


def _reword(tx: Transaction, message_id: str) -> bool:
    """Bring a queued message up to date with its notices, or cancel it and return False."""
    if carried := _carried(tx.db, message_id):
        tx.db.execute("UPDATE messages SET text = ? WHERE id = ?", (wording(carried), message_id))
    else:
        messages.cancel(tx, message_id, "its notices were collected, or went to another owner")
    return bool(carried)


def _carried(db: Connection, message_id: str) -> list[StoredNotice]:
    source = """(
        SELECT run_id, seq, state, n.reason, pipeline, task, '[]' AS questions,
            NULL AS works_for, NULL AS dialog_in,
            EXISTS (SELECT 1 FROM workflows WHERE run_id = n.run_id) AS is_workflow,
            (SELECT max(seq) FROM notices WHERE run_id = n.run_id) AS latest_seq,
            status AS run_status
        FROM notices n JOIN runs ON id = run_id
        WHERE message_id = ? AND NOT collected ORDER BY n.position)"""
    found = rows.select(db, StoredNotice, source, message_id)
    return [
        replace(
            n,
            questions=tuple(states.awaited_questions(db, n.run_id)),
            dialog_in=states.session_at_dialog(db, n.run_id),
            works_for=labels.find(db, n.run_id),
        )
        for n in found
    ]


def latest_seq(db: Connection, run_id: str) -> int:
    query = "SELECT coalesce(max(seq), 0) FROM notices WHERE run_id = ?"
    return int(db.execute(query, (run_id,)).fetchone()[0])


def owners_waiting(db: Connection) -> list[str]:
    query = f"""SELECT owner FROM notices WHERE {_UNPOSTED} UNION
        SELECT session FROM messages JOIN notices ON message_id = id
        WHERE messages.{states.OPEN_MESSAGE} AND messages.state = 'queued'"""
    return [owner for (owner,) in db.execute(query)]
