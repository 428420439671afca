"""Works out the commonest step without planning: one plain stage is accepted, and another follows.

This decides nothing of its own. Wherever it returns a step, `transition.apply_in_full` would return
the same, and tests compare the two.
"""

from msgspec.structs import replace

from cuelight.engine.rules import progress, remote
from cuelight.engine.rules.inputs import Assignment, Ended, Facts
from cuelight.engine.rules.state import RunState
from cuelight.engine.rules.step import StageUpdate, Step
from cuelight.protocol.attempts import Accepted, Attempt
from cuelight.protocol.stored import Level, RunStatusChange


def to_next_stage(state: RunState, report: Ended, facts: Facts) -> Step | None:
    """Return the step that ends a stage and begins the next, or None if other rules have a say."""
    run, given, verdict = state.run, report.assignment, report.verdict
    number = given.attempt.execution
    if not isinstance(verdict, Accepted) or state.assignments.get(number) is not given:
        return None
    execution, now = state.front[number], facts.now
    index = execution.place[0].index
    if (
        (pair := run.definition.plain_pairs.get(index)) is None
        or (execution.status != "running" or execution.stopping or state.current.reason)
        or (facts.is_paused or facts.missing_workers)
        or (run.resumption or remote.is_for_another_supervisor(run))
    ):
        return None
    stage, following, listed_at, total = pair
    ended = progress.accepted(execution, verdict, now)
    ended = replace(ended, trees=report.trees) if report.trees or ended.trees else ended
    history, place = state.history.including(ended), (Level(index + 1),)
    begun = progress.first_attempt(run, state.count + 1, following, place, "running", now)
    context = history.context_at(place)
    context["stage"], context["attempt"], context["faults"] = following.name, 1, []
    attempt = Attempt(
        run_id=run.id,
        execution=begun.number,
        number=1,
        stage=following,
        stage_started_at=now,
        due_at=now,
        context=context,
        included=history.select(following.context, place, context) if following.context else None,
        briefed=False,
        is_fresh=True,
    )
    assignment = Assignment(attempt, False)
    output = None if run.snapshot.anonymize else ended.output
    return Step(
        state=replace(
            state,
            current=RunStatusChange("running", None, following.name),
            front={begun.number: begun},
            count=begun.number,
            history=history,
            assignments={begun.number: assignment},
            examined=state.examined & {number} | {begun.number},
        ),
        changes=[
            StageUpdate(ended, stage, listed_at, total, 1, output),
            StageUpdate(begun, following, listed_at + 1, total, 1, None),
        ],
        status_before=state.current,
        dismissed=[given],
        assigned=[assignment],
        alarms={number: None, begun.number: None},
    )
