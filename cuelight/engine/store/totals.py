"""What each attempt has done and used, and the sums for its stage, its run and their ancestors."""

from collections.abc import Sequence
from datetime import datetime
from functools import reduce
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.engine.store import children
from cuelight.protocol import codec
from cuelight.protocol.activity import Totals, Usage, combined, if_reported
from cuelight.protocol.changes import UsageRecorded
from cuelight.protocol.events import Event, UsageChanged
from cuelight.protocol.records import Spent
from cuelight.protocol.stored import RecordedActivity
from cuelight.store import rows
from cuelight.store.states import OPEN_RUN
from cuelight.store.transaction import Transaction

WHOLE_RUN = 0
NOTHING = Totals()


class _Row(Totals, frozen=True, kw_only=True):
    run_id: str
    execution: int


def record(
    tx: Transaction, tally: RecordedActivity, events: Sequence[Event], agent: str | None = None
) -> None:
    """Store an attempt's events together with how far its logs were read, so each is logged once.

    `agent` is the agent to charge, if it works on a pool and so has no seat here.
    """
    before = tally_of(tx.db, tally).totals
    rows.save(tx.db, "tallies", ["run_id", "execution", "attempt"], tally)
    for event in events:
        tx.log(replace(event, time=tx.now))
    if (now := tally.totals) != before:
        usage = combined(now.usage, before.usage, -1) if now.usage != before.usage else None
        _add(tx, tally.run_id, tally.execution, Totals(usage, now.tool_calls - before.tool_calls))
        if usage:
            tx.announce(UsageRecorded(tally, usage, agent))


def _add(tx: Transaction, run_id: str, execution: int, more: Totals) -> None:
    for part in (execution, WHOLE_RUN):
        had = stored(tx.db, run_id, part)
        usage, calls = combined(had.usage, more.usage), had.tool_calls + more.tool_calls
        row = _Row(usage, calls, run_id=run_id, execution=part)
        rows.save(tx.db, "totals", ["run_id", "execution"], row)
    if usage and if_reported(more.usage):
        tx.log(UsageChanged(time=tx.now, run_id=run_id, usage=usage))
    if lineage := children.lineage_of(tx.db, run_id):
        _add(tx, lineage.parent, lineage.execution, more)


def tally_of(db: Connection, fresh: RecordedActivity) -> RecordedActivity:
    source = "tallies WHERE run_id = ? AND execution = ? AND attempt = ?"
    stored = rows.first(db, RecordedActivity, source, fresh.run_id, fresh.execution, fresh.attempt)
    return stored or replace(fresh, cursors={}, totals=Totals())


def read_so_far(db: Connection, run_id: str, stage: str, path: str) -> int:
    """Return how far a stage's earlier attempts have read a file, such as a transcript."""
    tallies = rows.select(
        db, RecordedActivity, "tallies WHERE run_id = ? AND stage = ?", run_id, stage
    )
    return max((tally.cursors[path][1] for tally in tallies if path in tally.cursors), default=0)


def of(db: Connection, run_id: str, execution: int = WHOLE_RUN) -> Totals:
    return _as_shown(stored(db, run_id, execution))


def _as_shown(sums: Totals) -> Totals:
    return sums if sums.usage is None else Totals(if_reported(sums.usage), sums.tool_calls)


def stored(db: Connection, run_id: str, execution: int = WHOLE_RUN) -> Totals:
    """Return the sums to add to, which count attempts even while none has reported any tokens."""
    query = "SELECT usage, tool_calls FROM totals WHERE run_id = ? AND execution = ?"
    found = db.execute(query, (run_id, execution)).fetchone()
    return Totals(codec.decode(found[0], Usage | None), found[1]) if found else NOTHING


def of_task(db: Connection, identifier: str) -> Usage | None:
    """Return what all the runs of a task have used. A child counts towards its parent."""
    query = f"""SELECT usage FROM runs JOIN totals ON run_id = id AND execution = {WHOLE_RUN}
        WHERE task = ? AND +parent IS NULL"""
    found = (codec.decode(usage, Usage | None) for (usage,) in db.execute(query, (identifier,)))
    return if_reported(reduce(combined, found, None))


def by_execution(db: Connection, run_id: str) -> dict[int, Totals]:
    found = rows.select(db, _Row, "totals WHERE run_id = ?", run_id)
    return {row.execution: _as_shown(row) for row in found}


def since(db: Connection, moment: datetime) -> list[Spent]:
    """Return the runs that are open or have ended since then. A child counts towards its parent."""
    source = f"""(SELECT runs.*, coalesce(usage, 'null') AS usage,
        (SELECT substr(text, 1, 200) FROM tasks WHERE identifier = runs.task) AS text FROM runs
        LEFT JOIN totals ON run_id = id AND execution = {WHOLE_RUN} WHERE +parent IS NULL
        AND (ended_at >= ? OR {OPEN_RUN}) ORDER BY ended_at)"""
    return rows.select(db, Spent, source, rows.time(moment))
