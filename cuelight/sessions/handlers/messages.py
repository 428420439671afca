"""Requests about messages."""

from sqlite3 import Connection

from cuelight.drivers.herdr import MAX_PROMPT_BYTES
from cuelight.language.text import MAX_MESSAGE_CHARS, printable
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import Message
from cuelight.protocol.requests import sessions as requests
from cuelight.protocol.stored_sessions import StoredMessage
from cuelight.services import Caller, Services, at_most
from cuelight.sessions.handlers.sessions import refresh
from cuelight.sessions.store import messages, sessions
from cuelight.store import keys
from cuelight.store.transaction import Transaction


async def send(request: requests.Send, services: Services, caller: Caller) -> Message:
    name, key = request.session, f"send {request.key}"
    if not printable(request.text).strip():
        raise CuelightError("usage", "the message is empty")
    if len(request.text) > MAX_MESSAGE_CHARS:
        raise CuelightError("usage", f"a message may have at most {MAX_MESSAGE_CHARS:,} characters")

    def enqueue(tx: Transaction) -> StoredMessage:
        session = sessions.get(tx.db, name)
        if session.backend == "herdr" and len(request.text.encode()) > MAX_PROMPT_BYTES:
            raise CuelightError("usage", f"Herdr takes at most {MAX_PROMPT_BYTES:,} bytes at once")
        if session.state == "exited" and not messages.by_key(tx.db, name, key):
            hint = f"Bring it back with `cuelight session resume {name}`."
            if session.adopted:
                hint = (
                    f"Start its agent again, and run `cuelight session adopt {name} --pane PANE`."
                )
            raise CuelightError("conflict", f"the session `{name}` has exited", hint)
        return messages.enqueue(tx, name, request.text, key, lenient=request.lenient)

    message = await services.store.write(enqueue)
    await refresh(services, name)  # So that the reply can say what, if anything, holds it.
    return await services.store.read(messages.show, message.id)


async def wait(request: requests.WaitMessage, services: Services, caller: Caller) -> Message:
    """Reply once the message is delivered, or will get no further without help."""
    store = services.store
    name = (await store.read(messages.get, request.id)).session

    def settled(db: Connection) -> bool:
        state = messages.get(db, request.id).state
        gone = sessions.get(db, name).state == "exited"
        return state not in ("queued", "sending") or (state == "queued" and gone)

    async with at_most(request.until):
        await store.until(settled, session=name)
    return await store.read(messages.show, request.id)


async def of_session(
    request: requests.ListMessages, services: Services, caller: Caller
) -> list[Message]:
    await services.store.read(sessions.get, request.session)
    await refresh(services, request.session)
    return await services.store.read(messages.of_session, request.session)


async def cancel(request: requests.CancelMessage, services: Services, caller: Caller) -> Message:
    def withdraw(tx: Transaction) -> None:
        message = messages.get(tx.db, request.id)
        state = message.state
        if state == "delivered" or (state == "sending" and (message.enters or not message.stuck)):
            raise CuelightError(
                "conflict", f"it is too late to withdraw {request.id}: it is {state}"
            )
        if state != "cancelled":
            left = "; its text is still in the input box" if state == "sending" else ""
            messages.cancel(tx, request.id, f"it was cancelled{left}")

    await services.store.write(withdraw)
    return await services.store.read(messages.show, request.id)


async def resend(request: requests.ResendMessage, services: Services, caller: Caller) -> Message:
    """Queue an uncertain message again. This is the only way that one can arrive twice."""
    store = services.store

    def requeue(tx: Transaction) -> None:
        message = messages.get(tx.db, request.id)
        if keys.recall(tx.db, "resend", request.key):
            return
        if message.state != "uncertain":
            raise CuelightError(
                "conflict",
                f"{message.id} is {message.state}, and only an uncertain message can be sent again",
            )
        keys.remember(tx, "resend", request.key, message.id)
        messages.update(
            tx, message, state="queued", held_because=None, proof=None, pastes=1, enters=0
        )

    # Look first, since the proof of delivery may have turned up late.
    await refresh(services, (await store.read(messages.get, request.id)).session)
    await store.write(requeue)
    return await store.read(messages.show, request.id)
