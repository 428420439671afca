"""A run's state, which is rebuilt from its rows and never changed in place."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, Self

from msgspec import Struct

from cuelight.engine.rules import loops, progress, rechecks, remote
from cuelight.engine.rules.history import History
from cuelight.engine.rules.inputs import Assignment
from cuelight.engine.rules.places import stage_at
from cuelight.protocol.attempts import Attempt
from cuelight.protocol.definitions import Stage, Teardown
from cuelight.protocol.records import ENDED
from cuelight.protocol.stored import RunStatusChange, StoredRun, StoredStage


class TimeBlocked(Struct, frozen=True):
    """How long a run has been queued or blocked. That does not count towards its time limit."""

    blocked_at: datetime | None = None
    """When the present block began."""
    waited: float = 0.0
    """The seconds of all earlier blocks, and those before it began."""

    def seconds(self, now: datetime) -> float:
        return self.waited + (now - (self.blocked_at or now)).total_seconds()


class RunState(Struct, frozen=True, kw_only=True, gc=False):
    run: StoredRun
    """What the run began with. Its status is out of date: `current` has that."""
    current: RunStatusChange
    time_blocked: TimeBlocked
    front: dict[int, StoredStage]
    """The latest execution, or in a parallel group that of each member, by number."""
    count: int
    """How many executions there have been."""
    history: History
    taken_over: frozenset[str]
    """The stages whose fallback agent has taken over."""

    # The rest is not stored. Without it, every attempt is looked at again.
    assignments: dict[int, Assignment] = {}
    examined: frozenset[int] = frozenset()
    """The executions whose pane or child has not changed since a stage actor last looked."""

    @classmethod
    def from_rows(
        cls,
        run: StoredRun,
        executions: Sequence[StoredStage],
        time_blocked: TimeBlocked,
        query: str | None = None,
    ) -> Self:
        return cls(
            run=run,
            current=RunStatusChange(run.status, run.reason, run.stage),
            time_blocked=time_blocked,
            front={execution.number: execution for execution in executions},
            count=len(executions),
            history=History.of(run, executions, query),
            taken_over=frozenset(execution.name for execution in executions if execution.fallback),
        )

    @property
    def has_ended(self) -> bool:
        return self.current.status in ENDED

    @property
    def live(self) -> list[StoredStage]:
        return [execution for execution in self.front.values() if not execution.ended_at]

    @property
    def is_ending(self) -> bool:
        return any(e.ending or e.stopping in ("cancel", "limit") for e in self.front.values())

    @property
    def teardown(self) -> StoredStage | None:
        for execution in self.front.values():
            if execution.ending:
                return execution
        return None

    def deadline(self, now: datetime) -> datetime | None:
        """Return when the run's stages reach their time limit, unless it is blocked before then."""
        pipeline = self.run.definition
        allowed = pipeline.limits.time
        if allowed is None or not pipeline.stages or self.current.status == "queued":
            return None
        return self.run.started_at + timedelta(seconds=allowed + self.time_blocked.seconds(now))

    def stage(self, execution: StoredStage) -> Stage:
        if execution.ending and (checkout := self.run.definition.checkout):
            return Stage(name=execution.name, work=Teardown(checkout))
        return stage_at(self.run.definition, execution.place)

    def context(self, execution: StoredStage, stage: Stage) -> dict[str, Any]:
        """Return what the templates and expressions of an execution of `stage` see."""
        context = self.history.context_at(execution.place)
        context["stage"], context["attempt"] = execution.name, execution.attempts
        context["faults"] = list(execution.faults)
        return context | loops.context_of(execution) if stage.loop else context

    def attempt(self, execution: StoredStage, *, is_fresh: bool = False) -> Attempt:
        """Return all that a stage actor needs for an execution's present attempt."""
        run, history, place = self.run, self.history, execution.place
        context = self.context(execution, stage := self.stage(execution))
        if execution.fallback:
            stage = progress.as_assigned(stage, execution)
        if execution.round and (question := loops.question_at_cap(execution)):
            stage = Stage(name=stage.name, work=question)
        attempt = Attempt(
            run_id=run.id,
            execution=execution.number,
            number=execution.total_attempts,
            stage=stage,
            interrupted=execution.limits > 0,
            losses=execution.losses_in_a_row if execution.lost_attempts else 0,
            is_watched=len(place) > 1 and rechecks.is_watched(run.definition, place),
            is_fresh=is_fresh,
            answered=execution.answered,
            after_answer=execution.answered_in == execution.total_attempts,
            stage_started_at=execution.started_at,
            due_at=execution.due_at or execution.started_at,
            context=context,
            included=history.select(stage.context, place, context) if stage.context else None,
            briefed=execution.round is not None or history.is_briefed(place),
        )
        if remote.is_for_another_supervisor(run):
            return remote.with_senders_context(attempt, run.input)
        return attempt
