"""Plans firings before they are recorded: runs the routine's check, and builds the task."""

import os
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, Self

from msgspec.structs import replace

from cuelight.budgets import spending
from cuelight.drivers import clock, private_files
from cuelight.drivers.jobs import Job
from cuelight.drivers.threads import in_thread
from cuelight.engine.agent_checks import checked_environment
from cuelight.engine.store import environments, runs
from cuelight.forges import access, issues
from cuelight.forges import terms as pull_terms
from cuelight.forges.seam import Issue
from cuelight.landing import terms
from cuelight.language.redaction import Redactor
from cuelight.language.text import headline
from cuelight.protocol import codec, durations
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.routines import FiringStatus, StoredFiring, StoredRoutine
from cuelight.protocol.tasks import Brief
from cuelight.routines import repositories
from cuelight.routines.rules import filters, instructions
from cuelight.services import Services, at_most
from cuelight.sessions.panes.launch import inherited
from cuelight.store import secrets
from cuelight.tasks.drafts import TaskDraft, TaskTemplate

_MAX_CHECK_BYTES = 64 * 2**10


class NoTask(NamedTuple):
    """Why a firing ends without a task or, if it stays `pending`, has none yet."""

    status: FiringStatus
    reason: str
    is_held_up: bool = False
    """Whether the firing counts towards the alert about repeated skips."""


def held_up(firing: StoredFiring, why: str) -> NoTask:
    """Return the plan for a firing that is over budget. A line or an issue waits for room."""
    return NoTask("pending" if firing.item else "skipped", why, is_held_up=True)


class Lines(NamedTuple):
    """The lines that a check printed, of which each new one is to get a firing."""

    lines: list[str]


FiringPlan = TaskDraft | NoTask | Lines
"""What a firing leads to if its routine's overlap policy lets it begin."""


class _Loaded(NamedTuple):
    template: TaskTemplate
    env: Mapping[str, str] | None
    """The environment for its runs, if the project's files add to the routine's own."""


