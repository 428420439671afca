"""How spending stands against an allowance."""

from datetime import date, timedelta

from cuelight.protocol.routines import Budget, Period

_SPANS = {"day": "today", "week": "this week", "month": "this month", "ever": "in all"}


def first_day(per: Period, today: date) -> date:
    starts = {"day": today, "week": today - timedelta(days=today.weekday())}
    return (starts | {"month": today.replace(day=1), "ever": date.min})[per]


def reached(budget: Budget, percent: int = 100) -> str | None:
    """In words, the first of its limits of which so much has been used."""
    for unit in ("runs", "tokens", "usd"):
        limit, used = getattr(budget, unit), getattr(budget.used, unit)
        if limit is not None and used * 100 >= limit * percent:
            share = (
                f"${used:,.2f} of ${limit:,.2f}"
                if unit == "usd"
                else f"{used:,} of {limit:,} {unit}"
            )
            return f"the {budget.scope} {budget.subject} has used {share} {_SPANS[budget.per]}"
    return None
