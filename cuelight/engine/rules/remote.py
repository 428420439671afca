"""Turns an attempt that is sent to a pool into a run on the worker's machine, and back.

That run has one stage and one attempt. Loops, retries and fallbacks are decided by the supervisor
that sent it, so the attempt's verdict becomes the run's output, and the run itself completes.
"""

from typing import Any

import msgspec
from msgspec.structs import replace

from cuelight.protocol import codec
from cuelight.protocol.attempts import Accepted, Attempt, Blocked, Stopped, Verdict
from cuelight.protocol.definitions import Limits, Pipeline, Snapshot, Stage, Temporal, reachable
from cuelight.protocol.pools import REMOTE_PIPELINE, AttemptContext
from cuelight.protocol.stored import StoredRun

_BY_SLOTS_ALONE = 10_000


def is_remote(stage: Stage, snapshot: Snapshot) -> bool:
    return bool(stage.pool and snapshot.pooling)


def secret_files(temporal: Temporal) -> list[str]:
    files = (temporal.api_key_file, temporal.tls.key_file if temporal.tls else None)
    return list(filter(None, files))


def to_send(attempt: Attempt, run: StoredRun) -> tuple[Snapshot, AttemptContext]:
    """Return what a worker needs for an attempt, less its condition, questions and packs."""
    stage = replace(attempt.stage, condition=None, questions=(), context=None)
    home, theirs = run.definition, run.snapshot
    limits = Limits(depth=run.deepest - run.depth, agents=_BY_SLOTS_ALONE)
    pipeline = Pipeline(
        name=REMOTE_PIPELINE, limits=limits, isolation=home.isolation, stages=(stage,)
    )
    snapshot = Snapshot(
        entry=REMOTE_PIPELINE,
        pipelines=reachable(
            replace(theirs, pipelines=theirs.pipelines | {REMOTE_PIPELINE: pipeline}),
            REMOTE_PIPELINE,
        ),
        project="",
        project_root="",
        provider=theirs.provider,
        prices=theirs.prices,
        anonymize=theirs.anonymize,
        capabilities=theirs.capabilities,
    )
    shared = {name: getattr(attempt, name) for name in AttemptContext.__struct_fields__}
    return snapshot, AttemptContext(**shared)


def is_for_another_supervisor(run: StoredRun) -> bool:
    """Tell whether a run carries out an attempt for another supervisor."""
    return run.pipeline == REMOTE_PIPELINE


def with_senders_context(attempt: Attempt, context: Any) -> Attempt:
    """Give an attempt the context that it had with the supervisor that sent it."""
    return replace(attempt, **msgspec.structs.asdict(codec.convert(context, AttemptContext)))


def as_output(verdict: Verdict) -> Verdict:
    """Wrap a verdict as an output for the sender. A wait or a cancellation stays as it is."""
    if isinstance(verdict, Blocked | Stopped):
        return verdict
    return Accepted(codec.convert(verdict))
