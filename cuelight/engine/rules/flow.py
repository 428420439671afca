"""Plans how a run moves through its pipeline.

A run's *front* is its latest execution, or in a parallel group that of each member. `Planner` walks
the pipeline down to the front, and says what to start or stop next.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from operator import attrgetter
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from cuelight.engine.rules.places import position_of, stage_at
from cuelight.formats.studio import javascript
from cuelight.language.expressions import evaluate, why_not
from cuelight.protocol.definitions import Group, Pipeline, Stage, stages_of
from cuelight.protocol.records import StageStatus
from cuelight.protocol.stored import (
    Feedback,
    Level,
    Place,
    Resumption,
    RunStatusChange,
    StoredStage,
)

Front = Sequence[StoredStage]

_WORST_FIRST = ("failed", "rejected", "cancelled")
_order = attrgetter("iteration", "recheck", "index")


class StageStart(Struct, frozen=True):
    place: Place
    skipped_because: str | None = None
    failed_because: str | None = None


class Milestone(Struct, frozen=True):
    """An event in the life of a group, which has no execution of its own."""

    group: Group
    step: Literal["started", "iteration", "feedback", "ended"]
    iteration: int
    status: StageStatus | None = None
    feedback: Feedback | None = None


class MemberOutcome(Struct, frozen=True):
    """How a stage or a group came out, and the executions to blame."""

    status: Literal["completed", "failed", "rejected", "cancelled"]
    culprits: tuple[StoredStage, ...] = ()


class Moves(Struct, frozen=True, kw_only=True):
    """What to start and stop next, within the pipeline or one of its groups."""

    front: tuple[StoredStage, ...] = ()
    begins: tuple[StageStart, ...] = ()
    stops: tuple[StoredStage, ...] = ()
    milestones: tuple[Milestone, ...] = ()
    over: MemberOutcome | None = None


class Planner(Struct, frozen=True):
    pipeline: Pipeline
    context_at: Callable[[Place], Mapping[str, Any]]
    next_recheck: Callable[[Place, Level], Place | None]
    """Returns a check to repeat before a group completes, if one has not seen its files."""
    resumption: Resumption | None
    changed: Collection[int]
    """The executions that have changed since the last plan, so that no event is repeated."""

    def next_moves(self, front: Front) -> Moves:
        """Return what follows from the front. Older executions may be passed in with it."""
        for each in front:
            if each.stopping in ("cancel", "limit"):
                is_cancelled = each.stopping == "cancel"
                over = MemberOutcome("cancelled" if is_cancelled else "failed", (each,))
                return Moves(front=tuple(front), over=None if _live(front) else over)
        return self._in_turn(self.pipeline, (), _level(front, 0) or Level(0), front)

    def _member(self, parent: Pipeline | Group, place: Place, front: Front) -> Moves:
        """Plan the stage or group at `place`. An empty front means that it has yet to begin."""
        entry = parent.stages[place[-1].index]
        if front:
            if isinstance(entry, Stage):
                return Moves(front=(front[-1],), over=_outcome(entry, front[-1]))
            return self._group(entry, place, _level(front, len(place)) or Level(0), front)
        skipped = place[-1].skipped_because
        if skipped is None and entry.condition and not is_carried(self.resumption, place):
            context = self.context_at(place)
            condition = javascript.resolved(entry.condition, context)
            skipped = why_not(condition, context)
            gates = (stage.contract.is_gate or stage.is_check for stage in stages_of(entry))
            if skipped and any(gates) and evaluate(condition, context) is None:
                fault = f"it can reject the work, so an unknown `if` may not skip it: {skipped}"
                return Moves(begins=(StageStart(_first_stage(entry, place), failed_because=fault),))
        if isinstance(entry, Stage):
            return Moves(begins=(StageStart(place, skipped),))
        level = Level(
            0,
            feedback=None if entry.forgets else self._carried_feedback(place),
            skipped_because=skipped,
        )
        steps = (Milestone(entry, "started", 1), Milestone(entry, "iteration", 1))
        return _after(steps, self._group(entry, place, level, ()))

    def _carried_feedback(self, place: Place) -> Feedback | None:
        resumption = self.resumption
        resumes_here = resumption and position_of(place) == resumption.start[:1]
        return resumption.feedback if resumption and resumes_here else None

    def _group(self, group: Group, place: Place, level: Level, front: Front) -> Moves:
        if level.recheck:
            check = max(front, key=lambda execution: execution.number)
            moves = Moves(
                front=(check,), over=_outcome(stage_at(self.pipeline, check.place), check)
            )
        else:
            walk = self._together if group.parallel else self._in_turn
            moves = walk(group, place, level, front)
        if (over := moves.over) is None:
            return moves
        if over.status == "completed" and (again := self.next_recheck(place, level)):
            return Moves(begins=(StageStart(again),), milestones=moves.milestones)
        if over.status == "rejected" and group.on_rejection == "fail":
            over = replace(over, status="failed")
        judged = group.on_rejection == "loop" or level.index == len(group.stages) - 1
        if over.status == "rejected" and judged and level.iteration < group.max_iterations:
            feedback, iteration = feedback_of(over.culprits), level.iteration + 1
            steps = (
                *moves.milestones,
                Milestone(group, "feedback", level.iteration, feedback=feedback),
                Milestone(group, "iteration", iteration),
            )
            return _after(steps, self._group(group, place, Level(0, iteration, feedback), ()))
        just_now = any(execution.number in self.changed for execution in moves.front)
        status: StageStatus = "skipped" if level.skipped_because else over.status
        ended = (Milestone(group, "ended", level.iteration, status),) * just_now
        return replace(moves, over=over, milestones=moves.milestones + ended)

    def _in_turn(self, parent: Pipeline | Group, place: Place, level: Level, front: Front) -> Moves:
        moves = self._member(parent, (*place, level), _of_member(front, len(place), level))
        if moves.over and moves.over.status == "completed" and level.index + 1 < len(parent.stages):
            onward = (*place, replace(level, index=level.index + 1))
            return _after(moves.milestones, self._member(parent, onward, ()))
        return moves

    def _together(self, group: Group, place: Place, level: Level, front: Front) -> Moves:
        members: list[Moves] = []
        room, unstarted = group.concurrency or len(group.stages), []
        for index in range(len(group.stages)):
            own = replace(level, index=index)
            if begun := _of_member(front, len(place), own):
                members.append(self._member(group, (*place, own), begun))
                room -= members[-1].over is None
            else:
                unstarted.append((*place, own))
        outcomes = [member.over for member in members if member.over]
        bad = _worst(outcomes)
        if bad and group.fail_fast:
            live = _live(front)
            return Moves(
                front=tuple(front),
                stops=tuple(filter(self._can_be_stopped, live)),
                milestones=tuple(step for m in members if m.over for step in m.milestones),
                over=None if live else bad,
            )
        members += [self._member(group, own, ()) for own in unstarted[: max(room, 0)]]
        return Moves(
            front=tuple(execution for member in members for execution in member.front),
            begins=tuple(begin for member in members for begin in member.begins),
            stops=tuple(stop for member in members for stop in member.stops),
            milestones=tuple(step for member in members for step in member.milestones),
            over=(bad or MemberOutcome("completed"))
            if len(outcomes) == len(group.stages)
            else None,
        )

    def _can_be_stopped(self, execution: StoredStage) -> bool:
        spared = not stage_at(self.pipeline, execution.place).interruptible
        return not (execution.stopping or (spared and execution.status == "running"))


def _worst(outcomes: Sequence[MemberOutcome]) -> MemberOutcome | None:
    for status in _WORST_FIRST:
        if alike := [over for over in outcomes if over.status == status]:
            return MemberOutcome(alike[0].status, tuple(e for over in alike for e in over.culprits))
    return None


def _outcome(stage: Stage, execution: StoredStage) -> MemberOutcome | None:
    match execution.status:
        case "failed" if stage.on_failure == "continue":
            return MemberOutcome("completed")
        case "completed" | "skipped":
            return MemberOutcome("completed")
        case "failed" | "rejected" | "cancelled" as status:
            return MemberOutcome(status, (execution,))
    return None


def _level(front: Front, depth: int) -> Level | None:
    if len(front) == 1:
        return front[0].place[depth]
    return max((execution.place[depth] for execution in front), key=_order, default=None)


def _of_member(front: Front, depth: int, level: Level) -> Front:
    return [e for e in front if _order(e.place[depth]) == _order(level)]


def _live(front: Front) -> Front:
    return [execution for execution in front if not execution.ended_at]


def _after(milestones: tuple[Milestone, ...], moves: Moves) -> Moves:
    return replace(moves, milestones=milestones + moves.milestones) if milestones else moves


def _first_stage(entry: Group | Stage, place: Place) -> Place:
    return place if isinstance(entry, Stage) else _first_stage(entry.stages[0], (*place, Level(0)))


def is_carried(resumption: Resumption | None, place: Place) -> bool:
    """Tell whether a retry skips a place, since it comes before where the retry starts."""
    first_time = all(level.iteration == 1 and not level.recheck for level in place)
    return bool(resumption and first_time and position_of(place) < resumption.start[: len(place)])


def feedback_of(culprits: Sequence[StoredStage]) -> Feedback:
    first, *others = culprits
    more = (f"So did `{other.name}`:\n{other.reason}" for other in others)
    details = tuple(detail for culprit in culprits for detail in culprit.details)
    return Feedback(first.name, "\n\n".join([first.reason or "", *more]), details)


def status_after(moves: Moves) -> RunStatusChange:
    """Return the run's status, once there is nothing more to start or stop."""
    match moves.over:
        case None:
            for each in (live := _live(moves.front)):
                if each.status in ("blocked", "lost"):
                    return RunStatusChange("blocked", f"{each.name}: {each.reason}", each.name)
            return RunStatusChange("running", None, live[0].name)
        case MemberOutcome("failed", (culprit, *_)):
            return RunStatusChange("failed", f"{culprit.name}: {culprit.reason}", culprit.name)
        case MemberOutcome("rejected", (culprit, *_) as culprits):
            rounds = max(level.iteration for level in culprit.place)
            spent = f" in iteration {rounds}, the last" if culprit.place[1:] else ""
            reason = f"{culprit.name} rejected the work{spent}: {feedback_of(culprits).reason}"
            return RunStatusChange("rejected", reason, culprit.name)
        case MemberOutcome("cancelled", (culprit, *_)):
            return RunStatusChange("cancelled", None, culprit.name)
    return RunStatusChange("completed")
