"""Plans a run's worktree: where it will be, and which commit it starts from."""

import glob
import os
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git import Git, check_version
from cuelight.engine.handlers.starting import surround
from cuelight.formats.worktrees import in_the_project
from cuelight.protocol.definitions import Checkout, Isolation, Snapshot, Stage
from cuelight.protocol.errors import CuelightError, Fault
from cuelight.protocol.home import Home
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.tasks import Brief
from cuelight.services import Services
from cuelight.tasks.results import bases
from cuelight.tasks.rules import first_few
from cuelight.tasks.worktrees import projects


class WorktreeSource(NamedTuple):
    """The checkout or folder that a worktree is made from, and the commit to start at."""

    folder: str
    project_id: str | None = None
    branch: str | None = None
    start: str | None = None
    uncommitted: tuple[str, ...] = ()


async def source_for(
    services: Services, snapshot: Snapshot, cwd: str, origin: Origin, brief: Brief | None = None
) -> WorktreeSource:
    """Find what a worktree for `cwd` would be made from, and register its project."""
    env = parse_environ(origin.environ)
    source = await cancellably(_examine, os.path.realpath(cwd), snapshot.project_root, env, brief)
    return source._replace(project_id=await projects.register(services, source.folder, env))


def _examine(cwd: str, root: str, env: Mapping[str, str], brief: Brief | None) -> WorktreeSource:
    check_version(env)
    folder = Git(cwd, env).top() or (root if f"{cwd}/".startswith(f"{root}/") else cwd)
    if not (git := Git.in_checkout(folder, env)).commit_of("HEAD"):
        if brief and brief.base:
            raise CuelightError("usage", f"--base needs a git commit, and {folder} has none")
        return WorktreeSource(folder)
    if brief and brief.base:  # An issue's base has just been fetched, with the forge's token.
        start, branch = bases.resolve(git, brief.base, is_fetched=bool(brief.issue))
        return WorktreeSource(folder, branch=branch, start=start)
    status = git.records("status", "--porcelain", "-z", "--no-renames", "--untracked-files=normal")
    branch = git.try_text("symbolic-ref", "--quiet", "HEAD")
    return WorktreeSource(folder, branch=branch, uncommitted=tuple(record[3:] for record in status))


def in_a_worktree(
    snapshot: Snapshot, cwd: str, run_id: str, source: WorktreeSource, home: Home, *after: Stage
) -> tuple[Snapshot, str]:
    """Return a snapshot whose first stage makes a worktree, and the place of `cwd` in it."""
    path = path_for(run_id, source, home)
    where = {field: getattr(source, field) for field in ("project_id", "branch", "start")}
    checkout = Checkout(path=path, source=source.folder, **where)
    checkout = with_settings(checkout, snapshot.project_root, snapshot.pipeline.isolation)
    dirty = (name for name in source.uncommitted if not name.startswith(".cuelight/"))
    if unseen := [name for name in dirty if name.removesuffix("/") not in checkout.copy]:
        words = f"its uncommitted changes will not be in the worktree: {first_few(unseen)}"
        warnings = (*snapshot.warnings, Fault(source.folder, None, words))
        snapshot = replace(snapshot, warnings=warnings)
    within = os.path.relpath(os.path.realpath(cwd), source.folder)
    snapshot = surround(snapshot, [Stage(name="worktree", work=checkout)], after)
    return snapshot, os.path.normpath(os.path.join(path, within))


def path_for(run_id: str, source: WorktreeSource, home: Home) -> str:
    name = os.path.basename(in_the_project(source.folder)).lstrip(".") or "project"
    return str(home.worktrees / name / run_id)


def with_settings(checkout: Checkout, project_root: str, needs: Isolation) -> Checkout:
    """Give a checkout its settings. `copy` is relative to the project, not the repository."""
    within = os.path.relpath(project_root, in_the_project(checkout.source))
    lead = "" if within.partition("/")[0] in (".", "..") else f"{glob.escape(within)}/"
    copy = tuple(lead + each for each in needs.copy)
    return replace(checkout, copy=copy, setup=needs.setup, teardown=needs.teardown)
