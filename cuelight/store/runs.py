"""Runs and their stages."""

from collections.abc import Sequence
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.protocol.errors import CuelightError
from cuelight.protocol.events import RunChanged, StageChanged
from cuelight.protocol.records import ENDED, SETTLED, Run, RunStatus, RunSummary, StageRecord
from cuelight.protocol.stored import StoredRun, StoredStage
from cuelight.store import keys, notices, rows, sessions
from cuelight.store.transaction import Transaction

_OPEN = "status IN ('queued', 'running', 'blocked')"


def create(tx: Transaction, run: StoredRun, key: str, carried: Sequence[StoredStage] = ()) -> str:
    """Add a run, unless `key` has been used. Either way, return the id that the key leads to."""
    if existing := keys.recall(tx.db, "run", key):
        return existing
    keys.remember(tx, "run", key, run.id)
    rows.save(tx.db, "runs", ["id"], rows.narrow(run, RunSummary))
    frozen = (run.id, rows.to_json(run.input), rows.to_json(run.snapshot), run.user_config)
    tx.db.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?)", frozen)
    tx.log(RunChanged(time=tx.now, run_id=run.id, status=run.status))
    for stage in carried:
        _save_stage(tx, stage)
    return run.id


def advance(
    tx: Transaction,
    run_id: str,
    stages: Sequence[StoredStage],
    status: RunStatus,
    reason: str | None,
    key: str | None = None,
) -> None:
    """One step of a run: its changed stages, its new status, and all that follows from that."""
    if key:
        keys.remember(tx, "run", key, run_id)
    if stages:
        tx.db.execute("UPDATE runs SET stage = ? WHERE id = ?", (stages[-1].name, run_id))
    before = tx.db.execute("SELECT status, reason FROM runs WHERE id = ?", (run_id,)).fetchone()
    changed = before != (status, reason)
    if changed and status not in SETTLED:
        _enter(tx, run_id, status, reason)
    for execution in stages:
        if execution.fallback:
            _dismiss(tx, execution)
        _save_stage(tx, execution)
    if changed and status in SETTLED:
        _enter(tx, run_id, status, reason)


def _dismiss(tx: Transaction, execution: StoredStage) -> None:
    """An agent whose fallback takes over must not be nudged back to the same work."""
    query = "SELECT 1 FROM stages WHERE run_id = ? AND number = ? AND NOT fallback"
    name = f"{execution.run_id}-{execution.name}"
    takes_over = tx.db.execute(query, (execution.run_id, execution.number)).fetchone()
    if takes_over and sessions.find(tx.db, name):
        sessions.close(tx, name)


def _enter(tx: Transaction, run_id: str, status: RunStatus, reason: str | None) -> None:
    run = replace(summary(tx.db, run_id), status=status, reason=reason)
    if status in ENDED:
        run = replace(run, ended_at=tx.now, stage=None if status == "completed" else run.stage)
        sessions.release(tx, run_id, close=status in ("completed", "cancelled"))
    rows.save(tx.db, "runs", ["id"], run)
    notices.write(tx, run) if status in SETTLED else notices.outdate(tx, run_id)
    tx.log(RunChanged(time=tx.now, run_id=run_id, status=status, reason=reason))


def give_up(tx: Transaction, run_id: str, reason: str) -> None:
    if summary(tx.db, run_id).status not in ENDED:
        advance(tx, run_id, (), "blocked", reason)


def _save_stage(tx: Transaction, stage: StoredStage) -> None:
    rows.save(tx.db, "stages", ["run_id", "number"], stage)
    event = StageChanged(
        time=tx.now,
        run_id=stage.run_id,
        stage=stage.name,
        execution=stage.number,
        iteration=stage.place[-1].iteration,
        attempt=stage.attempts,
        status=stage.status,
        reason=stage.reason,
    )
    tx.log(event)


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
    summary(db, run_id)
    run = rows.select(db, _WithInput, "runs JOIN snapshots ON run_id = id WHERE id = ?", run_id)[0]
    stages = rows.select(db, StageRecord, "stages WHERE run_id = ? ORDER BY number", run_id)
    return rows.narrow(run, Run, stages=tuple(stages), notices=notices.of_run(db, run_id))


class _WithInput(RunSummary, frozen=True, kw_only=True):
    input: object


def load(db: Connection, run_id: str) -> tuple[StoredRun, list[StoredStage]]:
    summary(db, run_id)
    run = rows.select(db, StoredRun, "runs JOIN snapshots ON run_id = id WHERE id = ?", run_id)[0]
    return run, rows.select(db, StoredStage, "stages WHERE run_id = ? ORDER BY number", run_id)


def newest(db: Connection, status: RunStatus | None, limit: int) -> list[RunSummary]:
    where = "status = ?" if status else "? IS NULL"
    source = f"runs WHERE {where} ORDER BY position DESC LIMIT ?"
    return rows.select(db, RunSummary, source, status, limit)


def unfinished(db: Connection) -> list[RunSummary]:
    return rows.select(db, RunSummary, f"runs WHERE {_OPEN} ORDER BY position")


def awake(db: Connection) -> list[str]:
    """The runs that need an actor at start-up. A pane may have unblocked its run meanwhile."""
    query = f"""SELECT id FROM runs WHERE {_OPEN}
        AND (status != 'blocked' OR EXISTS (SELECT 1 FROM sessions WHERE run_id = id))"""
    return [run_id for (run_id,) in db.execute(query)]
