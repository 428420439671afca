"""What each routine, agent and project has spent, by the day, and what each may."""

from collections.abc import Iterable
from datetime import date, datetime
from sqlite3 import Connection

from msgspec.structs import asdict, replace

from cuelight.budgets import rules
from cuelight.engine.store import stages
from cuelight.protocol.changes import RunCreated, UsageRecorded
from cuelight.protocol.definitions import Snapshot, agents_of
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.routines import Allowance, Budget, Spending
from cuelight.sessions.notices import alerts
from cuelight.store import rows
from cuelight.store.transaction import Transaction


class _Row(Allowance, frozen=True, kw_only=True):
    account: str
    warned_for: str | None = None


def save(tx: Transaction, scope: str, subject: str, allowance: Allowance) -> None:
    row = _Row(account=f"{scope} {subject}", **asdict(allowance))
    if (row.runs, row.tokens, row.usd) != (None, None, None):
        rows.save(tx.db, "budgets", ["account", "per"], row)
    else:
        tx.db.execute("DELETE FROM budgets WHERE account = ? AND per = ?", (row.account, row.per))


def every(db: Connection, now: datetime) -> list[Budget]:
    return [_standing(db, row, now) for row in rows.select(db, _Row, "budgets")]


def _today(now: datetime) -> date:
    return now.astimezone().date()


def _standing(db: Connection, row: _Row, now: datetime) -> Budget:
    query = (
        "SELECT total(runs), total(tokens), total(usd) FROM spending WHERE account = ? AND day >= ?"
    )
    since = rules.first_day(row.per, _today(now)).isoformat()
    runs, tokens, usd = db.execute(query, (row.account, since)).fetchone()
    scope, _, subject = row.account.partition(" ")
    used = Spending(int(runs), int(tokens), round(usd, 8))
    return rows.narrow(row, Budget, scope=scope, subject=subject, used=used)


def _of(db: Connection, accounts: Iterable[str]) -> list[_Row]:
    return [row for a in accounts for row in rows.select(db, _Row, "budgets WHERE account = ?", a)]


def _accounts_of(snapshot: Snapshot, routine: str | None) -> list[str]:
    agents = {f"agent {agent.name}" for agent in agents_of(snapshot)}
    own = [f"routine {routine}"] * bool(routine)
    return [*own, *sorted(agents), f"project {snapshot.project_root}"]


def used_up(
    db: Connection,
    snapshot: Snapshot,
    routine: str | None,
    now: datetime,
    *,
    is_counted: bool = False,
) -> str | None:
    """Why a run may not start. One that `is_counted` already has its place among the runs."""
    budgets = (_standing(db, row, now) for row in _of(db, _accounts_of(snapshot, routine)))
    limits = (replace(budget, runs=None) if is_counted else budget for budget in budgets)
    return next(filter(None, map(rules.reached, limits)), None)


def count_run(tx: Transaction, change: RunCreated) -> None:
    """Count a new run, or refuse it. Inside its transaction, no two can share the last place."""
    run, query = change.run, "SELECT routine FROM tasks WHERE identifier = ?"
    (routine,) = (run.task and tx.db.execute(query, (run.task,)).fetchone()) or (None,)
    if why := used_up(tx.db, run.snapshot, routine, tx.now):
        raise CuelightError("over_budget", why, "See `cuelight budget list`.")
    _spend(tx, _accounts_of(run.snapshot, routine), Spending(runs=1), run.cwd, run.user_config)


def routine_named(db: Connection, name: str) -> str:
    """Return the name of the routine that has this name or id."""
    for (found,) in db.execute("SELECT name FROM routines WHERE id = ?1 OR name = ?1", (name,)):
        return str(found)
    raise CuelightError(
        "not_found", f"there is no routine `{name}`", "`cuelight routine list` lists them."
    )


def forget(tx: Transaction, routine: str) -> None:
    for table in ("budgets", "spending"):
        tx.db.execute(f"DELETE FROM {table} WHERE account = ?", (f"routine {routine}",))


def charge(tx: Transaction, change: UsageRecorded) -> None:
    tally, usage, agent = change.tally, change.usage, change.agent
    query = """SELECT b.project, user_config, cwd, routine FROM beginnings b
        JOIN runs ON runs.id = root LEFT JOIN tasks ON identifier = task WHERE run_id = ?"""
    project, user_config, cwd, routine = tx.db.execute(query, (tally.run_id,)).fetchone()
    execution = stages.find(tx.db, tally.run_id, tally.execution)
    agent = execution.seat.agent if execution and execution.seat else agent
    subjects = {"project": project, "routine": routine, "agent": agent}
    accounts = [f"{scope} {subject}" for scope, subject in subjects.items() if subject]
    _spend(tx, accounts, Spending(0, usage.total_tokens, usage.cost_usd or 0), cwd, user_config)


def _spend(tx: Transaction, accounts: list[str], more: Spending, cwd: str, config: str) -> None:
    query = """INSERT INTO spending VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET runs = runs + excluded.runs, tokens = tokens + excluded.tokens,
            usd = usd + excluded.usd"""
    today = _today(tx.now)
    day = today.isoformat()
    tx.db.executemany(query, [(a, day, more.runs, more.tokens, more.usd) for a in accounts])
    for row in _of(tx.db, accounts):
        period = rules.first_day(row.per, today).isoformat()
        near = rules.reached(_standing(tx.db, row, tx.now), row.warn_percent)
        if near and row.warned_for != period:
            query = "UPDATE budgets SET warned_for = ? WHERE account = ? AND per = ?"
            tx.db.execute(query, (period, row.account, row.per))
            alerts.to_person(tx, f"{near}; at its limit, no more work starts", cwd, config, None)
