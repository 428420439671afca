"""The scheduler's duties for routines: fire the slots that are due, and begin pending firings."""

import asyncio
from collections.abc import Callable
from datetime import datetime

from msgspec.structs import replace

from cuelight.drivers.threads import in_thread
from cuelight.log import log
from cuelight.protocol import events
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.mail import Cancel, Forward
from cuelight.protocol.routines import StoredFiring, StoredRoutine, StoredTrigger
from cuelight.routines import admission
from cuelight.routines.planner import FiringPlan, FiringPlanner
from cuelight.routines.rules import slots
from cuelight.routines.store import firings, routines
from cuelight.services import Duty, Services, Spawn, at_most
from cuelight.store.transaction import Transaction

_LONG_ABSENCE = 3600.0
"""After an absence of this many seconds, a trigger's slots are counted in a thread."""
_FIRST_REQUEST_WAIT, _RECOVERY_WAIT = 0.1, 3.0
_RETRY_DELAY = 60.0

_FIRINGS_HEAR = (
    *(events.RunChanged, events.FiringChanged, events.RoutineChanged),
    *(events.TaskChanged, events.PauseChanged),
)


class RoutineScheduler:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store, self._clock = services.store, services.clock
        self._has_just_started = True
        self._planning: set[str] = set()
        """The ids of the pending firings that are being planned."""

    def duties(self) -> list[Duty]:
        return [
            Duty((events.RoutineChanged,), bool, self._fire_what_is_due),
            Duty(_FIRINGS_HEAR, _may_free_a_firing, self._advance_firings),
        ]

    async def _fire_what_is_due(self, spawn: Spawn) -> datetime | None:
        if self._has_just_started:
            self._has_just_started = False
            await self._wait_for_startup()
        store, now = self._store, self._clock.now()
        if await store.read(routines.planned_by_a_wrong_clock, now):
            await store.write(_reschedule)
        async with FiringPlanner(self._services) as planner:
            due = await store.read(routines.due, now)
            records = [await _plan_slots(planner, *each, now) for each in due]
            await planner.sync()
            await asyncio.gather(*(store.write(record) for record in records))
        return await store.read(routines.next_due)

    async def _wait_for_startup(self) -> None:
        """Wait briefly, since the first request may be a pause and a running task may be over."""
        if (due := await self._store.read(routines.next_due)) and due <= self._clock.now():
            await asyncio.sleep(_FIRST_REQUEST_WAIT)
            async with at_most(_RECOVERY_WAIT):
                await self._store.until(lambda db: not firings.any_running(db))

    async def _advance_firings(self, spawn: Spawn) -> None:
        services = self._services
        for run_id in await self._store.read(firings.to_cancel):
            await services.runs.ask(Forward(run_id, Cancel(), revive=True))
        if services.pause.is_on:
            return
        begun = set(self._planning)  # One that ends during the read may still be read as pending.
        for routine, firing in await self._store.read(admission.ready):
            if firing.id not in begun:
                self._planning.add(firing.id)
                spawn(self._plan_and_begin(routine, replace(firing, revision=routine.revision)))

    async def _plan_and_begin(self, routine: StoredRoutine, firing: StoredFiring) -> None:
        while firing.id in self._planning:
            try:
                async with FiringPlanner(self._services) as planner:
                    plan = await planner.plan(routine, firing)
                    await planner.sync()
                    await self._store.write(admission.begin, firing, plan)
                if await self._store.read(firings.is_pending, firing.id):
                    await self._clock.sleep(_RETRY_DELAY)
                    edited = await self._store.read(routines.find, routine.id)
                    routine = edited or routine
                    firing = replace(firing, revision=routine.revision)
                    continue
                for file in self._services.home.checks.glob(f"{firing.id}.*"):
                    file.unlink()
                self._planning.remove(firing.id)
            except (CuelightError, OSError) as error:
                if outage(error):
                    raise
                log.warning("a firing will be tried again", firing=firing.id, why=str(error))
                await self._clock.sleep(_RETRY_DELAY)


def _may_free_a_firing(event: events.Event) -> object:
    return not isinstance(event, events.RunChanged) or (event.task and event.seconds is not None)


async def _plan_slots(
    planner: FiringPlanner, routine: StoredRoutine, trigger: StoredTrigger, now: datetime
) -> Callable[[Transaction], None]:
    """Plan a firing for each of a trigger's due slots. Return the change that records them."""
    assert trigger.next_at
    arguments = (trigger, trigger.next_at, now, routine)
    if (now - trigger.next_at).total_seconds() > _LONG_ABSENCE:
        past, following = await in_thread(slots.catch_up, *arguments)
    else:
        past, following = slots.catch_up(*arguments)
    arrivals: list[tuple[StoredFiring, FiringPlan | None]] = []
    for slot in past:
        lines_up = bool(arrivals) and arrivals[-1][0].status == "pending"
        firing = replace(admission.for_slot(routine, trigger, slot, now), lines_up=lines_up)
        plan = None if slot.missed_because else await planner.plan_if_quick(routine, firing)
        arrivals.append((firing, plan))

    def record(tx: Transaction) -> None:
        # If the trigger or its routine has changed meanwhile, the trigger stays due.
        is_unchanged = routines.find_trigger(tx.db, trigger.id) == trigger
        if is_unchanged and routines.get(tx.db, routine.id).revision == routine.revision:
            routines.set_next_slot(tx, trigger, following)
            for firing, plan in arrivals:
                admission.arrive(tx, firing, plan)

    return record


def _reschedule(tx: Transaction) -> None:
    for trigger in routines.planned_by_a_wrong_clock(tx.db, tx.now):
        routines.schedule(tx, routines.get(tx.db, trigger.routine), trigger)
