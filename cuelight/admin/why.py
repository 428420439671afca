"""Says what a message or a run is waiting for."""

from datetime import datetime
from sqlite3 import Connection
from typing import NamedTuple

from cuelight.drivers.workers import WorkerRegistry
from cuelight.engine.rules import missing_input, places, progress
from cuelight.engine.store import children, runs
from cuelight.forges import store as pulls
from cuelight.pools import placements, status
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.names import attempt_id, session_name
from cuelight.protocol.records import Landing, Need, Why
from cuelight.protocol.requests.supervisor import Explain
from cuelight.protocol.stored import StoredRun, StoredStage
from cuelight.services import Caller, Services
from cuelight.sessions.handlers.sessions import refresh
from cuelight.sessions.store import messages, sessions
from cuelight.store import rows, settings, states
from cuelight.tasks.store import tasks
from cuelight.wording import advice


async def explain(request: Explain, services: Services, caller: Caller) -> Why:
    store = services.store
    if message := await store.read(messages.find, request.id):
        await refresh(services, message.session)
        return await store.read(_explain_message, request.id)
    if not await store.read(runs.find, request.id):
        hint = "`cuelight runs` and `cuelight messages SESSION` list them."
        raise CuelightError("not_found", f"there is no run or message `{request.id}`", hint)
    own_sessions = await store.read(sessions.of_run, request.id)
    await refresh(services, *(session.name for session in own_sessions))
    placed = await store.read(placements.current)
    is_queued = any(p.run_id == request.id and not p.machine for p in placed)
    _, pool_needs = await status.survey(services, None) if is_queued else ((), [])
    return await store.read(_explain_run, request.id, services, pool_needs)


def _explain_message(db: Connection, message_id: str) -> Why:
    message = messages.show(db, message_id)
    since = message.delivered_at or message.held_since or message.queued_at
    action = advice.for_message(message, sessions.get(db, message.session))
    return rows.narrow(message, Why, since=since, next=action)


def _explain_run(db: Connection, run_id: str, services: Services, pool_needs: list[Need]) -> Why:
    run, executions = runs.load(db, run_id)
    live = [execution for execution in executions if not execution.ended_at]
    since = max((e.blocked_at or e.due_at or e.started_at for e in live), default=run.started_at)
    waits_for, action = None, None
    entry = tasks.landing(db, run.task) if run.task and tasks.of_run(db, run.id) else None
    if entry and run.status == "completed" and entry.state != "withdrawn":
        return _explain_landing(db, run.id, entry)
    pull = pulls.under_way(db, run.task) if run.task and tasks.of_run(db, run.id) else None
    if pull and run.status == "completed":
        return Why(
            id=run.id,
            state=run.status,
            held_because=pull.reason,
            since=pull.changed_at,
            next=pull.next,
        )
    if run.ended_at:
        since = run.ended_at
        if run.status in ("failed", "rejected"):
            waits_for, lacking = run.reason, missing_input.of(run, executions)
            action = advice.for_run(run.id, run.status, (), run.task, missing_input=lacking)
    elif run.status == "blocked":
        waits_for = run.reason
        action = step_for_blocked(db, run.id)
    elif settings.is_paused(db) and all(execution.status != "running" for execution in live):
        waits_for, action = "Cuelight is paused", "`cuelight resume`"
    elif not live:
        task = tasks.of_run(db, run.id)
        waits_for = (
            tasks.why_queued(db, task) if task else None
        ) or "its next step is about to begin"
    else:
        waits = [
            _wait_for_workers(run, execution, services.workers)
            or _wait_for_pool(db, execution, pool_needs)
            or _wait_of_stage(db, execution, services.clock.now())
            for execution in live
        ]
        waits_for = "; ".join(f"{e.name}: {wait.what}" for e, wait in zip(live, waits, strict=True))
        since = min(wait.since or since for wait in waits)
        action = next(filter(None, (wait.action for wait in waits)), None)
    return Why(id=run.id, state=run.status, held_because=waits_for, since=since, next=action)


def step_for_blocked(db: Connection, run_id: str) -> str:
    """Return what a person can do to let a blocked run go on."""
    asked, session = states.awaited_questions(db, run_id), states.session_at_dialog(db, run_id)
    return advice.for_run(run_id, "blocked", asked, dialog_in=session)


def _explain_landing(db: Connection, run_id: str, entry: Landing) -> Why:
    reason, action = entry.reason, entry.next
    if entry.state in ("queued", "checking") and settings.is_paused(db):
        reason, action = "Cuelight is paused", "`cuelight resume`"
    elif entry.state == "checking" and entry.run:
        action = action or f"`cuelight logs {entry.run}`"
    return Why(id=run_id, state=entry.state, held_because=reason, since=entry.since, next=action)


class _Wait(NamedTuple):
    what: str
    since: datetime | None = None
    action: str | None = None


def _wait_for_workers(
    run: StoredRun, execution: StoredStage, registry: WorkerRegistry
) -> _Wait | None:
    called = places.stage_at(run.definition, execution.place).workers
    names = [name for name in called if name in run.snapshot.workers and not registry.get(name)]
    what = (
        f"it waits for the worker `{'`, `'.join(names)}`, which has not been registered with this "
        "supervisor"
    )
    return _Wait(what, action="start the program that registers it") if names else None


def _wait_for_pool(db: Connection, execution: StoredStage, pool_needs: list[Need]) -> _Wait | None:
    attempt = attempt_id(execution.run_id, execution.number, execution.total_attempts)
    if (placement := placements.find(db, attempt)) is None:
        return None
    if placement.machine:
        return _Wait(execution.reason or f"it is running on {placement.machine}")
    for need in pool_needs:
        if need.id in (placement.pool, placement.temporal.address):
            return _Wait(need.reason, action=need.next)
    return _Wait(
        f"it waits for a free worker in the pool `{placement.pool}`", action="`cuelight ps`"
    )


def _wait_of_stage(db: Connection, execution: StoredStage, now: datetime) -> _Wait:
    run_id, due_at = execution.run_id, execution.due_at or execution.started_at
    if execution.status == "queued":
        if (seat := execution.seat) and progress.is_due(execution, now):
            own = f", and {seat.of_agent} of `{seat.agent}`" if seat.of_agent else ""
            return _Wait(f"it waits its turn: at most {seat.in_all} agents work at once{own}")
        because = f"; the last attempt ended with: {execution.reason}" if execution.reason else ""
        what = f"it waits for its next attempt, due at {due_at:%Y-%m-%d %H:%M:%S} UTC{because}"
        return _Wait(what, execution.started_at)
    if child_ids := list(children.unfinished(db, run_id, execution.number)):
        more = f" and {len(child_ids) - 1} more" if child_ids[1:] else ""
        return _Wait(
            f"it waits for its child run {child_ids[0]}{more}",
            action=f"`cuelight why {child_ids[0]}`",
        )
    if (session := sessions.find(db, session_name(run_id, execution.name))) is None:
        return _Wait("its process is running")
    if session.state == "limited":
        action = f"wait, or `cuelight session release {session.name}`"
        return _Wait(session.reason or "", session.since, action)
    if message := messages.next_for(db, session.name):
        why = message.held_because or "it is about to be typed"
        what = f"its {message.purpose or 'prompt'} is {message.state}: {why}"
        return _Wait(what, message.held_since or message.queued_at)
    return _Wait(f"it waits for the agent's report; the agent is {session.state}", session.since)
