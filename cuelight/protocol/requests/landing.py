"""The requests about landing."""

from typing import Annotated

from msgspec import Meta

from cuelight.protocol.records import Landing
from cuelight.protocol.requests import Deadline, Origin, Request
from cuelight.protocol.tasks import Task

TaskNames = Annotated[tuple[str, ...], Meta(min_length=1, max_length=1000)]


class Land(Request[list[Task]], frozen=True, kw_only=True, tag="land"):
    """Queues all of some tasks, or none of them."""

    tasks: TaskNames
    origin: Origin
    onto: str | None = None
    check: bool = True
    """False says that the person wants no check."""
    message: str | None = None
    accept: bool = False
    """Whether to accept the tasks first, with `reason`."""
    reason: str | None = None
    digest: str | None = None
    """If given, the request is refused unless this is still the digest of the one task's result."""
    key: str = ""


class Withdraw(Request[Task], frozen=True, tag="withdraw"):
    task: str


class ListLandings(Request[list[Landing]], frozen=True, tag="list_landings"):
    """Lists the landings that are under way or need a person, each queue in its order."""

    project: str | None = None
    """A folder in the project; None for every project."""


class WaitLanded(Request[list[Task]], frozen=True, kw_only=True, tag="wait_landed"):
    """Replies once each task has landed or needs a person, or at `until`."""

    waits = True
    tasks: TaskNames
    until: Deadline = None
    attended: bool = False
    """Whether the caller takes the notices that its reply covers."""
