"""What an agent does within one attempt, and what that costs."""

from typing import Any, Literal

from msgspec import Struct


class Usage(Struct, frozen=True, kw_only=True):
    input_tokens: int = 0
    """Including those that came from a cache."""
    output_tokens: int = 0
    total_tokens: int = 0
    cost_usd: float | None = None
    """The cost of the tokens that have a price, or None if none has one."""
    cached_input_tokens: int = 0
    """The input tokens that were read from a cache."""
    cost_is_estimate: bool = False
    """Whether any of the cost was worked out from tokens, and not reported by an agent."""
    estimated_usd: float = 0.0
    """The part of the cost that was worked out from tokens."""
    unpriced_tokens: int = 0
    """The tokens that `cost_usd` leaves out, since their price is unknown."""
    unreported_attempts: int = 0
    """The attempts that it leaves out, since their agents reported no tokens."""


def tokens(input_tokens: int, output_tokens: int, cached: int = 0) -> Usage:
    return Usage(
        input_tokens=input_tokens,
        output_tokens=output_tokens,
        total_tokens=input_tokens + output_tokens,
        cached_input_tokens=cached,
    )


def without_price(usage: Usage) -> int:
    """Return how many of a usage's tokens have no known price."""
    return usage.total_tokens if usage.cost_usd is None else usage.unpriced_tokens


def if_reported(usage: Usage | None) -> Usage | None:
    """Return None for a usage that only counts the attempts which reported nothing."""
    if usage and usage.unreported_attempts and not usage.total_tokens and usage.cost_usd is None:
        return None
    return usage


def combined(first: Usage | None, second: Usage | None, sign: int = 1) -> Usage | None:
    """Return the sum of two usages, or their difference. A cost that neither has stays None."""
    if second is None:
        return first
    first = first or Usage()
    unpriced = first.cost_usd is None and second.cost_usd is None
    cost = (first.cost_usd or 0) + sign * (second.cost_usd or 0)
    estimated = round(first.estimated_usd + sign * second.estimated_usd, 8)
    return Usage(
        input_tokens=first.input_tokens + sign * second.input_tokens,
        output_tokens=first.output_tokens + sign * second.output_tokens,
        total_tokens=first.total_tokens + sign * second.total_tokens,
        cost_usd=None if unpriced else round(cost, 8),
        cached_input_tokens=first.cached_input_tokens + sign * second.cached_input_tokens,
        cost_is_estimate=estimated > 0,
        estimated_usd=estimated,
        unpriced_tokens=without_price(first) + sign * without_price(second),
        unreported_attempts=first.unreported_attempts + sign * second.unreported_attempts,
    )


class Totals(Struct, frozen=True):
    usage: Usage | None = None
    tool_calls: int = 0


class ToolCall(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    arguments: Any
    result: Any = None
    error: str | None = None


Speech = Literal["tokens", "thought", "progress"]
"""What an agent's words are: streamed text, or words beside its first or later tool calls."""


class Said(Struct, frozen=True, tag="said"):
    kind: Speech
    text: str


class Troubled(Struct, frozen=True, tag="troubled"):
    """Something went wrong, and the work goes on."""

    text: str


class Opened(Struct, frozen=True, tag="opened"):
    """The agent has opened a conversation that it can load again."""

    conversation: str


class Called(Struct, frozen=True, tag="called"):
    id: str
    name: str
    arguments: Any


class Returned(Struct, frozen=True, tag="returned"):
    id: str
    result: Any = None
    error: str | None = None
    seconds: float | None = None


class Used(Struct, frozen=True, tag="used"):
    """All that the attempt has used so far."""

    usage: Usage


class Metered(Struct, frozen=True, tag="metered"):
    """The tokens of one request to a model. It replaces any earlier one with the same key."""

    key: str
    model: str
    """Empty if the agent does not say."""
    usage: Usage
    cache_writes: int = 0
    """The input tokens that were written to a cache."""
    cache_writes_1h: int = 0
    """Those of them that are kept there for an hour."""
    provider: str = ""
    is_sum: bool = False
    """Whether it stands for several requests, whose own sizes are unknown."""


class Prompted(Struct, frozen=True, tag="prompted"):
    text: str


class Printed(Struct, frozen=True, tag="printed"):
    """More of a plain command's output or, if it `is_whole`, a screen."""

    text: str
    is_whole: bool = False


class Noted(Struct, frozen=True, tag="noted"):
    """Something that only the transcript tells of, such as a compaction."""

    text: str


class Answered(Struct, frozen=True, tag="answered"):
    """The end of a turn. Any ending but `reply` has its cause as `text`."""

    text: str = ""
    ending: Literal["reply", "misfire", "failure", "limit"] = "reply"
    retry_after: float | None = None


class PermissionRequested(Struct, frozen=True, tag="pleaded"):
    """An agent needs permission, and waits until it is given one of `options`."""

    cue: int
    action: str
    detail: str
    options: tuple[str, ...]


class Unreported(Struct, frozen=True, tag="unreported"):
    """An agent's turn had no report. It waits for a reminder, or for nothing if it is to leave."""

    cue: int
    fault: str


Activity = (
    Opened
    | Said
    | Troubled
    | Called
    | Returned
    | Used
    | Metered
    | Prompted
    | Printed
    | Noted
    | Answered
    | PermissionRequested
    | Unreported
)
