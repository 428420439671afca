"""Requests about a session's compaction."""

from cuelight.actors.control import Caller
from cuelight.handlers.desk import Desk, at_most
from cuelight.handlers.sessions import record_of, refresh
from cuelight.panes import maps
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import Session
from cuelight.protocol.requests import CancelCompaction, Compact, WaitCompaction
from cuelight.rules import compactions as rules
from cuelight.store import compactions, keys, sessions
from cuelight.store.transaction import Transaction

_TO_SETTLE = 0.5
"""An answer is logged a moment before the agent shows as idle."""


async def begin(request: Compact, desk: Desk, caller: Caller) -> Session:
    name = request.name

    def enter(tx: Transaction) -> None:
        session = sessions.get(tx.db, name)
        if keys.recall(tx.db, "compaction", request.key):
            return
        if session.compacts == "no":
            raise CuelightError(
                "usage",
                f"Cuelight can compact Claude Code and Codex, and `{name}` is {session.agent}",
            )
        if session.state == "exited":
            raise CuelightError("conflict", f"the session `{name}` has exited")
        if session.compaction:
            hint = f"`cuelight compact {name} --cancel` stops that."
            raise CuelightError("conflict", f"`{name}` is already being compacted", hint)
        cycle = rules.begin(session, "request", tx.now, skip_map=request.skip_map)
        if not request.skip_map:
            cycle = maps.with_place(cycle, session, desk.world.home)
        keys.remember(tx, "compaction", request.key, cycle.id)
        compactions.save(tx, name, cycle)

    await refresh(desk, name)
    await desk.world.store.write(enter)
    return await record_of(desk, name)


async def cancel(request: CancelCompaction, desk: Desk, caller: Caller) -> Session:
    def leave(tx: Transaction) -> None:
        if (session := sessions.get(tx.db, request.name)).compaction:
            cycle = rules.end(session, "cancelled", "it was cancelled", tx.now)
            compactions.save(tx, request.name, cycle)

    await desk.world.store.write(leave)
    await refresh(desk, request.name)  # A keystroke that was under way is over before the reply.
    return await record_of(desk, request.name)


async def wait(request: WaitCompaction, desk: Desk, caller: Caller) -> Session:
    name, until = request.name, desk.world.store.until
    async with at_most(request.until):
        await until(lambda db: not sessions.get(db, name).compaction, session=name)
        async with at_most(_TO_SETTLE):
            await until(lambda db: sessions.get(db, name).state != "working", session=name)
    return await record_of(desk, name)
