import csv
from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cuelight import CuelightError
from cuelight.routines.rules import cron

with (Path(__file__).parents[1] / "data" / "cron.tsv").open() as table:
    ROWS = [row for row in csv.DictReader(table, delimiter="\t") if row["next1"] != "never"]
MINUTE = timedelta(minutes=1)
CHANGES = [
    ("America/Chicago", "2025-03-09T08:00Z"),
    ("America/Chicago", "2025-11-02T07:00Z"),
    ("Europe/Dublin", "2025-10-26T01:00Z"),
    ("Australia/Lord_Howe", "2025-10-04T15:30Z"),
    ("Australia/Lord_Howe", "2025-04-05T15:00Z"),
    ("America/Santiago", "2025-09-07T04:00Z"),
    ("America/Santiago", "2025-04-06T03:00Z"),
    ("America/Havana", "2025-11-02T05:00Z"),
    ("Antarctica/Troll", "2025-10-26T01:00Z"),
    ("Pacific/Chatham", "2025-09-27T14:00Z"),
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["note"])
def test_the_next_times_are_debians(row):
    found = cron.times(row["expression"], row["zone"], datetime.fromisoformat(row["after"]))
    assert list(islice(found, 3)) == [datetime.fromisoformat(row[f"next{n}"]) for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("0 0 30 2 *", "these months do not have"),
        ("0 0 0 * * *", "6 fields"),
        ("61 * * * *", "bad minute"),
        ("*/0 * * * *", "bad minute"),
        ("@reboot", "macros"),
        ("", "0 fields"),
    ],
)
def test_what_cannot_fall_due_is_refused(expression, cause):
    with pytest.raises(CuelightError, match=cause):
        cron.check(expression)


def field(values, likely):
    """Its text, and the values that it matches."""
    stepped = st.integers(1, 30).map(lambda step: (f"*/{step}", set(values[::step])))
    listed = st.sets(st.sampled_from(likely), min_size=1, max_size=4)
    return st.just(("*", set(values))) | stepped | listed.map(lambda s: (",".join(map(str, s)), s))


def simulate(minutes, hours, follows_clock, zone, start, end):
    """Look at the clock each minute. A fixed job is owed all that it shows for the first time."""

    def wall(moment):
        return moment.astimezone(zone).replace(tzinfo=None)

    def matches(shown):
        return shown.minute in minutes and shown.hour in hours

    now = start - timedelta(hours=3)
    latest = wall(now)
    while (now := now + MINUTE) <= end:
        new = [latest + n * MINUTE for n in range(1, (wall(now) - latest) // MINUTE + 1)]
        latest = max(latest, wall(now))
        if now > start and (matches(wall(now)) if follows_clock else any(map(matches, new))):
            yield now


@pytest.mark.slow
@settings(max_examples=200, deadline=None)
@given(
    field(range(60), [0, 1, 15, 30, 45, 59]),
    field(range(24), [23, 0, 1, 2, 3, 4]),
    st.sampled_from(CHANGES),
    st.integers(-200, 100),
)
def test_it_agrees_with_a_simulation_around_clock_changes(minute, hour, change, lead):
    zone, start = change[0], datetime.fromisoformat(change[1]).astimezone(UTC) + lead * MINUTE
    end, follows_clock = start + timedelta(hours=26), "*" in minute[0] + hour[0]
    found = takewhile(end.__ge__, cron.times(f"{minute[0]} {hour[0]} * * *", zone, start))
    assert list(found) == list(
        simulate(minute[1], hour[1], follows_clock, ZoneInfo(zone), start, end)
    )
