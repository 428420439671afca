"""Requests about the supervisor as a whole."""

import os

from cuelight.actors.control import Caller
from cuelight.handlers.desk import Desk
from cuelight.handlers.sessions import refresh_all
from cuelight.protocol.records import ActorNode, InboxItem, Status
from cuelight.protocol.requests import Actors, ClearInbox, Down, HandOver, Inbox, Pause, Up
from cuelight.store import inbox, settings


async def up(request: Up | Down | Pause, desk: Desk, caller: Caller) -> Status:
    return Status(pid=os.getpid(), home=str(desk.world.home.path), paused=desk.world.pause.is_on)


async def down(request: Down, desk: Desk, caller: Caller) -> Status:
    desk.closing.set()
    return await up(request, desk, caller)


async def hand_over(request: HandOver, desk: Desk, caller: Caller) -> Status:
    desk.closing.is_handing_over = True
    return await down(Down(), desk, caller)


async def pause(request: Pause, desk: Desk, caller: Caller) -> Status:
    await desk.world.store.write(settings.set_paused, request.paused)
    await refresh_all(desk)  # A keystroke that was under way is over before the reply.
    return await up(request, desk, caller)


async def inbox_items(request: Inbox, desk: Desk, caller: Caller) -> list[InboxItem]:
    await refresh_all(desk)
    return await desk.world.store.read(inbox.items, alerts_only=request.alerts_only)


async def clear_inbox(request: ClearInbox, desk: Desk, caller: Caller) -> list[InboxItem]:
    return await desk.world.store.write(inbox.clear)


async def actors(request: Actors, desk: Desk, caller: Caller) -> ActorNode:
    name = "supervisor"
    return ActorNode(name=name, kind=name, state="running", restarts=0, children=desk.tree())
