"""Puts together a run's record, as `cuelight show` prints it."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any

from cuelight.engine.rules.loops import only_pass
from cuelight.engine.store import children, snapshots, totals
from cuelight.engine.store.runs import summary
from cuelight.engine.store.stages import audits_of
from cuelight.protocol import codec
from cuelight.protocol.activity import Totals
from cuelight.protocol.definitions import AgentWork, stages_of
from cuelight.protocol.records import Execution, Notice, Run, StageRecord
from cuelight.protocol.stored import StoredRun
from cuelight.store import rows
from cuelight.store.states import awaited_questions


def show(db: Connection, run_id: str) -> Run:
    run, spent = snapshots.load(db, summary(db, run_id)), totals.by_execution(db, run_id)
    (output,) = db.execute(f"SELECT {children.OUTPUT} FROM runs WHERE id = ?", (run_id,)).fetchone()
    whole = spent.get(totals.WHOLE_RUN, Totals())
    return rows.narrow(
        run,
        Run,
        output=codec.decode(output),
        usage=whole.usage,
        tool_calls=whole.tool_calls,
        questions=tuple(awaited_questions(db, run_id)) if run.status == "blocked" else (),
        digest=run.fingerprint,
        capabilities=run.snapshot.capabilities,
        warnings=() if run.parent else tuple(map(str, run.snapshot.warnings)),
        stages=_stage_records(db, run, spent),
        notices=notices_of(db, run_id),
    )


def _stage_records(
    db: Connection, run: StoredRun, spent: Mapping[int, Totals]
) -> tuple[StageRecord, ...]:
    called, audits = children.called(db, run.id), audits_of(db, run.id)
    defined = {stage.name: stage for stage in stages_of(run.definition)}
    machines = _machines(db, run.id) if run.snapshot.pooling else {}

    def record(execution: Execution) -> StageRecord:
        own = spent.get(execution.number, Totals())
        has_run = execution.ended_at and execution.attempts and execution.status != "skipped"
        audit = audits.get(execution.number) or (only_pass(execution, own.usage),) * bool(has_run)
        more: dict[str, Any] = {"usage": own.usage, "tool_calls": own.tool_calls, "audit": audit}
        stage = defined[execution.name]
        more |= {"pool": stage.pool, "machine": machines.get(execution.number)}
        if isinstance(work := stage.fallback if execution.fallback else stage.work, AgentWork):
            more |= {"agent": work.agent.name, "model": work.agent.model}
        return rows.narrow(execution, StageRecord, child=called.get(execution.number), **more)

    source = "stages WHERE run_id = ? AND listed ORDER BY number"
    return tuple(map(record, rows.select(db, Execution, source, run.id)))


def notices_of(db: Connection, run_id: str) -> tuple[Notice, ...]:
    """Return a run's notices, each with whether its owner has it."""
    source = """(
        SELECT seq, n.state, collected, m.state IS 'delivered' AND NOT collected AS delivered
        FROM notices n LEFT JOIN messages m ON id = message_id WHERE run_id = ? ORDER BY seq)"""
    return tuple(rows.select(db, Notice, source, run_id))


def _machines(db: Connection, run_id: str) -> dict[int, str]:
    """Return the machine of a pool on which each execution was last placed."""
    query = """SELECT execution, machine FROM placements
        WHERE run_id = ? AND machine IS NOT NULL ORDER BY execution, number"""
    return dict(db.execute(query, (run_id,)).fetchall())
