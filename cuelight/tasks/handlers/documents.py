"""Requests that write to a task: its comments and its documents."""

import re
from sqlite3 import Connection

from cuelight.engine.identity import identify
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.tasks import AddComment, DocumentHistory, PutDocument
from cuelight.protocol.stored import Identity
from cuelight.protocol.tasks import Revision, StoredTask, Task
from cuelight.services import Caller, Services
from cuelight.store import keys
from cuelight.store.transaction import Transaction
from cuelight.tasks.handlers.reviewing import line_for
from cuelight.tasks.store import documents, tasks

_MAX_TEXT_CHARS = 512 * 2**10


def _task(db: Connection, name: str | None, who: Identity) -> StoredTask:
    """Return the named task or, with no name, the task that the calling agent works on."""
    if task := tasks.served_by(db, who.run) if name is None else tasks.get(db, name):
        return task
    raise CuelightError("usage", "the caller is not working on a task, so name the task")


def _key(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", key := name.strip().lower()):
        message = f"`{name}` cannot be a document's key: use up to 64 letters, digits, `_` and `-`"
        raise CuelightError("usage", message)
    return key


def _check_size(text: str) -> None:
    if len(text) > _MAX_TEXT_CHARS:
        message = f"the text has {len(text):,} characters, and the limit is {_MAX_TEXT_CHARS:,}"
        raise CuelightError("usage", message)


async def comment(request: AddComment, services: Services, caller: Caller) -> Task:
    who = await identify(services, caller, request.credential)
    _check_size(request.text)
    if not request.text.strip():
        raise CuelightError("usage", "the comment is empty")
    task = await services.store.read(lambda db: tasks.show(db, _task(db, request.task, who).id))
    if await services.store.read(keys.recall, "comment", request.key):
        return task
    at = await line_for(request, task, services)

    def add(tx: Transaction) -> Task:
        if not keys.recall(tx.db, "comment", request.key):
            keys.remember(tx, "comment", request.key, task.id)
            is_own = (served := tasks.served_by(tx.db, who.run)) and served.id == task.id
            tasks.comment(tx, task, request.text, who.name, who.run, at=at, is_for_agent=not is_own)
        return tasks.show(tx.db, task.id)

    return await services.store.write(add)


async def put(request: PutDocument, services: Services, caller: Caller) -> Revision:
    who, key = await identify(services, caller, request.credential), _key(request.name)
    _check_size(request.body)

    def write(tx: Transaction) -> Revision:
        task = _task(tx.db, request.task, who)
        if number := keys.recall(tx.db, "document", request.key):
            return documents.history(tx.db, task.identifier, key)[-int(number)]
        latest = documents.latest(tx.db, task.identifier, key)
        if latest != (request.base or 0):
            stands = f"is at revision {latest}" if latest else "does not exist yet"
            hint = (
                f"Read that revision, and save again with {latest} as the base (--base {latest})."
            )
            message = f"the document `{key}` {stands}"
            raise CuelightError(
                "conflict", message, hint if latest else "Leave out the base (--base)."
            )
        written = Revision(
            task=task.identifier,
            key=key,
            revision=latest + 1,
            title=request.title,
            body=request.body,
            summary=request.summary,
            author=who.name,
            agent=who.agent,
            run=who.run,
            written_at=tx.now,
        )
        documents.save(tx, written)
        keys.remember(tx, "document", request.key, str(written.revision))
        tasks.log(tx, task, "document", who.name)
        return written

    return await services.store.write(write)


async def history(request: DocumentHistory, services: Services, caller: Caller) -> list[Revision]:
    store, who = services.store, await identify(services, caller, request.credential)
    task = await store.read(_task, request.task, who)
    wanted = (task.identifier, _key(request.name), request.limit, request.offset)
    return await store.read(documents.history, *wanted)
