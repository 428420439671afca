"""When a cron expression falls due, by Debian's rules.

cronsim matches wall-clock times, and the zone is applied here: left to apply it, cronsim misfires
around clock changes. A job with `*` opening its minute or hour follows the clock as it reads, so it
misses a gap and runs in both passes of a fold. Any other runs once: at the end of a gap, and in the
first pass of a fold.
"""

import heapq
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from cronsim import CronSim, CronSimError

from cuelight.protocol.errors import CuelightError

_MACROS = {
    "@hourly": "0 * * * *",
    **dict.fromkeys(["@daily", "@midnight"], "0 0 * * *"),
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    **dict.fromkeys(["@yearly", "@annually"], "0 0 1 1 *"),
}
_DAY, _SECOND = timedelta(days=1), timedelta(seconds=1)
_FIELDS = "Its five fields are minute, hour, day of month, month and day of week."
_RANGES = {
    "minute": (0, 59, ""),
    "hour": (0, 23, ""),
    "day-of-month": (1, 31, ""),
    "month": (1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
    "day-of-week": (0, 7, "sun mon tue wed thu fri sat"),
}
"""Each field's lowest and highest number and its names, by what cronsim calls the field."""


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        like = sorted(z for z in available_timezones() if name and name.lower() in z.lower())
        hint = f"Did you mean {like[0]}?" if like else "Use an IANA name, such as Europe/Berlin."
        raise CuelightError("usage", f"there is no time zone `{name}`", hint) from None


def check(expression: str) -> None:
    """Raise if a cron expression cannot be parsed, or names a date that never comes."""
    if next(_wall_times(_fields(expression), datetime(2024, 1, 1)), None) is None:  # noqa: DTZ001
        raise CuelightError("usage", f"`{expression}` names a date that never comes")


def times(expression: str, zone: str, after: datetime) -> Iterator[datetime]:
    """Yield the times after `after` at which an expression is due, in UTC and in order."""
    fields, tz, last = _fields(expression), zone_named(zone), after
    with suppress(OverflowError):  # The calendar ends.
        for moment in _in_order(fields, tz, after.astimezone(UTC)):
            if moment > last:
                yield (last := moment)


def _fields(expression: str) -> list[str]:
    fields = _MACROS.get(expression.strip().lower(), expression).split()
    if expression.strip().startswith("@") and len(fields) == 1:
        known = ", ".join(_MACROS)
        raise CuelightError("usage", f"`{expression}` is not one of the macros {known}")
    if len(fields) != 5:
        hint = f"{_FIELDS} For seconds, use an interval." if len(fields) > 5 else _FIELDS
        has = "1 field" if len(fields) == 1 else f"{len(fields)} fields"
        raise CuelightError("usage", f"`{expression}` has {has}, and needs 5", hint)
    return fields


def _wall_times(fields: list[str], after: datetime) -> Iterator[datetime]:
    try:
        return CronSim(expression := " ".join(fields), after)
    except (CronSimError, ValueError) as error:
        fault = str(error).lower()
        field = fault.removeprefix("bad ")
        texts = dict(zip(_RANGES, fields, strict=True))
        hint = _hint_for(field, texts[field]) if field in texts else _FIELDS
        if "day-of-month" in fault:
            fault += ", or one that these months do not have"
        raise CuelightError("usage", f"`{expression}` has a {fault}", hint) from None


def _hint_for(field: str, text: str) -> str:
    """Say how to write a range that runs backwards, or else what the field may hold."""
    low, high, named = _RANGES[field]
    names = named.split()
    numbers = {str(n): n for n in range(low, high + 1)} | {w: n for n, w in enumerate(names, low)}

    def forwards(part: str) -> str:
        first, _, last = (re.sub(r"^0(?=\d)", "", word) for word in part.partition("-"))
        if not (first in numbers and last in numbers and numbers[first] > numbers[last]):
            return part
        start = names[0] if last in names else str(low)
        end = names[-1] if first in names else str(high)
        return ",".join(a if a == b else f"{a}-{b}" for a, b in ((first, end), (start, last)))

    if (mended := ",".join(map(forwards, text.lower().split(",")))) != text.lower():
        begins = ", and the week begins on Sunday" if field == "day-of-week" else ""
        return f"A range cannot run backwards{begins}. For `{text}`, write `{mended}`."
    or_names = f", or {names[0]} to {names[-1]}" if names else ""
    takes = f"The {field.replace('-', ' ')} takes {low} to {high}{or_names}"
    return f"{takes}, in lists (1,3), ranges (1-5) and steps (*/2); here it is `{text}`. {_FIELDS}"


def _in_order(fields: list[str], tz: ZoneInfo, after: datetime) -> Iterator[datetime]:
    """Yield due times in order. A repeated hour's second pass waits in a heap for its turn."""
    follows_clock = fields[0].startswith("*") or fields[1].startswith("*")
    offset = min(_offset(after + days * _DAY, tz) for days in (-1, 0, 1))
    held: list[datetime] = []
    for wall in _wall_times(fields, (after + offset).replace(tzinfo=None)):
        first, second = (wall.replace(tzinfo=tz, fold=fold).astimezone(UTC) for fold in (0, 1))
        if first > second:
            if follows_clock:
                continue
            first = _end_of_gap(second, first, tz)
        elif first < second and follows_clock:
            heapq.heappush(held, second)
        while held and held[0] < first:
            yield heapq.heappop(held)
        yield first
    yield from sorted(held)


def _offset(moment: datetime, tz: ZoneInfo) -> timedelta:
    return moment.astimezone(tz).utcoffset() or timedelta()


def _end_of_gap(before: datetime, after: datetime, tz: ZoneInfo) -> datetime:
    while after - before > _SECOND:
        middle = before + (after - before) // _SECOND // 2 * _SECOND
        is_past = _offset(middle, tz) == _offset(after, tz)
        before, after = (before, middle) if is_past else (middle, after)
    return after
