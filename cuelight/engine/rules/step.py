"""What follows from one input to a run: rows and events to commit, orders, and timers."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct

from cuelight.engine.rules.flow import Milestone
from cuelight.engine.rules.inputs import Assignment, Overdue
from cuelight.engine.rules.state import RunState
from cuelight.protocol.mail import Wake
from cuelight.protocol.records import Iteration
from cuelight.protocol.stored import StoredStage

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
