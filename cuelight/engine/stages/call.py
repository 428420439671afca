"""A `call` stage: another pipeline, as a child run."""

from sqlite3 import Connection

from cuelight.engine.stages.base import Say, StageKind, StageServices
from cuelight.engine.stages.children import blocked_by, error_of, input_of, lineage, plan_child
from cuelight.engine.store import children, runs
from cuelight.protocol.attempts import Attempt, Misfired, Outcome, Produced
from cuelight.protocol.definitions import Call
from cuelight.protocol.records import SETTLED


class CallStage(StageKind):
    _work: Call

    def __init__(
        self, attempt: Attempt, work: Call, services: StageServices, part: int | None = None
    ) -> None:
        super().__init__(attempt, work, services)
        self._part = part

    async def start(self) -> None:
        attempt, work = self._attempt, self._work
        given = await input_of(work, attempt.context) if self._part is None else attempt.context
        child, key = plan_child(self._services, work, given), f"{attempt.id}.{self._part}"
        await self._services.store.write(
            runs.create_child, child, key, lineage(attempt, item=self._part)
        )

    def _child(self, db: Connection) -> children.Child | None:
        started = children.of_execution(db, self._attempt.run_id, self._attempt.execution)
        own = (self._attempt.number, self._part)
        return next((child for child in started if (child.attempt, child.item) == own), None)

    def _has_settled(self, db: Connection) -> bool:
        return bool((child := self._child(db)) and child.status in SETTLED)

    async def attach(self, say: Say) -> None:
        if not await self._services.store.read(self._has_settled):
            say(self._attempt.due_at)
            await self._services.store.until(self._has_settled, run=self._attempt.run_id)

    async def collect(self) -> Outcome | None:
        match child := await self._services.store.read(self._child):
            case children.Child(status="completed"):
                return Produced(child.output)
            case children.Child(status="blocked"):
                return blocked_by(child.id, child.reason)
            case children.Child() if child.status in SETTLED:
                return Misfired(error_of(child))
        return None
