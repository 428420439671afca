"""Requests that add, change and show routines."""

import re
from collections.abc import Set
from itertools import count
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from cuelight.agents import product_of
from cuelight.budgets import store as budgets
from cuelight.drivers.clock import local_zone
from cuelight.drivers.threads import in_thread
from cuelight.engine.identity import identify
from cuelight.landing import terms
from cuelight.protocol import codec
from cuelight.protocol.definitions import Snapshot, agents_of
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.names import check_name
from cuelight.protocol.requests import Origin, encode_environ, parse_environ
from cuelight.protocol.requests import routines as requests
from cuelight.protocol.routines import Recipe, Routine, RoutineRevision, StoredRoutine
from cuelight.routines import admission, pausing, repositories
from cuelight.routines.handlers import triggers
from cuelight.routines.planner import FiringPlanner
from cuelight.routines.rules import instructions, overlap
from cuelight.routines.store import routines
from cuelight.services import Caller, Services
from cuelight.store import keys, rows, secrets
from cuelight.store.transaction import Transaction

_MAX_TITLE_CHARS = 200


async def add(request: requests.AddRoutine, services: Services, caller: Caller) -> Routine:
    origin, now = request.origin, services.clock.now()
    if known := await services.store.read(keys.recall, "routine", request.key):
        added = await services.store.read(routines.show, known)
        return await in_thread(_with_secrets, services, added, request.key)
    if not request.name:
        request = replace(request, name=await services.store.read(_name_for, request.recipe.title))
    check_name(request.name)
    theirs, recipe = parse_environ(origin.environ), overlap.with_defaults(request.recipe)
    routine = StoredRoutine(
        **asdict(replace(recipe, title=recipe.title.strip() or request.name)),
        id=keys.new_id("o"),
        name=request.name,
        project=origin.cwd,
        cwd=origin.cwd,
        creator=(await identify(services, caller)).name,
        revision=0,
        user_config=origin.user_config,
        zone=local_zone(theirs),
        created_at=now,
        updated_at=now,
    )
    made = [triggers.new_trigger(routine, when, now) for when in request.triggers]
    triggers.check_variables(routine, made)
    env = secrets.for_a_routine(theirs, routine.env)
    snapshot = await _check_runnable(services, routine, env)
    publishes = repositories.publishes(routine, snapshot.pipeline)
    repository = await repositories.watched_by(
        services, routine, made, origin.environ, publishes=publishes
    )
    routine = replace(routine, project=snapshot.project_root, repository=repository)
    await in_thread(secrets.save_environment, services.home, routine.id, env)

    def record(tx: Transaction) -> str:
        if known := keys.recall(tx.db, "routine", request.key):
            return known
        if routines.find(tx.db, routine.name):
            hint = f"Change it with `cuelight routine edit {routine.name}`, or choose another name."
            raise CuelightError("conflict", f"there is a routine `{routine.name}` already", hint)
        keys.remember(tx, "routine", request.key, routine.id)
        routines.save(tx, routine)
        for trigger in made:
            routines.schedule(tx, routine, trigger)
        routines.revise(tx, routine, routine.creator)
        return routine.id

    try:
        added = await services.store.write(lambda tx: routines.show(tx.db, record(tx)))
    except CuelightError:
        secrets.remove(services.home, routine.id)
        raise
    warnings = _login_warnings(routine, snapshot, theirs.keys() - env.keys())
    return await in_thread(_with_secrets, services, replace(added, warnings=warnings), request.key)


def _login_warnings(
    routine: StoredRoutine, snapshot: Snapshot, dropped: Set[str]
) -> tuple[str, ...]:
    """Warn if the caller's login variables for an agent are among those that are `dropped`."""
    products = map(product_of, agents_of(snapshot))
    names = sorted({name for product in products for name in product.account_variables} & dropped)
    flags = " ".join(f"--env {name}" for name in (*routine.env, *names))
    warning = (
        f"the routine's agent will not have your {' or '.join(names)}, "
        "and so needs a login of its own; "
        f"to give it yours, run `cuelight routine edit {routine.name} {flags}`"
    )
    return (warning,) if names else ()


def _name_for(db: Connection, title: str) -> str:
    if not title.strip():
        raise CuelightError("usage", "a routine needs a name or a title")
    stem = "-".join(re.findall(r"\w+", title.lower()))[:50].strip("-") or "routine"
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if not routines.find(db, name))


def _with_secrets(services: Services, routine: Routine, key: str) -> Routine:
    shown = (triggers.with_first_secret(services, trigger, key) for trigger in routine.triggers)
    return replace(routine, triggers=tuple(shown))


