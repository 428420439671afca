"""The unlisted stage that runs a pipeline's start-up commands."""

from cuelight.protocol.attempts import Attempt, Failed, Outcome, Produced
from cuelight.protocol.definitions import Startup
from cuelight.stages.chores import Chores
from cuelight.stages.detached import Jobs
from cuelight.stages.seam import Site, StageKind


class StartupStage(StageKind):
    def __init__(self, attempt: Attempt, work: Startup, site: Site) -> None:
        self._attempt = attempt
        self._work = work
        self._site = site

    async def collect(self) -> Outcome:
        attempt, found = self._attempt, {}
        for number, command in enumerate(self._work.commands):
            part, chores = f"startup{number}", Chores(attempt, self._site)
            done = await chores.run(part, command.script, attempt.context, command.timeout)
            fault = f"the start-up command `{command.name}` failed: {done.failure}"
            if done.failure is None:
                found[command.name] = done.stdout.strip()
            elif command.required:
                return Failed(fault)
            else:
                await self._site.warn(attempt, part, fault)
        return Produced(found)

    async def cancel(self) -> None:
        await Jobs(self._attempt, self._site).end_all()
