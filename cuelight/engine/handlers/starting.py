"""Loads a pipeline, builds a run of it and stores that run. Also serves `StartChild`."""

import asyncio
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

from cuelight.agents import TRAITS
from cuelight.agents.projects import project_of
from cuelight.drivers import git
from cuelight.drivers.threads import in_thread
from cuelight.engine import agent_checks
from cuelight.engine.rules import workers
from cuelight.engine.rules.children import TooDeep, child_of
from cuelight.engine.rules.places import stage_at
from cuelight.engine.store import environments, grants, records, runs
from cuelight.formats.builder import Builder
from cuelight.formats.project import Project
from cuelight.language import inputs
from cuelight.protocol import codec
from cuelight.protocol.definitions import Group, Repository, Snapshot, Stage
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.records import Run
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.requests.runs import StartChild
from cuelight.protocol.stored import Lineage, StoredRun
from cuelight.services import Caller, Services
from cuelight.store import keys
from cuelight.store.transaction import Transaction

T = TypeVar("T")

_MAX_LOADED = 32


async def load(
    services: Services,
    pipeline: str | dict[str, Any],
    origin: Origin,
    provider: str | None = None,
    grant: tuple[str, ...] | None = None,
    builder: Builder | None = None,
) -> Snapshot:
    """Load a pipeline from its name, its path or a mapping, with every pipeline that it calls."""
    stamp = _config_stamp(services, origin)
    key = codec.encode((pipeline, provider, grant, builder, origin.cwd, stamp))
    if snapshot := services.loaded.get(key):
        return snapshot
    project, env = project_of(origin), parse_environ(origin.environ)
    snapshot = await in_thread(project.load, pipeline, provider=provider, env=env, builder=builder)
    snapshot = with_workers(services, _granted(snapshot, grant))
    # A host starts the same mapping many times, so a mapping that names no file is cached.
    if isinstance(pipeline, dict) and workers.names_no_file(snapshot):
        if len(services.loaded) >= _MAX_LOADED:
            services.loaded.clear()
        services.loaded[key] = snapshot
    return await agent_checks.with_upgrades_noted(snapshot, origin)


def _config_stamp(services: Services, origin: Origin) -> str:
    """Return a stamp of a caller's config files. Requests that arrive together share one look.

    A request that is made after the look is handled in a later turn of the loop, and looks again.
    """
    stamps, place = services.config_stamps, (origin.cwd, origin.user_config)
    if place not in stamps:
        stamps[place] = repr(project_of(origin).config_stamp())
        asyncio.get_running_loop().call_soon(stamps.pop, place)
    return stamps[place]


def with_stages(snapshot: Snapshot, stages: tuple[Stage | Group, ...]) -> Snapshot:
    """Return the snapshot with these stages in place of its entry pipeline's."""
    pipeline = replace(snapshot.pipeline, stages=stages)
    return replace(snapshot, pipelines=snapshot.pipelines | {snapshot.entry: pipeline})


def surround(snapshot: Snapshot, before: Sequence[Stage], after: Sequence[Stage] = ()) -> Snapshot:
    """Return a snapshot that runs further stages before and after its pipeline.

    The longer pipeline is named `ENTRY+`, so a child run that calls `ENTRY` gets none of them.
    """
    entry = f"{snapshot.entry}+"
    pipeline = replace(snapshot.pipeline, stages=(*before, *snapshot.pipeline.stages, *after))
    return replace(snapshot, entry=entry, pipelines=snapshot.pipelines | {entry: pipeline})


def new_run(services: Services, run_id: str, snapshot: Snapshot, **fields: Any) -> StoredRun:
    """Build a queued run that has no parent. `fields` has `cwd`, `user_config` and any others."""
    return StoredRun(
        id=run_id,
        pipeline=snapshot.pipeline.name,
        status="queued",
        snapshot=snapshot,
        root=run_id,
        deepest=snapshot.pipeline.limits.depth,
        started_at=services.clock.now(),
        **fields,
    )


def checked_input(snapshot: Snapshot, given: Any, folder: str, fields: dict[str, str]) -> Any:
    """Check a run's input, and fill in its defaults. Files are looked for in `folder`."""
    return inputs.complete(snapshot.pipeline, given, fields, lambda n: Path(folder, n).exists())


def _granted(snapshot: Snapshot, grant: tuple[str, ...] | None) -> Snapshot:
    """Grant a pipeline `grant`, or else all that it asks for. Raise if it needs more."""
    granted = snapshot.pipeline.capabilities if grant is None else grant
    if lacking := set(snapshot.pipeline.needs) - set(granted or ()):
        named = ", ".join(sorted(lacking))
        raise CuelightError("forbidden", f"the pipeline needs {named}, which was not granted")
    return replace(snapshot, capabilities=granted)


