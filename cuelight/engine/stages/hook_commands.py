"""Runs the short commands around a stage: hooks, validators and start-up commands.

Each is a job of its own, so after a crash it is found again, and not run a second time.
"""

import asyncio
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from cuelight.engine.stages.base import StageKind, StageServices
from cuelight.engine.stages.detached import Jobs, failure, filled_in
from cuelight.language.text import printable
from cuelight.protocol.attempts import Attempt, CannotStart, Failed, Lost, Outcome, Produced
from cuelight.protocol.definitions import Startup
from cuelight.protocol.durations import format_duration

_MAX_OUTPUT_BYTES = 10 * 2**20


class Done(NamedTuple):
    failure: str | None
    stdout: str = ""
    stderr: str = ""


class HookCommands:
    def __init__(self, attempt: Attempt, services: StageServices) -> None:
        self._jobs = Jobs(attempt, services)

    async def run(
        self, part: str, script: str, context: Mapping[str, Any], timeout: float, stdin: bytes = b""
    ) -> Done:
        job = self._jobs.get(f".{part}")
        try:
            if job.status().state == "unstarted":
                filled = await filled_in(script, context)
                self._jobs.prepare(job)
                self._jobs.start(job, filled.argv(job.save_values), stdin)
            if job.is_running():
                async with asyncio.timeout(job.started_at() + timeout - time.time()):
                    await job.wait()
        except CannotStart as error:
            return Done(str(error))
        except TimeoutError:
            await job.end()
            return Done(f"it timed out after {format_duration(timeout)}")
        finally:
            job.detach()
        stdout, left_out = job.tail("stdout", _MAX_OUTPUT_BYTES)
        stderr, _ = job.quote("stderr", 4000)
        if isinstance(fault := failure(job), Lost):
            return Done(fault.reason)
        too_long = f"it printed more than {_MAX_OUTPUT_BYTES // 2**20} MiB" if left_out else None
        return Done(fault.fault if fault else too_long, stdout, printable(stderr).strip())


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
