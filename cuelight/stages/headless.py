"""An `agent` stage with no pane: one job for the prompt, and at most one more for a reminder."""

from collections.abc import AsyncIterator, Iterable
from datetime import datetime
from pathlib import Path

from cuelight.agents import product_of
from cuelight.agents.product import Reply
from cuelight.drivers.jobs import Job
from cuelight.protocol.attempts import Attempt, Blocked, Limited, Lost, Misfired, Outcome
from cuelight.protocol.definitions import Headless
from cuelight.rules import prompts
from cuelight.rules.reports import find_report, read_answer
from cuelight.stages.agent import MAX_REPLY_BYTES, AgentStage
from cuelight.stages.detached import DetachedStage, failure
from cuelight.stages.seam import Site


class HeadlessStage(AgentStage, DetachedStage):
    def __init__(self, attempt: Attempt, work: Headless, site: Site) -> None:
        AgentStage.__init__(self, attempt, work, site)
        DetachedStage.__init__(self, attempt, site)
        self._reminder = self._jobs.get(".reminder")

    async def _say(self, job: Job, text: str, conversation: str | None = None) -> None:
        agent = await self._equipped(Path(f"{self._job.files}.grant"))
        (text,) = await self._masked(text)
        args, stdin = product_of(agent).headless(text, conversation)
        self._jobs.start(job, [*agent.command, *args], stdin.encode())

    async def _journals(self) -> Iterable[str]:
        return [f"{job.files}.stdout" for job in (self._job, self._reminder)]

    async def start(self) -> None:
        attempt, work = self._attempt, self._work
        if not await self._make_ready():
            return
        await self._check_unchanged()
        before = self._reply(self._jobs.get(back=1)) if attempt.after_answer else None
        if isinstance(before, Reply) and before.conversation:
            answer = prompts.follow_up(attempt, work, None, reminding=False)
            await self._say(self._job, answer, before.conversation)
        else:
            await self._say(self._job, prompts.prompt(attempt, work))

    async def attach(self) -> AsyncIterator[datetime]:
        for job in (self._job, self._reminder):
            async for since in self._follow(job):
                yield since

    async def collect(self) -> Outcome | None:
        if asked := await self.asked():
            return asked
        reply = self._reply(self._job)
        if not isinstance(reply, Reply):
            return reply
        report = read_answer(reply.text, self._work.answer)
        if not isinstance(report, Misfired) or reply.conversation is None:
            return report
        if self._reminder.standing().state == "unstarted":
            reminder = prompts.follow_up(self._attempt, self._work, report.fault)
            await self._say(self._reminder, reminder, reply.conversation)
            return None
        if not isinstance(reply := self._reply(self._reminder), Reply):
            return reply
        if isinstance(report := find_report(reply.text), Misfired):
            return Blocked(
                "silence", f"the agent gave no report, even when reminded: {report.fault}"
            )
        return report

    def _reply(self, job: Job) -> Reply | Misfired | Limited | Lost:
        stdout, left_out = job.tail("stdout", MAX_REPLY_BYTES)
        reply = self._product.read_reply(stdout)
        # Most agents print a log, which may well be long, and the reply is at its end.
        if left_out and reply == Reply(stdout):
            reply = Misfired(f"its reply is longer than {MAX_REPLY_BYTES // 2**20} MiB")
        if isinstance(reply, Misfired):
            return reply
        if isinstance(reply, Limited):
            return self._with_its_end(reply)
        silence = Misfired("the agent exited without a result")
        return failure(job, with_stdout=reply is not None) or reply or silence

    async def cancel(self) -> None:
        await self._job.end()
        await self._reminder.end()
