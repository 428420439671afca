"""The requests about routines, budgets and retention."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta

from cuelight.protocol.requests import Count, Origin, PageSize, Request
from cuelight.protocol.routines import (
    Allowance,
    Budget,
    Firing,
    Recipe,
    Retention,
    Routine,
    RoutineRevision,
    Seconds,
    Trigger,
    When,
)


class AddRoutine(Request[Routine], frozen=True, kw_only=True, tag="add_routine"):
    name: str = ""
    """If this is empty, a name is made from the title."""
    recipe: Recipe
    triggers: tuple[When, ...] = ()
    origin: Origin
    key: str = ""


class EditRoutine(Request[Routine], frozen=True, kw_only=True, tag="edit_routine"):
    name: str
    changes: dict[str, Any]
    """New values for some fields of the `Recipe`."""
    origin: Origin
    key: str = ""
    base: int | None = None
    """If given, the request is refused unless this is still the routine's latest revision."""
    renews_env: bool = False
    """Whether to take every environment variable from this caller, and not only new ones."""
    moves: bool = False
    """Whether the routine works in this caller's folder from now on."""


class PauseRoutine(Request[Routine], frozen=True, kw_only=True, tag="pause_routine"):
    name: str
    paused: bool


class RemoveRoutine(Request[None], frozen=True, tag="remove_routine"):
    name: str
    key: str = ""


class ShowRoutine(Request[Routine], frozen=True, tag="show_routine"):
    name: str


class ListRoutines(Request[list[Routine]], frozen=True, tag="list_routines"):
    limit: PageSize = 200
    offset: Count = 0


class RoutineRevisions(Request[list[RoutineRevision]], frozen=True, tag="routine_revisions"):
    """Lists a routine's revisions, newest first."""

    name: str


class RoutineHistory(Request[list[Firing]], frozen=True, tag="routine_history"):
    """Lists a routine's firings, newest first."""

    name: str
    limit: PageSize = 50
    offset: Count = 0
    parent: str | None = None
    """If given, only the firings for the lines that this firing's check printed are listed."""


class Fire(Request[Firing], frozen=True, tag="fire"):
    name: str
    trigger: str | None = None
    variables: dict[str, Any] = {}
    payload: Any = None
    key: str = ""


class Webhook(Request[Firing], frozen=True, tag="webhook"):
    trigger: str
    headers: dict[str, str]
    body: bytes

    def __repr__(self) -> str:
        return f"Webhook(trigger={self.trigger!r})"


class AddTrigger(Request[Trigger], frozen=True, kw_only=True, tag="add_trigger"):
    name: str
    when: When
    key: str = ""
    origin: Origin | None = None
    """The caller, whose token a trigger on issues uses."""


class EditTrigger(Request[Trigger], frozen=True, tag="edit_trigger"):
    """Changes a trigger. A field that is None keeps its value."""

    trigger: str
    enabled: bool | None = None
    cron: str | None = None
    tz: str | None = None
    every: Seconds | None = None
    label: str | None = None
    base: int | None = None
    """If given, the request is refused unless this is still its routine's latest revision."""


class RemoveTrigger(Request[None], frozen=True, tag="remove_trigger"):
    trigger: str
    key: str = ""


class RotateSecret(Request[Trigger], frozen=True, tag="rotate_secret"):
    trigger: str
    keep_old: Seconds = 0.0
    key: str = ""


class NextTimes(Request[list[datetime]], frozen=True, tag="next_times"):
    cron: str
    tz: str | None = None
    after: Annotated[datetime, Meta(tz=True)] | None = None
    count: PageSize = 3


class SetBudget(Request[list[Budget]], frozen=True, kw_only=True, tag="set_budget"):
    """Sets a budget. An allowance with no limit in it removes the budget for that period."""

    scope: Literal["routine", "agent", "project"]
    subject: str
    """The name of the routine or agent, or a folder in the project."""
    allowance: Allowance
    origin: Origin | None = None
    """The caller, whose settings say which agents exist."""


class ListBudgets(Request[list[Budget]], frozen=True, tag="list_budgets"):
    pass


class Retain(Request[Retention], frozen=True, kw_only=True, tag="retain"):
    """Shows or changes the retention policy. A field that is None keeps its value."""

    events: Seconds | None = None
    logs: Seconds | None = None
    firings: Seconds | None = None
    prune: bool = False
