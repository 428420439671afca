"""The course of one run: its executions as they stand, and the changes yet to be stored."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cuelight.protocol.attempts import Attempt
from cuelight.protocol.definitions import Stage
from cuelight.protocol.stored import StoredRun, StoredStage
from cuelight.rules import flow, progress
from cuelight.rules.flow import Halt, Milestone, Walk
from cuelight.rules.history import History
from cuelight.rules.places import first_places, position_of, stage_at


class Update(Struct, frozen=True, kw_only=True):
    """An execution as it now stands, with what its event says besides."""

    execution: StoredStage
    index: int
    total: int
    iteration: int
    max_attempts: int
    output: Any


class Course:
    def __init__(self, run: StoredRun, executions: Sequence[StoredStage]) -> None:
        self.run = run
        self._front = {execution.number: execution for execution in executions}
        self._count = len(executions)
        self._history = History(run, executions)
        self._taken_over = {execution.name for execution in executions if execution.fallback}
        places = first_places(run.definition)
        self._indexes = {position_of(place): index for index, (place, _) in enumerate(places)}
        self._steps: list[Update | Milestone] = []
        self._changed: set[int] = set()

    @property
    def live(self) -> list[StoredStage]:
        return [execution for execution in self._front.values() if not execution.ended_at]

    @property
    def is_ending(self) -> bool:
        return any(execution.stopping in ("cancel", "limit") for execution in self._front.values())

    def get(self, number: int) -> StoredStage:
        return self._front[number]

    def stage(self, execution: StoredStage) -> Stage:
        return stage_at(self.run.definition, execution.place)

    def change(self, execution: StoredStage, refused: Any = None) -> None:
        """`refused` is the output of an attempt that broke its contract."""
        if execution.fallback:
            self._taken_over.add(execution.name)
        if not execution.ended_at:
            execution = progress.seated(self.run, execution)
        self._front[execution.number] = execution
        self._changed.add(execution.number)
        self._history.add(execution)
        update = self.update_for(execution, refused)
        match self._steps[-1:]:
            case [Update(execution=before) as unsent] if _is_unbegun(before, execution):
                self._steps[-1] = replace(update, output=unsent.output)
            case _:
                self._steps.append(update)

    def update_for(self, execution: StoredStage, refused: Any = None) -> Update:
        output = refused if execution.output is None else execution.output
        return Update(
            execution=execution,
            index=self._indexes.get(position_of(execution.place), 0),
            total=len(self._indexes),
            iteration=self._history.iteration(execution.place),
            max_attempts=self.stage(execution).attempts,
            output=None if self.run.snapshot.anonymize else output,
        )

    def move_on(self, now: datetime, *, paused: bool) -> Halt:
        """Begin and stop all that follows from the changes so far."""
        run = self.run
        while True:
            walk = Walk(run.definition, self._history.context_at, run.resumption, self._changed)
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
        for execution in () if paused else self.live:
            if progress.is_due(execution, now) and not execution.seat:
                self.change(progress.release(execution, now))
        return flow.standing(moves)

    def take_steps(self) -> list[Update | Milestone]:
        steps, self._steps = self._steps, []
        return steps

    def seat(self, execution: StoredStage) -> None:
        """The store has let an agent begin."""
        self._front[execution.number] = execution

    def attempt(self, execution: StoredStage) -> Attempt:
        stage, history = self.stage(execution), self._history
        own = {"stage": stage.name, "attempt": execution.attempts, "faults": list(execution.faults)}
        context = history.context_at(execution.place) | own
        wanted = stage.context
        return Attempt(
            run_id=self.run.id,
            execution=execution.number,
            number=execution.attempts,
            stage=progress.as_assigned(stage, execution),
            interrupted=execution.limits > 0,
            stage_started_at=execution.started_at,
            due_at=execution.due_at or execution.started_at,
            context=context,
            included=history.select(wanted, execution.place, context) if wanted else None,
            briefed=history.is_briefed(execution.place),
        )


def _is_unbegun(before: StoredStage, after: StoredStage) -> bool:
    """An attempt that begins at once is never told as `queued`."""
    return before.number == after.number and (before.status, after.status) == ("queued", "running")
