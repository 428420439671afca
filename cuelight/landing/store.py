"""The SQL for landings, and for the runs that check them."""

import asyncio
from collections.abc import Callable
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cuelight.engine.store import runs
from cuelight.landing.rules import queue
from cuelight.protocol.events import LandingChanged, RunChanged
from cuelight.protocol.landing import StoredLanding
from cuelight.protocol.records import Landing
from cuelight.protocol.stored import StoredRun
from cuelight.protocol.tasks import StoredTask
from cuelight.sessions.store import notices
from cuelight.store import rows
from cuelight.store.access import Store
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import tasks
from cuelight.wording import landing as wording

_OPEN = "landings INDEXED BY landings_open WHERE ended_at IS NULL"
_IN_LINE = f"{_OPEN} AND state IN {queue.IN_LINE}"


class LandingRun(Struct, frozen=True):
    run: str
    landing: str
    worktree: str
    has_turn: bool


def save(tx: Transaction, entry: StoredLanding) -> StoredLanding:
    """Store a landing, with its words, its task's status, its event and any notice."""
    before, trial = find(tx.db, entry.id), entry.trial
    is_as_before = before and (before.state, before.cause) == (entry.state, entry.cause)
    entry = replace(
        entry,
        needs_person=queue.needs_person(entry),
        run=trial and (trial.base_run or trial.run),
        since=before.since if before and is_as_before else tx.now,
        ended_at=tx.now if queue.has_ended(entry) else None,
    )
    entry = replace(entry, reason=wording.reason(entry), next=wording.next_step(entry))
    rows.save(tx.db, "landings", ["id"], entry)
    if trial and trial.has_turn:
        tx.db.execute("UPDATE landing_runs SET has_turn = 1 WHERE run = ?", (trial.run,))
    task = tasks.get(tx.db, entry.task)
    if result := tasks.result_of(tx.db, task.run):
        marks = {"is_landing": entry.state in queue.IN_LINE, "landed_commit": entry.commit}
        if (marked := replace(result, **marks)) != result:
            tasks.save_result(tx, task, marked)
    about: dict[str, Any] = {"task": entry.task, "branch": entry.branch, "reason": entry.reason}
    tx.log(LandingChanged(time=tx.now, run_id=task.run, state=entry.state, **about))
    if before and before.state == "waiting" and not is_as_before:
        notices.collect(tx, task.run, notices.latest_seq(tx.db, task.run))
    # A blocked run has told the person already. A workflow's step that ends has told nobody.
    is_for_person = entry.needs_person and entry.cause != "blocked" and not is_as_before
    if queue.needs_notice(before, entry) or (is_for_person and task.workflow):
        run = replace(runs.summary(tx.db, task.run), reason=entry.reason)
        notices.write_for_landing(tx, run, entry.state)
    if is_for_person:
        notices.push_latest(tx, task.run)
    return entry


def expect(tx: Transaction, entry: StoredLanding, task: StoredTask) -> None:
    """Store the landing of a new task that is accepted in advance."""
    entry = replace(entry, task=task.identifier, priority=task.priority)
    save(tx, replace(entry, state="expected", in_advance=True))


def swap(tx: Transaction, before: StoredLanding, after: StoredLanding) -> StoredLanding | None:
    """Store `after`, unless the landing has changed since `before` was read."""
    return save(tx, after) if is_current(tx.db, before) else None


def is_current(db: Connection, entry: StoredLanding) -> bool:
    stored = find(db, entry.id)
    return stored is not None and replace(stored, place=entry.place) == entry


async def until(store: Store, holds: Callable[[Connection], bool]) -> None:
    """Wait until a query holds, trying it after each change to a landing or a run."""
    changed = asyncio.Event()
    with store.feed.listen(lambda _: changed.set(), [LandingChanged, RunChanged]):
        while not await store.read(holds):
            await changed.wait()
            changed.clear()


def find(db: Connection, landing_id: str) -> StoredLanding | None:
    return rows.first(db, StoredLanding, "landings WHERE id = ?", landing_id)


def latest(db: Connection, task: str) -> StoredLanding | None:
    return rows.first(db, StoredLanding, "landings WHERE task = ? ORDER BY position DESC", task)


def under_way(db: Connection, task: str) -> StoredLanding | None:
    return rows.first(db, StoredLanding, f"{_OPEN} AND task = ?", task)


def busy_queues(db: Connection) -> list[str]:
    return [name for (name,) in db.execute(f"SELECT DISTINCT queue FROM {_IN_LINE}")]


