"""Serves `ps` and `report`: what needs someone now, and what has happened since a time."""

import os
from collections.abc import Iterator
from functools import reduce
from sqlite3 import Connection

from msgspec.structs import replace

from cuelight.admin.why import step_for_blocked
from cuelight.budgets import costs
from cuelight.engine.store import permissions, questions, runs, totals
from cuelight.forges import store as pulls
from cuelight.landing import store as landings
from cuelight.pools import status
from cuelight.protocol.activity import combined, if_reported
from cuelight.protocol.landing import LANDING_PIPELINE
from cuelight.protocol.records import (
    ActorNode,
    Landing,
    Need,
    Overview,
    Report,
    RunSummary,
    Session,
)
from cuelight.protocol.requests.supervisor import Ps, ShowReport
from cuelight.recovery.planning import with_losses
from cuelight.routines.store import routines
from cuelight.services import Caller, Services
from cuelight.sessions.handlers.sessions import refresh_all
from cuelight.sessions.store import inbox, messages, notices, sessions
from cuelight.store import labels, rows, settings
from cuelight.tasks import admission
from cuelight.tasks.store import stalled, tasks
from cuelight.wording import advice

_RECENT = 5


async def ps(request: Ps, services: Services, caller: Caller) -> Overview:
    await refresh_all(services)
    pools, needs = await status.survey(services, request.origin) if request.origin else ([], [])
    needs += _crashed_actors(services.actor_tree())
    overview = await with_losses(services, _overview, needs)
    return replace(await services.store.read(_with_tasks, overview), pools=tuple(pools))


async def report(request: ShowReport, services: Services, caller: Caller) -> Report:
    now = await ps(Ps(), services, caller)
    spent = await services.store.read(totals.since, request.since)
    spent = [run for run in spent if run.pipeline != LANDING_PIPELINE]
    of_sessions, grouped = await services.store.read(costs.summed, spent, request.since, request.by)
    usages = [*(run.usage for run in spent), *(session.usage for session in of_sessions)]
    usage = if_reported(reduce(combined, usages, None))
    spent = [replace(run, usage=if_reported(run.usage)) for run in spent]
    landed = await services.store.read(landings.landed_since, request.since)
    return Report(
        since=request.since,
        finished=tuple(run for run in spent if run.ended_at),
        unfinished=tuple(run for run in spent if not run.ended_at),
        waiting=now.needs,
        tasks=await services.store.read(labels.of_each, [run.id for run in spent if run.task]),
        landings=(*landed, *now.landings),
        sessions=of_sessions,
        usage=usage,
        costs=grouped,
        asked=await services.store.read(permissions.most_asked, request.since),
    )


def _overview(db: Connection, other_needs: list[Need]) -> Overview:
    unfinished = runs.unfinished(db)
    blocked = {run.id: run for run in unfinished if run.status == "blocked"}
    newest = _less_landing_checks(runs.newest(db, None, 10 * _RECENT))[:_RECENT]
    recent = [run for run in newest if run.ended_at]
    queued = landings.to_show(db)
    return Overview(
        pid=os.getpid(),
        paused=settings.is_paused(db),
        inbox=inbox.count(db),
        needs=(*_needs(db, blocked, queued), *other_needs),
        runs=(*_less_landing_checks(unfinished), *recent),
        landings=tuple(queued),
        sessions=tuple(rows.narrow(session, Session) for session in sessions.live(db)),
    )


def _with_tasks(db: Connection, overview: Overview) -> Overview:
    """Name the task of each need, run, session and landing that has one."""
    names = [run.id for run in overview.runs if run.task or run.parent]
    names += [session.run_id for session in overview.sessions if session.run_id]
    names += [landing.task for landing in overview.landings]
    needs = (replace(need, task=labels.find(db, _work_of(db, need))) for need in overview.needs)
    return replace(overview, needs=tuple(needs), tasks=labels.of_each(db, names))


def _work_of(db: Connection, need: Need) -> str | None:
    """Return the run or the task that a need holds up."""
    match need.kind:
        case "run" | "task":
            return need.id
        case "question":
            return questions.get(db, need.id).run
        case "session" | "message":
            name = need.id if need.kind == "session" else messages.get(db, need.id).session
            session = sessions.find(db, name)
            return session.run_id if session else None
    return None


