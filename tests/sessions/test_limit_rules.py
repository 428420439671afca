from datetime import UTC, datetime

import pytest

from cuelight.agents.errors import ending_of
from cuelight.sessions.rules.limits import reset_time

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
        ("You've hit your Opus limit · resets Jan 1, 2027, 1:03pm (UTC)", "2027-01-01T13:04"),
        ("You will regain access on 2027-01-01 at 00:00 UTC.", "2027-01-01T00:00"),
        ("Your quota will reset after 2h3m20s.", "2026-12-26T00:03"),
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
        ("anything", "429", "limit"),
        ("anything", "402", "limit"),
        ("anything", "billing_error", "limit"),
        ("anything", "organization_spend_limit_exceeded", "limit"),
        ("see the docs on rate limits", "401", "login"),
        ("Run /login or wait", "429", "limit"),
        ("unexpected status 402: pay up", "", "limit"),
        ("prompt is too long: 200,429 tokens > 200,000 maximum", "400", "error"),
        ("cannot parse line 401 of the file", "", "error"),
        ("write failed: Disk quota exceeded", "", "error"),
        ("Selected model is at capacity. Please try a different model.", "", "error"),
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


@pytest.mark.parametrize(
    "said",
    [
        # Claude Code
        "You're out of extra usage · resets 3pm (UTC)",
        "You're out of usage credits. /model to switch models.",
        "Your org is out of usage · contact your admin",
        "You've reached your Fable limit.",
        "You've hit your org's monthly spend limit · ask your admin to raise it",
        "Your seat type doesn't include usage credits",
        "Your usage allocation has been disabled by your admin",
        "Usage credits are required for long context",
        "Credit balance is too low",
        "API Error: 400 You have reached your specified API usage limits.",
        # Codex
        "You\u2019ve hit your usage limit for a model. Switch to another model now,",
        "You hit your spend cap set by the owner of your workspace.",
        "Your workspace is out of credits. Add credits to continue.",
        "Quota exceeded. Check your plan and billing details.",
        "Your API organization has reached its spend limit.",
        # Gemini CLI
        "[API Error: You have exhausted your daily quota on this model.]",
        "You have exhausted your capacity on this model. Your quota will reset after 2h.",
        "You exceeded your current quota, please check your plan and billing details.",
    ],
)
def test_each_agents_words_for_a_limit_are_known_without_a_status(said):
    assert ending_of(said) == "limit"
