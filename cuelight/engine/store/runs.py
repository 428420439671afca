"""The rows of runs, and the commit of each step that a run takes."""

from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from msgspec.structs import asdict, astuple, replace

from cuelight.engine.rules.inputs import Input, Seated
from cuelight.engine.rules.state import TimeBlocked
from cuelight.engine.rules.step import StageUpdate, Step
from cuelight.engine.store import children, seats, snapshots, stages, totals
from cuelight.protocol.changes import AdmissionAsked, OwnerChanged, RunCreated, RunMoved
from cuelight.protocol.errors import not_found
from cuelight.protocol.events import RunChanged
from cuelight.protocol.records import SETTLED, RunStatus, RunSummary
from cuelight.protocol.stored import Lineage, StoredRun, StoredStage
from cuelight.sessions.store import sessions
from cuelight.store import keys, rows
from cuelight.store.states import OPEN_RUN
from cuelight.store.transaction import Transaction

_MOVE_ON = "UPDATE runs SET stage = ? WHERE id = ?"


def create(tx: Transaction, run: StoredRun, key: str, lineage: Lineage | None = None) -> str:
    """Add a run, unless `key` has been used. Either way, return the id that the key leads to."""
    if key and (existing := keys.recall(tx.db, "run", key)):
        return existing
    if lineage is None:
        tx.announce(RunCreated(run))
    if key:
        keys.remember(tx, "run", key, run.id)
    tx.put(*rows.saving("runs", ["id"], rows.narrow(run, RunSummary)))
    snapshots.save(tx, run)
    if lineage:
        children.add(tx, run.id, lineage)
    _log(tx, run, lineage)
    return run.id


def create_child(tx: Transaction, run: StoredRun, key: str, lineage: Lineage) -> str | None:
    """Add a child run. Return None if the attempt that asks is over: nobody could cancel it."""
    parent = stages.find(tx.db, lineage.parent, lineage.execution)
    assert parent
    is_over = parent.ended_at or parent.stopping or parent.total_attempts != lineage.attempt
    return None if is_over else create(tx, run, key, lineage)


def commit(tx: Transaction, step: Step) -> list[Input]:
    """Store one step of a run, and return the inputs that answer what it asks for.

    Nothing else writes a run's status. A run's event comes before its stages' events when it
    begins or goes on, and after them when it ends or blocks.
    """
    run_id, current = step.state.run.id, step.state.current
    if step.key:
        keys.remember(tx, "run", step.key, run_id)
    if current.status not in SETTLED:
        _save_status(tx, step)
    for change in step.changes:
        if isinstance(change, StageUpdate):
            stages.save(tx, change)
        else:
            stages.log_milestone(tx, run_id, change)
    if current.status in SETTLED:
        _save_status(tx, step)
    if step.seat_requests and (seated := seats.claim(tx, run_id, step.seat_requests)):
        return [Seated(seated)]
    return tx.announce(AdmissionAsked(step.state.run)) if step.asks_admission else []


def commit_plain(tx: Transaction, steps: Sequence[stages.PlainStep]) -> None:
    """Store plain steps of many runs, each as `commit` would."""
    stages.save_plain(tx, steps)
    begun = [step.begun.execution for step in steps]
    tx.put_all(_MOVE_ON, [(execution.name, execution.run_id) for execution in begun])


def _save_status(tx: Transaction, step: Step) -> None:
    state, current, before = step.state, step.state.current, step.status_before
    if before is None:
        return
    # The two updates cannot be reordered, since a group never has two batched steps of one run.
    if before.status == current.status and before.reason == current.reason:
        tx.put(_MOVE_ON, (current.stage, state.run.id))
        return
    since, ended_at = state.time_blocked.blocked_at, tx.now if state.has_ended else None
    times = (ended_at and rows.time(ended_at), since and rows.time(since))
    query = """UPDATE runs SET status = ?, reason = ?, stage = ?, ended_at = ?, blocked_at = ?,
        waited = ? WHERE id = ?"""
    tx.put(query, (*astuple(current), *times, state.time_blocked.waited, state.run.id))
    [(owner,)] = tx.unbatched.execute("SELECT owner FROM runs WHERE id = ?", (state.run.id,))
    run = replace(state.run, owner=owner, ended_at=ended_at, **asdict(current))
    if ended_at:
        sessions.release(tx, run.id, close=run.status in ("completed", "cancelled"))
    lineage = children.lineage_of(tx.db, run.id) if run.parent else None
    tx.announce(RunMoved(run, lineage, step.is_same_block, before.status == "queued"))
    _log(tx, run, lineage)


