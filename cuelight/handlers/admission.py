"""Requests that make a run: a new one, an agent's child, or one that takes up an earlier run."""

import os
from collections.abc import Iterator, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from cuelight.actors.control import Caller
from cuelight.actors.world import World
from cuelight.agents import TERMS, registry
from cuelight.drivers import git, temporal, worktrees
from cuelight.drivers.threads import in_thread
from cuelight.formats.project import Project
from cuelight.handlers import isolation, owners
from cuelight.handlers.desk import Desk, project_of
from cuelight.handlers.notices import attending
from cuelight.panes.launch import check_installed
from cuelight.protocol.definitions import (
    Acp,
    AgentWork,
    Headless,
    Model,
    Repository,
    Snapshot,
    Stage,
    is_anonymized,
    stages_of,
)
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.records import Run
from cuelight.protocol.requests import (
    Origin,
    ReplayRun,
    RetryRun,
    StartChild,
    StartRun,
    parse_environ,
)
from cuelight.protocol.stored import Lineage, StoredRun, StoredStage
from cuelight.rules import family, inputs, pools, resuming, workers
from cuelight.rules.places import stage_at
from cuelight.store import environments, grants, keys, runs

_MAX_LOADED = 32


async def start(request: StartRun, desk: Desk, caller: Caller) -> Run:
    world, origin = desk.world, request.origin
    if known := await world.store.read(keys.recall, "run", request.key):
        return await world.store.read(runs.show, known)
    run = await plan(request, desk, caller, await load(desk, request))
    if request.worktree or run.definition.worktree:
        source = await in_thread(isolation.source_for, run, parse_environ(origin.environ))
        run = isolation.in_a_worktree(run, source)
    if request.attended:
        caller.presence.enter_context(attending(world, run))
    return await _admit(world, run, origin, request.key)


async def load(desk: Desk, request: StartRun) -> Snapshot:
    snapshot = with_workers(desk.world, _granted(await _read(desk, request), request.grant))
    return await _with_upgrades_noted(snapshot, request.origin)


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
    key = msgspec.json.encode(
        (request.pipeline, request.provider, origin.cwd, repr(project.edition()))
    )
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


def _stages_to_run(snapshot: Snapshot) -> Iterator[Stage]:
    replaced = {workers.pipeline_for(name) for name in snapshot.workers}
    pipelines = (pipeline for name, pipeline in snapshot.pipelines.items() if name not in replaced)
    stages = (stage for pipeline in pipelines for stage in stages_of(pipeline))
    return (stage for stage in stages if not pools.is_remote(stage, snapshot))


async def _with_upgrades_noted(snapshot: Snapshot, origin: Origin) -> Snapshot:
    works, warnings = (stage.work for stage in _stages_to_run(snapshot)), list(snapshot.warnings)
    for agent in dict.fromkeys(work.agent for work in works if isinstance(work, Headless | Acp)):
        env = parse_environ(origin.environ)
        upgrade = await in_thread(registry.check, agent, origin.user_config, origin.cwd, env)
        warnings += [upgrade] if upgrade and upgrade not in warnings else []
    return replace(snapshot, warnings=tuple(warnings))


def _check_agents(snapshot: Snapshot, user_config: str, cwd: str, env: Mapping[str, str]) -> None:
    """Before any work is paid for."""
    if snapshot.pooling:
        temporal.check_installed()
    for stage in _stages_to_run(snapshot):
        if isinstance(stage.work, Model):
            _check_provider(stage.work, env, is_certain=stage.condition is None)
        elif isinstance(stage.work, AgentWork):
            check_installed(stage.work.agent, cwd, env)
            registry.check(stage.work.agent, user_config, cwd, env)


def _check_provider(work: Model, env: Mapping[str, str], *, is_certain: bool) -> None:
    provider = work.provider
    cannot = f"the agent `{work.agent.name}` cannot use {provider.name}"
    if provider.api != "mock" and not find_spec(sdk := provider.api.partition("-")[0]):
        hint = "Install Cuelight with its `api` extra: pip install 'cuelight[api]'."
        raise CuelightError("unavailable", f"{cannot}: `{sdk}` is not installed", hint)
    if is_certain and provider.key_variable and not env.get(provider.key_variable):
        raise CuelightError("unavailable", f"{cannot}: {provider.lacks_key}")


def checked_environment(snapshot: Snapshot, origin: Origin, cwd: str) -> Mapping[str, str]:
    """A run's environment, in which its agents are known to be at hand."""
    env = project_of(origin).environment(snapshot, parse_environ(origin.environ))
    _check_agents(snapshot, origin.user_config, cwd, env)
    return env


async def prepare(world: World, run: StoredRun, origin: Origin) -> None:
    """Check a run's agents, and save its environment."""

    def in_its_own_thread() -> None:
        env = checked_environment(run.snapshot, origin, isolation.source_of(run))
        env = worktrees.unhooked(env) if isolation.checkout_of(run) else env
        environments.save(world.home, run.id, env)

    if not workers.stays_in_process(run.snapshot):
        await in_thread(in_its_own_thread)


async def _admit(world: World, run: StoredRun, origin: Origin, key: str) -> Run:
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
        child = family.child_of(parent, keys.new_id("r"), snapshot, given, world.clock.now())
    except family.TooDeep as error:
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
    _check_agents(snapshot, parent.user_config, parent.cwd, env)
    return replace(
        with_workers(world, snapshot), anonymize=theirs.anonymize, capabilities=theirs.capabilities
    )


async def run_again(
    world: World, run: StoredRun, executions: Sequence[StoredStage], request: RetryRun
) -> Run:
    pipeline, name = run.definition, request.stage
    if name is None and run.status == "completed":
        hint = "Say which stage to start from with --from."
        raise CuelightError("conflict", f"the run {run.id} completed", hint)
    start = (
        resuming.place_of(pipeline, name)
        if name
        else resuming.where_it_stopped(run.stage, executions)
    )
    if start is None:
        names = [stage.name for stage in stages_of(pipeline)]
        message = f"there is no stage `{name}`{suggest(name or '', names)}"
        raise CuelightError("usage", message, f"The stages are: {', '.join(names)}.")
    again = replace(afresh(world, run), resumption=resuming.resumption(run, executions, start))
    return await _admit(world, again, request.origin, request.key)


async def replay(request: ReplayRun, desk: Desk, caller: Caller) -> Run:
    run, _ = await desk.world.store.read(runs.load, request.run)
    return await _admit(desk.world, afresh(desk.world, run), request.origin, request.key)


def afresh(world: World, run: StoredRun) -> StoredRun:
    """A new run with all that `run` began with."""
    if run.task:
        hint = f"Try `cuelight task revise {run.task} TEXT`."
        raise CuelightError("conflict", f"the run {run.id} belongs to the task {run.task}", hint)
    return StoredRun(
        id=(run_id := keys.new_id("r")),
        pipeline=run.pipeline,
        status="queued",
        owner=run.owner,
        cwd=run.cwd,
        conversation=run.conversation,
        retry_of=run.id,
        input=run.input,
        meta=run.meta,
        snapshot=run.snapshot,
        user_config=run.user_config,
        root=run_id,
        deepest=run.deepest - run.depth,
        started_at=world.clock.now(),
    )