def _less_landing_checks(listed: list[RunSummary]) -> list[RunSummary]:
    """Leave out the runs that check landings, since the landings themselves are shown."""
    return [run for run in listed if run.pipeline != LANDING_PIPELINE]


def _needs(db: Connection, blocked: dict[str, RunSummary], queued: list[Landing]) -> Iterator[Need]:
    """Yield all that waits for someone. What holds up a blocked run is not listed a second time."""
    for run in blocked.values():
        asked = questions.pending(db, run.id) if run.owner else []
        whom = (
            _who_can_act(db, run.owner) if any(q.audience == "anyone" for q in asked) else "person"
        )
        command = step_for_blocked(db, run.id)
        yield Need(kind="run", id=run.id, reason=run.reason or "", next=command, whom=whom)
    for s in sessions.live(db):
        if s.state == "blocked" and s.detail != "permission" and s.run_id not in blocked:
            yield Need(kind="session", id=s.name, reason=s.reason or "", next=_attach(s.name))
    for message in messages.stuck(db):
        session = sessions.get(db, message.session)
        if session.run_id not in blocked:
            reason = f"{message.state} for {session.name}: {message.held_because or session.reason}"
            action = advice.for_message(message, session) or _attach(session.name)
            yield Need(kind="message", id=message.id, reason=reason, next=action)
    for q in questions.of_sessions(db):
        if q.run not in blocked:
            command = f"`cuelight answer {q.id} VALUE`"
            yield Need(kind="question", id=q.id, reason=q.prompt, next=command)
    held = {each.task: each for each in queued if each.needs_person and each.cause != "blocked"}
    for entry in held.values():
        yield Need(kind="task", id=entry.task, reason=entry.reason, next=entry.next or "")
    for pull in pulls.in_need(db):
        yield Need(kind="task", id=pull.task, reason=pull.reason, next=pull.next or "")
    for task in (each for each in tasks.candidates(db) if each.identifier not in held):
        yield Need(
            kind="task",
            id=task.identifier,
            reason="its result waits for review",
            next=f"`cuelight task show {task.identifier}`",
            whom=_who_can_act(db, runs.summary(db, task.run).owner),
        )
    yield from (_for_stalled(db, each) for each in stalled.find(db) if each.identifier not in held)
    for task in admission.with_failed_dependency(db):
        command = (
            "`cuelight task revise TASK TEXT` for the task that it waits for, or "
            f"`cuelight task cancel {task.identifier}`"
        )
        reason = tasks.why_queued(db, task) or ""
        yield Need(kind="task", id=task.identifier, reason=reason, next=command)
    for routine in routines.self_paused(db):
        command = (
            f"`cuelight routine history {routine.name}`, then "
            f"`cuelight routine resume {routine.name}`"
        )
        reason = f"it has paused itself, since {routine.paused_because}"
        yield Need(kind="routine", id=routine.name, reason=reason, next=command)


def _for_stalled(db: Connection, task: stalled.Stalled) -> Need:
    name, whom = task.identifier, _who_can_act(db, task.owner)
    if task.status == "failed":
        reason = f"it failed: {task.reason}"
        command = f"`cuelight task revise {name} TEXT`, or `cuelight task discard {name}`"
    else:
        reason = "it is accepted, but has not been applied or landed"
        command = f"`cuelight task apply {name}`, or `cuelight task land {name}`"
    return Need(kind="task", id=name, reason=reason, next=command, whom=whom)


def _who_can_act(db: Connection, owner: str | None) -> str:
    return owner if owner and notices.is_reachable(db, owner) else "person"


def _attach(name: str) -> str:
    return f"`cuelight session attach {name}`"


def _crashed_actors(nodes: tuple[ActorNode, ...]) -> Iterator[Need]:
    for node in nodes:
        yield from _crashed_actors(node.children)
        if node.state == "given_up":
            reason = (
                f"the {node.kind} actor kept crashing, and is no longer restarted: {node.error}"
            )
            yield Need(
                kind="actor",
                id=node.name,
                reason=reason,
                next="`cuelight down`, then `cuelight up`",
            )
        elif node.state == "restarting" and node.error:  # For example, the disk is full.
            reason = f"the {node.kind} actor is about to try again after {node.error}"
            yield Need(
                kind="actor",
                id=node.name,
                reason=reason,
                next="fix the cause, and the work goes on by itself",
            )
