"""The interface of every kind of stage, and what a stage is given to work with."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from cuelight.drivers.job_series import JobSeries
from cuelight.drivers.temporal.on_demand import PoolClients
from cuelight.drivers.workers import WorkerRegistry
from cuelight.language.redaction import Redactor
from cuelight.protocol.attempts import Attempt, CannotStart, Failed, Outcome, Standing
from cuelight.protocol.clock import Clock
from cuelight.protocol.definitions import Unrunnable
from cuelight.protocol.events import Warned
from cuelight.protocol.home import Home
from cuelight.protocol.stored import StoredRun
from cuelight.store import events
from cuelight.store.access import Store

Say = Callable[[Standing], None]
"""Tells the run how an attempt stands."""


@dataclass(frozen=True)
class StageServices:
    """What the stages of one run work with."""

    home: Home
    run: StoredRun
    env: Mapping[str, str] | None = field(repr=False)
    redactor: Redactor = field(repr=False)
    store: Store
    clock: Clock
    refresh: Callable[[str], Awaitable[object]]
    """Has a session look at its pane, so that the store's record of it is current."""
    cancel: Callable[[str], Awaitable[object]]
    """Begins the cancellation of a child run."""
    workers: WorkerRegistry
    pools: PoolClients
    jobs: JobSeries

    def environment(self) -> Mapping[str, str]:
        if self.env is None:
            raise CannotStart(f"the run's saved environment is not in {self.home.environments}")
        return self.env

    def about(self, attempt: Attempt) -> dict[str, Any]:
        """Return the fields that every event of an attempt has."""
        own = {"execution": attempt.execution, "attempt": attempt.context["attempt"]}
        return {"time": self.clock.now(), "run_id": self.run.id, "stage": attempt.stage.name} | own

    async def warn(self, attempt: Attempt, part: str, text: str) -> None:
        event = Warned(text=text, **self.about(attempt))
        await self.store.write(events.log_once, f"{attempt.id}.{part}", event)


class StageKind(ABC):
    """Carries out one attempt at one stage. Any method may be called again after a crash."""

    checks_itself: ClassVar[bool] = False
    """Whether it runs its own hooks and contract, as a stage on a pool does."""

    def __init__(self, attempt: Attempt, work: Any, services: StageServices) -> None:
        self._attempt = attempt
        self._work = work
        self._services = services

    async def start(self) -> None:  # noqa: B027
        """Begin the work, unless it has begun. May raise `CannotStart`."""

    async def attach(self, say: Say) -> None:
        """Wait until the work has ended or needs a person, and meanwhile `say` how it stands."""
        say(None)

    @abstractmethod
    async def collect(self) -> Outcome | None:
        """Return what the work came to, or None if it is under way again."""

    async def cancel(self) -> None:  # noqa: B027
        """End the work and every process that it started."""


class UnrunnableStage(StageKind):
    _work: Unrunnable

    async def collect(self) -> Outcome:
        return Failed(self._work.reason)
