"""Decides when to nudge an agent that has hit a usage limit or whose login was refused."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from cuelight.language.text import headline
from cuelight.protocol.evidence import Fact, PromptReceived
from cuelight.protocol.stored_sessions import Limit, StoredSession, Turn

FIRST_WAIT = 60.0
MAX_WAIT = 3600.0
MAX_NUDGES = 12
MARGIN = 5.0
"""Seconds to wait past a reset, since the provider's clock may differ from this machine's."""
NUDGE = (
    "Your last turn was turned away by your provider, and that should be over now. Carry on from "
    "where you were. If you had already finished, say so."
)

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_LEAD = r"(?:resets?|try again|retry)"
_STAMP = re.compile(r"limit reached\|(\d{10})\b")
_REGAINED = re.compile(r"regain access on (\d{4}-\d\d-\d\d) at (\d\d:\d\d) UTC")
_SPAN = re.compile(rf"{_LEAD} (?:in|after) ((?:\d{{1,6}}(?:\.\d+)? ?[dhms][a-z]*[, ]*)+)")
_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1, "ms": 0.001}
_CLOCK = re.compile(
    rf"{_LEAD} (?:at |on )?(?:(?P<weekday>{'|'.join(_DAYS)})[a-z]*,? )?"
    rf"(?:(?P<month>{'|'.join(_MONTHS)})[a-z]* (?P<day>\d\d?)[a-z]*,? (?:(?P<year>\d{{4}}),? )?)?"
    r"(?:at )?(?P<hour>\d\d?)(?=:| ?[ap]m)(?::(?P<minute>\d\d))? ?(?P<half>[ap]m)?"
    r"(?: \((?P<zone>[\w/+-]+)\))?",
    re.I,
)


def after_fact(limit: Limit | None, fact: Fact, now: datetime, zone: str | None) -> Limit | None:
    match fact:
        case Turn(said, "limit" | "login" as cause):
            count = limit.count + 1 if limit else 1
            until = retry_at(said, count, now, zone) if count <= MAX_NUDGES else None
            return Limit(cause=cause, said=headline(said), count=count, until=until)
        case Turn():
            return None
        case PromptReceived() if limit:
            return replace(limit, lifted=True, until=None)
    return limit


def retry_at(said: str, count: int, now: datetime, zone: str | None) -> datetime:
    """Return when to try again: after the reset that the agent named, or after a growing wait."""
    reset = reset_time(said, now, zone)
    backoff = now + timedelta(seconds=min(FIRST_WAIT * 2 ** (count - 1), MAX_WAIT))
    if reset is None:
        return backoff
    after = max(reset, now) + timedelta(seconds=MARGIN)
    return after if count == 1 else max(after, backoff)


def reset_time(said: str, now: datetime, zone: str | None) -> datetime | None:
    """Read from an agent's words when its limit resets. Without a `zone`, use the local one."""
    said = " ".join(said.split())
    if stamp := _STAMP.search(said):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    with suppress(ValueError, OverflowError):  # No such day.
        if regained := _REGAINED.search(said):
            return datetime.fromisoformat(f"{regained[1]}T{regained[2]}Z")
        if span := _SPAN.search(said.lower()):
            parts = re.findall(r"([\d.]+) ?(ms|[dhms])", span[1].replace("milli", "ms"))
            return now + timedelta(seconds=sum(float(n) * _SECONDS[unit] for n, unit in parts))
        if clock := _CLOCK.search(said):
            return _next_on_the_clock(clock, now, _zone(clock["zone"]) or _zone(zone))
    return None


def _next_on_the_clock(clock: re.Match[str], now: datetime, zone: tzinfo | None) -> datetime | None:
    hour, today = int(clock["hour"]), now.astimezone(zone).date()
    if half := clock["half"]:
        hour = hour % 12 + (12 if half.lower() == "pm" else 0)
    if clock["month"]:
        month = _MONTHS.index(clock["month"].lower()) + 1
        years = [int(clock["year"])] if clock["year"] else [today.year, today.year + 1]
        days = (date(year, month, int(clock["day"])) for year in years)
    else:
        week = (today + timedelta(days=n) for n in range(-1, 8))
        days = (d for d in week if (clock["weekday"] or "").lower() in ("", _DAYS[d.weekday()]))
    at = time(hour, int(clock["minute"] or 0))
    # The seconds are not shown, so the limit may last to the end of that minute.
    ends = (datetime.combine(d, at, zone).astimezone(UTC) + timedelta(minutes=1) for d in days)
    # A time that has only just passed does not mean tomorrow.
    return next((end for end in ends if end > now - timedelta(minutes=15)), None)


def _zone(name: str | None) -> tzinfo | None:
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(name.removeprefix(":")) if name else None
    return None


def reason(limit: Limit | None) -> str | None:
    """Return the words for a limit that is in force, or None if there is no such limit."""
    if limit is None or limit.lifted:
        return None
    what = "its login was refused" if limit.cause == "login" else "it has reached a limit"
    if limit.until is None:
        return f"{what} ({limit.said}); it will not be nudged automatically"
    return f"{what} ({limit.said}); it will be nudged at {limit.until:%Y-%m-%d %H:%M:%S} UTC"


def login_topic(session: StoredSession) -> str:
    """Return the topic of login alerts, which is the same for all sessions that share a login."""
    return f"login {session.definition.product} {session.state_dir}"


def alert(session: StoredSession, limit: Limit) -> tuple[str, str | None] | None:
    """Return the reason and topic of an alert, if only a person can end this limit."""
    release = f"`cuelight session release {session.name}`"
    if limit.lifted:
        return None
    if limit.cause == "login":
        refusal = f"the login of {session.agent} was refused ({limit.said})"
        return f"{refusal}. Log in, then {release}", login_topic(session)
    if limit.until is None and not session.run_id:  # A run blocks, and so writes its own notice.
        return f"{reason(limit)}. Once the limit is over, run {release}", None
    return None
