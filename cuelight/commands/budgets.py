"""`cuelight budget`."""

from typing import Any, get_args

import click

from cuelight.commands import display
from cuelight.commands.completion import budget_subjects
from cuelight.commands.invocation import Group, Invocation
from cuelight.protocol.routines import Budget, Period

_scope = click.argument("scope", type=click.Choice(["routine", "agent", "project"]))
_subject = click.argument(
    "subject", metavar="[NAME]", shell_complete=budget_subjects, required=False
)
_per = click.option(
    "--per",
    type=click.Choice(get_args(Period)),
    default="day",
    show_default=True,
    help="Choose the period that the budget covers.",
)


@click.group(cls=Group)
def budget() -> None:
    """Limit what a routine, an agent or a project may spend."""


def _set(invocation: Invocation, scope: Any, subject: str | None, **limits: Any) -> None:
    budgets = invocation.client.budgets.set(scope, subject, **limits)
    invocation.print(budgets, display.as_table(_row, "No budgets."))


@budget.command("set")
@_scope
@_subject
@click.option("--runs", type=click.IntRange(0), help="Allow this many runs in each period.")
@click.option("--tokens", type=click.IntRange(0), help="Allow this many tokens in each period.")
@click.option(
    "--usd", type=click.FloatRange(0, 10**9), help="Allow this many US dollars in each period."
)
@_per
@click.option(
    "--warn",
    "warn_percent",
    type=click.IntRange(1, 100),
    default=80,
    metavar="PERCENT",
    help="Warn you once this share of a limit is used. The default is 80.",
)
def set_budget(invocation: Invocation, /, scope: str, subject: str | None, **limits: Any) -> None:
    """Set a budget for a routine, an agent or a project.

    The budget replaces any earlier one for the same period. NAME is the routine, the agent or the
    project's folder. For the project that you are in, leave NAME out.
    """
    if all(limits[unit] is None for unit in ("runs", "tokens", "usd")):
        raise click.UsageError("give --runs, --tokens or --usd")
    _set(invocation, scope, subject, **limits)
    if limits["usd"] is not None:
        display.warn(["--usd counts only the models whose price is known, so set --tokens too"])


@budget.command()
@_scope
@_subject
@_per
def remove(invocation: Invocation, scope: str, subject: str | None, per: Period) -> None:
    """Remove a budget. For the project that you are in, leave NAME out."""
    _set(invocation, scope, subject, per=per)


@budget.command("list")
def list_budgets(invocation: Invocation) -> None:
    """List the budgets, with what has been used."""
    invocation.print(invocation.client.budgets.list(), display.as_table(_row, "No budgets."))


def _row(budget: Budget) -> display.Row:
    def share(used: int, limit: int | None) -> str:
        return f"{used:,}" + ("" if limit is None else f" of {limit:,}")

    unpriced = budget.used.unpriced_tokens
    unknown = f", not counting {unpriced:,} tokens of unknown price" if unpriced else ""
    limit = "" if budget.usd is None else f" of {budget.usd:,.2f}"
    return {
        "SCOPE": budget.scope,
        "PER": budget.per,
        "RUNS": share(budget.used.runs, budget.runs),
        "TOKENS": share(budget.used.tokens, budget.tokens),
        "USD": f"{budget.used.usd:,.2f}{limit}{unknown}",
        "OF": budget.subject,
    }
