"""The stage actor: sees one attempt through, whatever kind of stage it is."""

from msgspec import Struct
from msgspec.structs import replace

from cuelight.actors.runtime import Actor, Address
from cuelight.drivers import git
from cuelight.drivers.threads import in_thread
from cuelight.engine.rules import remote
from cuelight.engine.rules.inputs import Assignment, Ended, Underway
from cuelight.engine.rules.progress import leaves_room_for_another
from cuelight.engine.stages.agent import AgentStage
from cuelight.engine.stages.ask import before_work
from cuelight.engine.stages.base import StageKind, StageServices
from cuelight.engine.stages.checks import Checks
from cuelight.engine.stages.children import end_children, may_have_children
from cuelight.engine.stages.detached import Jobs, end_leftovers
from cuelight.engine.stages.packs import with_packs
from cuelight.features import kind_for
from cuelight.formats.studio.dialect import STUDIO
from cuelight.language import templates
from cuelight.language.signals import changes_of
from cuelight.protocol.attempts import (
    Accepted,
    Answers,
    Attempt,
    Barred,
    Blocked,
    CannotStart,
    Failed,
    Misfired,
    Outcome,
    Produced,
    Stopped,
    Verdict,
)
from cuelight.protocol.definitions import AgentWork
from cuelight.protocol.errors import outage
from cuelight.tasks.stages.evidence import FileWatch


class StageActor(Actor):
    def __init__(
        self, assignment: Assignment, attempt: Attempt, services: StageServices, run: Address
    ) -> None:
        super().__init__()
        self._assignment = assignment
        self._attempt = attempt
        self._services = services
        self._run = run
        self._files = FileWatch(attempt, services)

    async def started(self) -> None:
        self.in_background(self._report())

    def is_done(self) -> bool:
        return not self._tasks

    async def _report(self) -> None:
        attempt = self._attempt
        try:
            verdict = await (self._call_off if self._assignment.stop else self._carry_out)(attempt)
        except CannotStart as error:
            if refusal := outage(error.__context__):
                raise refusal from error  # It costs no attempt: the restart tries again.
            verdict = Misfired(str(error))
        if may_have_children(attempt.stage) and not isinstance(verdict, Blocked):
            await end_children(attempt, self._services)
        if leaves_room_for_another(attempt, verdict):
            await end_leftovers(attempt, self._services)
        trees = None if isinstance(verdict, Blocked) else await self._files.trees()
        self._run.tell(Ended(self._assignment, self._services.redactor.record(verdict), trees))

    async def _call_off(self, attempt: Attempt) -> Verdict:
        await (kind := kind_for(attempt, self._services)).cancel()
        if attempt.stage.has_check_commands:
            await Jobs(attempt, self._services).end_all()
        if isinstance(kind, AgentStage):
            await kind.catch_up()
        return Stopped()

    async def _carry_out(self, attempt: Attempt) -> Verdict:
        if attempt.stage.questions:
            if not isinstance(answers := await before_work(attempt, self._services), dict):
                return answers
            self._run.tell(Underway(self._assignment, Answers(answers)))
            known = {"answers": attempt.context["answers"] | answers}
            attempt = replace(attempt, context=attempt.context | known)
        try:
            attempt = await with_packs(attempt, self._services)
        except OSError as error:
            return Barred(Failed(f"a file of its context cannot be read: {error}"))
        work = attempt.stage.work
        is_here = not remote.is_remote(attempt.stage, self._services.run.snapshot)
        if is_here and isinstance(work, AgentWork) and not templates.is_plain(work.prompt):
            filled = await in_thread(templates.render, work.prompt, attempt.context, dialect=STUDIO)
            attempt = replace(attempt, prompt=filled)
        checks, kind = Checks(attempt, self._services), kind_for(attempt, self._services)
        if not kind.checks_itself and (barred := await checks.before()):
            return Barred(barred)
        await self._files.before_work()
        await kind.start()
        outcome = await (self._watch(kind) if isinstance(kind, AgentStage) else self._await(kind))
        if not isinstance(outcome, Produced):
            return outcome
        if attempt.stage.has_check_commands:
            self._run.tell(Underway(self._assignment, None))  # They have time-outs of their own.
        verdict = await checks.after(outcome)
        if attempt.stage.loop and isinstance(verdict, Accepted) and not changes_of(verdict.output):
            services = self._services
            return replace(
                verdict,
                changes=await in_thread(git.uncommitted, services.run.cwd, services.environment()),
            )
        return verdict

    async def _await(self, kind: StageKind) -> Outcome:
        outcome = None
        while outcome is None:
            async for standing in kind.attach():
                if isinstance(standing, Struct):
                    standing = self._services.redactor.record(standing)
                self._run.tell(Underway(self._assignment, standing))
            outcome = await kind.collect()
        return outcome

    async def _watch(self, kind: AgentStage) -> Outcome:
        following = self.in_background(kind.follow())
        outcome = await self._await(kind)
        await kind.catch_up()
        following.cancel()
        return await kind.unmask(outcome) if isinstance(outcome, Produced) else outcome
