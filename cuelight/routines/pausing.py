"""Pauses and resumes routines, counts their failures and skips, and alerts the person."""

from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.forges import store as pulls
from cuelight.protocol.changes import RunMoved
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.routines import StoredRoutine
from cuelight.routines.rules import health
from cuelight.routines.store import firings, routines
from cuelight.sessions.store import alerts, notices
from cuelight.store.transaction import Transaction


def pause(tx: Transaction, routine: StoredRoutine, paused: bool, why: str | None = None) -> None:
    """Pause or resume a routine. `why` is given only when the routine pauses itself."""
    if routine.paused == paused:
        return
    routine = replace(routine, paused=paused, paused_because=why)
    routines.save(tx, routine if paused else replace(routine, failures=0, skips=0))
    for trigger in routines.triggers_of(tx.db, routine.id):
        routines.schedule(tx, routine, trigger)
    for firing in firings.unfinished(tx.db, routine.id):
        firings.set_held(tx, firing.id, health.is_held(routine, firing))
    if not paused:
        alerts.resolve(tx, f"failures {routine.id}")
    routines.log(tx, routine, "paused" if paused else "resumed")


def on_run_moved(tx: Transaction, change: RunMoved) -> None:
    """Give a firing the status of its task's run, and count the outcome towards its routine."""
    if (run := change.run).task is None:
        return
    for routine_id, is_replaced in firings.copy_status(tx, run):
        if run.status in ("failed", "rejected"):
            note_failure(tx, routine_id, run.reason)
        elif run.status == "completed":
            routines.save(tx, replace(routines.get(tx.db, routine_id), failures=0))
            firings.clear_earlier_successes(tx, routine_id, run.id)
        elif run.status == "cancelled" and is_replaced:
            notices.collect(tx, run.id, notices.latest_seq(tx.db, run.id))


def note_failure(tx: Transaction, routine_id: str, reason: str | None) -> None:
    routine = routines.get(tx.db, routine_id)
    routines.save(tx, routine := replace(routine, failures=routine.failures + 1))
    if why := health.why_pause(routine, reason):
        pause(tx, routine, True, why)
        _alert(tx, routine, "failures", f"has paused itself, since {why}")


def note_skip(tx: Transaction, routine_id: str, reason: str) -> None:
    routine = routines.get(tx.db, routine_id)
    routines.save(tx, routine := replace(routine, skips=routine.skips + 1))
    if words := health.skip_alert(routine, reason):
        _alert(tx, routine, "skips", words)


def note_start(tx: Transaction, routine: StoredRoutine) -> None:
    """Reset the count of skips. Their alert is cleared only by a second start in a row."""
    if routine.skips:
        routines.save(tx, replace(routine, skips=0))
    else:
        alerts.resolve(tx, f"skips {routine.id}")


def note_queue(tx: Transaction, routine: StoredRoutine, full_because: str | None) -> None:
    """Alert the person once that events are refused, and again only after one has been taken."""
    if full_because:
        _alert(
            tx, routine, "queue", f"refuses webhook calls, since its queue is full: {full_because}"
        )
    else:
        alerts.allow_repeat(tx, f"queue {routine.id}")


def note_issues(tx: Transaction, routine: StoredRoutine, error: CuelightError | None) -> None:
    """Alert the person once that a routine's issues cannot be read, or clear that alert."""
    own, for_token = _issue_topics(routine)
    if error is None:
        alerts.resolve(tx, own)
        alerts.resolve(tx, for_token)
        return
    mend = f"`cuelight routine edit {routine.name} --renew-env` gives it your shell's token"
    topic, hint = (for_token, mend) if error.code == "unauthorized" else (own, error.hint or "")
    reason = f"the routine {routine.name} cannot read its issues: {error.message}. {hint}".strip()
    alerts.to_person(tx, reason, routine.cwd, routine.user_config, topic)


def cannot_read_issues(db: Connection, routine: StoredRoutine) -> bool:
    return any(alerts.is_open(db, topic) for topic in _issue_topics(routine))


def _issue_topics(routine: StoredRoutine) -> tuple[str, str]:
    """Return its own topic, and the one that a repository's routines and pull requests share."""
    assert routine.repository
    return f"issues {routine.id}", pulls.token_topic(routine.repository)


def note_refused_issue(tx: Transaction, routine: StoredRoutine, why: str) -> None:
    reason = (
        f"the routine {routine.name} has skipped {why}. To start it as it reads now, "
        "someone with write access can take the label off and put it on again"
    )
    alerts.to_person(tx, reason, routine.cwd, routine.user_config, None)


def _alert(tx: Transaction, routine: StoredRoutine, topic: str, words: str) -> None:
    reason = f"the routine {routine.name} {words}"
    alerts.to_person(tx, reason, routine.cwd, routine.user_config, f"{topic} {routine.id}")
