"""Finds the workers, or Python functions, that a run's stages call."""

from collections.abc import Iterator

from cuelight.engine.rules.remote import is_remote
from cuelight.protocol.definitions import Part, Snapshot, Stage, Uses, every_stage, stages_of
from cuelight.protocol.errors import Fault
from cuelight.protocol.questions import Ask


def parts_of(snapshot: Snapshot) -> Iterator[tuple[Stage, Part]]:
    """Yield each worker that must be found on this machine, with its stage."""
    for stage in (stage for stage in every_stage(snapshot) if not is_remote(stage, snapshot)):
        for part in stage.work.parts if isinstance(stage.work, Uses) else ():
            if not isinstance(part.otherwise, Ask):
                yield stage, part


def lacking(snapshot: Snapshot, stage: Stage, part: Part) -> Fault:
    """Return the warning for a worker that nobody has registered."""
    fate = "is skipped" if part.optional else "must be registered before a run can begin"
    return Fault(
        snapshot.entry, None, f"`{part.name}`, in `{stage.name}`, has no worker, and {fate}"
    )


def stays_in_process(snapshot: Snapshot) -> bool:
    """Tell whether a run only calls Python functions, and so needs no saved environment."""
    pipelines = snapshot.pipelines.values()
    return all(p.only_workers and p.only_workers.issubset(snapshot.workers) for p in pipelines)


def names_no_file(snapshot: Snapshot) -> bool:
    """Tell whether a pipeline only calls workers, and so depends on no file of the project."""
    is_alone = len(snapshot.pipelines) == 1 and not snapshot.pooling
    return is_alone and all(
        isinstance(stage.work, Uses) and not stage.context for stage in stages_of(snapshot.pipeline)
    )
