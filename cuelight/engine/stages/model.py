"""An `agent` stage on a model API. A runner process holds the conversation.

So the conversation outlives the supervisor, has the run's keys, and is ended like any command.
"""

from collections.abc import Iterable
from datetime import timedelta

from cuelight.drivers.programs import own_program
from cuelight.engine.rules import prompts
from cuelight.engine.stages.agent import AgentStage, read_answer
from cuelight.engine.stages.detached import DetachedStage, failure
from cuelight.protocol import codec
from cuelight.protocol.activity import Answered
from cuelight.protocol.attempts import Failed, Limited, Misfired, Outcome
from cuelight.protocol.definitions import Model
from cuelight.protocol.models import ModelOrder


class ModelStage(AgentStage, DetachedStage):
    _work: Model

    async def _journals(self) -> Iterable[str]:
        return [f"{self._job.files}.stdout"]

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

    async def collect(self) -> Outcome:
        await self.catch_up()
        if asked := await self.asked():
            return asked
        match self._follower.answer:
            case Answered(text, "reply"):
                return read_answer(text, self._work.answer)
            case Answered(cause, "misfire"):
                return Misfired(cause)
            case Answered(cause, "limit", seconds):
                since = self._since()
                return Limited(cause, since + timedelta(seconds=seconds) if seconds else None)
            case Answered(cause):
                return Failed(cause)
        return failure(self._job, with_stdout=False) or Misfired("the runner gave no answer")
