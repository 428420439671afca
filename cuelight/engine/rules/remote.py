"""An attempt on a pool: what is sent, and how the worker's own engine carries it out as a guest.

A guest is a run of one attempt. Loops, retries and fallbacks are decided at home, so whatever the
attempt comes to is the guest's output, and the guest itself completes.
"""

from typing import Any

import msgspec
from msgspec.structs import replace

from cuelight.protocol import codec
from cuelight.protocol.attempts import Accepted, Attempt, Blocked, Stopped, Verdict
from cuelight.protocol.definitions import Limits, Pipeline, Snapshot, Stage, Temporal, reachable
from cuelight.protocol.pools import GUEST, Visit
from cuelight.protocol.stored import StoredRun

_BY_SLOTS_ALONE = 10_000


def is_remote(stage: Stage, snapshot: Snapshot) -> bool:
    return bool(stage.pool and snapshot.pooling)


def secret_files(temporal: Temporal) -> list[str]:
    files = (temporal.api_key_file, temporal.tls.key_file if temporal.tls else None)
    return list(filter(None, files))


def to_send(attempt: Attempt, run: StoredRun) -> tuple[Snapshot, Visit]:
    """Its condition, its questions and its packs have been dealt with at home."""
    stage = replace(attempt.stage, condition=None, questions=(), context=None)
    home, theirs = run.definition, run.snapshot
    limits = Limits(depth=run.deepest - run.depth, agents=_BY_SLOTS_ALONE)
    guest = Pipeline(name=GUEST, limits=limits, isolation=home.isolation, stages=(stage,))
    snapshot = Snapshot(
        entry=GUEST,
        pipelines=reachable(replace(theirs, pipelines=theirs.pipelines | {GUEST: guest}), GUEST),
        project="",
        project_root="",
        provider=theirs.provider,
        anonymize=theirs.anonymize,
        capabilities=theirs.capabilities,
    )
    shared = {name: getattr(attempt, name) for name in Visit.__struct_fields__}
    return snapshot, Visit(**shared)


def is_guest(run: StoredRun) -> bool:
    return run.snapshot.entry.startswith(GUEST)


def as_at_home(attempt: Attempt, visit: Any) -> Attempt:
    return replace(attempt, **msgspec.structs.asdict(codec.convert(visit, Visit)))


def to_go_home(verdict: Verdict) -> Verdict:
    """A guest's verdict. Only a wait or a cancellation is the worker's own affair."""
    if isinstance(verdict, Blocked | Stopped):
        return verdict
    return Accepted(codec.convert(verdict))
