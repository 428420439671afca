"""An `agent` stage with no pane: one job for the prompt, and at most one more for a reminder."""

import asyncio
from pathlib import Path

from msgspec.structs import replace

from cuelight.agents import product_of
from cuelight.agents.product import Reply
from cuelight.drivers import processes
from cuelight.drivers.jobs import Job
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import prompts
from cuelight.engine.stages import interruptions
from cuelight.engine.stages.activity import Tenure
from cuelight.engine.stages.agent import MAX_REPLY_BYTES, AgentStage, read_answer
from cuelight.engine.stages.base import Say, StageServices
from cuelight.engine.stages.detached import DetachedStage, failure
from cuelight.engine.stages.permissions import HeadlessPermissions
from cuelight.language.reports import find_report, latest_report
from cuelight.protocol.activity import Prompted
from cuelight.protocol.attempts import (
    Attempt,
    Blocked,
    Limited,
    Lost,
    Misfired,
    Outcome,
    Produced,
)
from cuelight.protocol.definitions import Headless

_TO_LINGER = 1.0
"""Seconds for which a finished agent may wait for its background commands."""


class HeadlessStage(AgentStage, DetachedStage):
    def __init__(self, attempt: Attempt, work: Headless, services: StageServices) -> None:
        super().__init__(attempt, work, services)
        self._reminder = self._jobs.get(".reminder")
        self._permissions = HeadlessPermissions(attempt, work.agent, services)
        before = self._jobs.get(back=1)
        if (attempt.after_answer or attempt.losses) and isinstance(self._reply(before), Reply):
            self._activity_reader.resume_after(before.tail("stdout", MAX_REPLY_BYTES)[0])

    async def _say(self, job: Job, text: str, conversation: str | None = None) -> None:
        agent = await self._equipped(Path(f"{self._job.files}.grant"))
        agent = self._permissions.hooked(agent)
        (text,) = await self._masked(text)
        if job is self._reminder:
            await self.catch_up()
        await self._follower.transcribe(Path(job.files).name, Prompted(text))
        args, stdin = product_of(agent).headless(text, conversation)
        variables = await self._variables(self._job.files)
        self._jobs.start(job, [*agent.command, *args], stdin.encode(), variables=variables)

    async def _tenure(self) -> Tenure:
        return Tenure([f"{job.files}.stdout" for job in (self._job, self._reminder)])

    async def start(self) -> None:
        attempt, work = self._attempt, self._work
        if not await self._make_ready():
            return
        await self._check_unchanged()
        before = self._reply(self._jobs.get(back=1)) if attempt.after_answer else None
        if isinstance(before, Reply) and before.conversation:
            answer = prompts.follow_up(attempt, work, None, reminding=False)
            await self._say(self._job, answer, before.conversation)
        elif lost := self._lost_conversation():
            await self._say(self._job, prompts.after_loss(attempt, work), lost)
        else:
            await self._say(self._job, prompts.prompt(attempt, work))

    def _lost_conversation(self) -> str | None:
        return interruptions.lost_conversation(self._jobs.of_losses(), self._product)

    async def attach(self, say: Say) -> None:
        for job in (self._job, self._reminder):
            await self._attend(job, say)
        await self._permissions.look(is_running=False)

    async def _attend(self, job: Job, say: Say) -> None:
        try:
            blocked = None
            if job.is_running():
                say((blocked := await self._permissions.look()) or self._since())
            was_idle = False
            while not await _is_over_within(job, self.gather if blocked else _TO_LINGER):
                if (latest := await self._permissions.look()) != blocked:
                    say((blocked := latest) or self._since())
                is_idle = self._activity_reader.only_commands_remain
                if was_idle and is_idle and await in_thread(self._has_reported, job):
                    await self._dismiss(job)
                was_idle = is_idle
                if self._is_held_by_limit(job):
                    await self._dismiss(job)
            if blocked:
                say(self._since())
        finally:
            job.detach()

    def _is_held_by_limit(self, job: Job) -> bool:
        """Tell whether the agent waits out a limit that the stage has a better way to meet."""
        limit = interruptions.limit_waited_out(job, self._product)
        return bool(limit and (self._attempt.stage.fallback or self._with_its_end(limit).until))

    def _has_reported(self, job: Job) -> bool:
        """Tell whether the agent has reported. If not, it may be waiting for its command."""
        reply = self._product.read_reply(job.tail("stdout", MAX_REPLY_BYTES)[0])
        return isinstance(reply, Reply) and bool(latest_report([*reply.earlier, reply.text]))

    async def _dismiss(self, job: Job) -> None:
        """End a finished agent that waits for its background commands, and those commands.

        What it has detached is spared, as if it had exited by itself.
        """
        job.write(interruptions.DISMISSED, b"")
        standing, mark = job.status(), self._services.run.mark
        if standing.state == "running" and standing.pid:
            leader = processes.identify(standing.pid)
            await processes.end_tree(leader, mark, job.started_at(), spare=mark)

    async def collect(self) -> Outcome | None:
        if asked := await self.asked():
            return asked
        reply = self._reply(self._job)
        is_failed_resumption = isinstance(reply, Misfired) and self._lost_conversation()
        if is_failed_resumption and not interruptions.conversation_of(self._job, self._product):
            return Lost("the agent could not resume its conversation", idempotent=True)
        if not isinstance(reply, Reply):
            return reply
        text = latest_report([*reply.earlier, reply.text]) or reply.text
        report = read_answer(text, self._work.answer)
        if not isinstance(report, Misfired) or reply.conversation is None:
            return report
        if self._reminder.status().state == "unstarted":
            reminder = prompts.follow_up(self._attempt, self._work, report.fault)
            await self._say(self._reminder, reminder, reply.conversation)
            return None
        if not isinstance(reply := self._reply(self._reminder), Reply):
            return reply
        # A reminder asks for nothing but the report, so one anywhere in its answer is meant.
        text = latest_report([*reply.asides, *reply.earlier, reply.text]) or reply.text
        if isinstance(report := find_report(text), Misfired):
            silence = f"the agent gave no report, even when reminded: {report.fault}"
            return Blocked("silence", silence)
        return report

    async def unmask(self, produced: Produced) -> Produced:
        """Also mark the calls whose failure the agent has noted only in its own records."""
        whole = await super().unmask(produced)
        if not whole.calls:
            return whole
        failed = await in_thread(self._failed_calls)
        calls = (replace(call, error=failed.get(call.id, call.error)) for call in whole.calls)
        return replace(whole, calls=tuple(calls))

    def _failed_calls(self) -> dict[str, str]:
        product, services = self._product, self._services
        state_dir = Path(services.run.cwd, product.state_dir(services.environment()))
        conversation = interruptions.conversation_of(self._job, product)
        return product.failed_calls(state_dir, conversation) if conversation else {}

    def _reply(self, job: Job) -> Reply | Misfired | Limited | Lost:
        stdout, left_out = job.tail("stdout", MAX_REPLY_BYTES)
        reply = self._product.read_reply(stdout)
        # Most agents print a log, which may well be long, and the reply is at its end.
        if left_out and reply == Reply(stdout):
            reply = Misfired(f"its reply is longer than {MAX_REPLY_BYTES // 2**20} MiB")
        if not isinstance(reply, Reply) and interruptions.was_dismissed(job):
            reply = interruptions.limit_waited_out(job, self._product) or reply
        elif not isinstance(reply, Reply | Limited) and interruptions.was_told_to_end(job):
            return interruptions.TOLD_TO_END
        if isinstance(reply, Misfired):
            return reply
        if isinstance(reply, Limited):
            return self._with_its_end(reply)
        if reply and interruptions.was_dismissed(job):
            return reply
        silence = Misfired("the agent exited without a result")
        return failure(job, with_stdout=reply is not None) or reply or silence

    async def cancel(self) -> None:
        await self._job.end()
        await self._reminder.end()


async def _is_over_within(job: Job, seconds: float) -> bool:
    try:
        async with asyncio.timeout(seconds):
            await job.wait()
    except TimeoutError:
        return False
    return True
