"""Routines, their triggers and firings, and the limits on what work may cost and leave behind."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from cuelight.protocol.records import RunStatus
from cuelight.protocol.requests import Few
from cuelight.protocol.tasks import Priority

Overlap = Literal["skip", "coalesce", "enqueue", "replace"]
CatchUp = Literal["none", "once", "all"]
Signing = Literal["bearer", "hmac", "github"]
TriggerKind = Literal["cron", "interval", "manual", "webhook"]
VariableType = Literal["text", "number", "boolean", "date", "select"]
FiringStatus = Literal[RunStatus, "pending", "skipped", "missed"]
"""`pending` waits for its check or its turn. One that has a task stands as that task's run does."""
Period = Literal["day", "week", "month", "ever"]

Seconds = Annotated[float, Meta(ge=0, le=3650 * 86400)]


class Variable(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    type: VariableType = "text"
    default: str | int | float | bool | None = None
    """With none, each firing must bring a value."""
    options: tuple[str, ...] = ()


class Recipe(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a routine does, and how. Each revision keeps one."""

    title: str = ""
    instructions: str = ""
    agent: str | None = None
    pipeline: str | None = None
    variables: tuple[Variable, ...] = ()
    headless: bool = False
    in_place: bool = False
    review: bool = False
    priority: Priority = "normal"
    overlap: Overlap | None = None
    """What a firing does while earlier work is not over. Unless it is given, it is skipped."""
    webhook_overlap: Overlap | None = None
    """The same for a webhook's. Unless either is given, it is queued, so that no event is lost."""
    max_queued: Few = 10
    catch_up: CatchUp = "once"
    max_catch_up: Few = 25
    max_late: Seconds = 86400.0
    check: str | None = None
    check_timeout: Seconds = 60.0
    max_failures: Few = 3
    env: tuple[str, ...] = ()
    """The names of the variables that it has besides the basic ones."""


class When(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    kind: TriggerKind
    cron: str | None = None
    tz: str | None = None
    every: Seconds | None = None
    signing: Signing | None = None
    enabled: bool = True


class StoredTrigger(When, frozen=True, kw_only=True):
    id: str
    routine: str
    next_at: datetime | None = None
    planned_at: datetime | None = None
    """When `next_at` was worked out."""
    updated_at: datetime


class Trigger(When, frozen=True, kw_only=True):
    id: str
    routine: str
    next_at: datetime | None = None
    upcoming: tuple[datetime, ...] = ()
    path: str | None = None
    """A webhook's, on the web server."""
    secret: str | None = None
    """A webhook's. It is shown only as it is made."""
    updated_at: datetime


class Firing(Struct, frozen=True, kw_only=True):
    id: str
    routine: str
    revision: int
    trigger: str | None = None
    source: TriggerKind
    scheduled_for: datetime
    slots: int = 1
    """More than one for the older part of a long absence, which begins at `scheduled_for`."""
    status: FiringStatus = "pending"
    reason: str | None = None
    task: str | None = None
    run: str | None = None
    fired_at: datetime
    started_at: datetime | None = None
    finished_at: datetime | None = None


class StoredFiring(Firing, frozen=True, kw_only=True):
    zone: str
    given: dict[str, Any] = {}
    """Values for the routine's variables."""
    payload: Any = None
    key: str | None = None
    digest: str | None = None
    """Of what came with that key."""
    signature: str | None = None
    lines_up: bool = False
    """It is made up together with an earlier slot, and queues behind that whatever the overlap."""
    replaced: bool = False
    held: bool = False
    """Its routine was paused before it began, and has not been resumed."""


class _Routine(Recipe, frozen=True, kw_only=True):
    id: str
    name: str
    project: str
    cwd: str
    creator: str
    revision: int = 1
    paused: bool = False
    paused_because: str | None = None
    failures: int = 0
    """In a row, as are `skips`."""
    skips: int = 0
    created_at: datetime
    updated_at: datetime


class StoredRoutine(_Routine, frozen=True, kw_only=True):
    user_config: str
    zone: str
    """For a firing whose trigger has none."""


class Routine(_Routine, frozen=True, kw_only=True):
    triggers: tuple[Trigger, ...]
    next_at: datetime | None
    last_firing: Firing | None
    warnings: tuple[str, ...] = ()


class RoutineRevision(Struct, frozen=True, kw_only=True):
    routine: str
    revision: int
    recipe: Recipe
    triggers: tuple[When, ...]
    author: str
    written_at: datetime


class Allowance(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    per: Period = "day"
    runs: Annotated[int, Meta(ge=0, le=10**15)] | None = None
    tokens: Annotated[int, Meta(ge=0, le=10**15)] | None = None
    usd: Annotated[float, Meta(ge=0, le=10**9)] | None = None
    warn_percent: Annotated[int, Meta(ge=1, le=100)] = 80


class Spending(Struct, frozen=True):
    runs: int = 0
    tokens: int = 0
    usd: float = 0.0


class Budget(Allowance, frozen=True, kw_only=True):
    scope: Literal["routine", "agent", "project"]
    subject: str
    used: Spending


class Retention(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """For how many seconds each is kept."""

    events: Seconds = 30 * 86400.0
    logs: Seconds = 30 * 86400.0
    firings: Seconds = 400 * 86400.0
