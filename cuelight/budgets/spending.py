"""Counts runs and usage against budgets, refuses a run that is over one, and warns near a limit."""

from datetime import datetime
from sqlite3 import Connection

from cuelight.budgets import costs, rules, store
from cuelight.engine.store import stages
from cuelight.protocol.activity import Usage, without_price
from cuelight.protocol.changes import RunCreated, SessionUsageRecorded, UsageRecorded
from cuelight.protocol.definitions import Snapshot, agents_of
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.landing import LANDING_PIPELINE
from cuelight.protocol.routines import Spending
from cuelight.sessions.store import alerts
from cuelight.store.transaction import Transaction


def used_up(
    db: Connection, snapshot: Snapshot, routine: str | None, now: datetime, is_counted: bool = False
) -> str | None:
    """Return why a run may not start, or None. `is_counted` says that the run is stored already."""
    found = store.of_accounts(db, _accounts_of(snapshot, routine), now)
    return rules.refusal((budget for budget, _ in found), is_counted=is_counted)


def on_run_created(tx: Transaction, change: RunCreated) -> None:
    """Count a new run, or refuse it. Within its transaction, no other can take the last place."""
    if (run := change.run).pipeline == LANDING_PIPELINE:  # It pays no agent.
        return
    routine = store.routine_of(tx.db, run.task) if run.task else None
    accounts, one_run = _accounts_of(run.snapshot, routine), Spending(runs=1)
    if not store.has_any(tx.unbatched):
        store.add_spending(tx, accounts, one_run, tx.now)
    elif why := used_up(tx.db, run.snapshot, routine, tx.now):
        raise CuelightError("over_budget", why, "See `cuelight budget list`.")
    else:
        _spend(tx, accounts, one_run, tx.now, run.cwd, run.user_config)


def on_usage(tx: Transaction, change: UsageRecorded) -> None:
    """Charge an attempt's tokens and cost to its project, its routine and its agent."""
    tally, usage = change.tally, change.usage
    project, user_config, cwd, routine = store.payers_of(tx.db, tally.run_id)
    execution = stages.find(tx.db, tally.run_id, tally.execution)
    agent = execution.seat.agent if execution and execution.seat else change.agent
    accounts = rules.accounts(project, routine, [agent] if agent else [])
    _spend(tx, accounts, _spending_of(usage), tx.now, cwd, user_config)
    costs.add(tx, tally, agent, usage)


def on_session_usage(tx: Transaction, change: SessionUsageRecorded) -> None:
    """Charge a session's tokens and cost to its project and its agent, on the day of their use."""
    session, charge = change.session, change.charge
    accounts = rules.accounts(change.project, None, [session.agent])
    more = _spending_of(charge.usage)
    _spend(tx, accounts, more, charge.hour, session.project, session.user_config)
    costs.add_for_session(tx, session, charge)


def _spending_of(usage: Usage) -> Spending:
    return Spending(0, usage.total_tokens, usage.cost_usd or 0, without_price(usage))


def _accounts_of(snapshot: Snapshot, routine: str | None) -> list[str]:
    return rules.accounts(snapshot.project_root, routine, (a.name for a in agents_of(snapshot)))


def _spend(
    tx: Transaction, accounts: list[str], more: Spending, at: datetime, cwd: str, config: str
) -> None:
    store.add_spending(tx, accounts, more, at)
    for budget, warned_for in store.of_accounts(tx.db, accounts, tx.now):
        period = rules.period_start(budget.per, tx.now)
        topic = store.topic_of(f"{budget.scope} {budget.subject}", budget.per)
        if warned_for not in (None, period):
            alerts.resolve(tx, topic)
        if warning := rules.warning(budget, warned_for, tx.now):
            store.set_warned(tx, budget, period)
            alerts.to_person(tx, warning, cwd, config, topic)
