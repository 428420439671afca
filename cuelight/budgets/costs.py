"""Stores what each attempt, and each session with no run, used, and sums that for a report."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import Struct

from cuelight.budgets.rules import period_start
from cuelight.protocol.activity import Usage, combined
from cuelight.protocol.costs import Charge, Cost, CostKind, Grouping, hour_of
from cuelight.protocol.records import Session, Spent
from cuelight.protocol.stored import RecordedActivity
from cuelight.store import rows
from cuelight.store.transaction import Transaction

_KEY = ("root", "run_id", "execution", "attempt", "day")
_NO_AGENT = "(no agent)"
"""What a Python worker reports is charged to no agent."""


class _AttemptRow(Struct, frozen=True):
    root: str
    run_id: str
    execution: int
    attempt: int
    day: str
    agent: str | None
    usage: Usage


class _SessionRow(Struct, frozen=True):
    session: str
    day: str
    agent: str
    usage: Usage


class _Share(NamedTuple):
    """What one stored row adds to one line of a report."""

    kind: CostKind
    name: str
    title: str | None
    run: str | None
    usage: Usage


def add(tx: Transaction, tally: RecordedActivity, agent: str | None, more: Usage) -> None:
    ((root,),) = tx.db.execute("SELECT root FROM beginnings WHERE run_id = ?", (tally.run_id,))
    key = (root, tally.run_id, tally.execution, tally.attempt, period_start("day", tx.now))
    had = rows.first(tx.db, _AttemptRow, f"costs WHERE ({', '.join(_KEY)}) = (?, ?, ?, ?, ?)", *key)
    usage = combined(had.usage if had else None, more) or more
    rows.save(tx.db, "costs", _KEY, _AttemptRow(*key, agent, usage))


def add_for_session(tx: Transaction, session: Session, charge: Charge) -> None:
    key = (rows.time(charge.hour), session.name, session.agent)
    had = rows.first(tx.db, _SessionRow, "costs WHERE hour = ? AND session = ? AND agent = ?", *key)
    usage = rows.to_json(combined(had.usage if had else None, charge.usage))
    query = "INSERT OR REPLACE INTO costs (hour, session, agent, day, usage) VALUES (?, ?, ?, ?, ?)"
    tx.db.execute(query, (*key, period_start("day", charge.hour), usage))


def summed(
    db: Connection, runs: Sequence[Spent], since: datetime, by: Grouping | None
) -> tuple[tuple[Cost, ...], tuple[Cost, ...]]:
    """Return what each session has used since a time, and that with the runs' usage, grouped."""
    used = rows.select(db, _SessionRow, "costs WHERE hour >= ?", rows.time(hour_of(since)))
    grouped = _sums([*_of_runs(db, runs, by), *_of_sessions(used, by)], by) if by else ()
    return _sums(_of_sessions(used, "task"), "task"), grouped


def _of_runs(db: Connection, runs: Sequence[Spent], by: Grouping) -> Iterator[_Share]:
    by_id = {run.id: run for run in runs}
    source = "costs WHERE root IN (SELECT value FROM json_each(?)) ORDER BY root"
    for row in rows.each(db, _AttemptRow, source, rows.to_json(list(by_id))):
        run = by_id[row.root]
        if by == "task":
            kind: CostKind = "task" if run.task else "run"
            yield _Share(kind, run.task or run.id, run.text or run.pipeline, run.id, row.usage)
        else:
            name = row.day if by == "day" else row.agent or _NO_AGENT
            yield _Share(by, name, None, run.id, row.usage)


def _of_sessions(used: Iterable[_SessionRow], by: Grouping) -> Iterator[_Share]:
    for row in used:
        if by == "task":
            yield _Share("session", row.session, f"a session of {row.agent}", None, row.usage)
        else:
            yield _Share(by, row.day if by == "day" else row.agent, None, None, row.usage)


def _sums(shares: Iterable[_Share], by: Grouping) -> tuple[Cost, ...]:
    """Add up the shares of each line: days in order, or else the dearest first."""
    lines: dict[tuple[str, CostKind], list[_Share]] = {}
    for share in shares:
        lines.setdefault((share.name, share.kind), []).append(share)
    costs = []
    for (name, kind), (first, *others) in sorted(lines.items()):
        usage = first.usage
        for share in others:
            usage = combined(usage, share.usage) or usage
        runs = {share.run for share in (first, *others) if share.run}
        costs.append(Cost(kind=kind, name=name, title=first.title, runs=len(runs), usage=usage))
    if by != "day":
        costs.sort(key=lambda cost: (-(cost.usage.cost_usd or 0), -cost.usage.total_tokens))
    return tuple(costs)
