"""Works out where a task lands and how it is checked, and keeps its caller's environment."""

import os
from collections.abc import Sequence
from datetime import datetime

from cuelight.agents import TRAITS
from cuelight.drivers import temporal
from cuelight.drivers.build_commands import usual_command
from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git import Git, without_git_dir
from cuelight.drivers.private_files import sync_folder
from cuelight.formats.project import Project
from cuelight.landing import branches, commits
from cuelight.protocol.definitions import Isolation, Repository
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.landing import NO_CHECK, StoredLanding, Terms
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.tasks import StoredTask
from cuelight.services import Services
from cuelight.store import keys, secrets
from cuelight.tasks.drafts import TaskDraft, TaskTemplate
from cuelight.tasks.worktrees import planning


def new_entry(
    project: str,
    source: str,
    made_on: str | None,
    isolation: Isolation,
    origin: Origin,
    now: datetime,
    *,
    onto: str | None = None,
    so_far: str | None = None,
    check: bool = True,
    message: str | None = None,
) -> StoredLanding:
    """Build a landing for work that was made from the checkout `source`, on the ref `made_on`.

    `so_far` is the branch of the landing that this one takes over from.

    Raise now for whatever would keep it from ever landing. The caller fills in its task.
    """
    git = Git.in_checkout(source, parse_environ(origin.environ))
    if not git.commit_of("HEAD"):
        message = f"{source} is not a git repository with a commit, so nothing can land there"
        raise CuelightError(
            "usage",
            message,
            "Use `cuelight task apply TASK` to put an accepted result into your files.",
        )
    config = Project(project, origin.user_config, TRAITS).config()
    settings, remotes = config.land, git.text("remote").split()
    if settings.push and settings.push not in remotes:
        like = suggest(settings.push, remotes)
        raise CuelightError("usage", f"`land.push` names no remote: `{settings.push}`{like}")
    name = _branch_name(onto or so_far or settings.onto or made_on, remotes)
    _check_exists(branches.Branch(git, name, settings.push))
    commits.check_identity(git)
    if settings.pool and config.pooling:
        temporal.check_installed()
    terms = Terms(
        check=_check_command(settings.check, project) if check else None,
        **{key: getattr(settings, key) for key in ("parallel", "repairs", "timeout", "pool")},
        pooling=config.pooling if settings.pool else None,
        isolation=isolation,
        onto=onto,
        message=message,
        user_config=origin.user_config,
    )
    return StoredLanding(
        id=(landing_id := keys.new_id("l")),
        task="",
        queue=ascii((git.common_dir(), name, settings.push)),
        branch=name,
        remote=settings.push,
        terms=terms,
        environment=landing_id,
        state="queued",
        queued_at=now,
        since=now,
    )


def _branch_name(ref: str | None, remotes: list[str]) -> str:
    if ref is None:
        hint = "Name a branch with --onto, or with `land.onto` in .cuelight/config.yaml."
        raise CuelightError(
            "usage", "the task was not made on a branch, so it has no branch to land on", hint
        )
    for remote in sorted(remotes, key=len, reverse=True):
        ref = ref.removeprefix(f"refs/remotes/{remote}/")
    return ref.removeprefix("refs/heads/")


def _check_exists(branch: branches.Branch) -> None:
    git = branch.git
    branches.check_name(git, branch.name)
    if not (git.commit_of(branch.ref) or (branch.remote and git.commit_of(branch.tracking_ref))):
        known = git.text("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads").split()
        like = suggest(branch.name, (name for name in known if not name.startswith("cuelight")))
        message = f"there is no branch `{branch.name}` to land on{like}"
        raise CuelightError("usage", message, "Make it with `git branch`, or give --onto.")


def _check_command(given: str | None, project: str) -> str | None:
    if command := given or usual_command("test", project):
        return None if command == NO_CHECK else command
    hint = (
        "Set `land: {check: COMMAND}` in .cuelight/config.yaml. To land with no check, set it to "
        f"`{NO_CHECK}`, or give `task land --no-check`."
    )
    raise CuelightError("usage", "no test command was found to check a landing with", hint)


async def in_advance(services: Services, draft: TaskDraft, origin: Origin) -> StoredLanding:
    """Build the landing of a task that is accepted before it has been stored."""
    pipeline = draft.run.definition
    _check_has_worktree(pipeline.repository, in_place=pipeline.checkout is None)
    assert pipeline.checkout
    where = (pipeline.checkout.source, pipeline.checkout.branch, pipeline.isolation)
    return await cancellably(new_entry, draft.task.project, *where, origin, services.clock.now())


async def check_possible(services: Services, template: TaskTemplate, *, in_place: bool) -> None:
    """Raise unless the tasks that are made from a template could land."""
    snapshot, origin = template.snapshot, template.origin
    _check_has_worktree(snapshot.pipeline.repository, in_place=in_place)
    source = await planning.source_for(services, snapshot, origin.cwd, origin)
    where = (source.folder, source.branch, snapshot.pipeline.isolation)
    await cancellably(new_entry, snapshot.project_root, *where, origin, services.clock.now())


def _check_has_worktree(clones: Repository | None, *, in_place: bool) -> None:
    if in_place:
        raise CuelightError("usage", "--land needs a worktree, and --in-place has none")
    if clones and clones.url:
        raise CuelightError(
            "usage", "--land works only in this project, and the pipeline clones another repository"
        )


def save_environment(services: Services, entries: Sequence[StoredLanding], origin: Origin) -> None:
    """Save the caller's environment for each landing, as links to one private file."""
    if entries:
        home, env = services.home, without_git_dir(parse_environ(origin.environ))
        secrets.save_environment(home, entries[0].id, env)
        for entry in entries[1:]:
            os.link(home.secrets / entries[0].id, home.secrets / entry.id)
        sync_folder(home.secrets)


def origin_of(services: Services, entry: StoredLanding, task: StoredTask) -> Origin:
    """Return the origin of whoever asked for a landing, from which its checks and repairs start."""
    if (environ := secrets.environment(services.home, entry.environment)) is None:
        raise CuelightError("unavailable", "its saved environment has gone")
    return Origin(cwd=task.project, environ=environ, user_config=entry.terms.user_config)