def with_workers(services: Services, snapshot: Snapshot) -> Snapshot:
    """Record which registered Python functions a snapshot calls, and report the missing ones."""
    found, warnings = set(), list(snapshot.warnings)
    for stage, part in workers.parts_of(snapshot):
        if services.workers.get(part.name):
            found.add(part.name)
        elif part.optional and not part.otherwise:
            warnings.append(workers.lacking(snapshot, stage, part))
        elif not part.otherwise:
            hint = "Register it, install it, or bind it under `workers` in .cuelight/config.yaml."
            like = suggest(part.name, services.workers.names())
            raise CuelightError("usage", f"there is no worker `{part.name}`{like}", hint)
    return replace(snapshot, workers=tuple(sorted(found)), warnings=tuple(warnings))


async def workspace(
    services: Services, snapshot: Snapshot, origin: Origin, run_id: str, url: str | None = None
) -> str:
    """Return the folder in which a run works. Clone `url` or the pipeline's repository, if any."""
    repository = snapshot.pipeline.repository or Repository(None)
    if url := url or repository.url:
        clone = Path(snapshot.clones or services.home.path / "clones", f"{snapshot.entry}-{run_id}")
        await git.clone(url, repository.branch, clone, origin.cwd, parse_environ(origin.environ))
        return str(clone)
    return snapshot.workspace or origin.cwd


async def prepare(services: Services, run: StoredRun, origin: Origin) -> None:
    """Check that a run's agents are installed, and save the environment that it will have."""

    def check_and_save(origin: Origin) -> None:
        env = agent_checks.checked_environment(run.snapshot, origin, _source_of(run))
        env = git.without_git_dir(env) if run.definition.checkout else env
        environments.save(services.home, run.id, env)

    if run.definition.stages and not workers.stays_in_process(run.snapshot):
        await in_thread(check_and_save, origin.with_limits())


async def submit_with(
    services: Services, run: StoredRun, origin: Origin, change: Callable[[Transaction], T]
) -> T:
    """Prepare a run, and commit `change`, which stores it unless it repeats an earlier request."""
    await prepare(services, run, origin)

    def store(tx: Transaction) -> tuple[T, bool]:
        return change(tx), any(event.run_id == run.id for event in tx.events)

    try:
        reply, is_stored = await services.store.write(store)
    except CuelightError:
        environments.remove(services.home, run.id)
        raise
    if not is_stored:
        environments.remove(services.home, run.id)
    return reply


async def submit(services: Services, run: StoredRun, origin: Origin, key: str) -> Run:
    """Store a new run, or return the run that was stored with this idempotency key before."""

    def create(tx: Transaction) -> Run:
        run_id = runs.create(tx, run, key)
        return records.of_new_run(run) if run_id == run.id else records.show(tx.db, run_id)

    return await submit_with(services, run, origin, create)


async def start_child(request: StartChild, services: Services, caller: Caller) -> Run:
    store = services.store
    execution = await store.read(grants.holder, services.home, request.credential)
    parent, _ = await store.read(runs.load, execution.run_id)
    snapshot = await in_thread(_called_by_agent, services, parent, request.pipeline)
    if stage_at(parent.definition, execution.place).is_anonymized:
        snapshot = replace(snapshot, anonymize=True)
    given = checked_input(snapshot, request.input, parent.cwd, {})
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
    """Load the pipeline that an agent asks for. It may name a pipeline, but never a file."""
    theirs = parent.snapshot
    if name in theirs.pipelines:
        return replace(theirs, entry=name)
    project = Project(theirs.project, parent.user_config, TRAITS)
    if name not in (known := project.pipelines()):
        raise CuelightError("not_found", f"there is no pipeline `{name}`{suggest(name, known)}")
    env = environments.load(services.home, parent.root) or {}
    snapshot = project.load(name, provider=theirs.provider, env=env)
    agent_checks.check(snapshot, parent.user_config, parent.cwd, env)
    snapshot = with_workers(services, snapshot)
    return replace(snapshot, anonymize=theirs.anonymize, capabilities=theirs.capabilities)


def _source_of(run: StoredRun) -> str:
    """Return the folder in the source checkout that matches a run's folder in its worktree."""
    if (checkout := run.definition.checkout) is None:
        return run.cwd
    return os.path.join(checkout.source, os.path.relpath(run.cwd, checkout.path))
