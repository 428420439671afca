"""Turns a brief into a task and its run, ready to be stored."""

import os
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from msgspec.structs import asdict

from cuelight.agents.projects import project_of
from cuelight.drivers.threads import in_thread
from cuelight.engine.handlers import starting
from cuelight.formats.builder import Builder, stage_of
from cuelight.formats.config import Config
from cuelight.protocol.definitions import Seal, Snapshot, Stage
from cuelight.protocol.errors import CuelightError, suggest
from cuelight.protocol.landing import StoredLanding
from cuelight.protocol.pulls import StoredPull
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.stored import StoredRun
from cuelight.protocol.tasks import Brief, StoredTask
from cuelight.services import Services
from cuelight.store import keys
from cuelight.tasks.rules import first_few
from cuelight.tasks.worktrees import planning, projects

_TOOLS = ("ask", "comment", "get_document", "put_document")


class TaskDraft(NamedTuple):
    """A task and its first run, ready to be stored."""

    task: StoredTask
    run: StoredRun
    landing: StoredLanding | None = None
    pull: StoredPull | None = None


@dataclass(frozen=True)
class TaskTemplate:
    """What is read from files for a task. Tasks for one agent or pipeline can share it."""

    services: Services
    origin: Origin
    config: Config
    snapshot: Snapshot
    sources: dict[tuple[str, bool, str | None], planning.WorktreeSource] = field(
        default_factory=dict
    )

    @classmethod
    async def load(
        cls,
        services: Services,
        brief: Brief,
        origin: Origin,
        settings: dict[str, Any] | None = None,
    ) -> Self:
        """Read a task's files. `settings` are further keys for the stage of its one agent."""
        if not (brief.agent or brief.pipeline):
            hint = "Give --agent NAME or --pipeline NAME."
            if known := sorted(await in_thread(project_of(origin).pipelines)):
                hint += f" This project's pipelines: {first_few(known)}."
            raise CuelightError("usage", "the task needs an agent or a pipeline", hint)
        if not os.path.isdir(origin.cwd):
            raise CuelightError("usage", f"there is no folder {origin.cwd}")
        config = await in_thread(project_of(origin).config)
        if (name := brief.agent) and name not in config.agents:
            raise CuelightError("usage", f"unknown agent `{name}`{suggest(name, config.agents)}")
        pipeline = brief.pipeline or _pipeline_for_agent(brief, config, settings or {})
        snapshot = await starting.load(services, pipeline, origin)
        if brief.agent and brief.pipeline:
            builder = _builder_for(brief, snapshot, settings or {})
            snapshot = await starting.load(services, pipeline, origin, builder=builder)
        return cls(services, origin, config, snapshot)

    async def build(self, brief: Brief, given: Any, *, in_place: bool, **fields: Any) -> TaskDraft:
        """Build a task whose run has the input `given`. `fields` are further fields of the task."""
        services, origin, snapshot = self.services, self.origin, self.snapshot
        run_id, project, home = keys.new_id("r"), snapshot.project_root, services.home
        given = starting.checked_input(snapshot, given, origin.cwd, {})
        cwd = await starting.workspace(services, snapshot, origin, run_id)
        if (place := (cwd, in_place, brief.base)) not in self.sources:
            self.sources[place] = await self._source(cwd, brief, in_place=in_place)
        source = self.sources[place]
        worktree = None if in_place else planning.path_for(run_id, source, home)
        seal = Stage(name="seal", work=Seal(worktree))
        if in_place:
            snapshot = starting.surround(snapshot, [], [seal])
        else:
            snapshot, cwd = planning.in_a_worktree(snapshot, cwd, run_id, source, home, seal)
        run = starting.new_run(
            services, run_id, snapshot, cwd=cwd, user_config=origin.user_config, input=given
        )
        task = StoredTask(
            **asdict(brief),
            **fields,
            id=keys.new_id("t"),
            identifier=self.config.task_prefix or _prefix_for(project),
            project=project,
            run=run_id,
            worktree=worktree,
            created_at=run.started_at,
        )
        return TaskDraft(task, run)

    async def _source(self, cwd: str, brief: Brief, *, in_place: bool) -> planning.WorktreeSource:
        services, origin = self.services, self.origin
        if not in_place:
            return await planning.source_for(services, self.snapshot, cwd, origin, brief)
        folder = projects.checkout_around(self.snapshot.project_root) or self.snapshot.project_root
        env = parse_environ(origin.environ)
        return planning.WorktreeSource(folder, await projects.register(services, folder, env))


def _prefix_for(project: str) -> str:
    letters = re.sub(r"^[^A-Z]+|[^A-Z0-9]", "", os.path.basename(project).upper())
    return letters[:6] or "TASK"


def _builder_for(brief: Brief, snapshot: Snapshot, settings: dict[str, Any]) -> Builder:
    if (stage := stage_of(snapshot.pipeline)) is None:
        message = (
            f"`{brief.pipeline}` has no stage that an agent does, so `{brief.agent}` would have "
            "nothing to do"
        )
        raise CuelightError("usage", message, "Give only --agent, or only --pipeline.")
    mode = {"mode": "headless"} if brief.headless else {}
    return Builder(stage, brief.agent or "", settings | mode)


def _pipeline_for_agent(brief: Brief, config: Config, settings: dict[str, Any]) -> dict[str, Any]:
    """Return the one-stage pipeline of a task that a single agent does."""
    agent = config.agents[name := brief.agent or ""]
    stage: dict[str, Any] = {"name": "work", "agent": name, "prompt": "{{ input }}", **settings}
    if "allow" in settings:
        stage["allow"] = [*agent.allow, *settings["allow"]]
    if brief.headless:
        stage["mode"] = "headless"
    if stage.get("mode", agent.mode) in config.products[agent.product].tool_modes:
        stage["tools"] = list(dict.fromkeys((*agent.tools, *_TOOLS)))
    return {"name": "task", "stages": [stage]}
