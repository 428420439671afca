"""What a model's tokens cost, and what was spent on each task, by each agent or on each day."""

from typing import Literal

from msgspec import Struct

from cuelight.protocol.activity import Usage

Grouping = Literal["task", "agent", "day"]


class Price(Struct, frozen=True, kw_only=True):
    """Dollars for a million tokens of each kind."""

    input: float
    output: float
    cache_read: float
    cache_write: float
    cache_write_1h: float


Tiers = list[tuple[int, Price]]
"""A model's prices, each for the requests with more input tokens than its number, lowest first."""


class Cost(Struct, frozen=True, kw_only=True):
    name: str
    """A task, a run that has no task, an agent, or an ISO date."""
    title: str | None = None
    """The beginning of the task's text, or else the run's pipeline."""
    runs: int
    usage: Usage
