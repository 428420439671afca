"""Requests about the supervisor as a whole."""

import os
from collections.abc import Iterator
from sqlite3 import Connection

from cuelight.actors.control import Caller
from cuelight.handlers.desk import Desk
from cuelight.handlers.sessions import refresh_all
from cuelight.protocol.records import ActorNode, Need, Overview, Session, Status
from cuelight.protocol.requests import Actors, Down, Ps, Up
from cuelight.rules.notices import next_command
from cuelight.store import messages, rows, runs, sessions

_RECENT = 5


async def up(request: Up | Down, desk: Desk, caller: Caller) -> Status:
    return Status(pid=os.getpid(), home=str(desk.world.home.path))


async def down(request: Down, desk: Desk, caller: Caller) -> Status:
    desk.closing.set()
    return await up(request, desk, caller)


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
        Need(kind="run", id=run.id, reason=run.reason or "", next=next_command(run.id, "blocked"))
        for run in blocked.values()
    ]
    needs += [
        Need(kind="session", id=s.name, reason=s.reason or "", next=_attach(s.name))
        for s in live
        if s.state == "blocked" and s.run_id not in blocked
    ]
    for message in messages.stranded(db):
        doubtful = message.state == "uncertain"
        reason = f"{message.state} for {message.session}: {message.held_because}"
        action = f"`cuelight messages {message.session}`, then "
        action += (
            _attach(message.session) if doubtful else f"`cuelight session stop {message.session}`"
        )
        needs.append(Need(kind="message", id=message.id, reason=reason, next=action))
    recent = [run for run in runs.newest(db, None, _RECENT) if run.ended_at]
    return Overview(
        pid=os.getpid(),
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
