"""`cuelight budget`."""

import os
from collections.abc import Iterable
from typing import Any, get_args

import click

from cuelight.commands import display
from cuelight.commands.invocation import Group, Invocation, pass_invocation
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.routines import ListBudgets, SetBudget
from cuelight.protocol.routines import Allowance, Budget, Period

_scope = click.argument("scope", type=click.Choice(["routine", "agent", "project"]))
_subject = click.argument("subject", metavar="[NAME]", required=False)
_per = click.option("--per", type=click.Choice(get_args(Period)), default="day", show_default=True)


@click.group(cls=Group)
def budget() -> None:
    """Limits on what a routine, an agent or a project may spend."""


def _set(invocation: Invocation, scope: Any, subject: str | None, allowance: Allowance) -> None:
    if scope == "project":
        subject = os.path.realpath(subject or ".")
    if subject is None:
        raise click.UsageError(f"name the {scope}")
    request = SetBudget(scope=scope, subject=subject, allowance=allowance, origin=Origin.here())
    invocation.print(invocation.link.call(request), _table)


@budget.command("set")
@_scope
@_subject
@click.option("--runs", type=click.IntRange(0))
@click.option("--tokens", type=click.IntRange(0))
@click.option("--usd", type=click.FloatRange(0, 10**9))
@_per
@click.option("--warn", "warn_percent", type=click.IntRange(1, 100), default=80, metavar="PERCENT")
@pass_invocation
def set_budget(invocation: Invocation, /, scope: str, subject: str | None, **limits: Any) -> None:
    """Set one, in place of any for the same period. A project is by default this one."""
    if all(limits[unit] is None for unit in ("runs", "tokens", "usd")):
        raise click.UsageError("give --runs, --tokens or --usd")
    _set(invocation, scope, subject, Allowance(**limits))
    if limits["usd"] is not None:
        display.warn(["money counts only where an agent reports a price, so limit --tokens too"])


@budget.command()
@_scope
@_subject
@_per
@pass_invocation
def remove(invocation: Invocation, scope: str, subject: str | None, per: Period) -> None:
    """Remove one."""
    _set(invocation, scope, subject, Allowance(per=per))


@budget.command("list")
@pass_invocation
def list_budgets(invocation: Invocation) -> None:
    """List them, with what has been used."""
    invocation.print(invocation.link.call(ListBudgets()), _table)


def _table(budgets: Iterable[Budget]) -> None:
    def share(used: float, limit: float | None) -> str:
        return f"{used:,}" + ("" if limit is None else f" of {limit:,}")

    rows = (
        (
            b.scope,
            b.per,
            share(b.used.runs, b.runs),
            share(b.used.tokens, b.tokens),
            share(round(b.used.usd, 2), b.usd),
            b.subject,
        )
        for b in budgets
    )
    display.table(["SCOPE", "PER", "RUNS", "TOKENS", "USD", "OF"], rows, "No budgets.")
