"""Ties an idempotency key to the work that it first came with, and refuses it for other work."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, fields, replace

from cuelight.engine.store import runs
from cuelight.formats import open_design
from cuelight.language import inputs
from cuelight.protocol import codec
from cuelight.protocol.definitions import stages_of
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.routines import AddRoutine
from cuelight.protocol.requests.runs import StartRun
from cuelight.protocol.requests.sessions import Send
from cuelight.protocol.requests.tasks import NewTask
from cuelight.protocol.stored import StoredRun
from cuelight.protocol.tasks import Task
from cuelight.routines.store import routines
from cuelight.services import Caller, Services
from cuelight.sessions.store import messages
from cuelight.store import keys
from cuelight.tasks.store import tasks

_INCIDENTAL = ("key", "attended", "batch")
"""The fields that may differ between two tries at the same work."""
_REFUSALS = (
    *("usage", "invalid_file", "not_found", "conflict", "forbidden"),
    *("over_budget", "at_capacity", "unavailable", "too_limited"),
)
"""The codes of the errors after which nothing has been done."""


@asynccontextmanager
async def bound(request: Any, services: Services, caller: Caller) -> AsyncIterator[None]:
    """Hold a request's key while it is carried out. Raise `conflict` if other work has that key."""
    store, key = services.store, request.key
    work = codec.encode_sorted([request.__struct_config__.tag, _stated(request)])
    digest = sha256(work).hexdigest()
    async with services.lock(f"key {key}"):
        known = await store.read(keys.recall, "work", key)
        is_repeat = known == digest if known else await store.read(_matches_record, request)
        if is_repeat is False:
            message = "this idempotency key was already used for a different request"
            hint = "Nothing was done. Send the request again with a new key."
            raise CuelightError("conflict", message, hint)
        if not is_repeat:
            await store.write(keys.remember, "work", key, digest)
        try:
            yield
        except CuelightError as error:
            if caller.frees_key and not is_repeat and error.code in _REFUSALS:
                await store.write(keys.forget, "work", key)
            raise


def _stated(value: object) -> object:
    """Return what says which work is asked for. Defaults are left out, so new fields are too."""
    if isinstance(value, Origin):
        return value.cwd
    if isinstance(value, tuple):
        return list(map(_stated, value))
    if not isinstance(value, Struct):
        return value
    given = ((field, getattr(value, field.name)) for field in fields(value))
    return {
        field.name: _stated(part)
        for field, part in given
        if field.name not in _INCIDENTAL and part not in (field.default, {})
    }


def _matches_record(db: Connection, request: object) -> bool | None:
    """Tell whether a key with no digest, as in format 1, led to this work. None if to nothing."""
    match request:
        case StartRun() if run_id := keys.recall(db, "run", request.key):
            return _is_same_run(request, runs.load(db, run_id)[0])
        case NewTask() if task_id := keys.recall(db, "task", request.key):
            return _is_same_task(db, request, tasks.show(db, task_id))
        case Send() if message := messages.by_key(db, request.session, f"send {request.key}"):
            return (request.text, request.lenient) == (message.text, message.lenient)
        case AddRoutine() if routine_id := keys.recall(db, "routine", request.key):
            routine = routines.find(db, routine_id)
            return routine is None or request.name in ("", routine.name)
    return None


def _is_same_task(db: Connection, request: NewTask, task: Task) -> bool:
    after = tuple(tasks.get(db, other).identifier for other in request.brief.after)
    brief, run = replace(request.brief, after=after), runs.load(db, task.run)[0]
    made = (run.snapshot.project, task.worktree is None, task.meta, task.step)
    if made != (request.origin.cwd, request.in_place, request.meta, request.step):
        return False
    return all(value == getattr(task, name) for name, value in asdict(brief).items())


def _is_same_run(request: StartRun, run: StoredRun) -> bool:
    snapshot, definition, given = run.snapshot, run.definition, request.input
    asked_and_made = (
        (request.origin.cwd, snapshot.project),
        (request.meta, run.meta),
        (request.conversation, run.conversation),
        (request.provider, snapshot.provider),
        (request.anonymize, snapshot.anonymize),
        (
            definition.capabilities if request.grant is None else request.grant,
            snapshot.capabilities,
        ),
        (request.worktree or definition.worktree, bool(definition.checkout)),
    )
    if any(asked != made for asked, made in asked_and_made):
        return False
    if isinstance(given, dict):
        given = {key: value for key, value in given.items() if key != snapshot.repository_key}
    try:
        same_input = inputs.complete(definition, given, request.fields, bool) == run.input
    except CuelightError:
        return False
    return bool(same_input) and _names_its_pipeline(request, run)


def _names_its_pipeline(request: StartRun, run: StoredRun) -> bool:
    """Compare pipelines by name, and a mapping by its stages' names: the run keeps no source."""
    if isinstance(request.pipeline, str):
        path = Path(os.path.normpath(Path(request.origin.cwd, request.pipeline)))
        name = path.parent.name if path.name == open_design.SUFFIX else path.name
        entry = run.snapshot.entry  # A worktree adds a `+`.
        return f"{name}.".startswith((f"{entry}.", f"{entry.removesuffix('+')}."))
    listed = request.pipeline.get("stages")
    stages = (each for each in listed if isinstance(each, dict)) if isinstance(listed, list) else ()
    made = {entry.name for entry in (*run.definition.stages, *stages_of(run.definition))}
    return all(str(stage["name"]) in made for stage in stages if "name" in stage)
