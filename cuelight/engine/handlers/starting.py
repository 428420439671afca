"""Requests that make a new run: a caller's own, or an agent's child."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from cuelight.agents import TERMS
from cuelight.agents.projects import project_of
from cuelight.caller import Caller
from cuelight.drivers import git
from cuelight.drivers.threads import in_thread
from cuelight.engine import agent_checks
from cuelight.engine.handlers.collecting import attending
from cuelight.engine.rules import workers
from cuelight.engine.rules.children import TooDeep, child_of
from cuelight.engine.rules.places import stage_at
from cuelight.engine.store import environments, grants, records, runs
from cuelight.formats.project import Project
from cuelight.language import inputs
from cuelight.protocol import codec
from cuelight.protocol.definitions import (
    Repository,
    Snapshot,
    is_anonymized,
)
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.records import Run
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.requests.runs import StartChild, StartRun
from cuelight.protocol.requests.tasks import CreateWorkflow, NewTask, Reseal, Revise, Update
from cuelight.protocol.stored import Lineage, StoredRun
from cuelight.services import Services
from cuelight.sessions import owners
from cuelight.store import keys
from cuelight.store.transaction import Transaction

T = TypeVar("T")

_MAX_LOADED = 32


async def load(services: Services, request: StartRun) -> Snapshot:
    snapshot = with_workers(services, _granted(await _read(services, request), request.grant))
    return await agent_checks.with_upgrades_noted(snapshot, request.origin)


async def plan(
    request: StartRun, services: Services, caller: Caller, snapshot: Snapshot
) -> StoredRun:
    """The run that a request comes to, checked but not stored."""
    origin = request.origin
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
        owner=await owners.owner_for(services, caller, origin, request.owner),
        cwd=await _workspace(services, request, snapshot, run_id, url),
        input=given,
        meta=request.meta,
        snapshot=replace(snapshot, anonymize=request.anonymize),
        user_config=origin.user_config,
        root=run_id,
        deepest=snapshot.pipeline.limits.depth,
        started_at=services.clock.now(),
    )


async def _read(services: Services, request: StartRun) -> Snapshot:
    """A host starts the same mapping again and again. One that names no file is read once."""
    origin, project = request.origin, project_of(request.origin)
    key = codec.encode((request.pipeline, request.provider, origin.cwd, repr(project.edition())))
    if (snapshot := services.loaded.get(key)) is None:
        env = parse_environ(origin.environ)
        snapshot = await in_thread(
            project.load, request.pipeline, provider=request.provider, env=env
        )
        if isinstance(request.pipeline, dict) and workers.names_no_file(snapshot):
            if len(services.loaded) >= _MAX_LOADED:
                services.loaded.clear()
            services.loaded[key] = snapshot
    return snapshot


def _granted(snapshot: Snapshot, grant: tuple[str, ...] | None) -> Snapshot:
    """Starting a pipeline grants it what it asks for, unless the caller says what to grant."""
    granted = snapshot.pipeline.capabilities if grant is None else grant
    if lacking := set(snapshot.pipeline.needs) - set(granted or ()):
        named = ", ".join(sorted(lacking))
        raise CuelightError("forbidden", f"it needs {named}, which has not been granted")
    return replace(snapshot, capabilities=granted)


def with_workers(services: Services, snapshot: Snapshot) -> Snapshot:
    """The snapshot, with the functions that it will call and a warning for each that it lacks."""
    found, warnings = set(), list(snapshot.warnings)
    for stage, part in workers.parts_of(snapshot):
        if services.workers.get(part.name):
            found.add(part.name)
        elif part.optional and not part.otherwise:
            warnings.append(workers.lacking(snapshot, stage, part))
        elif not part.otherwise:
            hint = "Register it, install it, or bind it under `workers` in .cuelight/config.yaml."
            fault = (
                f"there is no worker `{part.name}`{suggest(part.name, services.workers.names())}"
            )
            raise CuelightError("usage", fault, hint)
    return replace(snapshot, workers=tuple(sorted(found)), warnings=tuple(warnings))


async def _workspace(
    services: Services, request: StartRun, snapshot: Snapshot, run_id: str, url: str | None
) -> str:
    origin, repository = request.origin, snapshot.pipeline.repository or Repository(None)
    if request.repo:
        if not os.path.isdir(folder := os.path.abspath(os.path.join(origin.cwd, request.repo))):
            raise CuelightError("usage", f"there is no folder `{request.repo}`")
        return folder
    if url := url or repository.url:
        clone = Path(snapshot.clones or services.home.path / "clones", f"{snapshot.entry}-{run_id}")
        await git.clone(url, repository.branch, clone, origin.cwd, parse_environ(origin.environ))
        return str(clone)
    return snapshot.workspace or origin.cwd


async def prepare(services: Services, run: StoredRun, origin: Origin) -> None:
    """Check a run's agents, and save its environment."""

    def in_its_own_thread() -> None:
        env = agent_checks.checked_environment(run.snapshot, origin, source_of(run))
        env = git.unhooked(env) if run.definition.checkout else env
        environments.save(services.home, run.id, env)

    if run.definition.stages and not workers.stays_in_process(run.snapshot):
        await in_thread(in_its_own_thread)


