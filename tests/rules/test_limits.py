from datetime import UTC, datetime

import pytest

from cuelight.rules.limits import ending_of, reset_time

NOW = datetime(2026, 12, 25, 22, 0, tzinfo=UTC)  # A Friday.


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("You've hit your 5-hour limit · resets 1:20am (UTC)", "2026-12-26T01:21"),
        ("You've hit your limit · resets 11pm (America/New_York)", "2026-12-26T04:01"),
        ("You've hit your weekly limit · resets Jan 2, 9am (UTC)", "2027-01-02T09:01"),
        ("You've hit your weekly limit · resets Mon 12:00am (UTC)", "2026-12-28T00:01"),
        ("resets 9:58pm (UTC)", "2026-12-25T21:59"),
        ("or try again at 11:36\nPM.", "2026-12-25T22:37"),
        ("Try again at Dec 27th, 2026 3:05 PM.", "2026-12-27T14:06"),
        ("try again in 2 days 3 hours 5 minutes", "2026-12-28T01:05"),
        ("Please try again in 120s.", "2026-12-25T22:02"),
        ("Claude AI usage limit reached|1798243200", "2026-12-26T00:00"),
        ("Request rejected (429)", None),
        ("resets 99:99 (Nowhere/Land)", None),
        ("retry 3 of 5", None),
    ],
)
def test_a_reset_time_is_read_in_the_zone_that_is_named_or_else_the_agents(said, expected):
    found = reset_time(said, NOW, "Europe/Paris")
    assert (found and f"{found:%Y-%m-%dT%H:%M}") == expected


@pytest.mark.parametrize(
    ("error", "code", "ending"),
    [
        ("API Error: Request rejected (429)", "rate_limit", "limit"),
        ("exceeded retry limit, last status: 429 Too Many Requests", "", "limit"),
        ("anything", "usage_limit_exceeded", "limit"),
        ("Invalid API key · Fix external API key", "authentication_failed", "login"),
        ("unexpected status 401 Unauthorized", "", "login"),
        ("exceeded retry limit, last status: 500", "", "error"),
        ("API Error: 529 Overloaded", "server_error", "error"),
        ("Context limit reached · /compact or /clear to continue", "invalid_request", "error"),
    ],
)
def test_only_a_limit_or_a_login_is_more_than_an_error(error, code, ending):
    assert ending_of(error, code) == ending
