"""A task's pull request as it is stored, from when it is asked for until it is cleaned up."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from cuelight.protocol.forges import Repository

PullCause = Literal[
    "unauthorized",
    "rounds",
    "unmended",
    "unpushed",
    "stands_on",
    "held",
    "work_failed",
    "edited",
    "push_refused",
    "error",
]
"""Why a pull request needs a person."""


class Published(Struct, frozen=True, kw_only=True):
    """A commit on a pull request's branch that has exactly the files of one of a task's results."""

    commit: str
    revision: int
    run: str
    fork: str
    """The commit of the project's own history on which the result is built."""
    stands_on: tuple[str, ...] = ()


class Round(Struct, frozen=True, kw_only=True):
    """A revision that Cuelight has started for a pull request."""

    run: str
    subject: str
    """The first line of its commit's message."""
    comments: tuple[str, ...] = ()
    """The keys of the comments that it answers."""


class StoredPull(Struct, frozen=True, kw_only=True):
    id: str
    task: str
    repository: Repository
    user_config: str
    environment: str
    """The name of the saved environment in which the task's agent works again."""
    poll: float
    max_rounds: int
    draft: bool = False
    state: Literal["expected", "open", "merged", "closed", "withdrawn"] = "expected"
    number: int | None = None
    url: str | None = None
    branch: str
    trunk: str | None = None
    """The branch that the work is meant for. A stacked pull request has another `base`."""
    base: str | None = None
    published: Published | None = None
    pushing: Published | None = None
    """Stored before a push, so that after a crash the commit is not taken for someone else's."""
    revision: int = 0
    """That of `published`."""
    rounds: int = 0
    round: Round | None = None
    sent: tuple[str, ...] = ()
    """The keys of the checks and the comments that the agent has been given."""
    is_linked: bool = False
    """Whether the task's issue has its comment."""
    is_held: bool = False
    """Whether an agent has asked for a revision, which only a person may publish."""
    is_closing: bool = False
    cause: PullCause | None = None
    detail: str | None = None
    needs_person: bool = False
    reason: str = ""
    next: str | None = None
    asked_at: datetime
    changed_at: datetime
    ended_at: datetime | None = None