async def admit_with(
    services: Services,
    caller: Caller,
    run: StoredRun,
    request: NewTask | Revise | Update | Reseal | CreateWorkflow,
    change: Callable[[Transaction], T],
) -> T:
    """For a run that `change` stores together with something else, or may find no need for."""
    await prepare(services, run, request.origin)
    if request.attended:
        caller.presence.enter_context(attending(services, run))
    try:
        return await services.store.write(change)
    finally:
        if not await services.store.read(runs.find, run.id):
            environments.remove(services.home, run.id)


async def admit(services: Services, run: StoredRun, origin: Origin, key: str) -> Run:
    await prepare(services, run, origin)
    try:
        admitted = await services.store.write(
            lambda tx: records.show(tx.db, runs.create(tx, run, key))
        )
    except CuelightError:
        environments.remove(services.home, run.id)
        raise
    if admitted.id != run.id:
        environments.remove(services.home, run.id)
    return admitted


async def start_child(request: StartChild, services: Services, caller: Caller) -> Run:
    store = services.store
    execution = await store.read(grants.holder, services.home, request.credential)
    parent, _ = await store.read(runs.load, execution.run_id)
    snapshot = await in_thread(_called_by_agent, services, parent, request.pipeline)
    if is_anonymized(stage_at(parent.definition, execution.place)):
        snapshot = replace(snapshot, anonymize=True)
    given = inputs.complete(
        snapshot.pipeline, request.input, {}, lambda name: Path(parent.cwd, name).exists()
    )
    try:
        child = child_of(parent, keys.new_id("r"), snapshot, given, services.clock.now())
    except TooDeep as error:
        raise CuelightError("forbidden", str(error)) from None
    own: dict[str, Any] = {"execution": execution.number, "attempt": execution.total_attempts}
    lineage = Lineage(parent=parent.id, stage=execution.name, by_agent=True, **own)
    if (run_id := await store.write(runs.create_child, child, request.key, lineage)) is None:
        raise CuelightError("forbidden", "the attempt that asked for this run is over")
    return await store.read(records.show, run_id)


def _called_by_agent(services: Services, parent: StoredRun, name: str) -> Snapshot:
    """An agent may name a pipeline of the project, and never a file of its own choosing."""
    theirs = parent.snapshot
    if name in theirs.pipelines:
        return replace(theirs, entry=name)
    project = Project(theirs.project, parent.user_config, TERMS)
    if name not in (known := project.pipelines()):
        raise CuelightError("not_found", f"there is no pipeline `{name}`{suggest(name, known)}")
    env = environments.load(services.home, parent.root) or {}
    snapshot = project.load(name, provider=theirs.provider, env=env)
    agent_checks.check(snapshot, parent.user_config, parent.cwd, env)
    return replace(
        with_workers(services, snapshot),
        anonymize=theirs.anonymize,
        capabilities=theirs.capabilities,
    )


def source_of(run: StoredRun) -> str:
    """Return the folder that is to a run what its own will be, once its worktree has been made."""
    if (checkout := run.definition.checkout) is None:
        return run.cwd
    return os.path.join(checkout.source, os.path.relpath(run.cwd, checkout.path))
