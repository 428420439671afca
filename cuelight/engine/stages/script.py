"""A `script` stage: a program that reads JSON and must write JSON."""

import os
from collections.abc import Mapping

import msgspec

from cuelight.drivers.threads import in_thread
from cuelight.engine.stages.detached import DetachedStage, failure
from cuelight.formats.studio import javascript
from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import reports, templates
from cuelight.language.text import clip, printable
from cuelight.protocol import codec
from cuelight.protocol.attempts import Failed, Lost, Outcome, Produced
from cuelight.protocol.definitions import Script

_MAX_OUTPUT_BYTES = 32 * 2**20
_INTERPRETERS = {"shell": "sh", "python": "python3", "node": "node"}


class ScriptStage(DetachedStage):
    _work: Script

    async def start(self) -> None:
        if not await self._make_ready():
            return
        work = self._work
        argv = [work.interpreter or _INTERPRETERS[work.runtime], self._in_workspace(work.path)]
        if work.runtime == "python" and not work.interpreter:
            argv[:0] = self._virtual_environment(self._services.environment())
        if work.stdin is None and not work.as_javascript:
            self._jobs.start_with_context(self._job, argv)
        else:
            self._jobs.start(self._job, argv, await in_thread(self._stdin))

    def _stdin(self) -> bytes:
        attempt, work, given = self._attempt, self._work, self._attempt.given
        if work.stdin is not None:
            given = templates.fill(
                work.stdin, {**attempt.context, "included": attempt.included}, dialect=STUDIO
            )
        if work.as_javascript:
            return javascript.stringify(given).encode(errors="replace")
        return codec.encode(given)

    def _output(self, stdout: str) -> object:
        value = reports.decode(stdout)
        return javascript.normal(value) if self._work.as_javascript else value

    def _in_workspace(self, path: str) -> str:
        return os.path.join(self._services.run.cwd, path)

    def _virtual_environment(self, env: Mapping[str, str]) -> list[str]:
        """Return an `env` prefix that activates $VIRTUAL_ENV, `venv` or `.venv`, if one exists."""
        places = (env.get("VIRTUAL_ENV"), self._in_workspace("venv"), self._in_workspace(".venv"))
        if found := next((place for place in places if place and os.path.isdir(place)), None):
            path = env.get("PATH", os.defpath)
            return ["env", f"VIRTUAL_ENV={found}", f"PATH={found}/bin:{path}"]
        return []

    async def collect(self) -> Outcome:
        if isinstance(fault := failure(self._job), Lost):
            return fault
        if fault and self._job.printed_too_much():
            return Failed(fault.fault)
        if fault:
            said = printable(self._job.quote("stderr", 8000)[0]).strip()
            return Failed(f"Script exited with code {self._job.status().exit_status}: {said}")
        stdout, left_out = self._job.tail("stdout", _MAX_OUTPUT_BYTES)
        if left_out:
            return Failed(f"Script output is longer than {_MAX_OUTPUT_BYTES // 2**20} MiB")
        try:
            return Produced(await in_thread(self._output, stdout))
        except msgspec.DecodeError:
            return Failed(f"Script output is not valid JSON: {clip(printable(stdout), 500)!r}")
