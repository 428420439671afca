"""The requests with which a result is reviewed."""

from typing import Annotated

from msgspec import Meta

from cuelight.protocol.changed_files import Changes
from cuelight.protocol.requests import Count, Origin, PageSize, Request
from cuelight.protocol.tasks import ComparedTask, Task


class ShowChanges(Request[Changes], frozen=True, kw_only=True, tag="show_changes"):
    """Lists the files of a patch. `revision`, `live` and `since` choose it, as for `ShowPatch`."""

    task: str
    revision: PageSize | None = None
    live: bool = False
    since: PageSize | None = None
    path: str | None = None
    """If given, only this file is returned, with its lines from `offset` on."""
    offset: Count = 0
    limit: Annotated[int, Meta(ge=0, le=100_000)] = 0
    """How many lines to return in all. Without `path`, a file comes with all of its own or none."""
    origin: Origin | None = None


class CompareTasks(Request[list[ComparedTask]], frozen=True, tag="compare_tasks"):
    tasks: Annotated[tuple[str, ...], Meta(min_length=1, max_length=20)]
    """A single task stands for itself and its rivals."""
    origin: Origin | None = None


class WithdrawComment(Request[Task], frozen=True, tag="withdraw_comment"):
    task: str
    comment: Count
    """The comment's `id`."""
