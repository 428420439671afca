"""Requests about a session's compaction."""

from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import Session
from cuelight.protocol.requests.sessions import CancelCompaction, Compact, WaitCompaction
from cuelight.services import Caller, Services, at_most
from cuelight.sessions import restore_maps
from cuelight.sessions.handlers.sessions import record_of, refresh
from cuelight.sessions.rules import compactions as rules
from cuelight.sessions.store import compactions, sessions
from cuelight.store import keys
from cuelight.store.transaction import Transaction

_SETTLE_TIMEOUT = 0.5
"""Seconds to wait for an agent to show as idle, which it does just after its answer."""


async def begin(request: Compact, services: Services, caller: Caller) -> Session:
    name = request.name

    def enter(tx: Transaction) -> None:
        session = sessions.get(tx.db, name)
        if keys.recall(tx.db, "compaction", request.key):
            return
        if session.compacts == "no":
            fault = f"`{name}` cannot be compacted: only Claude Code and Codex can"
            raise CuelightError("usage", fault)
        if session.state == "exited":
            raise CuelightError("conflict", f"the session `{name}` has exited")
        if session.compaction:
            hint = f"`cuelight compact {name} --cancel` stops the compaction."
            raise CuelightError("conflict", f"`{name}` is already being compacted", hint)
        cycle = rules.begin(session, "request", tx.now, skip_map=request.skip_map)
        if not request.skip_map:
            cycle = restore_maps.with_path(cycle, session, services.home)
        keys.remember(tx, "compaction", request.key, cycle.id)
        compactions.save(tx, name, cycle)

    await refresh(services, name)
    await services.store.write(enter)
    return await record_of(services, name)


async def cancel(request: CancelCompaction, services: Services, caller: Caller) -> Session:
    def leave(tx: Transaction) -> None:
        if (session := sessions.get(tx.db, request.name)).compaction:
            cycle = rules.end(session, "cancelled", "it was cancelled", tx.now)
            compactions.save(tx, request.name, cycle)

    await services.store.write(leave)
    await refresh(services, request.name)  # So that no keystroke comes after the reply.
    return await record_of(services, request.name)


async def wait(request: WaitCompaction, services: Services, caller: Caller) -> Session:
    name, until = request.name, services.store.until
    async with at_most(request.until):
        await until(lambda db: not sessions.get(db, name).compaction, session=name)
        async with at_most(_SETTLE_TIMEOUT):
            await until(lambda db: sessions.get(db, name).state != "working", session=name)
    return await record_of(services, name)
