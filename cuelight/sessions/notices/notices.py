"""Notices, and the messages that carry them to their owners."""

from collections.abc import Set
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.protocol.events import NoticeChanged
from cuelight.protocol.records import RunSummary
from cuelight.protocol.stored import StoredNotice
from cuelight.sessions.notices.wording import wording
from cuelight.sessions.store import messages
from cuelight.store import rows
from cuelight.store.states import OPEN_MESSAGE, OPEN_RUN, awaited_questions
from cuelight.store.transaction import Transaction

_MAX_PER_MESSAGE = 20
_UNPOSTED = "owner IS NOT NULL AND message_id IS NULL AND NOT collected"


def write(tx: Transaction, run: RunSummary, *, collected: bool = False) -> None:
    seq = latest_seq(tx.db, run.id) + 1
    inbox = None if collected or is_reachable(tx.db, run.owner) else "new"
    tx.db.execute(
        """INSERT INTO notices (run_id, seq, state, reason, owner, written_at, inbox, collected)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        (run.id, seq, run.status, run.reason, run.owner, tx.now.isoformat(), inbox, collected),
    )
    tx.log(NoticeChanged(time=tx.now, run_id=run.id, session=run.owner, seq=seq, state=run.status))


def is_workflow_step(db: Connection, run: RunSummary) -> bool:
    query = "SELECT 1 FROM tasks WHERE run = ? AND workflow IS NOT NULL"
    return bool(run.task and db.execute(query, (run.id,)).fetchone())


def is_reachable(db: Connection, owner: str | None) -> bool:
    query = "SELECT 1 FROM sessions WHERE name = ? AND state != 'exited' AND NOT closing"
    return db.execute(query, (owner,)).fetchone() is not None


def collect(tx: Transaction, run_id: str, through: int) -> None:
    """The caller has this result in hand, so no notice up to `through` is to be typed."""
    found = tx.db.execute(
        """SELECT seq, notices.state, owner, message_id
        FROM notices LEFT JOIN messages ON id = message_id
        WHERE run_id = ? AND seq <= ? AND NOT collected
        AND coalesce(messages.state, 'queued') = 'queued'""",
        (run_id, through),
    ).fetchall()
    for seq, state, owner, message_id in found:
        tx.db.execute(
            "UPDATE notices SET collected = 1 WHERE run_id = ? AND seq = ?", (run_id, seq)
        )
        changed = NoticeChanged(
            time=tx.now, run_id=run_id, session=owner, seq=seq, state=state, collected=True
        )
        tx.log(changed)
        if message_id:
            _reword(tx, message_id)


def strand(tx: Transaction, owner: str) -> None:
    """An owner has gone, so what it is still owed shows in the person's inbox too."""
    tx.db.execute(
        f"""UPDATE notices SET inbox = 'new' WHERE inbox IS NULL AND position IN (
            SELECT position FROM notices WHERE owner = ? AND {_UNPOSTED} UNION
            SELECT n.position FROM messages m JOIN notices n ON message_id = id
            WHERE session = ? AND m.{OPEN_MESSAGE})""",
        (owner, owner),
    )


def disown(tx: Transaction, owner: str) -> None:
    """Another agent has this name now, and is owed nothing about its predecessor's runs."""
    tx.db.execute(f"UPDATE notices SET owner = NULL WHERE owner = ? AND {_UNPOSTED}", (owner,))
    tx.db.execute(f"UPDATE runs SET owner = NULL WHERE {OPEN_RUN} AND owner = ?", (owner,))


def redirect(tx: Transaction, run_id: str, owner: str) -> None:
    """Give a new owner the notices that have not reached the old one, and are not on their way."""
    found = tx.db.execute(
        """SELECT seq, n.state, message_id, m.state
        FROM notices n LEFT JOIN messages m ON id = message_id WHERE run_id = ? AND NOT collected
        AND coalesce(m.state, '') NOT IN ('sending', 'delivered')""",
        (run_id,),
    ).fetchall()
    for seq, state, message_id, message_state in found:
        tx.db.execute(
            """UPDATE notices SET owner = ?, message_id = NULL, inbox = NULL
            WHERE run_id = ? AND seq = ?""",
            (owner, run_id, seq),
        )
        tx.log(NoticeChanged(time=tx.now, run_id=run_id, session=owner, seq=seq, state=state))
        if message_state == "queued":
            _reword(tx, message_id)


def post(tx: Transaction, owner: str, attended: Set[str]) -> bool:
    """Put all that `owner` is owed into one queued message. True while such a message waits.

    Runs that are `attended` are passed over, since their callers are about to collect.
    """
    message_id = _waiting_message(tx.db, owner)
    query = (
        f"SELECT position, run_id FROM notices WHERE owner = ? AND {_UNPOSTED} ORDER BY position"
    )
    room = _MAX_PER_MESSAGE - len(_carried(tx.db, message_id)) if message_id else _MAX_PER_MESSAGE
    unposted = [row for row in tx.db.execute(query, (owner,)) if row[1] not in attended]
    for position, _ in unposted[:room]:
        message_id = message_id or messages.enqueue(tx, owner, "").id
        tx.db.execute(
            "UPDATE notices SET message_id = ? WHERE position = ?", (message_id, position)
        )
    return message_id is not None and _reword(tx, message_id)


def outdate(tx: Transaction, run_id: str) -> None:
    """The run has moved on. Say so in any message about it that has not been typed yet."""
    query = """SELECT DISTINCT id FROM notices JOIN messages ON id = message_id
        WHERE run_id = ? AND messages.state = 'queued'"""
    for (message_id,) in tx.db.execute(query, (run_id,)).fetchall():
        _reword(tx, message_id)


def _waiting_message(db: Connection, owner: str) -> str | None:
    query = """SELECT id FROM messages JOIN notices ON message_id = id
        WHERE session = ? AND messages.state = 'queued' ORDER BY messages.position DESC"""
    return next((message_id for (message_id,) in db.execute(query, (owner,))), None)


def _reword(tx: Transaction, message_id: str) -> bool:
    """Bring a queued message up to date with its notices. False if none is left."""
    if carried := _carried(tx.db, message_id):
        tx.db.execute("UPDATE messages SET text = ? WHERE id = ?", (wording(carried), message_id))
    else:
        messages.cancel(tx, message_id, "its notices were collected, or went to another owner")
    return bool(carried)


def _carried(db: Connection, message_id: str) -> list[StoredNotice]:
    source = """(
        SELECT run_id, seq, state, n.reason, pipeline, task, '[]' AS questions,
            EXISTS (SELECT 1 FROM workflows WHERE run_id = n.run_id) AS is_workflow,
            status != state
            OR EXISTS (SELECT 1 FROM notices WHERE run_id = n.run_id AND seq > n.seq) AS outdated
        FROM notices n JOIN runs ON id = run_id
        WHERE message_id = ? AND NOT collected ORDER BY n.position)"""
    found = rows.select(db, StoredNotice, source, message_id)
    return [replace(n, questions=tuple(awaited_questions(db, n.run_id))) for n in found]


def latest_seq(db: Connection, run_id: str) -> int:
    query = "SELECT coalesce(max(seq), 0) FROM notices WHERE run_id = ?"
    return int(db.execute(query, (run_id,)).fetchone()[0])


def owners_waiting(db: Connection) -> list[str]:
    query = f"""SELECT owner FROM notices WHERE {_UNPOSTED} UNION
        SELECT session FROM messages JOIN notices ON message_id = id
        WHERE messages.{OPEN_MESSAGE} AND messages.state = 'queued'"""
    return [owner for (owner,) in db.execute(query)]
