"""The SQL for budgets, and for what each routine, agent and project has spent each day."""

from datetime import datetime
from sqlite3 import Connection

from msgspec.structs import astuple

from cuelight.budgets.rules import period_start
from cuelight.protocol.errors import not_found
from cuelight.protocol.routines import Allowance, Budget, Period, Spending
from cuelight.sessions.store import alerts
from cuelight.store import rows
from cuelight.store.transaction import Transaction


class _Row(Allowance, frozen=True, kw_only=True):
    account: str
    warned_for: str | None = None


def topic_of(account: str, per: Period) -> str:
    """Return the topic of a budget's warning, which ends with its period or its limits."""
    return f"budget {per} {account}"


def save(tx: Transaction, account: str, allowance: Allowance) -> None:
    alerts.resolve(tx, topic_of(account, allowance.per))
    rows.save(tx.db, "budgets", ["account", "per"], rows.narrow(allowance, _Row, account=account))


def remove(tx: Transaction, account: str, per: Period) -> None:
    alerts.resolve(tx, topic_of(account, per))
    tx.db.execute("DELETE FROM budgets WHERE account = ? AND per = ?", (account, per))


def set_warned(tx: Transaction, budget: Budget, period: str) -> None:
    query = "UPDATE budgets SET warned_for = ? WHERE account = ? AND per = ?"
    tx.db.execute(query, (period, f"{budget.scope} {budget.subject}", budget.per))


def add_spending(tx: Transaction, accounts: list[str], more: Spending, at: datetime) -> None:
    query = """INSERT INTO spending VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET runs = runs + excluded.runs, tokens = tokens + excluded.tokens,
            usd = usd + excluded.usd,
            unpriced_tokens = unpriced_tokens + excluded.unpriced_tokens"""
    day = period_start("day", at)
    for account in accounts:
        tx.put(query, (account, day, *astuple(more)))


def has_any(db: Connection) -> bool:
    return db.execute("SELECT 1 FROM budgets LIMIT 1").fetchone() is not None


def every(db: Connection, now: datetime) -> list[Budget]:
    return [_with_spending(db, row, now) for row in rows.select(db, _Row, "budgets")]


def of_accounts(db: Connection, names: list[str], now: datetime) -> list[tuple[Budget, str | None]]:
    """Return some accounts' budgets, each with the start of the last period that had a warning."""
    found = (row for n in names for row in rows.select(db, _Row, "budgets WHERE account = ?", n))
    return [(_with_spending(db, row, now), row.warned_for) for row in found]


def _with_spending(db: Connection, row: _Row, now: datetime) -> Budget:
    query = """SELECT total(runs), total(tokens), total(usd), total(unpriced_tokens) FROM spending
        WHERE account = ? AND day >= ?"""
    since = period_start(row.per, now)
    runs, tokens, usd, unpriced = db.execute(query, (row.account, since)).fetchone()
    scope, _, subject = row.account.partition(" ")
    used = Spending(int(runs), int(tokens), round(usd, 8), max(0, int(unpriced)))
    return rows.narrow(row, Budget, scope=scope, subject=subject, used=used)


def routine_of(db: Connection, task: str) -> str | None:
    query = "SELECT routine FROM tasks WHERE identifier = ?"
    return next((routine for (routine,) in db.execute(query, (task,))), None)


def payers_of(db: Connection, run_id: str) -> tuple[str, str, str, str | None]:
    """Return a run's project and user config, and the folder and routine of its root."""
    query = """SELECT b.project, user_config, cwd, routine FROM beginnings b
        JOIN runs ON runs.id = root LEFT JOIN tasks ON identifier = task WHERE run_id = ?"""
    return tuple(db.execute(query, (run_id,)).fetchone())


def routine_named(db: Connection, name: str) -> str:
    """Return the name of the routine that has this name or id."""
    found = db.execute("SELECT name FROM routines WHERE id = ?1 OR name = ?1", (name,)).fetchone()
    return str(found[0]) if found else not_found("routine", name, "routine list")


def forget(tx: Transaction, routine: str) -> None:
    """Delete a routine's budgets and spending."""
    for table in ("budgets", "spending"):
        tx.db.execute(f"DELETE FROM {table} WHERE account = ?", (f"routine {routine}",))
