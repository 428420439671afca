"""A `run` stage: a shell command, with the context as JSON on its stdin."""

from collections.abc import AsyncIterator
from datetime import datetime

import msgspec

from cuelight.protocol.attempts import Attempt, Outcome, Produced
from cuelight.protocol.definitions import Command
from cuelight.rules import reports, shell
from cuelight.stages.detached import DetachedStage, failure
from cuelight.stages.seam import Site

MAX_OUTPUT = 4 * 2**20
_KEPT_OF_MORE = 64 * 2**10


class CommandStage(DetachedStage):
    def __init__(self, attempt: Attempt, work: Command, site: Site) -> None:
        super().__init__(attempt, site)
        self._work = work

    async def start(self) -> None:
        if not await self._make_ready():
            return
        script = shell.render(self._work.script, self._attempt.context)
        argv = shell.plain_words(script.text) or ["/bin/sh", "-c", script.text]
        if script.assignments:
            # From a file, since arguments are limited in size and other users can read them.
            values = self._job.write("values", script.assignments.encode())
            argv = ["/bin/sh", "-c", f'. "$1"; shift; {script.text}', "sh", values]
        self._start(self._job, argv, msgspec.json.encode(self._attempt.context) + b"\n")

    def attach(self) -> AsyncIterator[datetime]:
        return self._follow(self._job)

    async def collect(self) -> Outcome:
        if fault := failure(self._job):
            return fault
        stdout, left_out = self._job.tail("stdout", MAX_OUTPUT)
        if left_out:
            note = f"[the end of a long output; all of it is in {self._job.files}.stdout]"
            return Produced(f"{note}\n{stdout[-_KEPT_OF_MORE:]}")
        return Produced(reports.command_output(stdout))
