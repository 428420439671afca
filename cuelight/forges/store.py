"""The SQL for pull requests, and what their ends do to their tasks."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec.structs import replace

from cuelight.engine.rules.places import stage_at
from cuelight.engine.store import runs
from cuelight.forges.rules import pulls as rules
from cuelight.forges.rules import texts
from cuelight.protocol.definitions import AgentWork
from cuelight.protocol.forges import Repository
from cuelight.protocol.pulls import Published, PullCause, StoredPull
from cuelight.protocol.tasks import Result, StoredTask, TaskStatus
from cuelight.sessions.store import alerts, notices
from cuelight.store import rows
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import results, tasks, worktrees

BY = "cuelight"
_UNENDED = "pull_requests INDEXED BY pull_requests_unended WHERE ended_at IS NULL"
_TOLD_OTHERWISE = ("work_failed", "unauthorized")
"""A failed run has its own notice, and a repository has one alert for its token."""


class PullView(NamedTuple):
    """The stored facts that decide a pull request's next step."""

    pull: StoredPull
    task: StoredTask
    status: TaskStatus
    result: Result | None
    """That of the task's latest run."""
    stack: rules.Stack


def get(db: Connection, pull_id: str) -> StoredPull:
    pull = find(db, pull_id)
    assert pull
    return pull


def find(db: Connection, pull_id: str) -> StoredPull | None:
    return rows.first(db, StoredPull, "pull_requests WHERE id = ?", pull_id)


def under_way(db: Connection, task: str) -> StoredPull | None:
    return rows.first(db, StoredPull, f"{_UNENDED} AND task = ?", task)


def view(db: Connection, pull_id: str) -> PullView:
    task = tasks.get(db, (pull := get(db, pull_id)).task)
    result = tasks.result_of(db, task.run) if runs.status_of(db, task.run) == "completed" else None
    known = result or (tasks.result_of(db, pull.published.run) if pull.published else None)
    stands_on = known.stands_on if known else ()
    source = "pull_requests WHERE task = ? ORDER BY position DESC"
    parents = {
        each.task: rules.Parent(
            tasks.status(db, tasks.get(db, each.task)),
            rows.first(db, StoredPull, source, each.task),
        )
        for each in stands_on
    }
    return PullView(pull, task, tasks.status(db, task), result, rules.stack_of(stands_on, parents))


def to_follow(db: Connection) -> list[StoredPull]:
    """Return the pull requests that are open, or that have something to open or to give up."""
    source = f"""{_UNENDED} AND (state = 'open' OR is_closing OR (SELECT status FROM tasks t
        JOIN runs ON runs.id = t.run WHERE identifier = pull_requests.task) = 'completed')
        ORDER BY position"""
    return rows.select(db, StoredPull, source)


def views(db: Connection, repository: Repository) -> list[PullView]:
    return [view(db, pull.id) for pull in to_follow(db) if pull.repository == repository]


def repositories(db: Connection) -> set[Repository]:
    """Return the repositories for which a token is still needed."""
    return {pull.repository for pull in rows.select(db, StoredPull, _UNENDED)}


def in_need(db: Connection) -> list[StoredPull]:
    """Return those that need a person. Of those that wait for one token, only the first."""
    found = rows.select(db, StoredPull, f"{_UNENDED} AND needs_person ORDER BY position DESC")
    return list({p.repository if p.cause == "unauthorized" else p.id: p for p in found}.values())


def builders_outputs(db: Connection, run_id: str, after: str | None) -> list[Any]:
    """Return what the first agent said last in each revision up to a run, since the run `after`."""
    return [builders_output(db, run) for run in results.revision_runs(db, run_id, after)]


def builders_output(db: Connection, run_id: str) -> Any:
    """Return what a run's first agent said last, since a run's own output may be a test's log."""
    for run, executions in results.family(db, run_id):
        agents = [
            each
            for each in executions
            if each.gives_output
            and not each.carried
            and isinstance(stage_at(run.definition, each.place).work, AgentWork)
        ]
        if agents:
            return next(each.output for each in reversed(agents) if each.name == agents[0].name)
    return None


def routine_id(db: Connection, name: str | None) -> str | None:
    found = db.execute("SELECT id FROM routines WHERE name = ?", (name,)).fetchone()
    return str(found[0]) if found else None


def expect(tx: Transaction, pull: StoredPull, task: StoredTask) -> StoredPull:
    """Store the pull request that a task is to get. The id keeps two homes' branches apart."""
    branch = f"cuelight/{task.identifier}-{pull.id[-4:]}"
    return _save(tx, replace(pull, task=task.identifier, branch=branch))


def change(tx: Transaction, pull_id: str, changes: dict[str, Any]) -> StoredPull:
    """Change some fields, and leave the others as a listener may have set them."""
    before = get(tx.db, pull_id)
    if before.ended_at or (after := replace(before, **changes)) == before:
        return before
    after, topic = _save(tx, after), f"pull {pull_id}"
    if after.cause != before.cause:
        alerts.resolve(tx, topic)
        if after.cause and after.cause not in _TOLD_OTHERWISE:
            _alert(tx, after, f"{after.task}: {after.reason}. Next: {after.next}", topic)
    if after.state != before.state and after.number and not after.is_closing:
        _tell(tx, after)
    return after


