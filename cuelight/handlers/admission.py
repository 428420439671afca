"""Requests that make a new run: a caller's own, or an agent's child."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.actors.world import World
from cuelight.agents import TERMS
from cuelight.drivers import git
from cuelight.drivers.threads import in_thread
from cuelight.formats.project import Project
from cuelight.handlers import agents, owners
from cuelight.handlers.desk import Desk, project_of
from cuelight.handlers.notices import attending
from cuelight.protocol import codec
from cuelight.protocol.definitions import (
    Repository,
    Snapshot,
    is_anonymized,
)
from cuelight.protocol.delegation import CreateWorkflow, NewTask, Reseal, Revise, Update
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.records import Run
from cuelight.protocol.requests import (
    Origin,
    StartChild,
    StartRun,
    parse_environ,
)
from cuelight.protocol.stored import Lineage, StoredRun
from cuelight.rules import inputs, workers
from cuelight.rules.children import TooDeep, child_of
from cuelight.rules.places import stage_at
from cuelight.store import environments, grants, keys, runs
from cuelight.store.transaction import Transaction
from cuelight.tasks.handlers import planning

T = TypeVar("T")

_MAX_LOADED = 32


async def start(request: StartRun, desk: Desk, caller: Caller) -> Run:
    world, origin = desk.world, request.origin
    if known := await world.store.read(keys.recall, "run", request.key):
        return await world.store.read(runs.show, known)
    run = await plan(request, desk, caller, await load(desk, request))
    if request.worktree or run.definition.worktree:
        source = await planning.source_for(world, run, parse_environ(origin.environ))
        run = planning.in_a_worktree(run, source, world.home)
    if request.attended:
        caller.presence.enter_context(attending(world, run))
    return await admit(world, run, origin, request.key)


async def load(desk: Desk, request: StartRun) -> Snapshot:
    snapshot = with_workers(desk.world, _granted(await _read(desk, request), request.grant))
    return await agents.with_upgrades_noted(snapshot, request.origin)


async def plan(request: StartRun, desk: Desk, caller: Caller, snapshot: Snapshot) -> StoredRun:
    """The run that a request comes to, checked but not stored."""
    world, origin = desk.world, request.origin
    run_id, given = keys.new_id("r"), request.input
    url = request.repo_url
    if isinstance(given, dict) and snapshot.repository_key in given:
        url = url or str((given := dict(given)).pop(snapshot.repository_key) or "")
    where = os.path.join(origin.cwd, request.repo or "")
    given = inputs.complete(
        snapshot.pipeline, given, request.fields, lambda name: Path(where, name).exists()
    )
    return StoredRun(
        id=run_id,
        conversation=request.conversation,
        pipeline=snapshot.pipeline.name,
        status="queued",
        owner=await owners.owner_for(world, caller, origin, request.owner),
        cwd=await _workspace(world, request, snapshot, run_id, url),
        input=given,
        meta=request.meta,
        snapshot=replace(snapshot, anonymize=request.anonymize),
        user_config=origin.user_config,
        root=run_id,
        deepest=snapshot.pipeline.limits.depth,
        started_at=world.clock.now(),
    )


async def _read(desk: Desk, request: StartRun) -> Snapshot:
    """A host starts the same mapping again and again. One that names no file is read once."""
    origin, project = request.origin, project_of(request.origin)
    key = codec.encode((request.pipeline, request.provider, origin.cwd, repr(project.edition())))
    if (snapshot := desk.loaded.get(key)) is None:
        env = parse_environ(origin.environ)
        snapshot = await in_thread(
            project.load, request.pipeline, provider=request.provider, env=env
        )
        if isinstance(request.pipeline, dict) and workers.names_no_file(snapshot):
            if len(desk.loaded) >= _MAX_LOADED:
                desk.loaded.clear()
            desk.loaded[key] = snapshot
    return snapshot


def _granted(snapshot: Snapshot, grant: tuple[str, ...] | None) -> Snapshot:
    """Starting a pipeline grants it what it asks for, unless the caller says what to grant."""
    granted = snapshot.pipeline.capabilities if grant is None else grant
    if lacking := set(snapshot.pipeline.needs) - set(granted or ()):
        named = ", ".join(sorted(lacking))
        raise CuelightError("forbidden", f"it needs {named}, which has not been granted")
    return replace(snapshot, capabilities=granted)


def with_workers(world: World, snapshot: Snapshot) -> Snapshot:
    """The snapshot, with the functions that it will call and a warning for each that it lacks."""
    found, warnings = set(), list(snapshot.warnings)
    for stage, part in workers.parts_of(snapshot):
        if world.workers.get(part.name):
            found.add(part.name)
        elif part.optional and not part.otherwise:
            warnings.append(workers.lacking(snapshot, stage, part))
        elif not part.otherwise:
            hint = "Register it, install it, or bind it under `workers` in .cuelight/config.yaml."
            fault = f"there is no worker `{part.name}`{suggest(part.name, world.workers.names())}"
            raise CuelightError("usage", fault, hint)
    return replace(snapshot, workers=tuple(sorted(found)), warnings=tuple(warnings))


async def _workspace(
    world: World, request: StartRun, snapshot: Snapshot, run_id: str, url: str | None
) -> str:
    origin, repository = request.origin, snapshot.pipeline.repository or Repository(None)
    if request.repo:
        if not os.path.isdir(folder := os.path.abspath(os.path.join(origin.cwd, request.repo))):
            raise CuelightError("usage", f"there is no folder `{request.repo}`")
        return folder
    if url := url or repository.url:
        clone = Path(snapshot.clones or world.home.path / "clones", f"{snapshot.entry}-{run_id}")
        await git.clone(url, repository.branch, clone, origin.cwd, parse_environ(origin.environ))
        return str(clone)
    return snapshot.workspace or origin.cwd


async def prepare(world: World, run: StoredRun, origin: Origin) -> None:
    """Check a run's agents, and save its environment."""

    def in_its_own_thread() -> None:
        env = agents.checked_environment(run.snapshot, origin, planning.source_of(run))
        env = git.unhooked(env) if run.definition.checkout else env
        environments.save(world.home, run.id, env)

    if run.definition.stages and not workers.stays_in_process(run.snapshot):
        await in_thread(in_its_own_thread)


