"""A stage that is known to fail."""

from cuelight.engine.stages.base import StageKind, StageServices
from cuelight.protocol.attempts import Attempt, Failed, Outcome
from cuelight.protocol.definitions import Unrunnable


class UnrunnableStage(StageKind):
    def __init__(self, attempt: Attempt, work: Unrunnable, services: StageServices) -> None:
        self._work = work

    async def collect(self) -> Outcome:
        return Failed(self._work.reason)
