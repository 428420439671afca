"""A stage that was known to fail when its pipeline was loaded."""

from cuelight.engine.stages.base import StageKind
from cuelight.protocol.attempts import Failed, Outcome
from cuelight.protocol.definitions import Unrunnable


class UnrunnableStage(StageKind):
    _work: Unrunnable

    async def collect(self) -> Outcome:
        return Failed(self._work.reason)
