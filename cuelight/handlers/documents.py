"""Requests that write to a task: its comments and its documents."""

import re
from sqlite3 import Connection

from cuelight.actors.control import Caller
from cuelight.handlers.desk import Desk
from cuelight.handlers.identity import Identity, identify
from cuelight.protocol.delegation import AddComment, DocumentHistory, PutDocument
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.tasks import Revision, StoredTask, Task
from cuelight.store import documents, keys, runs, tasks
from cuelight.store.transaction import Transaction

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


async def comment(request: AddComment, desk: Desk, caller: Caller) -> Task:
    who = await identify(desk.world, caller, request.credential)
    _check_size(request.text)
    if not request.text.strip():
        raise CuelightError("usage", "the comment is empty")

    def add(tx: Transaction) -> Task:
        task = _task(tx.db, request.task, who)
        if not keys.recall(tx.db, "comment", request.key):
            keys.remember(tx, "comment", request.key, task.id)
            tasks.comment(tx, task, request.text, who.name, who.run)
        return tasks.show(tx.db, task.id)

    return await desk.world.store.write(add)


async def put(request: PutDocument, desk: Desk, caller: Caller) -> Revision:
    who, key = await identify(desk.world, caller, request.credential), _key(request.name)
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

    return await desk.world.store.write(write)


async def history(request: DocumentHistory, desk: Desk, caller: Caller) -> list[Revision]:
    store, who = desk.world.store, await identify(desk.world, caller, request.credential)
    task = await store.read(_task, request.task, who)
    wanted = (task.identifier, _key(request.name), request.limit, request.offset)
    return await store.read(documents.history, *wanted)
