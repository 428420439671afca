"""The inbox actor, which gives each new item in the inbox to the person's `notify.command`."""

import asyncio
import os
from collections.abc import Sequence
from itertools import groupby

from cuelight.actors.runtime import Actor
from cuelight.agents import TRAITS
from cuelight.drivers.clock import machine_timestamp
from cuelight.drivers.jobs import Job
from cuelight.drivers.threads import in_thread
from cuelight.formats.project import Project
from cuelight.log import log
from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.mail import Wake
from cuelight.protocol.records import InboxItem
from cuelight.services import Services
from cuelight.sessions.store import inbox
from cuelight.store import rows

_PUSH_TIMEOUT = 30.0


class InboxActor(Actor):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        self._is_woken = True
        self._is_pushing = False

    async def started(self) -> None:
        self._is_pushing = True
        self.in_background(self._push_all())

    def is_done(self) -> bool:
        return not self._tasks

    async def receive(self, message: Wake) -> None:
        self._is_woken = True
        if not self._is_pushing:
            await self.started()

    async def _push_all(self) -> None:
        store = self._services.store
        while self._is_woken:
            self._is_woken = False
            await self._push_each(await store.read(inbox.unpushed))
        self._is_pushing = False  # Not `_tasks`, which keeps an ended task for a moment.

    async def _push_each(self, batch: Sequence[inbox.Unpushed]) -> None:
        store, attended = self._services.store, self._services.attended
        due = (item for item in batch if item.type != "run" or item.run_id not in attended)
        for (cwd, user_config), group in groupby(due, lambda item: (item.cwd, item.user_config)):
            project = Project(cwd, user_config, TRAITS)
            items = [rows.narrow(item, InboxItem) for item in group]
            if not (argv := await _command(project)):
                await store.write(inbox.pushed, *items)
                continue
            for item in items:
                await self._push(item, argv, project)
                await store.write(inbox.pushed, item)

    async def _push(self, item: InboxItem, argv: Sequence[str], project: Project) -> None:
        """Run the command as a detached job, so that a crash neither loses nor repeats it."""
        home = self._services.home
        files = f"{home.pushes}/{item.id}.{item.time.timestamp():.0f}"
        job = Job(files, files, machine_timestamp(self._services.clock, item.time))
        try:
            if job.status().state == "unstarted":
                job.make_folder()
                env = {**os.environ, "CUELIGHT_HOME": str(home.path)}
                cwd = str(project.folder.parent) if project.folder else "/"
                job.start(argv, codec.encode(item) + b"\n", cwd, env)
            await asyncio.wait_for(job.wait(), _PUSH_TIMEOUT)
        except TimeoutError:
            await job.end()
        finally:
            job.detach()
        if status := job.status().exit_status:
            log.warning("notify.command failed", status=status, stderr=job.tail("stderr", 500)[0])


async def _command(project: Project) -> Sequence[str] | None:
    try:
        return (await in_thread(project.config)).notify_command
    except CuelightError as error:
        log.warning("notify.command cannot be read", why=error.message)
        return None
