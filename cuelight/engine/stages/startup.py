"""The unlisted stage that runs a pipeline's start-up commands."""

from cuelight.engine.stages.base import StageKind
from cuelight.engine.stages.detached import Jobs
from cuelight.engine.stages.hook_commands import HookCommands
from cuelight.protocol.attempts import Failed, Outcome, Produced
from cuelight.protocol.definitions import Startup


class StartupStage(StageKind):
    _work: Startup

    async def collect(self) -> Outcome:
        attempt, found = self._attempt, {}
        for number, command in enumerate(self._work.commands):
            part, hooks = f"startup{number}", HookCommands(attempt, self._services)
            done = await hooks.run(part, command.script, attempt.context, command.timeout)
            fault = f"the start-up command `{command.name}` failed: {done.failure}"
            if done.failure is None:
                found[command.name] = done.stdout.strip()
            elif command.required:
                return Failed(fault)
            else:
                await self._services.warn(attempt, part, fault)
        return Produced(found)

    async def cancel(self) -> None:
        await Jobs(self._attempt, self._services).end_all()
