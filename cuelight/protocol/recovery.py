"""What `recover` will do, or has done."""

from typing import Literal

from msgspec import Struct


class RecoveryStep(Struct, frozen=True, kw_only=True):
    """One session or stage that was lost."""

    action: Literal["resume", "restart", "leave"]
    """Whether the agent resumes its conversation, begins a new one, or is left to a person."""
    session: str | None = None
    """The name of a session that works for no stage."""
    run: str | None = None
    task: str | None = None
    stage: str | None = None
    execution: int | None = None
    agent: str | None = None
    conversation: str | None = None
    reason: str
    next: str | None = None
    """What a person can do, if it is left or has failed."""
    error: str | None = None
    """Why it could not be brought back."""


class Recovery(Struct, frozen=True, kw_only=True):
    dry_run: bool
    steps: tuple[RecoveryStep, ...]
