"""Puts together a run's record, as `cuelight show` prints it."""

from collections.abc import Mapping
from sqlite3 import Connection

from cuelight.engine.rules import missing_input
from cuelight.engine.rules.loops import only_pass
from cuelight.engine.rules.places import groups_around, iteration_at, position_of
from cuelight.engine.store import children, runs, stages, totals
from cuelight.protocol.activity import Totals
from cuelight.protocol.definitions import AgentWork
from cuelight.protocol.records import Notice, Run, StageRecord
from cuelight.protocol.stored import Place, StoredRun, StoredStage
from cuelight.store import rows
from cuelight.store.states import awaited_questions


def show(db: Connection, run_id: str) -> Run:
    run, executions = runs.load(db, run_id)
    spent = totals.by_execution(db, run_id)
    whole, outputs = spent.get(totals.WHOLE_RUN, totals.NOTHING), reversed(executions)
    return _record(
        run,
        output=next((each.output for each in outputs if each.gives_output), None),
        usage=whole.usage,
        tool_calls=whole.tool_calls,
        questions=tuple(awaited_questions(db, run_id)) if run.status == "blocked" else (),
        missing_input=missing_input.of(run, executions),
        digest=run.fingerprint,
        stages=_stage_records(db, run, executions, spent),
        notices=notices_of(db, run_id),
    )


def of_new_run(run: StoredRun) -> Run:
    return _record(run, digest=run.new_fingerprint)


def _record(run: StoredRun, **more: object) -> Run:
    warnings = () if run.parent else tuple(map(str, run.snapshot.warnings))
    return rows.narrow(run, Run, capabilities=run.snapshot.capabilities, warnings=warnings, **more)


def _stage_records(
    db: Connection, run: StoredRun, executions: list[StoredStage], spent: Mapping[int, Totals]
) -> tuple[StageRecord, ...]:
    defined = run.definition.listed
    called = children.called(db, run.id) if run.definition.has_calls else {}
    audits = stages.audits_of(db, run.id) if run.definition.has_loops else {}
    machines = _machines(db, run.id) if run.snapshot.pooling else {}

    def record(execution: StoredStage) -> StageRecord:
        place, number = execution.place, execution.number
        stage, own = defined[position_of(place)], spent.get(number, totals.NOTHING)
        work = stage.fallback if execution.fallback else stage.work
        agent = work.agent if isinstance(work, AgentWork) else None
        has_run = execution.ended_at and execution.attempts and execution.status != "skipped"
        return StageRecord(
            name=execution.name,
            number=number,
            status=execution.status,
            fallback=execution.fallback,
            recheck=execution.recheck,
            attempts=execution.attempts,
            total_attempts=execution.total_attempts,
            iterations=execution.iterations,
            termination=execution.termination,
            output=execution.output,
            reason=execution.reason,
            details=execution.details,
            faults=execution.faults,
            started_at=execution.started_at,
            ended_at=execution.ended_at,
            agent=agent.name if agent else None,
            model=agent.model if agent else None,
            pool=stage.pool,
            machine=machines.get(number),
            usage=own.usage,
            tool_calls=own.tool_calls,
            child=called.get(number),
            group_iteration=_group_iteration(run, place) if len(place) > 1 else None,
            audit=audits.get(number) or ((only_pass(execution, own.usage),) if has_run else ()),
        )

    return tuple([record(execution) for execution in executions if execution.listed])


def _group_iteration(run: StoredRun, place: Place) -> int | None:
    loops = any(group.max_iterations > 1 for _, group in groups_around(run.definition, place))
    return iteration_at(run.definition, place) if loops else None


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