def _log(tx: Transaction, run: RunSummary, lineage: Lineage | None) -> None:
    spent = totals.of(tx.unbatched, run.id) if run.ended_at else totals.NOTHING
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


def bind(tx: Transaction, run_id: str, owner: str) -> None:
    if summary(tx.db, run_id).owner != owner:
        tx.db.execute("UPDATE runs SET owner = ? WHERE id = ?", (owner, run_id))
        tx.announce(OwnerChanged(run_id, owner))


def find(db: Connection, run_id: str) -> RunSummary | None:
    return rows.first(db, RunSummary, "runs WHERE id = ?", run_id)


def status_of(db: Connection, run_id: str) -> RunStatus | None:
    found = db.execute("SELECT status FROM runs WHERE id = ?", (run_id,)).fetchone()
    return found[0] if found else None


def summary(db: Connection, run_id: str) -> RunSummary:
    return find(db, run_id) or not_found("run", run_id, "runs")


def load(db: Connection, run_id: str) -> tuple[StoredRun, list[StoredStage]]:
    return snapshots.load(db, run_id), stages.of_run(db, run_id)


def load_rows(db: Connection, run_id: str) -> tuple[StoredRun, list[StoredStage], TimeBlocked]:
    """Return all that `RunState.from_rows` needs."""
    return *load(db, run_id), rows.select(db, TimeBlocked, "runs WHERE id = ?", run_id)[0]


def ancestors(db: Connection, run_id: str) -> Iterator[RunSummary]:
    run = summary(db, run_id)
    while run.parent:
        yield (run := summary(db, run.parent))


def newest(
    db: Connection,
    status: RunStatus | None,
    limit: int,
    parent: str | None = None,
    offset: int = 0,
    retry_of: str | None = None,
) -> list[RunSummary]:
    index = "runs_by_status" if status and not parent else "runs_by_parent"
    where = "status = ?" if status else "? IS NULL"
    where += " AND retry_of = ?" if retry_of else " AND ? IS NULL"
    source = f"""runs INDEXED BY {"runs_by_retry" if retry_of else index}
        WHERE parent IS ? AND {where} ORDER BY position DESC LIMIT ? OFFSET ?"""
    return rows.select(db, RunSummary, source, parent, status, retry_of or None, limit, offset)


def last_ended(db: Connection, limit: int) -> list[RunSummary]:
    source = """runs INDEXED BY roots_by_end WHERE ended_at IS NOT NULL AND parent IS NULL
        ORDER BY ended_at DESC LIMIT ?"""
    return rows.select(db, RunSummary, source, limit)


def unfinished(db: Connection) -> list[RunSummary]:
    """Return the open runs, less the children of a `call` or a `map`."""
    for_itself = "(parent IS NULL OR (SELECT by_agent FROM children WHERE child = id))"
    return rows.select(db, RunSummary, f"runs WHERE {OPEN_RUN} AND {for_itself} ORDER BY position")


def awake(db: Connection) -> list[str]:
    """Return the runs that need an actor at start-up: any whose work may have moved meanwhile."""
    query = f"""SELECT id FROM runs WHERE {OPEN_RUN} AND (status != 'blocked'
        OR EXISTS (SELECT 1 FROM sessions WHERE run_id = id)
        OR EXISTS (SELECT 1 FROM stages WHERE run_id = id
            AND (status IN ('queued', 'running') OR blocked_on IN ('child', 'pool', 'permission')
                OR (blocked_on = 'question' AND NOT EXISTS (SELECT 1 FROM askings a
                    WHERE a.run_id = id AND a.execution = number AND a.state = 'open')))))"""
    return [run_id for (run_id,) in db.execute(query)]
