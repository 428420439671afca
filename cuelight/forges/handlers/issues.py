"""The request that makes a task, where that task is for an issue."""

from msgspec.structs import replace

from cuelight.agents.projects import project_of
from cuelight.drivers.threads import in_thread
from cuelight.forges import access, finding, issues
from cuelight.forges.handlers.pulls import new_task as make_task
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import parse_environ
from cuelight.protocol.requests.tasks import NewTask
from cuelight.protocol.tasks import Task
from cuelight.services import Caller, Services
from cuelight.store import keys
from cuelight.tasks.store import tasks

_CAME_TO_NOTHING = ("failed", "cancelled", "rejected")


async def new_task(request: NewTask, services: Services, caller: Caller) -> Task:
    """Make a task. An issue's is made from its text, unless the issue has a task already."""
    brief, origin, read = request.brief, request.origin, services.store.read
    if brief.issue is None:
        return await make_task(request, services, caller)
    if known := await read(keys.recall, "task", request.key):
        return await read(tasks.show, known)
    env, config = parse_environ(origin.environ), await in_thread(project_of(origin).config)
    repository = await finding.repository_of(origin.cwd, config.forge, env)
    forge = await access.for_caller(services, repository, origin.user_config, env)
    issue = await forge.issue(brief.issue.number)
    if issue.state == "closed":
        raise CuelightError("conflict", f"{issue.url} is closed", "Reopen it first.")
    brief = issues.quoting(brief, issue)
    if not (brief.on or request.in_place):
        brief = await issues.with_base(brief, forge, origin.cwd, env)
    async with services.lock(issue.url):
        for earlier in await read(tasks.for_issue, issue.url):
            if request.contest and earlier.contest == request.contest.id:
                continue
            if (task := await read(tasks.show, earlier.id)).status not in _CAME_TO_NOTHING:
                hint = (
                    "Continue with that task, or first run "
                    f"`cuelight task discard {task.identifier}`."
                )
                raise CuelightError("conflict", f"{task.identifier} is for {issue.url}", hint)
        return await make_task(replace(request, brief=brief), services, caller)
