"""What each run began with. Snapshots are kept once, by their digest."""

from functools import lru_cache
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol import codec
from cuelight.protocol.definitions import Snapshot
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


def save(tx: Transaction, run: StoredRun) -> None:
    snapshot = run.snapshot
    digest = sha256(snapshot.as_stored.encode()).hexdigest()
    tx.db.execute("INSERT OR IGNORE INTO snapshots VALUES (?, ?)", (digest, snapshot.as_stored))
    more = {"run_id": run.id, "digest": digest, "entry": snapshot.entry}
    more |= {"project": snapshot.project_root, "fingerprint": fingerprint(run)}
    rows.save(tx.db, "beginnings", ["run_id"], rows.narrow(run, Beginning, **more))


def fingerprint(run: StoredRun) -> str:
    """Digest a run's work, but not where its project lies, so that any machine gives the same."""
    snapshot = run.snapshot
    frozen = (snapshot.entry, snapshot.canonical_pipelines, run.input, snapshot.capabilities)
    return sha256(codec.encode(frozen, order="sorted")).hexdigest()


def load(db: Connection, run: RunSummary) -> StoredRun:
    (began,) = rows.select(db, Beginning, "beginnings WHERE run_id = ?", run.id)
    (text,) = db.execute("SELECT snapshot FROM snapshots WHERE digest = ?", (began.digest,))
    own = ("input", "user_config", "root", "deepest", "resumption", "fingerprint")
    snapshot = replace(_decode(text[0]), entry=began.entry)
    return rows.narrow(run, StoredRun, snapshot=snapshot, **{f: getattr(began, f) for f in own})


@lru_cache(maxsize=16)
def _decode(text: str) -> Snapshot:
    snapshot: Snapshot = codec.decode(text, Snapshot)
    return snapshot
