"""Finds the agents that are at work, and those that wait for a seat."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from sqlite3 import Connection
from typing import get_args

import msgspec

from cuelight.engine.rules import seats
from cuelight.engine.rules.step import StageUpdate
from cuelight.engine.store import stages
from cuelight.protocol.stored import Seat, StoredStage
from cuelight.protocol.tasks import Priority
from cuelight.store import rows
from cuelight.store.transaction import Transaction

_CLAIMS = """(SELECT s.run_id, number, root, seat, status, started_at, due_at
    FROM stages s INDEXED BY stages_with_seats JOIN beginnings b ON b.run_id = s.run_id
    WHERE seat IS NOT NULL) claim"""
# An agent that waits for a run that it started gives up its seat, or that run might never get one.
_AT_WORK = f"""{_CLAIMS} WHERE status = 'running' AND NOT EXISTS (
    SELECT 1 FROM children c JOIN runs r ON r.id = child
    WHERE c.parent = claim.run_id AND execution = number AND r.ended_at IS NULL)"""
_WAITING = f"""{_CLAIMS} WHERE status = 'queued' AND (due_at <= ?1 OR started_at > ?1)
    AND seat IN (SELECT value FROM json_each(?2))
    AND coalesce((SELECT priority FROM tasks WHERE run = root), 'normal') = ?3
    ORDER BY due_at, number"""
_WANTED = """SELECT DISTINCT seat FROM stages INDEXED BY stages_with_seats
    WHERE seat IS NOT NULL AND status = 'queued'"""
_PRIORITIES = """SELECT priority FROM tasks WHERE filed_as IN ('queued', 'running', 'blocked')
    UNION SELECT 'normal'"""


def turns(db: Connection, now: datetime) -> list[seats.Claim]:
    """Return the waiting executions whose turn it is now."""
    wanted = {msgspec.json.decode(text, type=Seat): text for (text,) in db.execute(_WANTED)}

    def line(free: Sequence[Seat]) -> Iterator[seats.Claim]:
        """A priority at a time, so that the index gives the order and nothing is sorted."""
        texts = rows.to_json([wanted[seat] for seat in free])
        in_use = [priority for (priority,) in db.execute(_PRIORITIES)]
        for priority in sorted(in_use, key=get_args(Priority).index):
            yield from rows.each(db, seats.Claim, _WAITING, rows.time(now), texts, priority)

    return seats.turns(rows.select(db, seats.Claim, _AT_WORK), list(wanted), line) if wanted else []


def claim(tx: Transaction, run_id: str, begun: Sequence[StageUpdate]) -> list[StoredStage]:
    """Store those of a run's seat requests whose turn it is, and return them."""
    theirs = {turn.number for turn in turns(tx.db, tx.now) if turn.run_id == run_id}
    admitted = [update for update in begun if update.execution.number in theirs]
    for update in admitted:
        stages.save(tx, update)
    return [update.execution for update in admitted]


def give_up_all(tx: Transaction, run_id: str) -> None:
    """Free a run's seats. Each execution gets its own back when it next changes."""
    query = """UPDATE stages SET seat = NULL, execution = json_remove(execution, '$.seat')
        WHERE run_id = ? AND seat IS NOT NULL"""
    tx.db.execute(query, (run_id,))
