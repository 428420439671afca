"""The `agent` stages whose conversation a runner process holds: over a model API, or over ACP.

So the conversation outlives the supervisor, has the run's keys, and is ended like any command.
"""

import asyncio
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from msgspec.structs import replace

from cuelight.drivers.private_files import write_privately
from cuelight.drivers.programs import own_program
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import prompts
from cuelight.engine.rules import questions as rules
from cuelight.engine.stages import interruptions
from cuelight.engine.stages.activity import Tenure
from cuelight.engine.stages.agent import AgentStage, read_answer
from cuelight.engine.stages.ask import asking
from cuelight.engine.stages.base import Say, StageServices
from cuelight.engine.stages.detached import DetachedStage, failure
from cuelight.engine.store import questions
from cuelight.protocol import codec
from cuelight.protocol.acp import AcpOrder, reply_file
from cuelight.protocol.activity import Answered, PermissionRequested, Unreported
from cuelight.protocol.attempts import Attempt, Blocked, Failed, Limited, Lost, Misfired, Outcome
from cuelight.protocol.definitions import Acp, Model
from cuelight.protocol.models import ModelOrder
from cuelight.protocol.questions import Ask
from cuelight.store import keys


class _RunnerStage(AgentStage, DetachedStage):
    async def _tenure(self) -> Tenure:
        return Tenure([f"{self._job.files}.stdout"])

    async def collect(self) -> Outcome:
        await self.catch_up()
        if asked := await self.asked():
            return asked
        match self._follower.answer:
            case Answered(text, "reply"):
                return read_answer(text, self._work.answer)
            case None if interruptions.was_told_to_end(self._job):
                return interruptions.TOLD_TO_END
            case Answered(cause, "misfire"):
                return Misfired(cause)
            case Answered(cause, "limit", seconds):
                since = self._since()
                return Limited(cause, since + timedelta(seconds=seconds) if seconds else None)
            case Answered(cause):
                return Failed(cause)
        return failure(self._job, with_stdout=False) or Misfired("the runner gave no answer")


class AcpStage(_RunnerStage):
    def __init__(self, attempt: Attempt, work: Acp, services: StageServices) -> None:
        super().__init__(attempt, work, services)
        self._held: Blocked | None = None

    async def start(self) -> None:
        if not await self._make_ready():
            return
        await self._check_unchanged()
        work, files = self._work, self._job.files
        texts = (prompts.prompt(self._attempt, work), prompts.after_loss(self._attempt, work))
        prompt, carry_on = await self._masked(*texts)
        lost = interruptions.lost_conversation(self._jobs.of_losses(), self._product)
        order = AcpOrder(
            command=(*work.agent.command, *work.agent.args),
            cwd=self._services.run.cwd,
            prompt=prompt,
            answer=work.answer,
            tool_server=tuple(await self._tool_server(Path(f"{files}.grant"))),
            files=files,
            resume=(lost, carry_on) if lost else None,
        )
        self._jobs.start(self._job, own_program("cuelight.runner.acp"), codec.encode(order))

    async def attach(self, say: Say) -> None:
        try:
            if self._job.is_running():
                say(self._since())
            while self._job.is_running() and not self._held:
                await self.catch_up()
                self._held = await self._reply_to_runner()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._job.wait(), 0 if self._held else self.gather)
        finally:
            self._job.detach()

    async def _reply_to_runner(self) -> Blocked | None:
        """Give the runner the reply that it waits for, or return `Blocked` if a person must."""
        wait = self._follower.wait
        if wait is None or (file := reply_file(self._job.files, wait.cue)).exists():
            return None
        cue = await (
            self._permission(wait)
            if isinstance(wait, PermissionRequested)
            else self._reminder(wait)
        )
        if isinstance(cue, Blocked):
            return cue
        await in_thread(write_privately, file, cue.encode())
        return None

    async def _permission(self, request: PermissionRequested) -> str | Blocked:
        attempt, run = self._attempt, self._services.run
        ask = Ask(
            name="permission",
            kind="choice",
            prompt=f"`{self._work.agent.name}` asks for permission: {request.action}",
            options=list(request.options),
            audience="person",
        )
        # It is for one call of a tool, whatever else happens to the workspace meanwhile.
        setting = rules.Setting(
            project=run.snapshot.project_root,
            pipeline=run.pipeline,
            run=run.root,
            conversation=None,
            commit=None,
        )
        slot = f"{attempt.id} permission {request.cue}"
        fresh = rules.put(ask, setting, None, slot, keys.new_id("q"), self._services.clock.now())
        place = replace(asking(attempt, slot, fresh.id), is_permission=True)
        fresh = replace(fresh, detail=request.detail)
        _, question = await self._services.store.write(questions.ask, fresh, place)
        if question.state == "answered":
            return str(question.value)
        return Blocked("question", rules.waiting_for(question))

    async def _reminder(self, silence: Unreported) -> str:
        if await self.asked():
            return ""  # It was told to end its turn with no report.
        (text,) = await self._masked(prompts.follow_up(self._attempt, self._work, silence.fault))
        return text

    async def collect(self) -> Outcome:
        if self._held:
            return self._held
        # An agent that has gone needs no answer passed on.
        attempt = self._attempt
        await self._services.store.write(questions.take, attempt.run_id, attempt.execution)
        outcome = await super().collect()
        match outcome, self._follower.answer:
            case Misfired(fault), Answered(_, "reply") if self._work.answer == "report":
                return Blocked("silence", f"the agent gave no report, even when reminded: {fault}")
            case Limited() as limit, _:
                return self._with_its_end(limit)
            case Lost(), _:  # It may have gone just as it asked for permission.
                await self._services.store.write(
                    questions.withdraw, attempt.run_id, attempt.execution
                )
        return outcome


class ModelStage(_RunnerStage):
    _work: Model

    async def start(self) -> None:
        if not await self._make_ready():
            return
        work = self._work
        system, prompt = await self._masked(work.instructions, prompts.task(self._attempt, work))
        order = ModelOrder(
            provider=work.provider,
            model=work.agent.model or "",
            sampling=work.agent.sampling,
            system=system,
            prompt=prompt,
            wants_json=self._attempt.stage.contract.schema is not None,
            mock=work.mock,
            grant=await self._grant(),
        )
        runner = own_program("cuelight.runner")
        self._jobs.start(self._job, runner, codec.encode(order), trusted=True)
