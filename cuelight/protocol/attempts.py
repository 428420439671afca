"""One attempt at a stage, and the ways in which it can come out."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from cuelight.protocol.activity import ToolCall
from cuelight.protocol.definitions import Stage
from cuelight.protocol.names import attempt_id

Cause = Literal[
    "dialog", "silence", "delivery", "limit", "child", "actor", "question", "permission", "pool"
]


class Attempt(Struct, frozen=True, kw_only=True, gc=False):
    run_id: str
    execution: int
    number: int
    """The attempt's number, counted through all the execution's iterations."""
    stage: Stage
    stage_started_at: datetime
    due_at: datetime
    context: dict[str, Any]
    """What templates and expressions see."""
    included: dict[str, Any] | None = None
    """What the stage has chosen to be given, if it has chosen."""
    briefed: bool
    """Whether the prompt carries the reasons for the last rejection."""
    interrupted: bool = False
    """Whether a usage limit cut an earlier attempt short."""
    losses: int = 0
    """How many attempts in a row were lost just before this one."""
    is_watched: bool = False
    """Whether its group needs to know which files it leaves."""
    is_fresh: bool = False
    """Whether the attempt is known to have done nothing yet. After any crash, that is not known."""
    prompt: str | None = None
    """Its agent's prompt, if that has been filled in already."""

    answered: tuple[tuple[str, Any], ...] = ()
    """The questions that its agent has asked in this iteration, each with its answer."""
    after_answer: bool = False
    """Whether the previous attempt ended by asking the last of those questions."""

    @property
    def is_first_in_iteration(self) -> bool:
        return self.context["attempt"] == 1 and not self.answered

    @property
    def given(self) -> dict[str, Any]:
        """What a command, a script or a worker reads."""
        return self.context if self.included is None else self.included

    @property
    def id(self) -> str:
        return attempt_id(self.run_id, self.execution, self.number)


class Produced(Struct, frozen=True):
    """The work ended with an output, which its contract has yet to judge."""

    output: Any
    remarks: str = ""
    calls: tuple[ToolCall, ...] = ()


class Accepted(Struct, frozen=True, gc=False, tag="accepted"):
    output: Any
    calls: tuple[ToolCall, ...] = ()
    remarks: str = ""
    changes: str | None = None
    confirmed: bool | None = None
    """The answer, where the work was to ask for a confirmation."""


class Rejected(Struct, frozen=True, tag="rejected"):
    output: Any
    reason: str
    details: tuple[str, ...] = ()
    calls: tuple[ToolCall, ...] = ()


class Failed(Struct, frozen=True, tag="failed"):
    """The work went wrong in a way that no further attempt would mend."""

    reason: str
    output: Any = None


class Skipped(Struct, frozen=True, tag="skipped"):
    reason: str


class Barred(Struct, frozen=True, tag="barred"):
    """A hook or an answer kept the work from beginning."""

    verdict: Rejected | Failed | Skipped


class Misfired(Struct, frozen=True, tag="misfired"):
    """The work went wrong in a known way, so another attempt is safe."""

    fault: str
    output: Any = None
    """The output to keep, should this be the last attempt."""
    refused: Any = None
    """The output that broke the contract."""


class Blocked(Struct, frozen=True):
    """The work waits for a person, and may yet go on."""

    cause: Cause
    reason: str


class Limited(Struct, frozen=True, tag="limited"):
    """A usage or rate limit stopped the agent. That is no fault of the work."""

    reason: str
    until: datetime | None = None


class Parked(Struct, frozen=True):
    """The work stands still for now, and its time-out does not count meanwhile."""

    reason: str


class Answers(Struct, frozen=True):
    """The questions before the work have been answered, and it is about to begin."""

    values: dict[str, Any]


class Lost(Struct, frozen=True, tag="lost"):
    """Nothing shows how far the work got."""

    reason: str
    idempotent: bool = False
    """Whether the work itself says that it may be done again."""


class Stopped(Struct, frozen=True):
    """The work was ended on request."""


Ending = Accepted | Rejected | Failed | Skipped | Barred | Misfired | Limited | Lost
"""The ways in which an attempt can end by itself."""
Outcome = Produced | Ending | Blocked
Verdict = Ending | Blocked | Stopped


class CannotStart(Exception):
    """An attempt misfired before anything ran."""


Standing = datetime | Parked | Blocked | Lost | Answers | None
"""How work that is under way stands.

A time is that from which its time-out counts, and None says that it does not count. `Parked` work
waits for something that will come by itself, and `Blocked` work for a person. `Lost` work is on a
machine that has gone, and may yet come back.
"""
