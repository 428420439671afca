"""Finds the repository that a routine watches or publishes to, and checks that it is reachable."""

from collections.abc import Iterable

from cuelight.agents.projects import project_of
from cuelight.drivers.threads import in_thread
from cuelight.forges import access, finding, terms
from cuelight.protocol.definitions import Pipeline
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.forges import Repository
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.routines import StoredRoutine, When
from cuelight.protocol.stored import PERSON
from cuelight.services import Services


def publishes(routine: StoredRoutine, pipeline: Pipeline) -> bool:
    """Tell whether each of a routine's tasks gets a pull request. Raise if none could."""
    asked = {"pr": routine.pr, "land": routine.land, "in_place": routine.in_place}
    return terms.is_wanted(pipeline, **asked, by_person=routine.creator == PERSON)


async def watched_by(
    services: Services,
    routine: StoredRoutine,
    triggers: Iterable[When],
    environ: bytes,
    *,
    publishes: bool = False,
) -> Repository | None:
    """Return the repository for a routine's issues and pull requests. Keep the caller's way in."""
    if not publishes and not any(when.kind == "issues" for when in triggers):
        return None
    env = parse_environ(environ)
    origin = Origin(cwd=routine.cwd, environ=environ, user_config=routine.user_config)
    settings = (await in_thread(project_of(origin).config)).forge
    repository = await finding.repository_of(routine.cwd, settings, env)
    forge = await access.for_caller(services, repository, routine.user_config, env)
    if not await forge.can_push():
        message = f"{await forge.me()} has no write access to {repository.url}"
        raise CuelightError("forbidden", message, "Use the token of someone who has.")
    return repository
