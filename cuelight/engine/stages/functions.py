"""Calls a host's Python function for an attempt, and records the tokens that it reports."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from msgspec.structs import replace

from cuelight.drivers.workers import Worker, WorkerFault
from cuelight.engine.stages.base import StageServices
from cuelight.engine.store import totals
from cuelight.language import signals
from cuelight.protocol.activity import Totals, Usage, combined
from cuelight.protocol.attempts import Accepted, Attempt, Misfired
from cuelight.protocol.stored import RecordedActivity


def lone_worker(attempt: Attempt, services: StageServices) -> Worker | None:
    """Return the function whose call is all that there is to an attempt, if it can begin now.

    Any other attempt at a `uses` stage, such as one that a crash cut off, is for `UsesStage`.
    """
    name = attempt.stage.lone_worker
    if not (name and attempt.is_fresh) or attempt.is_watched:
        return None
    return None if is_still_called(attempt, services) else services.workers.get(name)


async def call_alone(
    worker: Worker, attempt: Attempt, services: StageServices
) -> Accepted | Misfired:
    """Carry out an attempt for which `lone_worker` has returned `worker`."""
    run, stage = services.run, attempt.stage
    try:
        output = await services.workers.call(
            worker, context_of(attempt, services, {}), (run.id, stage.name)
        )
    except WorkerFault as fault:
        return misfired(stage.workers[0], fault)
    if output and (usage := signals.usage_of(output)):
        await record_usage(attempt, services, [usage])
    return Accepted(output)


def context_of(
    attempt: Attempt, services: StageServices, outputs: dict[str, Any]
) -> dict[str, Any]:
    """Return what a function is given. `outputs` are those of the stage's earlier workers."""
    return {**attempt.given, "workspace": services.run.cwd, "workers": outputs}


def misfired(name: str, fault: WorkerFault) -> Misfired:
    return Misfired(f"the worker `{name}` {fault}")


def is_still_called(attempt: Attempt, services: StageServices) -> bool:
    """Tell whether a function that blocks is still at work for an earlier attempt."""
    run, name = services.run, attempt.stage.name
    return services.workers.is_busy((run.id, name), (run.retry_of, name))


async def record_usage(attempt: Attempt, services: StageServices, used: Sequence[Usage]) -> None:
    """Store the sum of what an attempt's functions have reported so far."""
    tally = replace(RecordedActivity.of(attempt), totals=Totals(reduce(combined, used, None)))
    await services.store.write(totals.record, tally, ())
