"""What every tool has in common."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple


class ToolError(Exception):
    """The call failed. The model is told why, and may try again."""


class BoundTool(NamedTuple):
    """A tool's description for a model, with the function that runs a call."""

    name: str
    description: str
    schema: dict[str, Any]
    call: Callable[[dict[str, Any]], Awaitable[Any]]
