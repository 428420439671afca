"""Works out what firings come to, ahead of the transactions that record them."""

import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Self

from cuelight.budgets import store as budgets
from cuelight.caller import Caller
from cuelight.drivers.clock import on_the_machine
from cuelight.drivers.jobs import Job
from cuelight.drivers.private_files import sync_folder
from cuelight.drivers.threads import in_thread
from cuelight.engine import agent_checks
from cuelight.engine.store import environments, runs
from cuelight.language.redaction import Redactor
from cuelight.language.text import headline
from cuelight.protocol import codec
from cuelight.protocol.durations import format_duration
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.requests import Origin, parse_environ
from cuelight.protocol.routines import StoredFiring, StoredRoutine
from cuelight.protocol.tasks import Brief
from cuelight.routines.rules import instructions
from cuelight.routines.store.firings import FiringPlan, NoTask
from cuelight.services import Services, at_most
from cuelight.sessions.panes.launch import inherited
from cuelight.store import secrets
from cuelight.tasks.handlers.drafts import Draft, TaskTemplate

_MAX_CHECK_BYTES = 64 * 2**10


class _Ready(NamedTuple):
    mould: TaskTemplate
    env: Mapping[str, str] | None
    """If its project's files add to the routine's own."""


class Preparation:
    """Routines that fall due together read their files once. Leaving it drops what was not used."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._home = services.home
        self._ready: dict[object, _Ready] = {}
        self._runs: list[str] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, failure: object, *_: object) -> None:
        # After a failure, a write may yet land. The next start sweeps up.
        if self._runs and failure is None:
            store = self._services.store
            for unused in await store.read(
                lambda db: [r for r in self._runs if not runs.find(db, r)]
            ):
                environments.remove(self._home, unused)

    async def sync(self) -> None:
        """Call this before any draft is stored."""
        if self._runs:
            await in_thread(sync_folder, self._home.environments)

    async def at_once(self, routine: StoredRoutine, firing: StoredFiring) -> FiringPlan:
        """None if it takes a check or a clone. Those are for a firing that is known to go ahead."""
        if routine.check:
            return None
        with suppress(CuelightError):
            mould, _ = await self.mould_for(routine, self._origin(routine))
            if mould.snapshot.pipeline.repository:
                return None
        return await self.outlook(routine, firing)

    async def outlook(self, routine: StoredRoutine, firing: StoredFiring) -> Draft | NoTask:
        """The routine's check, if it has one, is run first."""
        try:
            said = await self._check(routine, firing) if routine.check else ""
            return said if isinstance(said, NoTask) else await self._draft(routine, firing, said)
        except (CuelightError, OSError) as error:
            if outage(error):
                raise
            return NoTask("failed", str(error))

    def _origin(self, routine: StoredRoutine) -> Origin:
        if (environ := secrets.environment(self._home, routine.id)) is None:
            mend = f"`cuelight routine edit {routine.name} --renew-env` gives it yours"
            raise CuelightError("unavailable", f"its saved environment has gone; {mend}")
        return Origin(cwd=routine.cwd, environ=environ, user_config=routine.user_config)

    async def mould_for(self, routine: StoredRoutine, origin: Origin) -> _Ready:
        key = (origin, routine.agent, routine.pipeline, routine.headless)
        if key not in self._ready:
            mould = await TaskTemplate.make(self._services, _brief(routine, ""), origin)
            env = await in_thread(
                agent_checks.checked_environment, mould.snapshot, origin, origin.cwd
            )
            self._ready[key] = _Ready(mould, None if env == parse_environ(origin.environ) else env)
        return self._ready[key]

    async def _draft(
        self, routine: StoredRoutine, firing: StoredFiring, said: str
    ) -> Draft | NoTask:
        mould, env = await self.mould_for(routine, self._origin(routine))
        if mould.snapshot.pipeline.repository:  # No clone is made in vain.
            asked = (mould.snapshot, routine.name, self._services.clock.now())
            if why := await self._services.store.read(budgets.used_up, *asked):
                return NoTask("skipped", why, is_held_up=True)
        values = instructions.values_for(routine, firing, said)
        text = instructions.filled(routine, firing, values)
        draft = await mould.cast(
            _brief(routine, text or routine.title),
            Caller(),
            in_place=routine.in_place,
            run={"input": instructions.input_for(mould.snapshot.pipeline, text, values)},
            origin=f"routine {routine.name}",
            routine=routine.name,
            firing=firing.id,
        )
        self._runs.append(draft.run.id)
        if env is None:
            secrets.lend_environment(self._home, routine.id, draft.run.id)
        else:
            await in_thread(environments.save, self._home, draft.run.id, env)
        return draft

    async def _check(self, routine: StoredRoutine, firing: StoredFiring) -> str | NoTask:
        """As a detached job, so that a crash neither loses its answer nor runs it again."""
        since = on_the_machine(self._services.clock, firing.fired_at)
        redact = Redactor(parse_environ(self._origin(routine).environ)).text
        job = Job(f"{self._home.checks}/{firing.id}", firing.id, since, redact)
        try:
            if job.standing().state == "unstarted":
                self._start(job, routine, instructions.values_for(routine, firing))
            async with at_most(routine.check_timeout):
                await job.wait()
            if job.is_running():
                await job.end()
                return NoTask(
                    "failed", f"its check took over {format_duration(routine.check_timeout)}"
                )
        finally:
            job.detach()
        (said, left_out), status = job.tail("stdout", _MAX_CHECK_BYTES), job.standing().exit_status
        if job.has_flooded() or (left_out and status == 0):
            return NoTask("failed", f"its check printed more than {_MAX_CHECK_BYTES // 2**10} KiB")
        said = said.strip()
        if status == 0:
            return said
        if status == 1:
            return NoTask(
                "skipped", "its check said no" + f": {headline(redact(said))}" * bool(said)
            )
        fate = "was lost" if status is None else f"exited {status}"
        return NoTask(
            "failed", f"its check {fate}: {headline(job.quote('stderr', 500)[0])}".rstrip(": ")
        )

    def _start(self, job: Job, routine: StoredRoutine, values: Mapping[str, Any]) -> None:
        env = inherited(parse_environ(self._origin(routine).environ), self._home)
        if not os.path.isdir(routine.cwd):
            raise CuelightError("usage", f"there is no folder {routine.cwd}")
        job.make_folder()
        job.start(["/bin/sh", "-c", routine.check or ""], codec.encode(values), routine.cwd, env)


def _brief(routine: StoredRoutine, text: str) -> Brief:
    shared = ("agent", "pipeline", "headless", "priority", "review")
    return Brief(text=text, **{name: getattr(routine, name) for name in shared})
