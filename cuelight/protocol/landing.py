"""A landing as it is stored, and the settings that it goes by."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from cuelight.protocol.definitions import Isolation, Pooling
from cuelight.protocol.records import Landing
from cuelight.protocol.tasks import Priority

LANDING_PIPELINE = "task:land"
"""The name of the pipeline that checks a landing. No file can give a pipeline this name."""
NO_CHECK = "none"
"""The value of `land.check` by which a person says that they want no check."""


class LandSettings(Struct, frozen=True, kw_only=True):
    """`land` in the config files."""

    check: str | None = None
    onto: str | None = None
    push: str | None = None
    parallel: int = 1
    repairs: int = 2
    timeout: float = 3600.0
    pool: str | None = None


class Terms(Struct, frozen=True, kw_only=True):
    """The settings of one landing. They are fixed when it is asked for, so no task changes them."""

    check: str | None
    parallel: int = 1
    repairs: int = 2
    timeout: float = 3600.0
    pool: str | None = None
    pooling: Pooling | None = None
    isolation: Isolation = Isolation()
    onto: str | None = None
    """The branch that the caller named, if any."""
    message: str | None = None
    """The commit message that the caller gave, if any."""
    user_config: str = ""


class Point(Struct, frozen=True):
    """A commit and its tree. A check belongs to the tree."""

    commit: str
    tree: str


Verdict = Literal["passed", "conflict", "markers", "red", "pre_commit", "commit_message"]


class Trial(Struct, frozen=True, kw_only=True):
    """One merge of a result onto one tree, and what came of checking it."""

    base: Point
    merged: Point | None = None
    """A draft of the commit, for checks and for the entries behind. None after a conflict."""
    run: str | None = None
    has_turn: bool = False
    """Whether `run` may go on from making its worktree to the hooks and the check."""
    verdict: Verdict | None = None
    files: tuple[str, ...] = ()
    """The files that conflict, or that have markers."""
    output: str | None = None
    base_run: str | None = None
    """The run that checks `base` alone, after a red check."""
    is_base_green: bool | None = None
    final: str | None = None
    """The commit that the branch is being moved to. It is stored before the move."""


class StoredLanding(Landing, frozen=True, kw_only=True):
    id: str
    queue: str
    """Names the repository, the branch and the remote."""
    priority: Priority = "normal"
    terms: Terms
    environment: str
    """The owner of the saved environment that it has: itself, or its task's routine."""
    accepted_revision: int | None = None
    place: int | None = None
    """The entry's order among those that have had their turn, which no other overtakes."""
    trial: Trial | None = None
    ended_at: datetime | None = None
