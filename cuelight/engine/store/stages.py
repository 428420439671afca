"""The executions of a run's stages, and the events that tell of them."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from sqlite3 import Connection
from typing import Any, cast

import msgspec
from msgspec.structs import replace

from cuelight.engine.rules.flow import Milestone
from cuelight.engine.rules.step import StageUpdate, Step
from cuelight.engine.store import questions, totals
from cuelight.language.redaction import Redactor
from cuelight.language.signals import usage_of
from cuelight.protocol import codec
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
_OR_UPDATE = """ON CONFLICT (run_id, number) DO UPDATE SET status = excluded.status,
    blocked_on = excluded.blocked_on, gives_output = excluded.gives_output, seat = excluded.seat,
    started_at = excluded.started_at, due_at = excluded.due_at, execution = excluded.execution"""
_SAVE = f"INSERT INTO stages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) {_OR_UPDATE}"
_SAVE_WITHOUT_NULLS = f"""INSERT INTO stages (run_id, number, status, gives_output, execution)
    VALUES (?, ?, ?, ?, ?) {_OR_UPDATE}"""
"""`sqlite3` takes as long to bind a None or a bool as SQLite takes to write the row."""
_decode_audit = msgspec.json.Decoder(Iteration).decode
_decode = codec.decoder(StoredStage).decode


class PlainStep(msgspec.Struct, frozen=True, gc=False):
    """A run's step from one plain stage to the next."""

    ended: StageUpdate
    begun: StageUpdate
    redactor: Redactor


def save(tx: Transaction, update: StageUpdate) -> None:
    """Store an execution, and log its event."""
    stage = update.execution
    if stage.fallback:
        _dismiss(tx, stage)
    text, key = codec.encode(stage).decode(), (stage.run_id, stage.number)
    if stage.blocked_on or stage.seat:
        columns = (stage.status, stage.blocked_on, stage.gives_output, *_claim(stage))
        tx.db.execute(_SAVE, (*key, *columns, text))
    else:
        tx.put(_SAVE_WITHOUT_NULLS, _values(stage, text))
    if stage.stopping or (stage.ended_at and (stage.seat or stage.round)):
        questions.withdraw(tx, stage.run_id, stage.number)
    if not stage.listed:
        return
    has_worked = stage.ended_at or stage.faults or update.audit
    spent = totals.of(tx.unbatched, *key) if has_worked and _may_spend(update) else totals.NOTHING
    if update.audit:
        _audit(tx, update, update.audit, spent)
    event = _event(update, text, tx.now)
    tx.log(replace(event, usage=spent.usage, tool_calls=spent.tool_calls))


def as_plain(step: Step, redactor: Redactor) -> PlainStep | None:
    """Return all that is stored of a step from `shortcut.py`, unless its stage may have totals."""
    ended, begun = cast("list[StageUpdate]", step.changes)
    return None if _may_spend(ended) else PlainStep(ended, begun, redactor)


def save_plain(tx: Transaction, steps: Sequence[PlainStep]) -> None:
    """Store the executions of many steps, and log their events, each as `save` would."""
    values, events, now = [], [], tx.now
    for step in steps:
        for update in (step.ended, step.begun):
            text = codec.encode(update.execution).decode()
            values.append(_values(update.execution, text))
            event = _event(update, text, now)
            has_text = update.output or event.reason or event.details or event.faults
            events.append(step.redactor.record(event, "output") if has_text else event)
    tx.put_all(_SAVE_WITHOUT_NULLS, values)
    tx.log_all(events)


def _values(stage: StoredStage, text: str) -> tuple[object, ...]:
    return stage.run_id, stage.number, stage.status, int(stage.gives_output), text


def _event(update: StageUpdate, text: str, now: datetime) -> StageChanged:
    """Return an execution's event, less its totals. `text` is the execution as it is stored."""
    stage, output = update.execution, update.output
    may_be_long = output is not stage.output or len(text) > _MAX_OUTPUT_CHARS
    return StageChanged(
        time=now,
        run_id=stage.run_id,
        stage=stage.name,
        execution=stage.number,
        attempt=stage.attempts,
        index=update.index,
        total=update.total,
        iteration=update.iteration,
        max_attempts=update.stage.attempts,
        recheck=stage.recheck,
        agent=stage.seat.agent if stage.seat else None,
        pool=update.stage.pool,
        status=stage.status,
        reason=stage.reason,
        details=stage.details,
        faults=stage.faults,
        output=None if may_be_long and len(rows.to_json(output)) > _MAX_OUTPUT_CHARS else output,
        seconds=(stage.ended_at - stage.started_at).total_seconds() if stage.ended_at else None,
    )


def _may_spend(update: StageUpdate) -> bool:
    """Tell whether an execution may have totals.

    If a lone function has completed at its first attempt, its totals are only what its output
    reports. One that was stopped, as by a limit on tokens, may have totals and no output.
    """
    stage, execution = update.stage, update.execution
    if stage.command and not stage.pool:
        return False
    if len(stage.workers) != 1 or stage.has_calls or stage.is_judged or stage.pool:
        return True
    is_plain_success = execution.status == "completed" and execution.total_attempts == 1
    return not is_plain_success or usage_of(execution.output) is not None


def _claim(stage: StoredStage) -> tuple[str | None, str | None, str | None]:
    """Return the columns by which `seats.py` finds the executions that have or want a seat."""
    if stage.ended_at or not stage.seat:
        return None, None, None
    due_at = rows.time(stage.due_at) if stage.due_at else None
    return rows.to_json(stage.seat), rows.time(stage.started_at), due_at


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
    return {
        number: tuple(_decode_audit(text) for _, text in found) for number, found in by_execution
    }


def _dismiss(tx: Transaction, execution: StoredStage) -> None:
    """Close the pane of an agent whose fallback takes over, so that it does not resume the work."""
    before = find(tx.db, execution.run_id, execution.number)
    name = session_name(execution.run_id, execution.name)
    if before and not before.fallback and sessions.find(tx.db, name):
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
    query = "SELECT execution FROM stages WHERE run_id = ? ORDER BY number"
    return [_decode(text) for (text,) in db.execute(query, (run_id,)).fetchall()]


def find(db: Connection, run_id: str, number: int) -> StoredStage | None:
    query = "SELECT execution FROM stages WHERE run_id = ? AND number = ?"
    return next((_decode(text) for (text,) in db.execute(query, (run_id, number))), None)
