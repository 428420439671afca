"""Requests about the supervisor as a whole."""

import os
from sqlite3 import Connection

from cuelight.protocol.records import ActorNode, InboxItem, Status
from cuelight.protocol.requests import supervisor
from cuelight.pushes.backlog import described
from cuelight.services import Caller, Services
from cuelight.sessions.handlers.sessions import refresh_all
from cuelight.sessions.store import inbox
from cuelight.store import settings


async def up(request: supervisor.Up, services: Services, caller: Caller) -> Status:
    return Status(pid=os.getpid(), home=str(services.home.path), paused=services.pause.is_on)


async def down(request: supervisor.Down, services: Services, caller: Caller) -> Status:
    services.closing.set()
    return await up(supervisor.Up(), services, caller)


async def hand_over(request: supervisor.HandOver, services: Services, caller: Caller) -> Status:
    services.closing.is_handing_over = True
    return await down(supervisor.Down(), services, caller)


async def pause(request: supervisor.Pause, services: Services, caller: Caller) -> Status:
    await services.store.write(settings.set_paused, request.paused)
    await refresh_all(services)  # A keystroke that was under way is over before the reply.
    return await up(supervisor.Up(), services, caller)


async def inbox_items(
    request: supervisor.Inbox, services: Services, caller: Caller
) -> list[InboxItem]:
    await refresh_all(services)
    items = await services.store.read(inbox.items, alerts_only=request.alerts_only)
    needs = await services.store.read(_alerts_that_are_needs) if request.without_needs else ()
    return await services.store.read(described, [item for item in items if item.id not in needs])


def _alerts_that_are_needs(db: Connection) -> set[str]:
    """Return the ids of the alerts that say a routine paused itself, if it is still paused."""
    query = """SELECT alerts.id FROM routines JOIN alerts ON topic = 'failures ' || routines.id
        WHERE paused_because IS NOT NULL"""
    return {alert_id for (alert_id,) in db.execute(query)}


async def clear_inbox(
    request: supervisor.ClearInbox, services: Services, caller: Caller
) -> list[InboxItem]:
    return await services.store.read(described, await services.store.write(inbox.clear))


async def actors(request: supervisor.Actors, services: Services, caller: Caller) -> ActorNode:
    name, children = "supervisor", services.actor_tree()
    return ActorNode(name=name, kind=name, state="running", restarts=0, children=children)
