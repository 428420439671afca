"""What follows from one input to a run: rows and events to commit, orders, and timers."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cuelight.engine.rules import progress
from cuelight.engine.rules.flow import Milestone
from cuelight.engine.rules.inputs import Assignment, Overdue
from cuelight.engine.rules.places import position_of
from cuelight.engine.rules.state import RunState, TimeBlocked
from cuelight.protocol.definitions import is_anonymized
from cuelight.protocol.mail import Wake
from cuelight.protocol.records import Iteration
from cuelight.protocol.stored import RunStatusChange, StoredStage

WHOLE_RUN = 0
"""The key of the run's own timer. Every other timer's key is the number of an execution."""


class StageUpdate(Struct, frozen=True, kw_only=True):
    """An execution as it now stands, with what its event says besides."""

    execution: StoredStage
    index: int
    total: int
    iteration: int
    max_attempts: int
    pool: str | None
    output: Any
    audit: Iteration | None = None


class Alarm(Struct, frozen=True):
    """An input that the run is to be given at a later time."""

    due: datetime
    input: Wake | Overdue


class Step(Struct, frozen=True, kw_only=True):
    state: RunState
    """The state after the input. Its status is what the store is to have."""
    applied: bool = True
    """False if the input did not fit the run, as a retry does not fit one that is not blocked."""

    changes: Sequence[StageUpdate | Milestone] = ()
    status_changed: bool = False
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
        return bool(self.changes or self.status_changed or self.key or self.seat_requests)


class _Change(NamedTuple):
    execution: StoredStage
    refused: Any = None
    audit: Iteration | None = None


class StepDraft:
    def __init__(self, state: RunState, now: datetime) -> None:
        self.state = self._before = state
        self.now = now
        self.key: str | None = None
        self.is_same_block = self.asks_admission = False
        self.alarms: dict[int, Alarm | None] = {}
        self.begun: set[int] = set()
        """The executions whose attempt begins in this step, and so has done nothing yet."""
        self._changes: list[_Change | Milestone] = []
        self._changed: set[int] = set()
        self._seat_requests: list[_Change] = []
        self._assigned: list[Assignment] = []
        self._dismissed: list[Assignment] = []

    @property
    def has_changes(self) -> bool:
        return bool(self._changes)

    def update(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def set_status(self, status: RunStatusChange) -> None:
        is_blocked, so_far = status.status == "blocked", self.state.time_blocked
        if is_blocked != bool(so_far.blocked_at):
            since = self.now if is_blocked else None
            self.update(time_blocked=TimeBlocked(since, so_far.seconds(self.now)))
        self.update(current=status)

    def change(
        self, execution: StoredStage, refused: Any = None, audit: Iteration | None = None
    ) -> None:
        """Record a new or changed execution. `refused` is an output that broke its contract."""
        state, number = self.state, execution.number
        if not execution.ended_at:
            execution = progress.seated(state.run, execution)
        self.update(
            front={**state.front, number: execution},
            count=max(state.count, number),
            history=state.history.including(execution),
            taken_over=state.taken_over | {execution.name}
            if execution.fallback
            else state.taken_over,
        )
        self._changed.add(number)
        match self._changes[-1:]:
            case [_Change(before) as last] if _begins_at_once(before, execution):
                self._changes[-1] = last._replace(execution=execution)
            case _:
                self._changes.append(_Change(execution, refused, audit))

    def change_all(self, executions: Iterable[StoredStage]) -> None:
        for execution in executions:
            self.change(execution)

    def take_changed(self) -> set[int]:
        """Return the numbers of the executions that have changed since this was last called."""
        changed, self._changed = self._changed, set()
        return changed

    def pass_milestones(self, milestones: Iterable[Milestone]) -> None:
        self._changes += milestones

    def begin_attempt(self, queued: StoredStage) -> None:
        self.change(progress.release(queued, self.now))
        self.begun.add(queued.number)

    def request_seats(self, queued: Iterable[StoredStage]) -> None:
        self._seat_requests += (_Change(progress.release(each, self.now)) for each in queued)

    def assign(self, assignment: Assignment) -> None:
        state, number = self.state, assignment.attempt.execution
        self.update(
            assignments={**state.assignments, number: assignment},
            examined=state.examined | {number},
        )
        self._assigned.append(assignment)
        self.alarms[number] = None

    def dismiss(self, number: int) -> None:
        assignments = dict(self.state.assignments)
        self._dismissed.append(assignments.pop(number))
        self.update(
            assignments=assignments, examined=self.state.examined.intersection(self.state.front)
        )
        self.alarms[number] = None

    def step(self) -> Step:
        return Step(
            state=self.state,
            changes=[c if isinstance(c, Milestone) else self._as_update(c) for c in self._changes],
            status_changed=self.state.current != self._before.current,
            is_same_block=self.is_same_block and self.state.current.status == "blocked",
            key=self.key,
            seat_requests=list(map(self._as_update, self._seat_requests)),
            asks_admission=self.asks_admission,
            dismissed=self._dismissed,
            assigned=self._assigned,
            alarms=self.alarms,
        )

    def _as_update(self, change: _Change) -> StageUpdate:
        state, execution = self.state, change.execution
        stage = state.stage(execution)
        output = change.refused if execution.output is None else execution.output
        return StageUpdate(
            execution=execution,
            index=state.indexes.get(position_of(execution.place), 0),
            total=len(state.indexes),
            iteration=execution.iterations
            if stage.loop
            else state.history.iteration(execution.place),
            max_attempts=stage.attempts,
            pool=stage.pool,
            audit=change.audit,
            output=None if state.run.snapshot.anonymize or is_anonymized(stage) else output,
        )


def _begins_at_once(before: StoredStage, after: StoredStage) -> bool:
    """Tell whether an attempt begins as soon as it is queued. No event then calls it `queued`."""
    return before.number == after.number and (before.status, after.status) == ("queued", "running")
