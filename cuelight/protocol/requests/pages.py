"""Requests that exist for the web pages."""

from msgspec import Struct

from cuelight.protocol.events import Event
from cuelight.protocol.records import RunSummary, TaskLabel
from cuelight.protocol.requests import Count, Origin, PageSize, Request
from cuelight.protocol.routines import Spending


class Choices(Struct, frozen=True, kw_only=True):
    project: str
    projects: tuple[str, ...]
    agents: tuple[str, ...]
    pipelines: tuple[str, ...]
    assignees: tuple[str, ...]
    """The agents and pipelines that have had a task, in any project."""
    zone: str
    fault: str | None = None
    """Why the project's settings cannot be read, if they cannot."""


class ListChoices(Request[Choices], frozen=True, tag="list_choices"):
    """List the projects that have had work, and the agents and pipelines of one of them."""

    origin: Origin


class LatestEvents(Request[list[Event]], frozen=True, tag="latest_events"):
    """List the events of one run, or of all, newest first."""

    run: str | None = None
    limit: PageSize = 50
    offset: Count = 0


class LastEnded(Request[list[RunSummary]], frozen=True, tag="last_ended"):
    """List the top-level runs that ended last, latest first."""


class LabelTasks(Request[dict[str, TaskLabel]], frozen=True, tag="label_tasks"):
    """Find the task that each run works for. A task's own identifier may be given too."""

    runs: tuple[str, ...]


class StageOutput(Struct, frozen=True, kw_only=True):
    stdout: str
    stderr: str
    left_out: int
    """How many earlier bytes are not shown."""
    files: dict[str, str] = {}
    """The path of the file with all of `stdout`, and of `stderr`, if that is not empty."""


class ShowStageOutput(Request[StageOutput], frozen=True, tag="show_printed"):
    """Show the end of what an attempt of a stage wrote, by default the latest."""

    run: str
    number: Count
    attempt: Count | None = None


class Counts(Struct, frozen=True, kw_only=True):
    runs: dict[str, int]
    sessions: dict[str, int]
    firings: dict[str, int]
    open_messages: dict[str, int]
    questions: int
    candidates: int
    inbox: int
    routines: int
    events: int
    spent: Spending


class ShowCounts(Request[Counts], frozen=True, tag="show_counts"):
    pass
