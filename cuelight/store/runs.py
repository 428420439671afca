"""Runs, and all that follows from a change in one's status."""

from collections.abc import Sequence
from datetime import datetime
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.protocol import codec
from cuelight.protocol.activity import Totals
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import RunChanged
from cuelight.protocol.pools import GUEST
from cuelight.protocol.records import ENDED, SETTLED, Run, RunStatus, RunSummary
from cuelight.protocol.stored import Halt, Lineage, StoredRun, StoredStage
from cuelight.rules.course import Update
from cuelight.rules.flow import Milestone
from cuelight.store import (
    budgets,
    catalogue,
    children,
    keys,
    notices,
    routines,
    rows,
    sessions,
    snapshots,
    stages,
    totals,
)
from cuelight.store.states import OPEN_RUN
from cuelight.store.transaction import Transaction


def create(
    tx: Transaction,
    run: StoredRun,
    key: str,
    lineage: Lineage | None = None,
    *,
    routine: str | None = None,
) -> str:
    """Add a run, unless `key` has been used. Either way, return the id that the key leads to."""
    if existing := keys.recall(tx.db, "run", key):
        return existing
    if lineage is None:
        budgets.admit(tx, run, routine)
    keys.remember(tx, "run", key, run.id)
    rows.save(tx.db, "runs", ["id"], rows.narrow(run, RunSummary))
    snapshots.save(tx, run)
    if lineage:
        children.add(tx, run.id, lineage)
    _log(tx, run, lineage)
    return run.id


def create_child(tx: Transaction, run: StoredRun, key: str, lineage: Lineage) -> str | None:
    """None if the attempt that asks is over: nothing would be left to cancel the child."""
    parent = stages.find(tx.db, lineage.parent, lineage.execution)
    assert parent
    is_over = parent.ended_at or parent.stopping or parent.total_attempts != lineage.attempt
    return None if is_over else create(tx, run, key, lineage)


def advance(
    tx: Transaction,
    run_id: str,
    steps: Sequence[Update | Milestone],
    halt: Halt,
    key: str | None = None,
    told: bool = False,
) -> None:
    """One step of a run: its changed stages, its new status, and all that follows from that.

    With `told`, a run that stays blocked gets its new reason and no new notice.
    """
    if key:
        keys.remember(tx, "run", key, run_id)
    query = "UPDATE runs SET stage = ? WHERE id = ? RETURNING status, reason"
    (before,) = tx.db.execute(query, (halt.stage, run_id)).fetchall()
    changed = before != (halt.status, halt.reason)
    if changed and halt.status not in SETTLED:
        _enter(tx, run_id, halt)
    for step in steps:
        if isinstance(step, Update):
            stages.save(tx, step)
        else:
            stages.log_milestone(tx, run_id, step)
    if changed and halt.status in SETTLED:
        _enter(tx, run_id, halt, told and halt.status == "blocked")


def _enter(tx: Transaction, run_id: str, halt: Halt, told: bool = False) -> None:
    before, status = summary(tx.db, run_id), halt.status
    run = replace(before, status=status, reason=halt.reason)
    if "blocked" in (status, before.status):
        since = tx.now.isoformat() if status == "blocked" else None
        values = (since, time_blocked(tx.db, run_id, tx.now), run_id)
        tx.db.execute("UPDATE runs SET blocked_at = ?, waited = ? WHERE id = ?", values)
    if status in ENDED:
        run = replace(run, ended_at=tx.now)
        sessions.release(tx, run_id, close=status in ("completed", "cancelled"))
    rows.save(tx.db, "runs", ["id"], run)
    lineage = children.lineage_of(tx.db, run_id) if run.parent else None
    if status not in SETTLED:
        notices.outdate(tx, run_id)
    elif _is_a_step(tx.db, run) or run.pipeline == GUEST:
        pass  # Its workflow's own changes are told, or those of its run at home.
    elif not told and (lineage is None or status == "blocked"):
        # A parent takes up its child's result, and blocks with it. An agent that waits does not.
        notices.write(tx, run, collected=lineage is not None and not lineage.by_agent)
    _log(tx, run, lineage)
    if run.task:
        catalogue.refile(tx, run_id, status)
        routines.follow_run(tx, run)


def _is_a_step(db: Connection, run: RunSummary) -> bool:
    """One that needs a person is told of all the same, or nobody would know."""
    query = "SELECT 1 FROM tasks WHERE run = ? AND workflow IS NOT NULL"
    return bool(run.task and run.status != "blocked" and db.execute(query, (run.id,)).fetchone())


