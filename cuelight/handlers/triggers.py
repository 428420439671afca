"""Requests about a routine's triggers."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import islice

from msgspec.structs import asdict, replace

from cuelight.actors.control import Caller
from cuelight.drivers.clock import local_zone
from cuelight.drivers.threads import in_thread
from cuelight.handlers.desk import Desk
from cuelight.handlers.identity import identify
from cuelight.protocol import scheduling
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.routines import StoredRoutine, StoredTrigger, Trigger, When
from cuelight.rules import cron, instructions, slots
from cuelight.store import firings, keys, routines, secrets
from cuelight.store.transaction import Transaction


async def changeable(desk: Desk, caller: Caller, name: str) -> tuple[StoredRoutine, str]:
    """The routine, and who the caller is."""
    routine, who = (
        await desk.world.store.read(routines.get, name),
        await identify(desk.world, caller),
    )
    if not who.is_person and who.name != routine.creator:
        raise CuelightError(
            "forbidden", "an agent may run or change only the routines that it has made"
        )
    return routine, who.name


def fresh(routine: StoredRoutine, when: When, now: datetime) -> StoredTrigger:
    when = replace(when, tz=when.tz or routine.zone) if when.kind == "cron" else when
    when = replace(when, signing=when.signing or "bearer") if when.kind == "webhook" else when
    own = asdict(slots.checked(when))
    return StoredTrigger(**own, id=keys.new_id("g"), routine=routine.id, updated_at=now)


def check_variables(routine: StoredRoutine, triggers: Iterable[When]) -> None:
    is_scheduled = any(when.enabled and when.kind in ("cron", "interval") for when in triggers)
    instructions.check(routine, is_scheduled=is_scheduled)


def with_first_secret(desk: Desk, trigger: Trigger, key: str) -> Trigger:
    """A webhook refuses every caller until it has one. A request that is repeated is shown it."""
    home, now = desk.world.home, desk.world.clock.now()
    if not trigger.signing or not secrets.is_new_or_made_by(home, trigger.id, key):
        return trigger
    return replace(trigger, secret=secrets.rotate(home, trigger.id, key, now))


async def add(request: scheduling.AddTrigger, desk: Desk, caller: Caller) -> Trigger:
    routine, author = await changeable(desk, caller, request.name)
    trigger = fresh(routine, request.when, desk.world.clock.now())
    check_variables(routine, [trigger])

    def record(tx: Transaction) -> Trigger:
        if (known := keys.recall(tx.db, "trigger", request.key)) is None:
            keys.remember(tx, "trigger", request.key, trigger.id)
            routines.plan(tx, current := routines.get(tx.db, routine.id), trigger)
            routines.revise(tx, current, author)
        return routines.show_trigger(routines.get_trigger(tx.db, known or trigger.id))

    added = await desk.world.store.write(record)
    return await in_thread(with_first_secret, desk, added, request.key)


async def _owning(desk: Desk, caller: Caller, trigger_id: str) -> tuple[StoredRoutine, str]:
    trigger = await desk.world.store.read(routines.get_trigger, trigger_id)
    return await changeable(desk, caller, trigger.routine)


async def edit(request: scheduling.EditTrigger, desk: Desk, caller: Caller) -> Trigger:
    _, author = await _owning(desk, caller, request.trigger)
    changes = {k: v for k, v in asdict(request).items() if v is not None and k != "trigger"}

    def record(tx: Transaction) -> Trigger:
        before = routines.get_trigger(tx.db, request.trigger)
        if (trigger := replace(before, **changes)) != before:
            slots.checked(trigger)
            check_variables(routine := routines.get(tx.db, trigger.routine), [trigger])
            firings.miss_overdue(tx, routine, [before])
            routines.plan(tx, routine, replace(trigger, updated_at=tx.now))
            routines.revise(tx, routine, author)
        return routines.show_trigger(routines.get_trigger(tx.db, trigger.id))

    return await desk.world.store.write(record)


async def remove(request: scheduling.RemoveTrigger, desk: Desk, caller: Caller) -> None:
    if await desk.world.store.read(keys.recall, "trigger", request.key):
        return
    routine, author = await _owning(desk, caller, request.trigger)

    def record(tx: Transaction) -> None:
        keys.remember(tx, "trigger", request.key, request.trigger)
        routines.remove_trigger(tx, request.trigger)
        routines.revise(tx, routines.get(tx.db, routine.id), author)

    await desk.world.store.write(record)
    secrets.remove(desk.world.home, request.trigger)


async def rotate(request: scheduling.RotateSecret, desk: Desk, caller: Caller) -> Trigger:
    await _owning(desk, caller, request.trigger)
    trigger = await desk.world.store.read(routines.get_trigger, request.trigger)
    if not trigger.signing:
        raise CuelightError("usage", f"{trigger.id} is no webhook, and has no secret")
    until = desk.world.clock.now() + timedelta(seconds=request.keep_old)
    secret = await in_thread(secrets.rotate, desk.world.home, trigger.id, request.key, until)
    return replace(routines.show_trigger(trigger), secret=secret)


async def next_times(request: scheduling.NextTimes, desk: Desk, caller: Caller) -> list[datetime]:
    cron.check(request.cron)
    zone, after = request.tz or local_zone({}), request.after or desk.world.clock.now()
    return list(islice(cron.times(request.cron, zone, after), request.count))
