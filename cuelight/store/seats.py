"""The agents that are at work, and those that wait for their turn."""

from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Connection

from cuelight.protocol.stored import StoredStage
from cuelight.rules import seats
from cuelight.rules.course import Update
from cuelight.rules.seats import Claim
from cuelight.store import rows, stages
from cuelight.store.transaction import Transaction

_CLAIMS = """(SELECT s.run_id, number, root, seat, status, started_at, due_at
    FROM stages s INDEXED BY stages_with_seats JOIN beginnings b ON b.run_id = s.run_id
    WHERE seat != 'null' AND ended_at IS NULL) claim"""
# An agent that waits for a run that it started gives up its seat, or that run might never get one.
_AT_WORK = f"""{_CLAIMS} WHERE status = 'running' AND NOT EXISTS (
    SELECT 1 FROM children c JOIN runs r ON r.id = child
    WHERE c.parent = claim.run_id AND execution = number AND r.ended_at IS NULL)"""
_RANK = """coalesce((SELECT CASE priority WHEN 'urgent' THEN -2 WHEN 'high' THEN -1
    WHEN 'low' THEN 1 END FROM tasks WHERE run = root), 0)"""
_WAITING = f"""{_CLAIMS} WHERE status = 'queued' AND (due_at <= ?1 OR started_at > ?1)
    ORDER BY {_RANK}, due_at, number"""


def turns(db: Connection, now: datetime) -> list[Claim]:
    waiting = rows.select(db, Claim, _WAITING, rows.time(now))
    return seats.turns(rows.select(db, Claim, _AT_WORK), waiting) if waiting else []


def claim(tx: Transaction, run_id: str, begun: Sequence[Update]) -> list[StoredStage]:
    """Store those of these beginnings whose turn it is."""
    theirs = {turn.number for turn in turns(tx.db, tx.now) if turn.run_id == run_id}
    admitted = [update for update in begun if update.execution.number in theirs]
    for update in admitted:
        stages.save(tx, update)
    return [update.execution for update in admitted]
