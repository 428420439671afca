"""Says what a message or a run is waiting for."""

from sqlite3 import Connection

from cuelight.actors.control import Caller
from cuelight.handlers import messages as message_handlers
from cuelight.handlers.desk import Desk
from cuelight.handlers.sessions import refresh
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import Why
from cuelight.protocol.requests import Explain
from cuelight.rules.notices import next_command
from cuelight.store import messages, runs, sessions, switches


async def explain(request: Explain, desk: Desk, caller: Caller) -> Why:
    store = desk.world.store
    if message := await store.read(messages.find, request.id):
        await refresh(desk, message.session)
        return await store.read(_of_message, request.id)
    if not await store.read(runs.find, request.id):
        hint = "`cuelight runs` and `cuelight messages SESSION` list them."
        raise CuelightError("not_found", f"there is no run or message `{request.id}`", hint)
    await refresh(
        desk, *(session.name for session in await store.read(sessions.of_run, request.id))
    )
    return await store.read(_of_run, request.id)


def _of_message(db: Connection, message_id: str) -> Why:
    message = messages.show(db, message_id)
    return Why(
        id=message.id,
        state=message.state,
        proof=message.proof,
        held_because=message.held_because,
        since=message.delivered_at or message.held_since or message.queued_at,
        next=message_handlers.advice(message, sessions.get(db, message.session)),
    )


def _of_run(db: Connection, run_id: str) -> Why:
    run, executions = runs.load(db, run_id)
    last = executions[-1] if executions else None
    since = (last and (last.blocked_at or last.due_at)) or run.started_at
    waits_for, action = None, None
    if run.ended_at:
        since = run.ended_at
    elif run.status == "blocked":
        waits_for, action = run.reason, next_command(run.id, run.status)
    elif switches.is_paused(db) and (last is None or last.status != "running"):
        waits_for, action = "Cuelight is paused", "`cuelight resume`"
    elif last is None or last.status == "queued":
        since = last.started_at if last else since
        due = last and last.due_at and f", due at {last.due_at:%H:%M:%S} UTC"
        because = f", after: {last.reason}" if last and last.reason else ""
        waits_for = f"its next attempt{due or ''}{because}"
    elif (session := sessions.find(db, f"{run.id}-{last.name}")) is None:
        waits_for = f"{last.name}: its process is running"
    elif session.state == "limited":
        since, waits_for = session.since, f"{last.name}: {session.reason}"
        action = f"wait, or `cuelight session release {session.name}`"
    elif owed := messages.next_for(db, session.name):
        since = owed.held_since or owed.queued_at
        why = owed.held_because or "not for long"
        waits_for = f"{last.name}: its {owed.purpose or 'prompt'} is {owed.state}: {why}"
    else:
        since = session.since
        waits_for = f"{last.name}: the agent's report; it is {session.state}"
    return Why(id=run.id, state=run.status, held_because=waits_for, since=since, next=action)
