"""Works out the commonest step without planning: one plain stage is accepted, and another follows.

This decides nothing of its own. Wherever it returns a step, `transition.apply_in_full` would return
the same, and tests compare the two.
"""

from msgspec.structs import replace

from cuelight.engine.rules import progress, remote
from cuelight.engine.rules.inputs import Assignment, Ended, Facts
from cuelight.engine.rules.state import RunState
from cuelight.engine.rules.step import Step, update_of
from cuelight.protocol.attempts import Accepted
from cuelight.protocol.stored import Level, RunStatusChange


def to_next_stage(state: RunState, report: Ended, facts: Facts) -> Step | None:
    """Return the step that ends a stage and begins the next, or None if other rules have a say."""
    run, number, verdict = state.run, report.assignment.attempt.execution, report.verdict
    if not isinstance(verdict, Accepted) or state.assignments.get(number) is not report.assignment:
        return None
    execution, now = state.front[number], facts.now
    index = execution.place[0].index
    if (
        (stages := run.definition.plain_pairs.get(index)) is None
        or (execution.status != "running" or execution.stopping or state.current.reason)
        or (facts.is_paused or facts.missing_workers)
        or (run.resumption or remote.is_for_another_supervisor(run))
    ):
        return None
    stage, following = stages
    ended = progress.accepted(execution, verdict, now)
    ended = replace(ended, trees=report.trees) if report.trees or ended.trees else ended
    place = (Level(index + 1),)
    begun = progress.first_attempt(run, state.count + 1, following, place, "running", now)
    assignments: dict[int, Assignment] = {}
    after = replace(
        state,
        current=RunStatusChange("running", None, following.name),
        front={begun.number: begun},
        count=begun.number,
        history=state.history.including(ended),
        assignments=assignments,
        examined=state.examined & {number} | {begun.number},
    )
    assignments[begun.number] = given = Assignment(after.attempt(begun, is_fresh=True), False)
    return Step(
        state=after,
        changes=[update_of(run, stage, ended), update_of(run, following, begun)],
        status_before=state.current,
        dismissed=[report.assignment],
        assigned=[given],
        alarms={number: None, begun.number: None},
    )
