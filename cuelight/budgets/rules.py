"""Pure decisions about budgets: when a run is refused, and when the person is warned."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from msgspec.structs import replace

from cuelight.protocol.routines import Budget, Period

_SPANS = {"day": "today", "week": "this week", "month": "this month", "ever": "in all"}


def accounts(project: str, routine: str | None, agents: Iterable[str]) -> list[str]:
    """Return the names of the accounts that a run's spending is charged to."""
    names = [*sorted({f"agent {agent}" for agent in agents}), f"project {project}"]
    return [f"routine {routine}", *names] if routine else names


def period_start(per: Period, now: datetime) -> str:
    """Return the first day of the current period, as an ISO date in the local time zone."""
    today = now.astimezone().date()
    match per:
        case "day":
            return today.isoformat()
        case "week":
            return (today - timedelta(days=today.weekday())).isoformat()
        case "month":
            return today.replace(day=1).isoformat()
    return date.min.isoformat()


def refusal(budgets: Iterable[Budget], *, is_counted: bool) -> str | None:
    """Return why a run may not start, or None. No limit on runs stops a run that `is_counted`."""
    limits = (replace(budget, runs=None) if is_counted else budget for budget in budgets)
    return next(filter(None, map(_reached, limits)), None)


def warning(budget: Budget, warned_for: str | None, now: datetime) -> str | None:
    """Return the warning for a budget that is near a limit, unless this period has had one."""
    near = _reached(budget, budget.warn_percent)
    is_due = near and warned_for != period_start(budget.per, now)
    return f"{near}; at its limit, no more work starts" if is_due else None


def _reached(budget: Budget, percent: int = 100) -> str | None:
    """Describe the first of a budget's limits of which `percent` has been used, if any."""
    for unit in ("runs", "tokens", "usd"):
        limit, used = getattr(budget, unit), getattr(budget.used, unit)
        if limit is not None and used * 100 >= limit * percent:
            share = "${:,.2f} of ${:,.2f}" if unit == "usd" else "{:,} of {:,} " + unit
            share = share.format(used, limit)
            return f"the {budget.scope} {budget.subject} has used {share} {_SPANS[budget.per]}"
    return None
