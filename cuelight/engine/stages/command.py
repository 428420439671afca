"""A `run` stage: a shell command, with the context as JSON on its stdin."""

from cuelight.drivers.threads import in_thread
from cuelight.engine.stages.detached import DetachedStage, failure, filled_in
from cuelight.language import reports
from cuelight.protocol.attempts import Outcome, Produced
from cuelight.protocol.definitions import Command
from cuelight.protocol.names import REBUILD

_MAX_OUTPUT_BYTES = 4 * 2**20
_KEPT_OF_MORE = 64 * 2**10


class CommandStage(DetachedStage):
    _work: Command
    _may_start_again = True

    async def start(self) -> None:
        if not await self._make_ready():
            return
        attempt = self._attempt
        argv = (await filled_in(self._work.script, attempt.context)).argv(self._job.save_values)
        if REBUILD in self._services.environment() and attempt.stage.is_check:
            argv = ["/bin/sh", "-c", f'(eval "${REBUILD}") </dev/null >&2 && "$@"', "sh", *argv]
        self._jobs.start_with_context(self._job, argv)

    async def collect(self) -> Outcome | None:
        if fault := failure(self._job):
            # A standby that dies as it is given its command has run nothing.
            if self._may_start_again and self._job.status().state == "unstarted":
                self._may_start_again = False
                await self.start()
                return None
            return fault
        stdout, left_out = self._job.tail("stdout", _MAX_OUTPUT_BYTES)
        if left_out:
            warning = (
                f"it printed more than {_MAX_OUTPUT_BYTES // 2**20} MiB, so its output is only "
                "the end of that, as text; hand large data on in a file"
            )
            await self._services.warn(self._attempt, "output", warning)
            note = f"[the end of a long output; all of it is in {self._job.files}.stdout]"
            return Produced(f"{note}\n{stdout[-_KEPT_OF_MORE:]}")
        if len(stdout) > _KEPT_OF_MORE:
            return Produced(await in_thread(reports.command_output, stdout))
        return Produced(reports.command_output(stdout))
