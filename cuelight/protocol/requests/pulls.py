"""The requests about pull requests."""

from cuelight.protocol.requests import Deadline, Origin, Request
from cuelight.protocol.tasks import Task


class OpenPull(Request[Task], frozen=True, kw_only=True, tag="open_pull"):
    """Opens a task's pull request. If it has one, brings that up to date and lets it go on."""

    task: str
    origin: Origin
    draft: bool = False
    digest: str | None = None
    """If given, the request is refused unless this is still the digest of the task's result."""


class WaitPublished(Request[Task], frozen=True, kw_only=True, tag="wait_published"):
    """Replies once a task's pull request has its result or needs a person, or at `until`."""

    waits = True
    task: str
    until: Deadline = None