class FiringPlanner:
    """Plans firings, reading shared files once. On exit, it cleans up after the unused plans."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._home = services.home
        self._loaded: dict[object, _Loaded] = {}
        self._runs: list[str] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, failure: object, *_: object) -> None:
        # After a failure, a write may still commit. The supervisor cleans up when it next starts.
        for run_id in () if failure else self._runs:
            if not await self._services.store.read(runs.find, run_id):
                environments.remove(self._home, run_id)

    async def sync(self) -> None:
        """Flush the saved environments to disk. Call this before any plan is stored."""
        if self._runs:
            await in_thread(private_files.sync_folder, self._home.environments)

    async def plan_if_quick(
        self, routine: StoredRoutine, firing: StoredFiring
    ) -> FiringPlan | None:
        """Plan a firing, or return None if that takes a check or a clone. Those wait their turn."""
        if routine.check:
            return None
        with suppress(CuelightError):
            template, _ = await self.template_for(routine, self._origin(routine))
            if template.snapshot.pipeline.repository:
                return None
        return await self.plan(routine, firing)

    async def plan(self, routine: StoredRoutine, firing: StoredFiring) -> FiringPlan:
        """Run the routine's check, if it has one, and then build the firing's task."""
        try:
            is_checked = routine.check and firing.source != "line"
            output = await self._check(routine, firing) if is_checked else ""
            if isinstance(output, NoTask):
                return output
            if filters.lists_lines(routine, firing):
                return Lines(filters.lines_of(output))
            return await self._draft(routine, firing, output)
        except (CuelightError, OSError) as error:
            if outage(error):
                raise
            return NoTask("failed", str(error))

    def _origin(self, routine: StoredRoutine) -> Origin:
        if (environ := secrets.environment(self._home, routine.id)) is None:
            step = f"`cuelight routine edit {routine.name} --renew-env` saves your shell's"
            raise CuelightError(
                "unavailable", f"the routine's saved environment is missing; {step}"
            )
        return Origin(cwd=routine.cwd, environ=environ, user_config=routine.user_config)

    async def template_for(self, routine: StoredRoutine, origin: Origin) -> _Loaded:
        key = (origin, routine.agent, routine.pipeline, routine.headless)
        if routine.agent and routine.pipeline:
            message = "a routine needs an agent or a pipeline, and not both"
            raise CuelightError("usage", message, "Give --agent NAME or --pipeline NAME.")
        if key not in self._loaded:
            template = await TaskTemplate.load(self._services, _brief(routine, ""), origin)
            env = await in_thread(checked_environment, template.snapshot, origin, origin.cwd)
            is_its_own = env == parse_environ(origin.environ)
            self._loaded[key] = _Loaded(template, None if is_its_own else env)
        return self._loaded[key]

    async def _draft(self, routine: StoredRoutine, firing: StoredFiring, output: str) -> FiringPlan:
        template, env = await self.template_for(routine, self._origin(routine))
        if template.snapshot.pipeline.repository or firing.item:  # Spare a clone or a fetch.
            asked = (template.snapshot, routine.name, self._services.clock.now())
            if why := await self._services.store.read(spending.used_up, *asked):
                return held_up(firing, why)
        values = instructions.values_for(routine, firing, output)
        text = instructions.filled(routine, firing, values)
        brief = _brief(routine, text or routine.title)
        if firing.source == "issues":
            try:
                brief = await self._for_issue(routine, firing, replace(brief, text=text))
            except CuelightError as error:
                if error.code not in ("unavailable", "unauthorized") or outage(error):
                    raise
                return NoTask("pending", error.message, is_held_up=True)
            text = brief.text
        draft = await template.build(
            brief,
            instructions.input_for(template.snapshot.pipeline, text, values),
            in_place=routine.in_place,
            origin=f"routine {routine.name}",
            routine=routine.name,
            firing=firing.id,
        )
        if routine.land:
            entry = await terms.in_advance(self._services, draft, template.origin)
            draft = draft._replace(landing=replace(entry, environment=routine.id))
        elif brief.pr or repositories.publishes(routine, template.snapshot.pipeline):
            where = (draft.task.project, template.origin, routine.repository)
            pull = await pull_terms.new_pull(self._services, *where)
            draft = draft._replace(pull=replace(pull, environment=routine.id))
        self._runs.append(draft.run.id)
        if env is None:
            secrets.lend_environment(self._home, routine.id, draft.run.id)
        else:
            await in_thread(environments.save, self._home, draft.run.id, env)
        return draft

    async def _for_issue(self, routine: StoredRoutine, firing: StoredFiring, brief: Brief) -> Brief:
        """Return the brief for a labelled issue. Its result is published, unless it is to land."""
        repository = routine.repository
        assert repository
        forge = await access.in_background(self._services, repository, routine.user_config)
        env = await in_thread(access.git_environment, self._home, repository)
        brief = issues.quoting(brief, codec.convert(firing.payload, Issue))
        return await issues.with_base(replace(brief, pr=not brief.land), forge, routine.cwd, env)

    async def _check(self, routine: StoredRoutine, firing: StoredFiring) -> str | NoTask:
        """Run the check, and return its output. It is a detached job, so it survives a crash."""
        since = clock.machine_timestamp(self._services.clock, firing.fired_at)
        env = parse_environ(self._origin(routine).environ)
        redact = Redactor(env).text
        job = Job(f"{self._home.checks}/{firing.id}", firing.id, since, redact)
        try:
            if job.status().state == "unstarted":
                stdin = codec.encode(instructions.values_for(routine, firing))
                if not os.path.isdir(routine.cwd):
                    raise CuelightError("usage", f"there is no folder {routine.cwd}")
                job.make_folder()
                command = ["/bin/sh", "-c", routine.check or ""]
                job.start(command, stdin, routine.cwd, inherited(env, self._home))
            async with at_most(routine.check_timeout):
                await job.wait()
            if job.is_running():
                await job.end()
                limit = durations.format_duration(routine.check_timeout)
                return NoTask("failed", f"its check took over {limit}")
        finally:
            job.detach()
        output, left_out = job.tail("stdout", _MAX_CHECK_BYTES)
        status = job.status().exit_status
        if job.printed_too_much() or (left_out and status == 0):
            return NoTask("failed", f"its check printed more than {_MAX_CHECK_BYTES // 2**10} KiB")
        output = output.strip()
        if status == 0:
            return output
        if status == 1:
            detail = f": {headline(redact(output))}" if output else ""
            return NoTask("skipped", f"its check said no{detail}")
        fate = "was lost" if status is None else f"exited {status}"
        detail = headline(job.quote("stderr", 500)[0])
        return NoTask("failed", f"its check {fate}: {detail}".rstrip(": "))


def _brief(routine: StoredRoutine, text: str) -> Brief:
    shared = ("agent", "pipeline", "headless", "priority", "review", "land", "pr")
    return Brief(text=text, **{name: getattr(routine, name) for name in shared})
