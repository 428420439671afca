"""All that can happen to a run. Each is an input to `transition.apply`."""

from collections.abc import Mapping, Sequence, Set
from datetime import datetime
from typing import Any

from msgspec import Struct

from cuelight.protocol.attempts import Attempt, Standing, Verdict
from cuelight.protocol.mail import Cancel, Refresh, Retry, SetStatus, StopLooping, Wake
from cuelight.protocol.stored import StoredStage, Trees


class Assignment(Struct, frozen=True, eq=False, gc=False):
    """One order to a stage actor. Its reports carry it, so that the run can tell a late one."""

    attempt: Attempt
    stop: bool


class Underway(Struct, frozen=True, gc=False):
    """A stage actor says how its attempt stands."""

    assignment: Assignment
    standing: Standing


class Ended(Struct, frozen=True, gc=False):
    """A stage actor's last report: the attempt is over, or waits for a person."""

    assignment: Assignment
    verdict: Verdict
    trees: Trees | None = None


class Overdue(Struct, frozen=True):
    """An attempt has outlasted its time-out."""

    assignment: Assignment


class StageGivenUp(Struct, frozen=True):
    """A stage actor kept crashing."""

    assignment: Assignment
    error: str


class RunGivenUp(Struct, frozen=True):
    """The run's own actor kept crashing."""

    error: str


class Admitted(Struct, frozen=True):
    """A task's run has waited for all that it had to, and may begin."""


class Seated(Struct, frozen=True):
    """These agents' turns have come, and the store has them as running."""

    executions: Sequence[StoredStage]


Report = Ended | Underway | Overdue | StageGivenUp
Input = (
    Wake
    | Refresh
    | Cancel
    | Retry
    | StopLooping
    | SetStatus
    | Report
    | RunGivenUp
    | Admitted
    | Seated
)


class QuestionsSettled(Struct, frozen=True):
    """An execution waits for no question any more."""

    is_mid_turn: bool = False
    """Whether its agent is still at work, and only needs a permission passed on."""
    asked_by_agent: Sequence[tuple[str, Any]] = ()


class Facts(Struct, frozen=True, kw_only=True, gc=False):
    """What is true outside the run when an input arrives."""

    now: datetime
    is_paused: bool = False
    missing_workers: Set[str] = frozenset()
    """The Python functions that the run calls, and that a host has yet to register again."""
    tokens: int = 0
    """Used so far by the run and its children. It is read only for a run that has a limit."""
    answered: Mapping[int, QuestionsSettled] = {}
    """By the number of the execution."""
