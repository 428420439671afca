"""What a transaction announces to the features that listen inside it.

A listener's writes commit with the change, and its error undoes the change. `features.py` says
who listens to what.
"""

from msgspec import Struct

from cuelight.protocol.activity import Usage
from cuelight.protocol.costs import Charge
from cuelight.protocol.records import RunSummary
from cuelight.protocol.stored import Lineage, RecordedActivity, StoredRun
from cuelight.protocol.stored_sessions import StoredSession
from cuelight.protocol.tasks import StoredTask


class RunCreated(Struct, frozen=True):
    """A run that has no parent is about to be stored."""

    run: StoredRun


class AdmissionAsked(Struct, frozen=True):
    """A queued run could begin. A listener replies with the input that starts or cancels it."""

    run: StoredRun


class RunMoved(Struct, frozen=True):
    """A run has a new status or reason."""

    run: RunSummary
    lineage: Lineage | None
    is_same_block: bool
    """Whether the run is blocked by the same thing as before, and only the words differ."""
    was_queued: bool = False


class RivalAccepted(Struct, frozen=True):
    """The result of a task that is in a contest has been accepted, or has reached a branch."""

    task: StoredTask
    by: str


class TaskRevised(Struct, frozen=True):
    """A task's next revision is about to begin."""

    task: str
    by: str


class TaskGivenUp(Struct, frozen=True):
    """A task has been rejected or discarded."""

    task: str


class OwnerChanged(Struct, frozen=True):
    run_id: str
    owner: str


class ResultCollected(Struct, frozen=True):
    """A caller has been handed a run's record, which covers the notices up to `seq`."""

    run_id: str
    seq: int


class UsageRecorded(Struct, frozen=True):
    """An attempt has used this much more."""

    tally: RecordedActivity
    usage: Usage
    agent: str | None
    """The agent that used it, where that works on a pool and so has no seat here."""


class SessionUsageRecorded(Struct, frozen=True):
    """A session that has no run has used this much more."""

    session: StoredSession
    project: str
    """The root of the project in which the session works."""
    charge: Charge


class SessionGone(Struct, frozen=True):
    """A session has been stopped, or has lost its name to another agent."""

    name: str
