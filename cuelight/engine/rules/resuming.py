"""Works out how a retry takes up a run that has ended."""

from collections.abc import Sequence

from cuelight.engine.rules.flow import feedback_of
from cuelight.engine.rules.places import first_places, groups_around, position_of
from cuelight.protocol.definitions import Pipeline
from cuelight.protocol.stored import CarriedStage, Level, Place, Resumption, StoredRun, StoredStage


def place_of(pipeline: Pipeline, name: str) -> Place | None:
    return next((place for place, stage in first_places(pipeline) if stage.name == name), None)


def where_it_stopped(stage: str | None, earlier: Sequence[StoredStage]) -> Place:
    """Return where a retry starts: at the stage that stopped, or the group that was rejected."""
    named = [execution for execution in earlier if execution.name == stage]
    if (last := next(reversed(named or earlier), None)) is None:
        return (Level(0),)
    return last.place[:1] if last.status == "rejected" else last.place


def resumption(run: StoredRun, earlier: Sequence[StoredStage], start: Place) -> Resumption:
    """Return what a retry carries over from the executions of the earlier run.

    The stages before `start` are skipped, but later stages still see their outputs. If the earlier
    run was rejected, its reasons are passed on as in a new iteration.
    """
    # The members of a parallel group have no order, so it is run whole.
    pipeline, rejected = run.definition, run.status == "rejected"
    depth = next((d for d, group in groups_around(pipeline, start) if group.parallel), len(start))
    position = position_of(start[:depth])
    latest = {position_of(e.place): e for e in earlier if e.listed}
    judges = [e for at, e in latest.items() if e.status == "rejected" and at[0] == position[0]]
    answers = dict(run.resumption.answers) if run.resumption else {}
    answers |= {k: v for at, e in latest.items() if at < position for k, v in e.answers.items()}
    return Resumption(
        start=position,
        carried=tuple(
            (at, CarriedStage(e.carried or e.status, e.output, e.calls, e.trees))
            for at, e in latest.items()
            if at < position
        ),
        answers=answers,
        feedback=feedback_of(judges) if rejected and judges else None,
    )
