"""The scheduler's duty for landing: keeps a worker at each queue that has entries."""

import asyncio
from collections.abc import Sequence

from cuelight.drivers import processes
from cuelight.landing import store
from cuelight.landing.branches import Diverged
from cuelight.landing.rules import queue
from cuelight.landing.rules.queue import Tip, moved_to
from cuelight.landing.steps import EntrySteps
from cuelight.protocol import events
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.landing import LANDING_PIPELINE, StoredLanding
from cuelight.protocol.mail import Cancel, Forward
from cuelight.protocol.records import LandingCause
from cuelight.services import Duty, Services, Spawn, at_most
from cuelight.tasks.rules import with_hint

HEARS = (events.LandingChanged, events.RunChanged, events.PauseChanged)

_SHORTEST_POLL, _LONGEST_POLL = 1.0, 60.0
_STRAY_GIT_WAIT = 10.0


def concerns(event: events.Event) -> bool:
    if isinstance(event, events.RunChanged):
        return event.pipeline == LANDING_PIPELINE and event.seconds is not None
    return True


def duty(services: Services) -> Duty:
    workers: dict[str, asyncio.Task[None]] = {}

    async def carry_out(spawn: Spawn) -> None:
        for run_id in await services.store.read(store.void_runs):
            await services.runs.ask(
                Forward(run_id, Cancel("its landing has moved on"), revive=True)
            )
        for name in await services.store.read(store.busy_queues):
            if name not in workers or workers[name].done():
                workers[name] = spawn(_QueueWorker(services, name).work())

    return Duty(HEARS, concerns, carry_out)


class _QueueWorker:
    """Takes one queue's steps, one at a time, until the queue is empty."""

    def __init__(self, services: Services, name: str) -> None:
        self._services, self._store, self._name = services, services.store, name
        self._stirred = asyncio.Event()

    async def work(self) -> None:
        clock = self._services.clock
        with self._store.feed.listen(self._hear, HEARS):
            await self._wait_for_stray_git()
            while entries := await self._take_steps():
                # Nothing announces a commit or a stash of the person's, so a wait looks again.
                timer = None
                if waits := [clock.now() - e.since for e in entries if e.state == "waiting"]:
                    seconds = min(waits).total_seconds() / 10
                    seconds = min(max(seconds, _SHORTEST_POLL), _LONGEST_POLL)
                    timer = clock.call_later(seconds, self._stirred.set)
                try:
                    await self._stirred.wait()
                finally:
                    if timer:
                        timer.cancel()

    def _hear(self, event: events.Event) -> None:
        if concerns(event):
            self._stirred.set()

    async def _wait_for_stray_git(self) -> None:
        """Let a push or a fast-forward that an earlier supervisor began come to its end."""
        for entry in (await self._store.read(store.view, self._name)).entries:
            if entry.state == "moving":
                async with at_most(_STRAY_GIT_WAIT):
                    await processes.until_ended(entry.id)

    async def _take_steps(self) -> Sequence[StoredLanding]:
        """Take every step that can be taken now, and return the entries that are left."""
        tip, is_fresh, looked_at = None, False, set[str]()
        while True:
            self._stirred.clear()
            view = await self._store.read(store.view, self._name)
            if not view.entries and self._stirred.is_set():
                continue  # The duty may have left a new entry to this worker.
            if not view.entries or self._services.pause.is_on:
                return view.entries
            if tip is None:
                if (tip := await self._read_tip(view.entries)) is None:
                    return view.entries
                is_fresh = True
            step = queue.next_step(view, tip) or queue.to_look_at(view, looked_at)
            if step is None:
                return view.entries
            if isinstance(step, queue.Move | queue.Repair) and not is_fresh:
                tip = None
            elif isinstance(step, queue.Save):
                await self._store.write(store.swap, *step)
            else:
                looked_at.add(step.entry.id)
                async with self._services.lock(f"landing {step.entry.id}"):
                    tip = await self._take(step, tip)
                is_fresh = isinstance(step, queue.Move)

    async def _read_tip(self, entries: Sequence[StoredLanding]) -> Tip | None:
        """Read where the branch stands. If that cannot be known, have every entry say why."""
        finals = [entry.trial.final for entry in entries if entry.trial and entry.trial.final]
        try:
            # The newest entry has the environment that is most likely to work still.
            steps = await EntrySteps.of(self._services, entries[-1])
        except CuelightError as error:
            await self._fail(entries[-1], error)
            return None
        try:
            return await steps.read_tip(finals)
        except (CuelightError, OSError) as error:
            if outage(error):
                raise
            cause: LandingCause = "diverged" if isinstance(error, Diverged) else "unreadable"
            for entry in entries:
                if entry.cause != cause:
                    waiting = moved_to(entry, "waiting", cause, detail=with_hint(error) or None)
                    await self._store.write(store.swap, entry, waiting)
            return None

    async def _take(self, step: queue.Step, tip: Tip) -> Tip | None:
        """Take a step, and return the tip if it is still known. An error fails that entry alone."""
        steps = None
        try:
            steps = await EntrySteps.of(self._services, step.entry)
            match step:
                case queue.Merge():
                    await steps.merge(step, tip)
                case queue.CheckBase():
                    await steps.check_base()
                case queue.Repair():
                    await steps.repair(tip)
                case queue.Move():
                    return await steps.move(tip)
                case queue.LookAgain():
                    await steps.look_again(tip)
        except (CuelightError, OSError) as error:
            await self._fail(steps.entry if steps else step.entry, error)
            return None
        return tip

    async def _fail(self, entry: StoredLanding, error: Exception) -> None:
        if outage(error):
            raise error
        failed = moved_to(entry, "failed", "error", detail=with_hint(error))
        await self._store.write(store.swap, entry, failed)