async def _check_runnable(
    services: Services, routine: StoredRoutine, env: dict[str, str]
) -> Snapshot:
    """Load a routine's pipeline, and raise now if its first firing would fail to start."""
    if not 0 < len(routine.title) <= _MAX_TITLE_CHARS:
        raise CuelightError("usage", f"a title must have 1 to {_MAX_TITLE_CHARS} characters")
    for name in set(routine.env) - env.keys():
        raise CuelightError("usage", f"the variable {name} is not set in your environment")
    environ = encode_environ(env)
    origin = Origin(cwd=routine.cwd, environ=environ, user_config=routine.user_config)
    try:
        template, _ = await FiringPlanner(services).template_for(routine, origin)
        if routine.land:
            await terms.check_possible(services, template, in_place=routine.in_place)
    except CuelightError as error:
        if error.code != "unavailable":
            raise
        hint = "A routine has only the basic variables, and those that `--env NAME` adds."
        hint = f"{error.hint} {hint}" if error.hint else hint
        raise CuelightError(error.code, error.message, hint) from None
    known = instructions.names_in(routine)
    for each in () if routine.instructions else template.snapshot.pipeline.inputs:
        if each.required and each.name not in known:
            hint = f"Give the routine a variable `{each.name}`, or instructions."
            raise CuelightError("usage", f"the pipeline needs the input `{each.name}`", hint)
    return template.snapshot


async def edit(request: requests.EditRoutine, services: Services, caller: Caller) -> Routine:
    store = services.store
    if await store.read(keys.recall, "routine", request.key):
        return await store.read(routines.show, request.name)
    before, who = await store.read(routines.get, request.name), await identify(services, caller)
    follows = {"webhook_overlap": None} if "overlap" in request.changes else {}
    given = codec.convert(rows.narrow(before, Recipe)) | follows | request.changes
    try:
        recipe = asdict(overlap.with_defaults(codec.convert(given, Recipe)))
    except msgspec.ValidationError as error:
        raise CuelightError(
            "usage", f"these changes to the routine are not valid: {error}"
        ) from None
    routine, theirs = replace(before, **recipe), parse_environ(request.origin.environ)
    triggers.check_variables(routine, whens := await store.read(routines.triggers_of, routine.id))
    saved = parse_environ(secrets.environment(services.home, routine.id) or b"")
    named = {name: theirs[name] for name in set(routine.env) - set(before.env) if name in theirs}
    env = secrets.for_a_routine(theirs if request.renews_env else saved | named, routine.env)
    cwd = request.origin.cwd if request.moves else routine.cwd
    snapshot = await _check_runnable(services, replace(routine, cwd=cwd), env)
    place: dict[str, Any] = {"cwd": cwd, "project": snapshot.project_root}
    publishes = repositories.publishes(routine, snapshot.pipeline)
    if request.renews_env or request.moves or publishes != bool(before.repository):
        moved, environ = replace(routine, cwd=cwd), request.origin.environ
        place["repository"] = await repositories.watched_by(
            services, moved, whens, environ, publishes=publishes
        )

    def check_base(db: Connection) -> StoredRoutine:
        if (current := routines.get(db, before.id)).revision != (request.base or before.revision):
            message = f"`{before.name}` is at revision {current.revision} now"
            raise CuelightError("conflict", message)
        return current

    def record(tx: Transaction) -> Routine:
        keys.remember(tx, "routine", request.key, routine.id)
        routines.revise(tx, replace(check_base(tx.db), **recipe | place), who.name)
        return routines.show(tx.db, routine.id)

    await store.read(check_base)
    if env != saved:
        await in_thread(secrets.save_environment, services.home, routine.id, env)
    return await store.write(record)


async def pause(request: requests.PauseRoutine, services: Services, caller: Caller) -> Routine:
    def record(tx: Transaction) -> Routine:
        routine = routines.get(tx.db, request.name)
        if request.paused:
            for trigger in routines.triggers_of(tx.db, routine.id):
                admission.miss_overdue(tx, routine, trigger)
        pausing.pause(tx, routine, request.paused)
        return routines.show(tx.db, routine.id)

    return await services.store.write(record)


async def remove(request: requests.RemoveRoutine, services: Services, caller: Caller) -> None:
    if await services.store.read(keys.recall, "routine", request.key):
        return
    routine = await services.store.read(routines.get, request.name)
    who = await identify(services, caller)

    def record(tx: Transaction) -> list[str]:
        if who.is_person:  # An agent must not shed a budget by removing and adding its routine.
            budgets.forget(tx, routine.name)
        theirs = [trigger.id for trigger in routines.triggers_of(tx.db, routine.id)]
        keys.remember(tx, "routine", request.key, routine.id)
        routines.remove(tx, routine)
        return theirs

    secrets.remove(services.home, routine.id, *await services.store.write(record))


async def show(request: requests.ShowRoutine, services: Services, caller: Caller) -> Routine:
    return await services.store.read(routines.show, request.name)


async def list_routines(
    request: requests.ListRoutines, services: Services, caller: Caller
) -> list[Routine]:
    return await services.store.read(routines.page, request.limit, request.offset)


async def revisions(
    request: requests.RoutineRevisions, services: Services, caller: Caller
) -> list[RoutineRevision]:
    return await services.store.read(routines.revisions, request.name)
