"""Moves a landing on as its check or its task's run changes, inside the same transaction."""

from msgspec.structs import replace

from cuelight.engine.rules.places import stage_at
from cuelight.engine.store import runs
from cuelight.landing import store
from cuelight.landing.rules.queue import afresh, moved_to, next_turn
from cuelight.protocol.changes import RunMoved
from cuelight.protocol.definitions import CommitHook
from cuelight.protocol.landing import LANDING_PIPELINE, StoredLanding, Verdict
from cuelight.protocol.records import RunSummary
from cuelight.protocol.stored import PERSON
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import tasks, worktrees


def on_run_moved(tx: Transaction, change: RunMoved) -> None:
    run = change.run
    is_a_check = run.pipeline == LANDING_PIPELINE
    if is_a_check:
        entry = store.of_run(tx.db, run.id)
    else:
        entry = store.under_way(tx.db, run.task) if run.task else None
    if entry is None:
        return
    if run.status == "cancelled":
        changed = moved_to(entry, "withdrawn")
    elif not run.ended_at:
        changed = _with_block(entry, run)
    else:
        changed = (_after_check if is_a_check else _after_work)(tx, entry, run)
    if changed != entry:
        store.save(tx, changed)
    has_passed = (
        is_a_check and run.status == "completed" and not (entry.trial and entry.trial.base_run)
    )
    if has_passed and (turn := next_turn(store.view(tx.db, entry.queue))):
        store.save(tx, turn.changed)


def _with_block(entry: StoredLanding, run: RunSummary) -> StoredLanding:
    if run.status == "blocked" and entry.state != "waiting":
        return moved_to(entry, entry.state, "blocked", detail=run.reason)
    return moved_to(entry, entry.state) if entry.cause == "blocked" else entry


def _after_work(tx: Transaction, entry: StoredLanding, run: RunSummary) -> StoredLanding:
    """Queue the result of a task that was accepted in advance. Any other is a candidate."""
    task, result = tasks.get(tx.db, entry.task), tasks.result_of(tx.db, run.id)
    if run.status != "completed" or result is None:
        return moved_to(entry, "failed", "work_failed", detail=run.reason)
    if not entry.in_advance:
        return moved_to(entry, "returned")
    if not result.files:
        return moved_to(entry, "withdrawn", "no_changes")
    accepted = replace(result, decision="accepted", reason="It was accepted in advance.")
    tasks.decide(tx, task, accepted, PERSON)
    if entry.state == "expected":
        entry = replace(entry, accepted_revision=result.revision, queued_at=tx.now)
    return afresh(entry)


def _after_check(tx: Transaction, entry: StoredLanding, ended: RunSummary) -> StoredLanding:
    trial, (run, executions) = entry.trial, runs.load(tx.db, ended.id)
    checkout, entry = run.definition.checkout, _with_block(entry, ended)
    assert trial
    assert checkout
    made = worktrees.find(tx.db, checkout.path)
    if not (made and made.base and made.base.commit == checkout.start):
        return moved_to(entry, "failed", "error", detail=ended.reason or "its commit has gone")
    has_passed = ended.status == "completed"
    stopped = next((each for each in executions if each.status in ("failed", "rejected")), None)
    output = (
        "\n".join(filter(None, (stopped.reason, *stopped.details))) if stopped else ended.reason
    )
    if ended.id == trial.base_run:
        trial = replace(trial, is_base_green=has_passed, output=output or trial.output)
        return replace(entry, trial=trial)
    verdict: Verdict = "passed" if has_passed else "red"
    if stopped and isinstance(work := stage_at(run.definition, stopped.place).work, CommitHook):
        verdict = "pre_commit" if work.name == "pre-commit" else "commit_message"
    return replace(entry, trial=replace(trial, verdict=verdict, output=output))
