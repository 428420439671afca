"""Routines, their triggers and firings, and the limits on what work may cost and leave behind."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from cuelight.protocol.forges import Repository
from cuelight.protocol.records import RunStatus
from cuelight.protocol.tasks import Priority

_Count = Annotated[int, Meta(ge=1, le=1000)]
Overlap = Literal["skip", "coalesce", "enqueue", "replace"]
CatchUp = Literal["none", "once", "all"]
Signing = Literal["bearer", "hmac", "github"]
TriggerKind = Literal["cron", "interval", "manual", "webhook", "issues"]
FiringSource = Literal[TriggerKind, "line"]
ITEMS = ("issues", "line")
"""The sources that fire once for each item: a labelled issue, or a line that a check prints."""
EVENTS = ("webhook", *ITEMS)
"""The sources whose firings never come again, and so are kept through a pause."""
VariableType = Literal["text", "number", "boolean", "date", "select"]
FiringStatus = Literal[RunStatus, "pending", "skipped", "missed"]
"""A `pending` firing waits for its check or its turn. With a task, it has the run's status."""
Period = Literal["day", "week", "month", "ever"]

Seconds = Annotated[float, Meta(ge=0, le=3650 * 86400)]


class Variable(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    type: VariableType = "text"
    default: str | int | float | bool | None = None
    """If there is no default, each firing must give a value."""
    options: tuple[str, ...] = ()


class Recipe(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A routine's settings: what it does, and how. Each revision of the routine has its own."""

    title: str = ""
    instructions: str = ""
    agent: str | None = None
    pipeline: str | None = None
    variables: tuple[Variable, ...] = ()
    headless: bool = False
    in_place: bool = False
    review: bool = False
    land: bool = False
    """Whether the person accepts its tasks' results in advance, so that they land."""
    pr: bool = False
    """Whether its tasks' results are published as pull requests."""
    priority: Priority = "normal"
    overlap: Overlap | None = None
    """What a firing does while the routine's earlier work is not over. The default is `skip`."""
    webhook_overlap: Overlap | None = None
    """The same for webhooks. The default is `overlap` if that is set, and else `enqueue`."""
    max_queued: _Count = 10
    catch_up: CatchUp = "once"
    max_catch_up: _Count = 25
    max_late: Seconds = 86400.0
    check: str | None = None
    check_timeout: Seconds = 60.0
    each_line: bool = False
    """Whether each new line that the check prints gets a task."""
    condition: str | None = None
    """An expression that a payload must meet."""
    max_failures: _Count = 3
    env: tuple[str, ...] = ()
    """The names of the environment variables that its tasks get besides the basic ones."""


class When(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A trigger's settings."""

    kind: TriggerKind
    cron: str | None = None
    tz: str | None = None
    every: Seconds | None = None
    signing: Signing | None = None
    label: str | None = None
    """The label whose issues get a task."""
    enabled: bool = True


class StoredTrigger(When, frozen=True, kw_only=True):
    id: str
    routine: str
    next_at: datetime | None = None
    planned_at: datetime | None = None
    """When `next_at` was computed."""
    updated_at: datetime


class Trigger(When, frozen=True, kw_only=True):
    id: str
    routine: str
    next_at: datetime | None = None
    upcoming: tuple[datetime, ...] = ()
    path: str | None = None
    """A webhook's path on the web server."""
    secret: str | None = None
    """A webhook's secret. It is shown only when it is made or rotated."""
    updated_at: datetime


class Firing(Struct, frozen=True, kw_only=True):
    id: str
    routine: str
    revision: int
    trigger: str | None = None
    source: FiringSource
    parent: str | None = None
    """The firing whose check printed this firing's line."""
    scheduled_for: datetime
    slots: int = 1
    """How many slots this record covers. A long absence has one record for its oldest slots."""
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
    item: str | None = None
    """The line, or the labelling of an issue, that it fires for."""
    key: str | None = None
    digest: str | None = None
    """A hash of the data that came with `key`."""
    signature: str | None = None
    lines_up: bool = False
    """Whether it catches up along with an earlier slot, and so queues whatever the overlap."""
    replaced: bool = False
    held: bool = False
    """Whether its routine was paused before it began, and has not been resumed."""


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
    """How many firings in a row have failed. `skips` counts skipped firings likewise."""
    skips: int = 0
    created_at: datetime
    updated_at: datetime


class StoredRoutine(_Routine, frozen=True, kw_only=True):
    user_config: str
    zone: str
    """The time zone of a firing whose trigger has none."""
    repository: Repository | None = None
    """Where its `issues` triggers look."""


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
    unpriced_tokens: int = 0
    """The tokens that `usd` leaves out, since their price is unknown."""


class Budget(Allowance, frozen=True, kw_only=True):
    scope: Literal["routine", "agent", "project"]
    subject: str
    used: Spending


class Retention(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """For how many seconds events, logs and firings are kept."""

    events: Seconds = 30 * 86400.0
    logs: Seconds = 30 * 86400.0
    firings: Seconds = 400 * 86400.0
