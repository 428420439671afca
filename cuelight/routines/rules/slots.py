"""Computes a trigger's slots, the times at which it is due, and which past ones still fire."""

from collections import deque
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

from cuelight.protocol.durations import format_duration
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.routines import Recipe, When
from cuelight.routines.rules import cron

ON_TIME = 90.0
"""A slot is on time for this many seconds, which covers the scheduler's longest sleep."""
_LISTED = 100
"""How many of the slots that were missed together get a record each."""
_KIND_OF_FIELD = {
    "cron": "cron",
    "tz": "cron",
    "every": "interval",
    "signing": "webhook",
    "label": "issues",
}


class Slot(NamedTuple):
    at: datetime
    missed_because: str | None = None
    stands_for: int = 1
    """How many slots this one record covers."""


def checked(when: When) -> When:
    """Return a trigger's settings, or raise if they do not fit its kind."""
    for field, kind in _KIND_OF_FIELD.items():
        if (getattr(when, field) is None) == (is_own := kind == when.kind):
            verb = "needs" if is_own else "takes no"
            raise CuelightError("usage", f"a trigger of the kind `{when.kind}` {verb} `{field}`")
    if when.every is not None and when.every < 1:
        raise CuelightError("usage", "an interval must be at least 1s")
    if when.label is not None and not when.label.strip():
        raise CuelightError("usage", "the label is empty")
    if when.cron is not None:
        cron.check(when.cron)
        cron.zone_named(when.tz or "")
    return when


def after(when: When, moment: datetime) -> Iterator[datetime]:
    """Return a trigger's slots after `moment`. An interval is counted from `moment`."""
    if when.cron and when.tz:
        return cron.times(when.cron, when.tz, moment)
    step = timedelta(seconds=when.every or 0)
    return (moment + step * n for n in count(1)) if step else iter(())


def catch_up(
    when: When, due: datetime, now: datetime, recipe: Recipe
) -> tuple[list[Slot], datetime | None]:
    """Return the slots from `due` until `now`, oldest first, and the next slot after `now`."""
    most = recipe.max_catch_up if recipe.catch_up == "all" else 1
    older, latest, following = _past_slots(when, due, now, most + _LISTED)
    slots = (
        [Slot(due, f"{older:,} scheduled times passed before Cuelight could act on them", older)]
        if older
        else []
    )
    for index, slot in enumerate(latest, -len(latest)):
        late, why = (now - slot).total_seconds(), None
        if late > ON_TIME and recipe.catch_up == "none":
            why = (
                f"Cuelight reached it {format_duration(late)} late, "
                "and the routine does not catch up"
            )
        elif late > max(recipe.max_late, ON_TIME):
            limit = format_duration(recipe.max_late)
            why = f"Cuelight reached it {format_duration(late)} late, past the limit of {limit}"
        elif index < -most:
            why = (
                f"only the latest {most} missed times are run"
                if most > 1
                else "a later scheduled time was due too"
            )
        slots.append(Slot(slot, why))
    return slots, following


def _past_slots(
    when: When, due: datetime, now: datetime, keep: int
) -> tuple[int, list[datetime], datetime | None]:
    """Return how many past slots precede the last `keep`, those last ones, and the next slot."""
    older = 0
    if when.every:
        older = max(0, (now - due) // (step := timedelta(seconds=when.every)) + 1 - keep)
        due += step * older
    latest, slots = deque([due], keep), after(when, due)
    while (following := next(slots, None)) and following <= now:
        older += len(latest) == keep
        latest.append(following)
    return older, list(latest), following
