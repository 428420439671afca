"""What follows from one input to a run: rows and events to commit, orders, and timers."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cuelight.engine.rules import progress
from cuelight.engine.rules.flow import Milestone
from cuelight.engine.rules.inputs import Assignment, Overdue
from cuelight.engine.rules.places import iteration_at, position_of
from cuelight.engine.rules.state import RunState, TimeBlocked
from cuelight.protocol.definitions import Stage
from cuelight.protocol.mail import Wake
from cuelight.protocol.records import Iteration
from cuelight.protocol.stored import RunStatusChange, StoredRun, StoredStage

WHOLE_RUN = 0
"""The key of the run's own timer. Every other timer's key is the number of an execution."""


class StageUpdate(Struct, frozen=True, gc=False):
    """An execution as it now stands, with what its event says besides."""

    execution: StoredStage
    stage: Stage
    index: int
    total: int
    iteration: int
    output: Any
    audit: Iteration | None = None


class Alarm(Struct, frozen=True):
    """An input that the run is to be given at a later time."""

    due: datetime
    input: Wake | Overdue


class Step(Struct, frozen=True, kw_only=True, gc=False):
    state: RunState
    """The state after the input. Its status is what the store is to have."""
    applied: bool = True
    """False if the input did not fit the run, as a retry does not fit one that is not blocked."""

    changes: Sequence[StageUpdate | Milestone] = ()
    status_before: RunStatusChange | None = None
    """The status, reason and stage that the run had, if any of them has changed."""
    is_same_block: bool = False
    """Whether the run stays blocked by the same thing, so that its owner needs no new notice."""
    key: str | None = None
    """The idempotency key to remember."""
    seat_requests: Sequence[StageUpdate] = ()
    """Agents that begin if their turn has come. Those that do come back as `Seated`."""
    asks_admission: bool = False
    """Whether the run's task has to be asked if it may begin."""

    dismissed: Sequence[Assignment] = ()
    assigned: Sequence[Assignment] = ()
    alarms: Mapping[int, Alarm | None] = {}
    """Each replaces the timer with the same key. None cancels it."""

    @property
    def writes(self) -> bool:
        asks = self.seat_requests or self.asks_admission
        return bool(self.changes or self.status_before or self.key or asks)


class StepDraft:
    """The step that `apply` is working out."""

    key: str | None = None
    is_same_block = asks_admission = False

    def __init__(self, state: RunState, now: datetime) -> None:
        self.state = self._before = state
        self.now = now
        self.alarms: dict[int, Alarm | None] = {}
        self.begun: set[int] = set()
        """The executions whose attempt begins in this step, and so has done nothing yet."""
        self.changes: list[StageUpdate | Milestone] = []
        self.changed: set[int] = set()
        """The numbers of the executions that have changed since the pipeline was last planned."""
        self._seat_requests: list[StageUpdate] = []
        self._assigned: list[Assignment] = []
        self._dismissed: list[Assignment] = []

    def update(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def set_status(self, status: RunStatusChange) -> None:
        state, is_blocked = self.state, status.status == "blocked"
        so_far = state.time_blocked
        if state.current.status == "queued":
            so_far = TimeBlocked(None, max(0, (self.now - state.run.started_at).total_seconds()))
        if is_blocked != bool(so_far.blocked_at):
            so_far = TimeBlocked(self.now if is_blocked else None, so_far.seconds(self.now))
        self.state = replace(state, current=status, time_blocked=so_far)

    def change(
        self, execution: StoredStage, refused: Any = None, audit: Iteration | None = None
    ) -> None:
        """Record a new or changed execution. `refused` is an output that broke its contract."""
        state, number = self.state, execution.number
        stage, taken_over = state.stage(execution), state.taken_over
        if not execution.ended_at:
            execution = progress.seated(state.run, stage, execution)
        self.state = replace(
            state,
            front=state.front | {number: execution},
            count=max(state.count, number),
            history=state.history.including(execution),
            taken_over=taken_over | {execution.name} if execution.fallback else taken_over,
        )
        self.changed.add(number)
        self.changes.append(update_of(state.run, stage, execution, refused, audit))

    def change_all(self, executions: Iterable[StoredStage]) -> None:
        for execution in executions:
            self.change(execution)

    def begin_attempt(self, queued: StoredStage) -> None:
        state, running = self.state, progress.release(queued, self.now)
        self.state = replace(state, front=state.front | {queued.number: running})
        self.begun.add(queued.number)
        last = self.changes[-1] if self.changes else None
        if isinstance(last, StageUpdate) and last.execution is queued:
            # It begins as soon as it is queued, so no event calls it `queued`.
            self.changes[-1] = replace(last, execution=running)
        else:
            self.changes.append(update_of(state.run, state.stage(queued), running))

    def request_seat(self, queued: StoredStage) -> None:
        begun = progress.release(queued, self.now)
        self._seat_requests.append(update_of(self.state.run, self.state.stage(queued), begun))

    def assign(self, assignment: Assignment) -> None:
        state, number = self.state, assignment.attempt.execution
        assignments, examined = state.assignments | {number: assignment}, state.examined | {number}
        self.state = replace(state, assignments=assignments, examined=examined)
        self._assigned.append(assignment)
        self.alarms[number] = None

    def dismiss(self, number: int) -> None:
        state = self.state
        assignments, examined = state.assignments.copy(), state.examined.intersection(state.front)
        self._dismissed.append(assignments.pop(number))
        self.state = replace(state, assignments=assignments, examined=examined)
        self.alarms[number] = None

    def step(self) -> Step:
        current = self.state.current
        return Step(
            state=self.state,
            changes=self.changes,
            status_before=None if current == self._before.current else self._before.current,
            is_same_block=self.is_same_block and current.status == "blocked",
            key=self.key,
            seat_requests=self._seat_requests,
            asks_admission=self.asks_admission,
            dismissed=self._dismissed,
            assigned=self._assigned,
            alarms=self.alarms,
        )


def update_of(
    run: StoredRun,
    stage: Stage,
    execution: StoredStage,
    refused: Any = None,
    audit: Iteration | None = None,
) -> StageUpdate:
    """Return what is stored and told of an execution. `refused` broke the stage's contract."""
    pipeline, place = run.definition, execution.place
    output = refused if execution.output is None else execution.output
    return StageUpdate(
        execution=execution,
        stage=stage,
        index=pipeline.indexes.get(position_of(place), 0),
        total=len(pipeline.indexes),
        iteration=execution.iterations if stage.loop else iteration_at(pipeline, place),
        output=None if run.snapshot.anonymize or stage.is_anonymized else output,
        audit=audit,
    )
