"""The course of one run: its executions as they stand, and the changes yet to be stored."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol.attempts import Accepted, Attempt, Misfired, Stopped, Verdict
from cuelight.protocol.definitions import Stage, Teardown, is_anonymized
from cuelight.protocol.questions import Ask
from cuelight.protocol.records import ENDED, Iteration
from cuelight.protocol.stored import Halt, StoredRun, StoredStage
from cuelight.rules import flow, loops, pools, progress, rechecks
from cuelight.rules.flow import Milestone, Moves, Walk
from cuelight.rules.history import History
from cuelight.rules.places import first_places, position_of, stage_at


class Update(Struct, frozen=True, kw_only=True):
    """An execution as it now stands, with what its event says besides."""

    execution: StoredStage
    index: int
    total: int
    iteration: int
    max_attempts: int
    pool: str | None
    output: Any
    audit: Iteration | None = None


class _Unsent(Struct):
    execution: StoredStage
    refused: Any
    audit: Iteration | None


class Course:
    def __init__(self, run: StoredRun, executions: Sequence[StoredStage]) -> None:
        self.run = run
        self._front = {execution.number: execution for execution in executions}
        self._count = len(executions)
        self._history = History(run, executions)
        self._taken_over = {execution.name for execution in executions if execution.fallback}
        places = first_places(run.definition)
        self._indexes = {position_of(place): index for index, (place, _) in enumerate(places)}
        self._stages: dict[int, Stage] = {}
        self._steps: list[_Unsent | Milestone] = []
        self._changed: set[int] = set()
        self.unbegun: set[int] = set()
        """Executions that were let begin here, and are known to have done nothing yet."""

    @property
    def live(self) -> list[StoredStage]:
        return [execution for execution in self._front.values() if not execution.ended_at]

    @property
    def is_ending(self) -> bool:
        return any(e.ending or e.stopping in ("cancel", "limit") for e in self._front.values())

    @property
    def teardown(self) -> StoredStage | None:
        return next((execution for execution in self._front.values() if execution.ending), None)

    def get(self, number: int) -> StoredStage:
        return self._front[number]

    def stage(self, execution: StoredStage) -> Stage:
        if execution.ending and (checkout := self.run.definition.checkout):
            return Stage(name=execution.name, work=Teardown(checkout))
        if (stage := self._stages.get(execution.number)) is None:
            stage = self._stages[execution.number] = stage_at(self.run.definition, execution.place)
        return stage

    def conclude(self, execution: StoredStage, verdict: Verdict, now: datetime) -> None:
        stage, audit = self.stage(execution), None
        if isinstance(verdict, Stopped) and execution.stopping == "timeout":
            verdict = progress.timed_out(stage)
        if pools.is_guest(self.run) and execution.listed:
            changed = progress.conclude(stage, execution, pools.to_go_home(verdict), now)
        elif stage.loop and isinstance(verdict, Accepted) and loops.question_at_cap(execution):
            changed = loops.after_cap(stage.loop, execution, verdict.output, now)
        elif stage.loop and isinstance(verdict, Accepted):
            if isinstance(stage.work, Ask) and stage.work.kind == "confirmation":
                verdict = replace(verdict, confirmed=verdict.output is True)
            context = self._context(execution)
            changed, audit = loops.conclude(stage.loop, execution, verdict, context, now)
        else:
            changed = progress.conclude(stage, execution, verdict, now)
            if stage.loop and changed.ended_at and not loops.question_at_cap(execution):
                audit = loops.audit(changed, now)
        self.change(changed, verdict.refused if isinstance(verdict, Misfired) else None, audit)

    def change(
        self, execution: StoredStage, refused: Any = None, audit: Iteration | None = None
    ) -> None:
        """`refused` is the output of an attempt that broke its contract."""
        if execution.fallback:
            self._taken_over.add(execution.name)
        if not execution.ended_at:
            execution = progress.seated(self.run, execution)
        self._front[execution.number] = execution
        self._changed.add(execution.number)
        self._history.add(execution)
        match self._steps[-1:]:
            case [_Unsent(before) as unsent] if _is_unbegun(before, execution):
                unsent.execution = execution
            case _:
                self._steps.append(_Unsent(execution, refused, audit))

    def update_for(
        self, execution: StoredStage, refused: Any = None, audit: Iteration | None = None
    ) -> Update:
        stage = self.stage(execution)
        output = refused if execution.output is None else execution.output
        return Update(
            execution=execution,
            index=self._indexes.get(position_of(execution.place), 0),
            total=len(self._indexes),
            iteration=execution.iterations
            if stage.loop
            else self._history.iteration(execution.place),
            max_attempts=stage.attempts,
            pool=stage.pool,
            audit=audit,
            output=None if self.run.snapshot.anonymize or is_anonymized(stage) else output,
        )

    def move_on(self, now: datetime, may_begin: Callable[[StoredStage], bool]) -> Halt:
        """Begin and stop all that follows from the changes so far."""
        run, history = self.run, self._history
        if (teardown := self.teardown) and teardown.ending:
            return teardown.ending if teardown.ended_at else flow.standing(Moves(front=(teardown,)))
        while True:
            walk = Walk(
                run.definition,
                history.context_at,
                history.next_recheck,
                run.resumption,
                self._changed,
            )
            moves, self._changed = walk.next_moves(list(self._front.values())), set()
            self._front = {execution.number: execution for execution in moves.front}
            self._steps += moves.milestones
            if not (moves.begins or moves.stops):
                break
            for execution in moves.stops:
                self.change(progress.stop(execution, "sibling", now))
            for step in moves.begins:
                self._count += 1
                begun = progress.begin(run, self._count, step, now)
                self.change(replace(begun, fallback=begun.name in self._taken_over))
        for execution in self.live:
            if progress.is_due(execution, now) and not execution.seat and may_begin(execution):
                self.change(progress.release(execution, now))
                self.unbegun.add(execution.number)
        return flow.standing(moves)

    def wind_up(self, halt: Halt, now: datetime) -> Halt:
        """Put off the end of a run that has worked in a worktree, until that is torn down."""
        has_a_worktree = self._count and self.run.definition.checkout
        if halt.status not in ENDED or not has_a_worktree or self.teardown:
            return halt
        self._count += 1
        self.change(teardown := progress.begin_teardown(self.run, self._count, halt, now))
        return Halt("running", None, teardown.name)

    def take_steps(self) -> list[Update | Milestone]:
        steps, self._steps = self._steps, []
        return [
            self.update_for(s.execution, s.refused, s.audit) if isinstance(s, _Unsent) else s
            for s in steps
        ]

    def seat(self, execution: StoredStage) -> None:
        """The store has let an agent begin."""
        self._front[execution.number] = execution

    def _context(self, execution: StoredStage) -> dict[str, Any]:
        context = self._history.context_at(execution.place)
        context |= {"stage": execution.name, "attempt": execution.attempts}
        context["faults"] = list(execution.faults)
        return context | loops.context_of(execution) if self.stage(execution).loop else context

    def attempt(self, execution: StoredStage) -> Attempt:
        stage, history = progress.as_assigned(self.stage(execution), execution), self._history
        if question := loops.question_at_cap(execution):
            stage = Stage(name=stage.name, work=question)
        context, wanted = self._context(execution), stage.context
        attempt = Attempt(
            run_id=self.run.id,
            execution=execution.number,
            number=execution.total_attempts,
            stage=stage,
            interrupted=execution.limits > 0,
            is_watched=rechecks.is_watched(self.run.definition, execution.place),
            answered=execution.answered,
            after_answer=execution.answered_in == execution.total_attempts,
            stage_started_at=execution.started_at,
            due_at=execution.due_at or execution.started_at,
            context=context,
            included=history.select(wanted, execution.place, context) if wanted else None,
            briefed=execution.round is not None or history.is_briefed(execution.place),
        )
        return pools.as_at_home(attempt, self.run.input) if pools.is_guest(self.run) else attempt


def _is_unbegun(before: StoredStage, after: StoredStage) -> bool:
    """An attempt that begins at once is never told as `queued`."""
    return before.number == after.number and (before.status, after.status) == ("queued", "running")
