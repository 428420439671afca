"""The executions of a run's stages, and the events that tell of them."""

from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec.structs import replace

from cuelight.engine.rules.flow import Milestone
from cuelight.engine.rules.step import StageUpdate
from cuelight.engine.store import questions, totals
from cuelight.protocol.activity import Totals
from cuelight.protocol.events import GroupChanged, IterationEnded, StageChanged
from cuelight.protocol.names import session_name
from cuelight.protocol.records import Iteration
from cuelight.protocol.stored import StoredStage
from cuelight.sessions.store import sessions
from cuelight.store import rows
from cuelight.store.transaction import Transaction

_MAX_OUTPUT_CHARS = 16_000
"""In an event. The run's record has the whole."""
_decode = msgspec.json.Decoder(Iteration).decode


def save(tx: Transaction, update: StageUpdate) -> None:
    """Store an execution, and log its event."""
    stage = update.execution
    if stage.fallback:
        _dismiss(tx, stage)
    rows.save(tx.db, "stages", ["run_id", "number"], stage)
    if stage.stopping or (stage.ended_at and (stage.seat or stage.round)):
        questions.withdraw(tx, stage.run_id, stage.number)
    if not stage.listed:
        return
    spent = (
        totals.of(tx.db, stage.run_id, stage.number)
        if stage.ended_at or stage.faults or update.audit
        else Totals()
    )
    if update.audit:
        _audit(tx, update, update.audit, spent)
    event = StageChanged(
        time=tx.now,
        run_id=stage.run_id,
        stage=stage.name,
        execution=stage.number,
        index=update.index,
        total=update.total,
        iteration=update.iteration,
        attempt=stage.attempts,
        max_attempts=update.max_attempts,
        recheck=stage.recheck,
        agent=stage.seat.agent if stage.seat else None,
        pool=update.pool,
        status=stage.status,
        reason=stage.reason,
        details=stage.details,
        faults=stage.faults,
        output=update.output if len(rows.to_json(update.output)) <= _MAX_OUTPUT_CHARS else None,
        seconds=(stage.ended_at - stage.started_at).total_seconds() if stage.ended_at else None,
        usage=spent.usage,
        tool_calls=spent.tool_calls,
    )
    tx.log(event)


def _audit(tx: Transaction, update: StageUpdate, row: Iteration, spent: Totals) -> None:
    """Store an iteration's audit row, with the tokens that this iteration alone used."""
    stage = update.execution
    if spent.usage:
        earlier = audits_of(tx.db, stage.run_id).get(stage.number, ())
        own = spent.usage.total_tokens - sum(each.tokens or 0 for each in earlier)
        row = replace(row, tokens=own or None)
    values = (stage.run_id, stage.number, row.iteration, rows.to_json(row))
    tx.db.execute("INSERT OR REPLACE INTO iterations VALUES (?, ?, ?, ?)", values)
    about: dict[str, Any] = {"execution": stage.number, "attempt": stage.attempts, "audit": row}
    tx.log(IterationEnded(time=tx.now, run_id=stage.run_id, stage=stage.name, **about))


def audits_of(db: Connection, run_id: str) -> dict[int, tuple[Iteration, ...]]:
    query = "SELECT execution, audit FROM iterations WHERE run_id = ? ORDER BY execution, iteration"
    by_execution = groupby(db.execute(query, (run_id,)).fetchall(), key=itemgetter(0))
    return {number: tuple(_decode(text) for _, text in found) for number, found in by_execution}


def _dismiss(tx: Transaction, execution: StoredStage) -> None:
    """Close the pane of an agent whose fallback takes over, so that it does not resume the work."""
    query = "SELECT 1 FROM stages WHERE run_id = ? AND number = ? AND NOT fallback"
    name = session_name(execution.run_id, execution.name)
    takes_over = tx.db.execute(query, (execution.run_id, execution.number)).fetchone()
    if takes_over and sessions.find(tx.db, name):
        sessions.close(tx, name)


def log_milestone(tx: Transaction, run_id: str, milestone: Milestone) -> None:
    group, feedback = milestone.group, milestone.feedback
    event = GroupChanged(
        time=tx.now,
        run_id=run_id,
        group=group.name,
        step=milestone.step,
        iteration=milestone.iteration,
        max_iterations=group.max_iterations,
        parallel=group.parallel,
        status=milestone.status,
        reason=feedback.reason if feedback else None,
        details=feedback.details if feedback else (),
    )
    tx.log(event)


def of_run(db: Connection, run_id: str) -> list[StoredStage]:
    return rows.select(db, StoredStage, "stages WHERE run_id = ? ORDER BY number", run_id)


def find(db: Connection, run_id: str, number: int) -> StoredStage | None:
    return rows.first(db, StoredStage, "stages WHERE run_id = ? AND number = ?", run_id, number)
