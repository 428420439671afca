"""Turns a brief into a task and its run, ready to be stored."""

import os
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from msgspec.structs import asdict, replace

from cuelight.agents.projects import project_of
from cuelight.caller import Caller
from cuelight.drivers.threads import in_thread
from cuelight.engine.handlers import starting
from cuelight.formats.config import Config
from cuelight.protocol.definitions import Seal, Snapshot, Stage
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.requests.runs import StartRun
from cuelight.protocol.stored import StoredRun
from cuelight.protocol.tasks import Brief, StoredTask
from cuelight.services import Services
from cuelight.store import keys
from cuelight.tasks.handlers import planning, projects
from cuelight.tasks.worktrees.identity import checkout_around

_TOOLS = ("ask", "comment", "get_document", "put_document")


@dataclass(frozen=True)
class TaskTemplate:
    """All that is read from files for a task, which others for the same worker there can share."""

    services: Services
    config: Config
    start: StartRun
    snapshot: Snapshot
    sources: dict[tuple[str, bool], planning.Source] = field(default_factory=dict)

    @classmethod
    async def make(cls, services: Services, brief: Brief, origin: Origin) -> Self:
        if bool(brief.agent) == bool(brief.pipeline):
            message = "it needs an agent or a pipeline" + ", and not both" * bool(brief.agent)
            raise CuelightError("usage", message, "Give --agent NAME or --pipeline NAME.")
        if not os.path.isdir(origin.cwd):
            raise CuelightError("usage", f"there is no folder {origin.cwd}")
        config = await in_thread(project_of(origin).config)
        start = StartRun(pipeline=brief.pipeline or _by_one(brief, config), origin=origin, key="")
        return cls(services, config, start, await starting.load(services, start))

    async def cast(
        self, brief: Brief, caller: Caller, *, in_place: bool, run: dict[str, Any], **own: Any
    ) -> "Draft":
        """`run` has further fields for its `StartRun`, and `own` for the task."""
        planned = await starting.plan(
            replace(self.start, **run), self.services, caller, self.snapshot
        )
        if (place := (planned.cwd, in_place)) not in self.sources:
            self.sources[place] = await self._source(planned, brief, in_place=in_place)
        if not in_place:
            planned = planning.in_a_worktree(planned, self.sources[place], self.services.home)
        worktree = checkout.path if (checkout := planned.definition.checkout) else None
        seal, project = Stage(name="seal", work=Seal(worktree)), self.snapshot.project_root
        task = StoredTask(
            **asdict(brief),
            **own,
            id=keys.new_id("t"),
            identifier=self.config.task_prefix or _prefix_for(project),
            project=project,
            run=planned.id,
            worktree=worktree,
            created_at=planned.started_at,
        )
        return Draft(task, planning.with_stages(planned, (*planned.definition.stages, seal)))

    async def _source(self, run: StoredRun, brief: Brief, *, in_place: bool) -> planning.Source:
        services, env = self.services, parse_environ(self.start.origin.environ)
        if not in_place:
            return await planning.source_for(services, run, env, brief.base)
        folder = checkout_around(self.snapshot.project_root) or self.snapshot.project_root
        return planning.Source(folder, await projects.register(services, folder, env))


def _prefix_for(project: str) -> str:
    letters = re.sub(r"^[^A-Z]+|[^A-Z0-9]", "", os.path.basename(project).upper())
    return letters[:6] or "TASK"


def _by_one(brief: Brief, config: Config) -> dict[str, Any]:
    """The pipeline of a task that one agent does."""
    name = brief.agent or ""
    if (agent := config.agents.get(name)) is None:
        raise CuelightError("usage", f"unknown agent `{name}`{suggest(name, config.agents)}")
    stage: dict[str, Any] = {"name": "work", "agent": name, "prompt": "{{ input }}"}
    stage |= {"mode": "headless"} if brief.headless else {}
    if config.products[agent.product].shows_tools:
        stage["tools"] = list(dict.fromkeys((*agent.tools, *_TOOLS)))
    return {"name": "task", "stages": [stage]}


class Draft(NamedTuple):
    """A task that is ready to be stored."""

    task: StoredTask
    run: StoredRun