def _log(tx: Transaction, run: RunSummary, lineage: Lineage | None) -> None:
    spent = totals.of(tx.db, run.id) if run.ended_at else Totals()
    event = RunChanged(
        time=tx.now,
        run_id=run.id,
        pipeline=run.pipeline,
        status=run.status,
        reason=run.reason,
        stage=run.stage,
        parent=run.parent,
        depth=run.depth,
        task=run.task,
        seconds=(run.ended_at - run.started_at).total_seconds() if run.ended_at else None,
        usage=spent.usage,
        tool_calls=spent.tool_calls,
    )
    tx.log(event)
    if lineage:
        children.tell_parent(tx, run, lineage)


def give_up(tx: Transaction, run_id: str, reason: str) -> None:
    if (run := summary(tx.db, run_id)).status not in ENDED:
        tx.db.execute("UPDATE stages SET seat = 'null' WHERE run_id = ?", (run_id,))
        advance(tx, run_id, (), Halt("blocked", reason, run.stage))


def time_blocked(db: Connection, run_id: str, now: datetime) -> float:
    query = "SELECT blocked_at, waited FROM runs WHERE id = ?"
    since, waited = db.execute(query, (run_id,)).fetchone()
    return float(waited + (now - (datetime.fromisoformat(since) if since else now)).total_seconds())


def bind(tx: Transaction, run_id: str, owner: str) -> None:
    if summary(tx.db, run_id).owner != owner:
        tx.db.execute("UPDATE runs SET owner = ? WHERE id = ?", (owner, run_id))
        notices.redirect(tx, run_id, owner)


def find(db: Connection, run_id: str) -> RunSummary | None:
    return rows.first(db, RunSummary, "runs WHERE id = ?", run_id)


def summary(db: Connection, run_id: str) -> RunSummary:
    if run := find(db, run_id):
        return run
    raise CuelightError("not_found", f"there is no run `{run_id}`", "`cuelight runs` lists them.")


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
        digest=run.fingerprint,
        capabilities=run.snapshot.capabilities,
        warnings=() if run.parent else tuple(map(str, run.snapshot.warnings)),
        stages=stages.records(db, run, spent),
        notices=notices.of_run(db, run_id),
    )


def load(db: Connection, run_id: str) -> tuple[StoredRun, list[StoredStage]]:
    return snapshots.load(db, summary(db, run_id)), stages.of_run(db, run_id)


def newest(
    db: Connection, status: RunStatus | None, limit: int, parent: str | None = None, offset: int = 0
) -> list[RunSummary]:
    index = "runs_by_status" if status and not parent else "runs_by_parent"
    where = "status = ?" if status else "? IS NULL"
    source = f"""runs INDEXED BY {index} WHERE parent IS ? AND {where}
        ORDER BY position DESC LIMIT ? OFFSET ?"""
    return rows.select(db, RunSummary, source, parent, status, limit, offset)


def last_ended(db: Connection, limit: int) -> list[RunSummary]:
    source = """runs INDEXED BY roots_by_end WHERE ended_at IS NOT NULL AND parent IS NULL
        ORDER BY ended_at DESC LIMIT ?"""
    return rows.select(db, RunSummary, source, limit)


def unfinished(db: Connection) -> list[RunSummary]:
    """A run that a `call` or a `map` started is left out: its parent stands for it."""
    for_itself = "(parent IS NULL OR (SELECT by_agent FROM children WHERE child = id))"
    return rows.select(db, RunSummary, f"runs WHERE {OPEN_RUN} AND {for_itself} ORDER BY position")


def awake(db: Connection) -> list[str]:
    """The runs that need an actor at start-up. Work elsewhere may have moved meanwhile."""
    query = f"""SELECT id FROM runs WHERE {OPEN_RUN} AND (status != 'blocked'
        OR EXISTS (SELECT 1 FROM sessions WHERE run_id = id)
        OR EXISTS (SELECT 1 FROM stages WHERE run_id = id
            AND (status IN ('queued', 'running') OR blocked_on IN ('child', 'pool')
                OR (blocked_on = 'question' AND NOT EXISTS (SELECT 1 FROM askings a
                    WHERE a.run_id = id AND execution = number AND a.state = 'open')))))"""
    return [run_id for (run_id,) in db.execute(query)]
