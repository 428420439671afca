"""Plans a worktree for a run: where it will lie, and what it is to start from."""

import glob
import os
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git import Git, check_version
from cuelight.formats.worktrees import in_the_project
from cuelight.protocol.definitions import Checkout, Group, Isolation, Stage
from cuelight.protocol.errors import CuelightError, Fault
from cuelight.protocol.home import Home
from cuelight.protocol.stored import StoredRun
from cuelight.services import Services
from cuelight.tasks.handlers import projects
from cuelight.tasks.rules import some_of
from cuelight.tasks.worktrees import bases


class Source(NamedTuple):
    """What a worktree would be made from."""

    folder: str
    project_id: str | None = None
    branch: str | None = None
    start: str | None = None
    uncommitted: tuple[str, ...] = ()


def with_stages(run: StoredRun, stages: tuple[Stage | Group, ...]) -> StoredRun:
    """Return the run with other stages. A child that calls its pipeline gets that as it was."""
    snapshot = run.snapshot
    entry = snapshot.entry if snapshot.entry.endswith("+") else f"{snapshot.entry}+"
    pipelines = snapshot.pipelines | {entry: replace(run.definition, stages=stages)}
    return replace(run, snapshot=replace(snapshot, entry=entry, pipelines=pipelines))


async def source_for(
    services: Services, run: StoredRun, env: Mapping[str, str], base: str | None = None
) -> Source:
    source = await cancellably(_examine, run, env, base)
    return source._replace(project_id=await projects.register(services, source.folder, env))


def _examine(run: StoredRun, env: Mapping[str, str], base: str | None) -> Source:
    check_version(env)
    cwd, root = os.path.realpath(run.cwd), run.snapshot.project_root
    folder = Git(cwd, env).top() or (root if f"{cwd}/".startswith(f"{root}/") else cwd)
    if not (git := Git.in_checkout(folder, env)).commit_of("HEAD"):
        if base:
            raise CuelightError("usage", f"--base needs a git commit, and {folder} has none")
        return Source(folder)
    if base:
        start, branch = bases.resolve(git, base)
        return Source(folder, branch=branch, start=start)
    status = git.records("status", "--porcelain", "-z", "--no-renames", "--untracked-files=normal")
    branch = git.ask("symbolic-ref", "--quiet", "HEAD")
    return Source(folder, branch=branch, uncommitted=tuple(record[3:] for record in status))


def in_a_worktree(run: StoredRun, source: Source, home: Home) -> StoredRun:
    """Return the run, in the place within its worktree that answers to its own folder."""
    name = os.path.basename(in_the_project(source.folder)).lstrip(".") or "project"
    path = str(home.worktrees / name / run.id)
    where = {field: getattr(source, field) for field in ("project_id", "branch", "start")}
    checkout = Checkout(path=path, source=source.folder, **where)
    checkout = equipped(checkout, run, run.definition.isolation)
    run = with_stages(run, (Stage(name="worktree", work=checkout), *run.definition.stages))
    dirty = (name for name in source.uncommitted if not name.startswith(".cuelight/"))
    if unseen := [name for name in dirty if name.removesuffix("/") not in checkout.copy]:
        words = f"its uncommitted changes will not be in the worktree: {some_of(unseen)}"
        warnings = (*run.snapshot.warnings, Fault(source.folder, None, words))
        run = replace(run, snapshot=replace(run.snapshot, warnings=warnings))
    within = os.path.relpath(os.path.realpath(run.cwd), source.folder)
    return replace(run, cwd=os.path.normpath(os.path.join(path, within)))


def equipped(checkout: Checkout, run: StoredRun, needs: Isolation) -> Checkout:
    """Give a checkout its settings. `copy` counts from the project, which may lie below the top."""
    within = os.path.relpath(run.snapshot.project_root, in_the_project(checkout.source))
    lead = "" if within.partition("/")[0] in (".", "..") else f"{glob.escape(within)}/"
    copy = tuple(lead + each for each in needs.copy)
    return replace(checkout, copy=copy, setup=needs.setup, teardown=needs.teardown)
