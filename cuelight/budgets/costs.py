"""Stores what each attempt used on each day, and sums that by task, by agent or by day."""

from collections.abc import Sequence
from sqlite3 import Connection

from msgspec import Struct

from cuelight.budgets.rules import period_start
from cuelight.protocol.activity import Usage, combined
from cuelight.protocol.costs import Cost, Grouping
from cuelight.protocol.records import Spent
from cuelight.protocol.stored import RecordedActivity
from cuelight.store import rows
from cuelight.store.transaction import Transaction

_KEY = ("root", "run_id", "execution", "attempt", "day")
_NO_AGENT = "(no agent)"
"""What a Python worker reports is charged to no agent."""


class _Row(Struct, frozen=True):
    root: str
    run_id: str
    execution: int
    attempt: int
    day: str
    agent: str | None
    usage: Usage


def add(tx: Transaction, tally: RecordedActivity, agent: str | None, more: Usage) -> None:
    ((root,),) = tx.db.execute("SELECT root FROM beginnings WHERE run_id = ?", (tally.run_id,))
    key = (root, tally.run_id, tally.execution, tally.attempt, period_start("day", tx.now))
    had = rows.first(tx.db, _Row, f"costs WHERE ({', '.join(_KEY)}) = (?, ?, ?, ?, ?)", *key)
    usage = combined(had.usage if had else None, more) or more
    rows.save(tx.db, "costs", _KEY, _Row(*key, agent, usage))


def grouped(db: Connection, runs: Sequence[Spent], by: Grouping) -> tuple[Cost, ...]:
    """Sum what some runs and their children used: days in order, or else the dearest first."""
    by_id = {run.id: run for run in runs}
    source = "costs WHERE root IN (SELECT value FROM json_each(?))"
    sums: dict[str, Usage] = {}
    members: dict[str, dict[str, Spent]] = {}
    for row in rows.each(db, _Row, source, rows.to_json(list(by_id))):
        run = by_id[row.root]
        name = {"task": run.task or run.id, "agent": row.agent or _NO_AGENT, "day": row.day}[by]
        sums[name] = combined(sums.get(name), row.usage) or row.usage
        members.setdefault(name, {})[run.id] = run
    costs = []
    for name, usage in sorted(sums.items()):
        first = next(iter(members[name].values()))
        title = (first.text or first.pipeline) if by == "task" else None
        costs.append(Cost(name=name, title=title, runs=len(members[name]), usage=usage))
    if by != "day":
        costs.sort(key=lambda cost: (-(cost.usage.cost_usd or 0), -cost.usage.total_tokens))
    return tuple(costs)
