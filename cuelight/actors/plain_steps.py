"""Commits as one change all the plain steps that runs take in one turn of the loop.

A plain step ends one plain stage and begins the next. Its rows cost less than a change of its own.
"""

import asyncio
from collections.abc import Sequence
from typing import Protocol

from cuelight.drivers.async_tasks import start_task
from cuelight.engine.store import runs
from cuelight.engine.store.stages import PlainStep
from cuelight.protocol.errors import outage
from cuelight.store.access import Store


class Stepper(Protocol):
    def step_committed(self, error: Exception | None) -> None:
        """Hear that a step has been committed, or why it has not."""


class PlainSteps:
    """Each run waits for its step's commit before it ends, so no task here outlives the runs."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._steps: dict[Stepper, PlainStep] = {}
        self._commits: set[asyncio.Task[None]] = set()

    def commit(self, step: PlainStep, of: Stepper) -> None:
        if not self._steps:
            self._commits.add(task := start_task(self._commit_gathered()))
            task.add_done_callback(self._commits.discard)
        self._steps[of] = step

    async def _commit_gathered(self) -> None:
        steps, self._steps = self._steps, {}
        await self._commit(list(steps), list(steps.values()))

    async def _commit(self, steppers: Sequence[Stepper], steps: Sequence[PlainStep]) -> None:
        """Commit some steps. If one of them is at fault, commit each alone, to find which."""
        failure = None
        try:
            await self._store.write(runs.commit_plain, steps)
        except Exception as error:  # noqa: BLE001 - it crashes the actors whose steps these are
            if steps[1:] and not outage(error):
                pairs = zip(steppers, steps, strict=True)
                await asyncio.gather(*(self._commit([of], [step]) for of, step in pairs))
                return
            failure = error
        for stepper in steppers:
            stepper.step_committed(failure)
