"""What a model's tokens cost, and what was spent on each task, by each agent or on each day."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from cuelight.protocol.activity import Usage

Grouping = Literal["task", "agent", "day"]
CostKind = Literal["task", "run", "session", "agent", "day"]


class Price(Struct, frozen=True, kw_only=True):
    """Dollars for a million tokens of each kind."""

    input: float
    output: float
    cache_read: float
    cache_write: float
    cache_write_1h: float


Tiers = list[tuple[int, Price]]
"""A model's prices, each for the requests with more input tokens than its number, lowest first."""


class Charge(Struct, frozen=True):
    """What a session with no run has used within one hour."""

    hour: datetime
    usage: Usage


def hour_of(moment: datetime) -> datetime:
    """Return the start of a moment's hour, in the local time zone, so that it lies in one day."""
    return moment.astimezone().replace(minute=0, second=0, microsecond=0)


class Cost(Struct, frozen=True, kw_only=True):
    kind: CostKind
    name: str
    """A task, a run that has no task, a session that has no run, an agent, or an ISO date."""
    title: str | None = None
    """The beginning of the task's text, the run's pipeline, or which agent a session has."""
    runs: int
    usage: Usage
