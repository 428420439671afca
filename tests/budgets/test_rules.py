"""The rules for when a budget refuses a run and when it warns, with plain values."""

from datetime import datetime, timedelta

import pytest

from cuelight.budgets import rules
from cuelight.protocol.routines import Budget, Spending

THURSDAY = datetime(2030, 1, 17, 23, 30).astimezone()


def budget(used, **limits):
    return Budget(scope="agent", subject="coder", used=used, **limits)


@pytest.mark.parametrize(
    ("per", "start"),
    [
        ("day", "2030-01-17"),
        ("week", "2030-01-14"),
        ("month", "2030-01-01"),
        ("ever", "0001-01-01"),
    ],
)
def test_a_period_starts_on_a_local_day(per, start):
    assert rules.period_start(per, THURSDAY) == start


@pytest.mark.parametrize(
    ("limits", "share"),
    [
        ({"runs": 3, "tokens": 1001, "usd": 1.51}, None),
        ({"runs": 2}, "2 of 2 runs today"),
        ({"runs": 0}, "2 of 0 runs today"),
        ({"tokens": 1000, "per": "week"}, "1,000 of 1,000 tokens this week"),
        ({"usd": 1, "per": "ever"}, "$1.50 of $1.00 in all"),
    ],
)
def test_a_run_is_refused_once_any_limit_is_reached(limits, share):
    budgets = [budget(Spending(), runs=1), budget(Spending(2, 1000, 1.5), **limits)]
    why = share and f"the agent coder has used {share}"
    assert rules.refusal(budgets, is_counted=False) == why


def test_a_run_that_is_counted_already_is_stopped_only_by_usage():
    assert rules.refusal([budget(Spending(1, 9), runs=1, tokens=10)], is_counted=True) is None
    assert rules.refusal([budget(Spending(1, 10), runs=1, tokens=10)], is_counted=True)


def test_a_budget_warns_once_in_each_period():
    assert rules.warning(budget(Spending(tokens=79), tokens=100), None, THURSDAY) is None
    near = budget(Spending(tokens=80), tokens=100)
    assert "80 of 100 tokens today" in rules.warning(near, None, THURSDAY)
    assert rules.warning(near, "2030-01-17", THURSDAY) is None
    assert rules.warning(near, "2030-01-17", THURSDAY + timedelta(hours=1))


def test_a_run_is_charged_to_its_routine_each_agent_once_and_its_project():
    accounts = rules.accounts("/p", "nightly", ["b", "a", "b"])
    assert accounts == ["routine nightly", "agent a", "agent b", "project /p"]
    assert rules.accounts("/p", None, []) == ["project /p"]
