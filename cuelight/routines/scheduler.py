"""The scheduler's duties towards routines: slots that fall due, and firings that wait."""

import asyncio
from datetime import datetime

from msgspec.structs import replace

from cuelight.drivers.threads import in_thread
from cuelight.log import log
from cuelight.protocol import events
from cuelight.protocol.errors import CuelightError, outage
from cuelight.protocol.mail import Cancel, Forward
from cuelight.protocol.routines import StoredFiring, StoredRoutine, StoredTrigger
from cuelight.routines.preparation import Preparation
from cuelight.routines.rules import slots
from cuelight.routines.store import firings, routines
from cuelight.routines.store.firings import FiringPlan
from cuelight.services import Duty, Services, Spawn, at_most
from cuelight.store.transaction import Transaction

_A_LONG_ABSENCE = 3600.0
"""After this, a trigger's slots are counted off the loop."""
_FOR_A_FIRST_REQUEST, _FOR_RECOVERY = 0.1, 3.0
_TO_RETRY = 60.0

Arrivals = list[tuple[StoredFiring, FiringPlan]]


class RoutineScheduler:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store, self._clock = services.store, services.clock
        self._has_just_started = True
        self._in_hand: set[str] = set()
        """The pending firings that are being checked and drafted."""

    def duties(self) -> list[Duty]:
        return [
            Duty(lambda event: isinstance(event, events.RoutineChanged), self._fire_what_is_due),
            Duty(_may_free_a_firing, self._move_on),
        ]

    async def _fire_what_is_due(self, spawn: Spawn) -> datetime | None:
        if self._has_just_started:
            self._has_just_started = False
            await self._let_the_start_settle()
        store, now = self._store, self._clock.now()
        if await store.read(routines.planned_by_a_wrong_clock, now):
            await store.write(_plan_afresh)
        async with Preparation(self._services) as preparation:
            due = await store.read(routines.due, now)
            plans = [(r, t, *await self._arrivals(preparation, r, t, now)) for r, t in due]
            await preparation.sync()
            await asyncio.gather(*(store.write(_record, *plan) for plan in plans))
        return await store.read(routines.next_due)

    async def _let_the_start_settle(self) -> None:
        """The command that started us may be a pause, and what reads as running may be over."""
        if (due := await self._store.read(routines.next_due)) and due <= self._clock.now():
            await asyncio.sleep(_FOR_A_FIRST_REQUEST)
            async with at_most(_FOR_RECOVERY):
                await self._store.until(lambda db: not firings.any_running(db))

    async def _arrivals(
        self,
        preparation: Preparation,
        routine: StoredRoutine,
        trigger: StoredTrigger,
        now: datetime,
    ) -> tuple[Arrivals, datetime | None]:
        assert trigger.next_at
        question = (trigger, trigger.next_at, now, routine)
        if (now - trigger.next_at).total_seconds() > _A_LONG_ABSENCE:
            gone_by, following = await in_thread(slots.catch_up, *question)
        else:
            gone_by, following = slots.catch_up(*question)
        arrivals: Arrivals = []
        for slot in gone_by:
            lines_up = bool(arrivals) and arrivals[-1][0].status == "pending"
            firing = replace(firings.for_slot(routine, trigger, slot, now), lines_up=lines_up)
            outlook = None if slot.missed_because else await preparation.at_once(routine, firing)
            arrivals.append((firing, outlook))
        return arrivals, following

    async def _move_on(self, spawn: Spawn) -> None:
        services = self._services
        for run_id in await self._store.read(firings.to_cancel):
            await services.runs.ask(Forward(run_id, Cancel(), revive=True))
        for routine, firing in (
            () if services.pause.is_on else await self._store.read(firings.in_turn)
        ):
            if firing.id not in self._in_hand:
                self._in_hand.add(firing.id)
                spawn(self._take_up(routine, replace(firing, revision=routine.revision)))

    async def _take_up(self, routine: StoredRoutine, firing: StoredFiring) -> None:
        while firing.id in self._in_hand:
            try:
                async with Preparation(self._services) as preparation:
                    outlook = await preparation.outlook(routine, firing)
                    await preparation.sync()
                    await self._store.write(firings.begin, firing, outlook)
                for file in self._services.home.checks.glob(f"{firing.id}.*"):
                    file.unlink()
                self._in_hand.remove(firing.id)
            except (CuelightError, OSError) as error:
                if outage(error):
                    raise
                log.warning("a firing will be tried again", firing=firing.id, why=str(error))
                await self._clock.sleep(_TO_RETRY)


def _may_free_a_firing(event: events.Event) -> object:
    if isinstance(event, events.RunChanged):
        return event.task and event.seconds is not None
    kinds = (events.FiringChanged, events.RoutineChanged, events.TaskChanged, events.PauseChanged)
    return isinstance(event, kinds)


def _record(
    tx: Transaction,
    routine: StoredRoutine,
    trigger: StoredTrigger,
    arrivals: Arrivals,
    following: datetime | None,
) -> None:
    """A trigger that has changed meanwhile stays due, and is looked at again."""
    is_unchanged = routines.find_trigger(tx.db, trigger.id) == trigger
    if is_unchanged and routines.get(tx.db, routine.id).revision == routine.revision:
        routines.move_on(tx, trigger, following)
        for firing, outlook in arrivals:
            firings.arrive(tx, firing, outlook)


def _plan_afresh(tx: Transaction) -> None:
    for trigger in routines.planned_by_a_wrong_clock(tx.db, tx.now):
        routines.plan(tx, routines.get(tx.db, trigger.routine), trigger)
