"""Requests about the supervisor as a whole."""

import os
from collections.abc import Iterator
from sqlite3 import Connection

from cuelight.actors.control import Caller
from cuelight.handlers.desk import Desk
from cuelight.handlers.messages import advice
from cuelight.handlers.sessions import refresh_all
from cuelight.protocol.records import ActorNode, InboxItem, Need, Overview, Session, Status
from cuelight.protocol.requests import Actors, Down, Inbox, Pause, Ps, Up
from cuelight.rules.notices import next_command
from cuelight.rules.text import headline
from cuelight.store import inbox, messages, questions, rows, runs, sessions, switches, tasks

_RECENT = 5


async def up(request: Up | Down | Pause, desk: Desk, caller: Caller) -> Status:
    return Status(pid=os.getpid(), home=str(desk.world.home.path), paused=desk.world.pause.is_on)


async def down(request: Down, desk: Desk, caller: Caller) -> Status:
    desk.closing.set()
    return await up(request, desk, caller)


async def pause(request: Pause, desk: Desk, caller: Caller) -> Status:
    await desk.world.store.write(switches.set_paused, request.paused)
    await refresh_all(desk)  # A keystroke that was under way is over before the reply.
    return await up(request, desk, caller)


async def inbox_items(request: Inbox, desk: Desk, caller: Caller) -> list[InboxItem]:
    await refresh_all(desk)
    store = desk.world.store
    return await (store.write(inbox.clear) if request.clear else store.read(inbox.items))


async def actors(request: Actors, desk: Desk, caller: Caller) -> ActorNode:
    name = "supervisor"
    return ActorNode(name=name, kind=name, state="running", restarts=0, children=desk.tree())


async def ps(request: Ps, desk: Desk, caller: Caller) -> Overview:
    await refresh_all(desk)
    return await desk.world.store.read(_overview, list(_given_up(desk.tree())))


def _overview(db: Connection, given_up: list[Need]) -> Overview:
    unfinished, live = runs.unfinished(db), sessions.live(db)
    blocked = {run.id: run for run in unfinished if run.status == "blocked"}
    needs = [
        Need(
            kind="run",
            id=run.id,
            reason=run.reason or "",
            next=next_command(run.id, run.status, run.reason),
        )
        for run in blocked.values()
    ]
    needs += [
        Need(kind="session", id=s.name, reason=s.reason or "", next=_attach(s.name))
        for s in live
        if s.state == "blocked" and s.run_id not in blocked
    ]
    for message in messages.stuck(db):
        session = sessions.get(db, message.session)
        if session.run_id not in blocked:
            reason = f"{message.state} for {session.name}: {message.held_because or session.reason}"
            action = advice(message, session) or _attach(session.name)
            needs.append(Need(kind="message", id=message.id, reason=reason, next=action))
    needs += [
        Need(kind="question", id=q.id, reason=q.prompt, next=f"`cuelight answer {q.id} VALUE`")
        for q in questions.of_sessions(db)
        if q.run not in blocked
    ]
    needs += [
        Need(
            kind="task",
            id=t.identifier,
            reason=headline(t.text),
            next=f"`cuelight task show {t.identifier}`",
        )
        for t in tasks.candidates(db)
    ]
    recent = [run for run in runs.newest(db, None, _RECENT) if run.ended_at]
    return Overview(
        pid=os.getpid(),
        paused=switches.is_paused(db),
        inbox=inbox.count(db),
        needs=(*needs, *given_up),
        runs=(*unfinished, *recent),
        sessions=tuple(rows.narrow(session, Session) for session in live),
    )


def _attach(name: str) -> str:
    return f"`cuelight session attach {name}`"


def _given_up(nodes: tuple[ActorNode, ...]) -> Iterator[Need]:
    for node in nodes:
        yield from _given_up(node.children)
        if node.state == "given_up":
            reason = f"the {node.kind} actor kept crashing, and was given up: {node.error}"
            yield Need(kind="actor", id=node.name, reason=reason, next="`cuelight down`, then `up`")
