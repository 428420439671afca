"""Which run started which, and what came of each child."""

from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct

from cuelight.protocol.events import ChildChanged
from cuelight.protocol.records import RunStatus, RunSummary
from cuelight.protocol.stored import Lineage, StoredStage
from cuelight.store import rows
from cuelight.store.transaction import Transaction

_WITH_RESULTS = """(SELECT children.*, id, status, reason, position, runs.stage AS stopped_at,
    (SELECT stages.execution FROM stages WHERE run_id = id AND gives_output ORDER BY number DESC)
    AS last FROM children JOIN runs ON id = child)"""


class _Row(Lineage, frozen=True, kw_only=True):
    child: str


class Child(Struct, frozen=True, kw_only=True):
    id: str
    attempt: int
    item: int | None
    status: RunStatus
    reason: str | None
    stopped_at: str | None
    last: StoredStage | None
    """The execution that gave its output."""

    @property
    def output(self) -> Any:
        return self.last.output if self.last else None


def add(tx: Transaction, child: str, lineage: Lineage) -> None:
    rows.save(tx.db, "children", ["child"], _Row(child=child, **msgspec.structs.asdict(lineage)))


def lineage_of(db: Connection, child: str) -> Lineage | None:
    return rows.first(db, Lineage, "children WHERE child = ?", child)


def tell_parent(tx: Transaction, run: RunSummary, lineage: Lineage) -> None:
    event = ChildChanged(
        time=tx.now,
        run_id=lineage.parent,
        stage=lineage.stage,
        execution=lineage.execution,
        attempt=lineage.attempt,
        child=run.id,
        item=lineage.item,
        status=run.status,
        reason=run.reason,
    )
    tx.log(event)


def of_execution(db: Connection, run_id: str, execution: int) -> list[Child]:
    """Return the child runs of all an execution's attempts, oldest first."""
    source = f"{_WITH_RESULTS} WHERE parent = ? AND execution = ? ORDER BY position"
    return rows.select(db, Child, source, run_id, execution)


def unfinished(db: Connection, run_id: str, execution: int) -> dict[str, RunStatus]:
    query = """SELECT id, status FROM children c JOIN runs ON id = child
        WHERE c.parent = ? AND execution = ? AND ended_at IS NULL"""
    return dict(db.execute(query, (run_id, execution)).fetchall())


def cached(db: Connection, key: str) -> Child | None:
    source = f"{_WITH_RESULTS} WHERE cache_key = ? AND status = 'completed' ORDER BY position DESC"
    return rows.first(db, Child, source, key)


def called(db: Connection, run_id: str) -> dict[int, str]:
    """Return the child that each execution of a `call` started last."""
    query = """SELECT execution, child FROM children
        WHERE parent = ? AND item IS NULL AND NOT by_agent ORDER BY attempt"""
    return dict(db.execute(query, (run_id,)).fetchall())
