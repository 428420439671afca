"""A `uses` stage: its workers in order, each a Python function, a built-in or a child run."""

import asyncio
import time
from typing import Any, Literal

from msgspec.structs import replace

from cuelight.drivers import git
from cuelight.drivers.build_commands import usual_command
from cuelight.drivers.threads import in_thread
from cuelight.drivers.workers import Worker, WorkerFault
from cuelight.engine.stages import ask, functions
from cuelight.engine.stages.base import Say, StageKind, StageServices
from cuelight.engine.stages.call import CallStage
from cuelight.engine.stages.detached import Jobs
from cuelight.engine.stages.hook_commands import HookCommands
from cuelight.engine.store import parts
from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import signals, templates
from cuelight.protocol.activity import Usage
from cuelight.protocol.attempts import (
    Attempt,
    Failed,
    Lost,
    Outcome,
    Parked,
    Produced,
    Skipped,
)
from cuelight.protocol.definitions import BuildAndTest, Call, DiffSummary, Part, Uses
from cuelight.protocol.questions import Ask, is_no

_TO_RETURN = 60.0
_MAY_RUN_COMMANDS = {"subprocess", "bash"}


class UsesStage(StageKind):
    def __init__(self, attempt: Attempt, work: Uses, services: StageServices) -> None:
        super().__init__(attempt, work, services)
        self._parts = work.parts
        self._outputs: dict[str, Any] = {}
        self._used: list[Usage] = []
        self._setback: Outcome | None = None
        # A lone function needs no record of its own: that its attempt is `running` says enough.
        self._keeps_record = bool(work.parts[1:] or attempt.stage.has_check_commands)

    async def attach(self, say: Say) -> None:
        attempt, services = self._attempt, self._services
        self._known = (
            await services.store.read(parts.of_attempt, attempt.id) if self._keeps_record else {}
        )
        for index, part in enumerate(self._parts):
            if not isinstance(part.otherwise, Ask) and (worker := services.workers.get(part.name)):
                if self._is_still_called():
                    say(Parked(f"the last call of `{part.name}` was stopped, but has not returned"))
                    if not await self._has_returned():
                        self._setback = Failed(f"the last call of `{part.name}` has not returned")
                        return
                say(attempt.due_at)
                outcome = await self._call(index, part.name, worker)
            elif isinstance(part.otherwise, Call):
                so_far = replace(attempt, context=attempt.context | {"workers": self._outputs})
                child, reply = CallStage(so_far, part.otherwise, services, index), None
                await child.start()
                while reply is None:
                    await child.attach(say)
                    reply = await child.collect()
                outcome = reply
            elif part.name in services.run.snapshot.workers:
                outcome = self._recalled(index, part.name)
            else:
                say(attempt.due_at)
                outcome = await self._built_in(index, part)
            if isinstance(outcome, Produced):
                self._outputs[part.name] = outcome.output
            elif not isinstance(outcome, Skipped):
                self._setback = outcome
                return

    def _is_still_called(self) -> bool:
        return functions.is_still_called(self._attempt, self._services)

    async def _has_returned(self) -> bool:
        give_up_at = time.monotonic() + max(_TO_RETURN, self._attempt.stage.timeout)
        while self._is_still_called() and time.monotonic() < give_up_at:
            await asyncio.sleep(0.05)
        return not self._is_still_called()

    def _recalled(self, index: int, name: str) -> Outcome:
        """Return the recorded output of a function that has not been registered again."""
        if (output := self._known.get(index, parts.BEGUN)) is parts.BEGUN:
            return Lost(f"the supervisor stopped while `{name}` may have been at work")
        return Produced(output)

    async def _call(self, index: int, name: str, worker: Worker) -> Outcome:
        attempt, services = self._attempt, self._services
        if self._known.get(index, parts.BEGUN) is parts.BEGUN:
            if not (index not in self._known if self._keeps_record else attempt.is_fresh):
                return Lost(f"the worker `{name}` was cut off", worker.idempotent)
            await self._record(index, parts.BEGUN)
            context = functions.context_of(attempt, services, self._outputs)
            try:
                self._known[index] = await services.workers.call(
                    worker, context, (services.run.id, attempt.stage.name)
                )
            except WorkerFault as fault:
                return functions.misfired(name, fault)
            await self._record(index, self._known[index])
        if usage := signals.usage_of(self._known[index]):
            self._used.append(usage)
            await functions.record_usage(attempt, services, self._used)
        return Produced(self._known[index])

    async def _record(self, index: int, output: Any) -> None:
        if self._keeps_record:
            await self._services.store.write(parts.save, self._attempt.id, index, output)

    async def _built_in(self, index: int, part: Part) -> Outcome:
        attempt, services = self._attempt, self._services
        match part.otherwise:
            case BuildAndTest() as commands:
                return Produced(await self._build_and_test(index, commands))
            case DiffSummary():
                found = await in_thread(
                    git.uncommitted, services.run.cwd, services.environment(), by_file=True
                )
                return Produced({"changes": found})
            case Ask() as question:
                changes = signals.changes_of(signals.merged(self._outputs))
                reply = await ask.put(question, attempt, services, attempt.id, changes)
                return _as_signal(question, reply.output) if isinstance(reply, Produced) else reply
        return Skipped("it has no worker")

    async def _build_and_test(self, index: int, commands: BuildAndTest) -> dict[str, Any]:
        """Run the build, then the tests. A step with no command gives no signal."""
        attempt, run = self._attempt, self._services.run
        granted = run.snapshot.capabilities
        if granted is not None and not _MAY_RUN_COMMANDS & set(granted):
            return {"critique": "nothing was run, since `subprocess` has not been granted"}
        measured: dict[str, bool] = {}
        notes = []
        for step, signal, script in (
            ("build", "build.passing", await in_thread(self._script, "build", commands.build)),
            ("test", "tests.passing", await in_thread(self._script, "test", commands.test)),
        ):
            if script is None:
                notes.append(f"there is no {step} command")
                continue
            hooks = HookCommands(attempt, self._services)
            done = await hooks.run(f"{step}{index}", script, attempt.context, attempt.stage.timeout)
            measured[signal] = done.failure is None
            if done.failure:
                notes.append(f"the {step} failed: {done.failure}")
                break
        return {"signals": measured, "critique": "\n".join(notes) or None}

    def _script(self, step: Literal["build", "test"], given: str | None) -> str | None:
        is_empty = not (
            given and templates.render(given, self._attempt.context, dialect=STUDIO).strip()
        )
        return usual_command(step, self._services.run.cwd) if is_empty else given

    async def collect(self) -> Outcome:
        if self._setback:
            return self._setback
        if len(self._outputs) > 1:
            return Produced(signals.merged(self._outputs))
        return Produced(next(iter(self._outputs.values()), None))

    async def cancel(self) -> None:
        if any(isinstance(part.otherwise, BuildAndTest) for part in self._parts):
            await Jobs(self._attempt, self._services).end_all()


def _as_signal(question: Ask, value: Any) -> Produced:
    fields = value if isinstance(value, dict) else {"answer": value}
    in_part = fields.get("decision") == "partial"
    confirmed = not (is_no(question, value) or in_part)
    return Produced(fields | {"signals": {"user.confirmed": confirmed}})
