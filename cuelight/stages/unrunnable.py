"""A stage that is known to fail."""

from cuelight.protocol.attempts import Attempt, Failed, Outcome
from cuelight.protocol.definitions import Unrunnable
from cuelight.stages.seam import Site, StageKind


class UnrunnableStage(StageKind):
    def __init__(self, attempt: Attempt, work: Unrunnable, site: Site) -> None:
        self._work = work

    async def collect(self) -> Outcome:
        return Failed(self._work.reason)