def _save(tx: Transaction, pull: StoredPull) -> StoredPull:
    if pull.state not in ("expected", "open"):
        pull = replace(pull, ended_at=tx.now, cause=None, detail=None)
    pull = replace(
        pull,
        revision=pull.published.revision if pull.published else 0,
        needs_person=pull.cause is not None,
        reason=texts.reason(pull),
        next=texts.next_step(pull),
        changed_at=tx.now,
    )
    rows.save(tx.db, "pull_requests", ["id"], pull)
    tasks.log(tx, tasks.get(tx.db, pull.task), "pull_request", BY)
    return pull


def _alert(tx: Transaction, pull: StoredPull, words: str, topic: str) -> None:
    alerts.to_person(tx, words, tasks.get(tx.db, pull.task).project, pull.user_config, topic)


def _tell(tx: Transaction, pull: StoredPull) -> None:
    """Write a notice of how a pull request stands, in place of the task's earlier ones."""
    task = tasks.get(tx.db, pull.task)
    for (each,) in tx.db.execute("SELECT run FROM results WHERE task = ?", (task.id,)).fetchall():
        notices.collect(tx, each, notices.latest_seq(tx.db, each))
    notices.write(tx, replace(runs.summary(tx.db, task.run), reason=pull.reason))


def note_published(tx: Transaction, pull_id: str, published: Published) -> StoredPull:
    """Store the branch's new head. That has all that the worktree had taken in."""
    pull = change(tx, pull_id, {"published": published, "pushing": None})
    if record := worktrees.find(tx.db, tasks.get(tx.db, pull.task).worktree):
        worktrees.save(tx, replace(record, taken_in=None))
    return pull


def set_need(tx: Transaction, pull_id: str, cause: PullCause | None, detail: str | None) -> None:
    change(tx, pull_id, {"cause": cause, "detail": detail or None})


def token_topic(repository: Repository) -> str:
    return f"token {repository.url}"


def lock_out(tx: Transaction, repository: Repository, why: str) -> None:
    """Note that a repository's token is no good, with one alert however long that lasts."""
    pulls = [pull for pull in to_follow(tx.db) if pull.repository == repository]
    if pulls and all(pull.cause != "unauthorized" for pull in pulls):
        again = f"Then run `cuelight task pr {pulls[0].task}`, which resumes all of them."
        words = f"The pull requests of {repository.url} are not followed: {why} {again}"
        _alert(tx, pulls[0], words, token_topic(repository))
    for pull in pulls:
        set_need(tx, pull.id, "unauthorized", why)


def let_in(tx: Transaction, repository: Repository) -> None:
    alerts.resolve(tx, token_topic(repository))
    for pull in rows.select(tx.db, StoredPull, f"{_UNENDED} AND cause = 'unauthorized'"):
        if pull.repository == repository:
            set_need(tx, pull.id, None, None)


def record_end(tx: Transaction, pull_id: str, base: str, merged_as: str | None) -> None:
    """Make a task `landed`, or else `rejected`, since that is what the forge's people decided.

    The decision was about the result that the pull request had, so the task goes back to that one
    from a revision that was cut short or never pushed.
    """
    task = tasks.get(tx.db, (pull := get(tx.db, pull_id)).task)
    assert pull.published
    if not (is_our_closing := pull.is_closing and not merged_as):
        notices.collect(tx, task.run, notices.latest_seq(tx.db, task.run))
        rows.save(tx.db, "tasks", ["id"], task := replace(task, run=pull.published.run))
        source = "results WHERE task = ? AND revision >= ? ORDER BY revision"
        result, *later = rows.select(tx.db, Result, source, task.id, pull.revision)
        why = f"Its pull request #{pull.number} was {'merged' if merged_as else 'closed'}."
        result = replace(result, decision="accepted" if merged_as else "rejected", reason=why)
        tasks.decide(tx, task, replace(result, landed_commit=merged_as), pull.repository.host)
        for each in later:  # The tasks that stand on this one go by its newest result.
            each = replace(each, decision=each.decision or "revised", landed_commit=merged_as)
            tasks.save_result(tx, task, each)
    state = "merged" if merged_as else "closed"
    change(tx, pull_id, {"state": state, "base": base, "is_closing": is_our_closing})


def to_clean_up(db: Connection) -> list[StoredPull]:
    source = """pull_requests INDEXED BY pull_requests_to_clean_up
        WHERE ended_at IS NOT NULL AND NOT is_cleaned_up"""
    return rows.select(db, StoredPull, source)


def note_cleaned_up(tx: Transaction, pull_id: str) -> None:
    tx.db.execute("UPDATE pull_requests SET is_cleaned_up = 1 WHERE id = ?", (pull_id,))
