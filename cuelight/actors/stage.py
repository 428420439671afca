"""The stage actor: sees attempts through, whatever kind of stage they are of."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from pykka._envelope import Envelope

from cuelight.actors.address import Address
from cuelight.actors.deferred_mail import DeferredMail
from cuelight.actors.runtime import Actor
from cuelight.drivers import git
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import remote
from cuelight.engine.rules.inputs import Assignment, Ended, Underway
from cuelight.engine.rules.progress import leaves_room_for_another
from cuelight.engine.stages import functions
from cuelight.engine.stages.agent import AgentStage
from cuelight.engine.stages.ask import before_work
from cuelight.engine.stages.base import StageKind, StageServices
from cuelight.engine.stages.checks import Checks
from cuelight.engine.stages.children import end_children, may_have_children
from cuelight.engine.stages.detached import Jobs, end_leftovers
from cuelight.engine.stages.packs import with_packs
from cuelight.features import FILE_WATCH, kind_for
from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import templates
from cuelight.language.signals import changes_of
from cuelight.protocol import attempts
from cuelight.protocol.definitions import AgentWork
from cuelight.protocol.errors import outage


class Order(Struct, frozen=True, gc=False):
    """Has a stage actor see one attempt through."""

    assignment: Assignment
    attempt: attempts.Attempt
    services: StageServices


class StageActor(Actor):
    """Lives for one branch of a run, and takes that branch's attempts one after another."""

    is_interruptible = True

    def __init__(self, run: Address, deferred_mail: DeferredMail) -> None:
        super().__init__()
        self._run = run
        self._order: Order | None = None
        self._deferred_mail = deferred_mail
        self._has_just_begun = False

    async def receive(self, message: Order) -> None:
        self._order, self._services = message, message.services
        assignment, attempt = message.assignment, message.attempt
        if assignment.stop or not (worker := functions.lone_worker(attempt, self._services)):
            self._tell(await self._see_through(message))
        else:
            self._deferred_mail.send(self, self._run, Underway(assignment, attempt.due_at))
            verdict = await functions.call_alone(worker, attempt, self._services)
            if isinstance(verdict, attempts.Accepted):
                self._tell(Ended(assignment, verdict))
            else:
                self._tell(await self._wind_up(message, verdict))
        self._order = None

    def undelivered(self) -> list[Envelope[Any]]:
        """Hand an unfinished order on. A successor cannot know what this actor had done."""
        if (order := self._order) is None:
            return super().undelivered()
        again = replace(order, attempt=replace(order.attempt, is_fresh=False))
        return [Envelope(again), *super().undelivered()]

    def _tell(self, report: Underway | Ended) -> None:
        self._deferred_mail.take_back(self)
        self._run.tell(report)

    def _say(self, standing: attempts.Standing) -> None:
        """Say how the attempt stands. That it has begun is left unsaid if it ends at once."""
        assert self._order
        assignment, has_just_begun = self._order.assignment, self._has_just_begun
        self._has_just_begun = False
        if isinstance(standing, Struct):
            self._tell(Underway(assignment, self._services.redactor.record(standing)))
        elif has_just_begun:
            self._deferred_mail.send(self, self._run, Underway(assignment, standing))
        else:
            self._tell(Underway(assignment, standing))

    async def _see_through(self, order: Order) -> Ended:
        attempt = order.attempt
        self._has_just_begun, self._files = attempt.is_fresh, FILE_WATCH(attempt, order.services)
        try:
            verdict = await (self._call_off if order.assignment.stop else self._carry_out)(attempt)
        except attempts.CannotStart as error:
            if refusal := outage(error.__context__):
                raise refusal from error  # It costs no attempt: the restart tries again.
            verdict = attempts.Misfired(str(error))
        if isinstance(verdict, attempts.Blocked):
            return Ended(order.assignment, order.services.redactor.record(verdict))
        report = await self._wind_up(order, verdict)
        return replace(report, trees=await self._files.trees()) if self._files else report

    async def _wind_up(self, order: Order, verdict: attempts.Verdict) -> Ended:
        """End what an attempt has left running, and return the report of its verdict."""
        attempt, services = order.attempt, order.services
        if may_have_children(attempt.stage):
            await end_children(attempt, services)
        if leaves_room_for_another(attempt, verdict):
            await end_leftovers(attempt, services)
        return Ended(order.assignment, services.redactor.record(verdict))

    async def _call_off(self, attempt: attempts.Attempt) -> attempts.Verdict:
        await (kind := kind_for(attempt, self._services)).cancel()
        if attempt.stage.has_check_commands:
            await Jobs(attempt, self._services).end_all()
        if isinstance(kind, AgentStage):
            await kind.finish()
        return attempts.Stopped()

    async def _carry_out(self, attempt: attempts.Attempt) -> attempts.Verdict:
        if attempt.stage.questions:
            if not isinstance(answers := await before_work(attempt, self._services), dict):
                return answers
            self._say(attempts.Answers(answers))
            known = {"answers": attempt.context["answers"] | answers}
            attempt = replace(attempt, context=attempt.context | known)
        stage, services = attempt.stage, self._services
        if stage.context or isinstance(stage.work, AgentWork):
            try:
                attempt = await with_packs(attempt, services)
            except OSError as error:
                why = f"a file of its context cannot be read: {error}"
                return attempts.Barred(attempts.Failed(why))
            attempt = await _with_prompt(attempt, services)
        checks, kind = Checks(attempt, services), kind_for(attempt, services)
        if stage.hooks.before and not kind.checks_itself and (barred := await checks.before()):
            return attempts.Barred(barred)
        if self._files:
            await self._files.before_work()
        await kind.start()
        outcome = await (self._watch(kind) if isinstance(kind, AgentStage) else self._await(kind))
        if not isinstance(outcome, attempts.Produced):
            return outcome
        if stage.has_check_commands:
            self._say(None)  # They have time-outs of their own.
        verdict = await checks.after(outcome)
        if stage.loop and isinstance(verdict, attempts.Accepted) and not changes_of(outcome.output):
            cwd, env = services.run.cwd, services.environment()
            return replace(verdict, changes=await in_thread(git.uncommitted, cwd, env))
        return verdict

    async def _await(self, kind: StageKind) -> attempts.Outcome:
        outcome = None
        while outcome is None:
            await kind.attach(self._say)
            outcome = await kind.collect()
        return outcome

    async def _watch(self, kind: AgentStage) -> attempts.Outcome:
        following = self.in_background(kind.follow())
        try:
            outcome = await self._await(kind)
            if isinstance(outcome, attempts.Blocked):
                await kind.catch_up()
            else:
                await kind.finish(has_worked=isinstance(outcome, attempts.Produced))
        finally:
            following.cancel()
        return await kind.unmask(outcome) if isinstance(outcome, attempts.Produced) else outcome


async def _with_prompt(attempt: attempts.Attempt, services: StageServices) -> attempts.Attempt:
    """Fill in the prompt of an agent that works on this machine. A template may be slow."""
    work, is_here = attempt.stage.work, not remote.is_remote(attempt.stage, services.run.snapshot)
    if not (is_here and isinstance(work, AgentWork)) or templates.is_plain(work.prompt):
        return attempt
    filled = await in_thread(templates.render, work.prompt, attempt.context, dialect=STUDIO)
    return replace(attempt, prompt=filled)
