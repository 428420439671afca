"""Requests about messages."""

from sqlite3 import Connection

from cuelight.actors.control import Caller
from cuelight.handlers.desk import Desk, at_most
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import Message
from cuelight.protocol.requests import ListMessages, Send, WaitMessage
from cuelight.protocol.stored import StoredMessage
from cuelight.rules.text import printable
from cuelight.store import messages, rows, sessions
from cuelight.store.transaction import Transaction

MAX_CHARACTERS = 1_000_000


async def send(request: Send, desk: Desk, caller: Caller) -> Message:
    name, key = request.session, f"send {request.key}"
    if not printable(request.text).strip():
        raise CuelightError("usage", "the message is empty")
    if len(request.text) > MAX_CHARACTERS:
        raise CuelightError("usage", f"a message may have at most {MAX_CHARACTERS:,} characters")

    def enqueue(tx: Transaction) -> StoredMessage:
        if sessions.get(tx.db, name).state == "exited" and not messages.by_key(tx.db, name, key):
            hint = "Start it again with `cuelight session start`."
            raise CuelightError("conflict", f"the session `{name}` has exited", hint)
        return messages.enqueue(tx, name, request.text, key)

    return rows.narrow(await desk.world.store.write(enqueue), Message)


async def wait(request: WaitMessage, desk: Desk, caller: Caller) -> Message:
    """Replies once the message has got as far as it will unaided."""
    store = desk.world.store
    name = (await store.read(messages.get, request.id)).session

    def settled(db: Connection) -> bool:
        state = messages.get(db, request.id).state
        gone = sessions.get(db, name).state == "exited"
        return state not in ("queued", "sending") or (state == "queued" and gone)

    async with at_most(request.until):
        await store.until(settled, session=name)
    return rows.narrow(await store.read(messages.get, request.id), Message)


async def of_session(request: ListMessages, desk: Desk, caller: Caller) -> list[Message]:
    await desk.world.store.read(sessions.get, request.session)
    return await desk.world.store.read(messages.of_session, request.session)