def view(db: Connection, name: str) -> queue.QueueView:
    """Read all that decides the next step of a queue."""
    entries = rows.select(db, StoredLanding, f"{_IN_LINE} AND queue = ? ORDER BY position", name)
    query = """SELECT count(*) FROM landing_runs r CROSS JOIN landings l ON l.id = landing
        CROSS JOIN runs ON runs.id = r.run WHERE queue = ? AND has_turn AND runs.ended_at IS NULL"""
    (running,) = db.execute(query, (name,)).fetchone()
    return queue.QueueView(entries, {each.task: unlanded(db, each) for each in entries}, running)


def unlanded(db: Connection, entry: StoredLanding) -> dict[str, bool]:
    """Return the tasks under an entry that its branch lacks, and whether each needs a person."""
    query = """SELECT json_extract(value, '$.task')
        FROM tasks JOIN results USING (run), json_each(results.stands_on) WHERE identifier = ?"""
    found = {}
    for (name,) in db.execute(query, (entry.task,)).fetchall():
        if (theirs := latest(db, name)) is None or theirs.branch != entry.branch:
            found[name] = True
        elif theirs.state != "landed":
            found[name] = theirs.needs_person or theirs.state == "withdrawn"
    return found


def to_show(db: Connection, project: str | None = None) -> list[Landing]:
    """Return the landings that are under way, and those whose tasks still wait for a person."""
    source = f"""landings WHERE position IN (SELECT position FROM {_OPEN} UNION ALL
        SELECT (SELECT max(position) FROM landings WHERE task = identifier) FROM tasks
        WHERE filed_as IN ('accepted', 'candidate'))
        AND (?1 IS NULL OR (SELECT project FROM tasks WHERE identifier = task) = ?1)
        ORDER BY position"""
    found = queue.in_order(rows.select(db, StoredLanding, source, project))
    found = [e for e in found if not e.ended_at or (e.needs_person and tasks.landing(db, e.task))]
    found.sort(key=lambda entry: (entry.queue, entry.state not in queue.IN_LINE))
    return [rows.narrow(entry, Landing) for entry in found]


def landed_since(db: Connection, moment: datetime) -> list[Landing]:
    source = "landings WHERE ended_at >= ? AND state = 'landed' ORDER BY ended_at"
    return rows.select(db, Landing, source, rows.time(moment))


def to_clean_up(db: Connection) -> list[StoredLanding]:
    source = """landings INDEXED BY landings_to_clean_up
        WHERE ended_at IS NOT NULL AND NOT is_cleaned_up"""
    return rows.select(db, StoredLanding, source)


def may_be_a_donor(db: Connection, entry: StoredLanding) -> bool:
    """Tell whether a worktree that is being made may be copying packages from a landed task's."""
    query = """SELECT 1 FROM runs WHERE status = 'running' AND stage = 'worktree'
        AND started_at <= (SELECT ended_at FROM landings WHERE id = ? AND state = 'landed')"""
    return db.execute(query, (entry.id,)).fetchone() is not None


def note_cleaned_up(tx: Transaction, landing_id: str) -> None:
    tx.db.execute("UPDATE landings SET is_cleaned_up = 1 WHERE id = ?", (landing_id,))


def add_run(tx: Transaction, entry: StoredLanding, run: StoredRun) -> None:
    checkout, trial = run.definition.checkout, entry.trial
    assert checkout
    assert trial
    runs.create(tx, run, f"landing {run.id}")
    added = LandingRun(run.id, entry.id, checkout.path, trial.has_turn)
    rows.save(tx.db, "landing_runs", ["run"], added)


def has_turn(db: Connection, run_id: str) -> bool:
    query = "SELECT 1 FROM landing_runs WHERE run = ? AND has_turn"
    return db.execute(query, (run_id,)).fetchone() is not None


def of_run(db: Connection, run_id: str) -> StoredLanding | None:
    """Return the landing that waits for a run's verdict."""
    source = f"{_OPEN} AND run = ?"
    return rows.first(db, StoredLanding, source, run_id)


def void_runs(db: Connection) -> list[str]:
    """Return the checks that are under way, and whose verdicts no landing waits for."""
    query = """SELECT r.run FROM landing_runs r CROSS JOIN landings l ON l.id = landing
        CROSS JOIN runs ON runs.id = r.run
        WHERE runs.ended_at IS NULL AND (l.ended_at NOT NULL OR l.run IS NOT r.run)"""
    return [run_id for (run_id,) in db.execute(query)]


def ended_runs(db: Connection) -> list[LandingRun]:
    source = "landing_runs WHERE (SELECT ended_at FROM runs WHERE id = run) NOT NULL"
    return rows.select(db, LandingRun, source)


def forget_run(tx: Transaction, run_id: str) -> None:
    tx.db.execute("DELETE FROM landing_runs WHERE run = ?", (run_id,))