async def admit_with(
    world: World,
    caller: Caller,
    run: StoredRun,
    request: NewTask | Revise | Update | Reseal | CreateWorkflow,
    change: Callable[[Transaction], T],
) -> T:
    """For a run that `change` stores together with something else, or may find no need for."""
    await prepare(world, run, request.origin)
    if request.attended:
        caller.presence.enter_context(attending(world, run))
    try:
        return await world.store.write(change)
    finally:
        if not await world.store.read(runs.find, run.id):
            environments.remove(world.home, run.id)


async def admit(world: World, run: StoredRun, origin: Origin, key: str) -> Run:
    await prepare(world, run, origin)
    try:
        admitted = await world.store.write(lambda tx: runs.show(tx.db, runs.create(tx, run, key)))
    except CuelightError:
        environments.remove(world.home, run.id)
        raise
    if admitted.id != run.id:
        environments.remove(world.home, run.id)
    return admitted


async def start_child(request: StartChild, desk: Desk, caller: Caller) -> Run:
    world, store = desk.world, desk.world.store
    execution = await store.read(grants.holder, world.home, request.credential)
    parent, _ = await store.read(runs.load, execution.run_id)
    snapshot = await in_thread(_called_by_agent, world, parent, request.pipeline)
    if is_anonymized(stage_at(parent.definition, execution.place)):
        snapshot = replace(snapshot, anonymize=True)
    given = inputs.complete(
        snapshot.pipeline, request.input, {}, lambda name: Path(parent.cwd, name).exists()
    )
    try:
        child = child_of(parent, keys.new_id("r"), snapshot, given, world.clock.now())
    except TooDeep as error:
        raise CuelightError("forbidden", str(error)) from None
    own: dict[str, Any] = {"execution": execution.number, "attempt": execution.total_attempts}
    lineage = Lineage(parent=parent.id, stage=execution.name, by_agent=True, **own)
    if (run_id := await store.write(runs.create_child, child, request.key, lineage)) is None:
        raise CuelightError("forbidden", "the attempt that asked for this run is over")
    return await store.read(runs.show, run_id)


def _called_by_agent(world: World, parent: StoredRun, name: str) -> Snapshot:
    """An agent may name a pipeline of the project, and never a file of its own choosing."""
    theirs = parent.snapshot
    if name in theirs.pipelines:
        return replace(theirs, entry=name)
    project = Project(theirs.project, parent.user_config, TERMS)
    if name not in (known := project.pipelines()):
        raise CuelightError("not_found", f"there is no pipeline `{name}`{suggest(name, known)}")
    env = environments.load(world.home, parent.root) or {}
    snapshot = project.load(name, provider=theirs.provider, env=env)
    agents.check(snapshot, parent.user_config, parent.cwd, env)
    return replace(
        with_workers(world, snapshot), anonymize=theirs.anonymize, capabilities=theirs.capabilities
    )
