"""What each run began with. Snapshots are kept once, by their digest."""

from sqlite3 import Connection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol import codec
from cuelight.protocol.definitions import Snapshot
from cuelight.protocol.errors import not_found
from cuelight.protocol.records import RunSummary
from cuelight.protocol.stored import Resumption, StoredRun
from cuelight.store import rows
from cuelight.store.transaction import Transaction


class Beginning(Struct, frozen=True, kw_only=True):
    run_id: str
    digest: str
    entry: str
    fingerprint: str
    input: Any
    user_config: str
    project: str
    root: str
    deepest: int
    resumption: Resumption | None


class _Stored(RunSummary, frozen=True, kw_only=True):
    """A run's row, joined with its beginning's."""

    digest: str
    entry: str
    fingerprint: str
    input: Any
    user_config: str
    root: str
    deepest: int
    resumption: Resumption | None


_MAX_CACHED = 16
_cached: dict[tuple[str, str], Snapshot] = {}
"""The snapshots that were loaded last, by digest and entry."""


def save(tx: Transaction, run: StoredRun) -> None:
    snapshot = run.snapshot
    tx.put("INSERT OR IGNORE INTO snapshots VALUES (?, ?)", (snapshot.digest, snapshot.as_stored))
    began = Beginning(
        run_id=run.id,
        digest=snapshot.digest,
        entry=snapshot.entry,
        fingerprint=run.new_fingerprint,
        input=run.input,
        user_config=run.user_config,
        project=snapshot.project_root,
        root=run.root,
        deepest=run.deepest,
        resumption=run.resumption,
    )
    tx.put(*rows.saving("beginnings", ["run_id"], began))


def load(db: Connection, run_id: str) -> StoredRun:
    source = "runs JOIN beginnings ON run_id = id WHERE id = ?"
    run = rows.first(db, _Stored, source, run_id) or not_found("run", run_id, "runs")
    return rows.narrow(run, StoredRun, snapshot=_snapshot(db, run.digest, run.entry))


def _snapshot(db: Connection, digest: str, entry: str) -> Snapshot:
    if (snapshot := _cached.get((digest, entry))) is None:
        [(text,)] = db.execute("SELECT snapshot FROM snapshots WHERE digest = ?", (digest,))
        if len(_cached) >= _MAX_CACHED:
            _cached.clear()
        snapshot = _cached[digest, entry] = replace(codec.decode(text, Snapshot), entry=entry)
    return snapshot
