"""Requests that write to a task: its comments and its documents."""

import re
from sqlite3 import Connection

from cuelight.caller import Caller, Identity
from cuelight.engine.identity import identify
from cuelight.engine.store import runs
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.tasks import AddComment, DocumentHistory, PutDocument
from cuelight.protocol.tasks import Revision, StoredTask, Task
from cuelight.services import Services
from cuelight.store import keys
from cuelight.store.transaction import Transaction
from cuelight.tasks.store import documents, tasks

_MAX_TEXT_CHARS = 512 * 2**10


def _task(db: Connection, name: str | None, who: Identity) -> StoredTask:
    if name is None and who.execution:
        name = runs.summary(db, runs.load(db, who.execution.run_id)[0].root).task
    if name is None:
        raise CuelightError("usage", "this is no task's work, so name the task")
    return tasks.get(db, name)


def _key(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", key := name.strip().lower()):
        raise CuelightError(
            "usage", f"`{name}` is no key: use up to 64 letters, digits, `_` and `-`"
        )
    return key


def _check_size(text: str) -> None:
    if len(text) > _MAX_TEXT_CHARS:
        raise CuelightError(
            "usage", f"it has {len(text):,} characters, and may have {_MAX_TEXT_CHARS:,}"
        )


async def comment(request: AddComment, services: Services, caller: Caller) -> Task:
    who = await identify(services, caller, request.credential)
    _check_size(request.text)
    if not request.text.strip():
        raise CuelightError("usage", "the comment is empty")

    def add(tx: Transaction) -> Task:
        task = _task(tx.db, request.task, who)
        if not keys.recall(tx.db, "comment", request.key):
            keys.remember(tx, "comment", request.key, task.id)
            tasks.comment(tx, task, request.text, who.name, who.run)
        return tasks.show(tx.db, task.id)

    return await services.store.write(add)


async def put(request: PutDocument, services: Services, caller: Caller) -> Revision:
    who, key = await identify(services, caller, request.credential), _key(request.name)
    _check_size(request.body)

    def write(tx: Transaction) -> Revision:
        task = _task(tx.db, request.task, who)
        if number := keys.recall(tx.db, "document", request.key):
            return documents.history(tx.db, task.identifier, key)[-int(number)]
        draft = Revision(
            task=task.identifier,
            key=key,
            revision=0,
            title=request.title,
            body=request.body,
            summary=request.summary,
            author=who.name,
            agent=who.agent,
            run=who.run,
            written_at=tx.now,
        )
        written = documents.put(tx, draft, request.base)
        keys.remember(tx, "document", request.key, str(written.revision))
        tasks.log(tx, task, "document", who.name)
        return written

    return await services.store.write(write)


async def history(request: DocumentHistory, services: Services, caller: Caller) -> list[Revision]:
    store, who = services.store, await identify(services, caller, request.credential)
    task = await store.read(_task, request.task, who)
    wanted = (task.identifier, _key(request.name), request.limit, request.offset)
    return await store.read(documents.history, *wanted)
