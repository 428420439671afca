"""A stage that was known to fail when its pipeline was loaded."""

from cuelight.engine.stages.base import StageKind, StageServices
from cuelight.protocol.attempts import Attempt, Failed, Outcome
from cuelight.protocol.definitions import Unrunnable


class UnrunnableStage(StageKind):
    def __init__(self, attempt: Attempt, work: Unrunnable, services: StageServices) -> None:
        self._work = work

    async def collect(self) -> Outcome:
        return Failed(self._work.reason)
