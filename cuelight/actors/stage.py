"""The stage actor: sees one attempt through, whatever kind of stage it is."""

import asyncio
from datetime import datetime

from msgspec import Struct

from cuelight.actors.runtime import Actor, Address
from cuelight.protocol.attempts import (
    Attempt,
    CannotStart,
    Misfired,
    Parked,
    Produced,
    Stopped,
    Verdict,
)
from cuelight.rules.contracts import judge
from cuelight.stages import kind_for
from cuelight.stages.seam import Site


class Assignment(Struct, frozen=True, eq=False):
    """One order to a stage actor. Its reports carry it, so the run can tell a late one."""

    attempt: Attempt
    stop: bool


class Underway(Struct, frozen=True):
    """To the run: the work is going on, and its time-out counts from `since`, if it counts."""

    assignment: Assignment
    since: datetime | Parked | None


class Ended(Struct, frozen=True):
    """To the run: the attempt is over, or waits for a person."""

    assignment: Assignment
    verdict: Verdict


class StageActor(Actor):
    def __init__(self, assignment: Assignment, site: Site, run: Address) -> None:
        super().__init__()
        self._assignment = assignment
        self._site = site
        self._run = run

    async def started(self) -> None:
        self.in_background(self._report())

    def is_done(self) -> bool:
        return not self._tasks

    async def _report(self) -> None:
        try:
            verdict = await self._carry_out(self._assignment.attempt)
        except CannotStart as error:
            verdict = Misfired(str(error))
        self._run.tell(Ended(self._assignment, verdict))

    async def _carry_out(self, attempt: Attempt) -> Verdict:
        kind = kind_for(attempt, self._site)
        if self._assignment.stop:
            await kind.cancel()
            return Stopped()
        await kind.start()
        outcome = None
        while outcome is None:
            async for since in kind.attach():
                self._run.tell(Underway(self._assignment, since))
            outcome = await kind.collect()
        if not isinstance(outcome, Produced):
            return outcome
        contract = attempt.stage.contract
        if contract.schema is None:
            return judge(contract, outcome, attempt.context)
        return await asyncio.to_thread(judge, contract, outcome, attempt.context)
