"""Works out whether a task is to get a pull request, and on which forge."""

from collections.abc import Mapping

from cuelight.agents import TRAITS
from cuelight.drivers.cancelling import cancellably
from cuelight.drivers.git import Git, without_git_dir
from cuelight.drivers.threads import in_thread
from cuelight.forges import access, finding
from cuelight.formats.project import Project
from cuelight.landing import commits
from cuelight.protocol.definitions import Pipeline
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.forges import Repository
from cuelight.protocol.pulls import StoredPull
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.services import Services
from cuelight.store import keys, secrets


def is_wanted(pipeline: Pipeline, *, pr: bool, land: bool, in_place: bool, by_person: bool) -> bool:
    """Tell whether a task gets a pull request. A pipeline's `pr` counts only for a person."""
    if pr and land:
        raise CuelightError(
            "usage", "--land and --pr each say where the result goes; give only one"
        )
    if not (pr or (pipeline.pr and by_person and not land)):
        return False
    if in_place:
        raise CuelightError("usage", "a pull request needs a worktree, and --in-place has none")
    if pipeline.repository and pipeline.repository.url:
        message = "a pull request is for this project, and the pipeline clones another"
        raise CuelightError("usage", message)
    return True


async def new_pull(
    services: Services, project: str, origin: Origin, known: Repository | None = None
) -> StoredPull:
    """Build a pull request by a project's settings. `store.expect` fills in its task."""
    settings = (await in_thread(Project(project, origin.user_config, TRAITS).config)).forge
    env, now = parse_environ(origin.environ), services.clock.now()
    repository = known or await finding.repository_of(project, settings, env)
    await cancellably(commits.check_identity, Git(project, env))
    return StoredPull(
        id=(pull_id := keys.new_id("pr")),
        task="",
        branch="",
        repository=repository,
        user_config=origin.user_config,
        environment=pull_id,
        poll=settings.poll,
        max_rounds=settings.rounds,
        asked_at=now,
        changed_at=now,
    )


async def check_access(services: Services, pull: StoredPull, env: Mapping[str, str]) -> None:
    """Keep the caller's way to the forge, and raise now if it could open no pull request."""
    forge = await access.for_caller(services, pull.repository, pull.user_config, env)
    if not await forge.can_push():
        message = f"{await forge.me()} may not push to {pull.repository.url}"
        raise CuelightError("forbidden", message, "Use a token that has write access.")


async def save_environment(services: Services, pull_id: str, env: Mapping[str, str]) -> None:
    await in_thread(secrets.save_environment, services.home, pull_id, without_git_dir(env))
