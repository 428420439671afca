"""Contracts: the conditions that a stage's output and tool calls must meet."""

from typing import Any, Literal

from msgspec import Struct

from cuelight.protocol.expressions import Expression


class CallRules(Struct, frozen=True, kw_only=True):
    """Rules for the successful tool calls of one attempt."""

    minimum: int = 0
    maximum: int | None = None
    required: tuple[tuple[str, ...], ...] = ()
    """One tool of each of these groups must be called."""
    counted: tuple[str, ...] = ()
    """If any are named, these alone count towards `minimum`."""


class Validator(Struct, frozen=True, kw_only=True):
    name: str
    script: str
    timeout: float = 30.0
    passes_by: Literal["exit", "answer"] = "exit"
    """What a pass takes: exit status 0, or `{"valid": true}`. `{"valid": false}` never passes."""


class RejectionRule(Struct, frozen=True, kw_only=True):
    """How to read a verdict from an output. `field` and the last three names are output keys."""

    field: str
    approved: tuple[str, ...] | None = None
    rejected: tuple[str, ...] | None = None
    blockers: str | None = None
    details: str | None = None
    summary: str | None = None
    lenient: bool = False
    """Whether an output passes if its `field` is missing, or is not text."""


class Contract(Struct, frozen=True, kw_only=True):
    schema: dict[str, Any] | bool | None = None
    tool_calls: CallRules | None = None
    validators: tuple[Validator, ...] = ()
    files: tuple[str, ...] = ()
    accept_if: Expression | None = None
    rejection: RejectionRule | None = None

    @property
    def is_gate(self) -> bool:
        return bool(self.accept_if or self.rejection)
