"""Requests about a routine's triggers."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import islice

from msgspec.structs import asdict, replace

from cuelight.drivers.clock import local_zone
from cuelight.drivers.threads import in_thread
from cuelight.engine.identity import identify
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.forges import TOKEN_VARIABLES
from cuelight.protocol.requests import routines as requests
from cuelight.protocol.routines import StoredRoutine, StoredTrigger, Trigger, When
from cuelight.routines import admission, repositories
from cuelight.routines.rules import cron, filters, instructions, slots
from cuelight.routines.store import routines
from cuelight.services import Caller, Services
from cuelight.store import keys, secrets
from cuelight.store.transaction import Transaction


def new_trigger(routine: StoredRoutine, when: When, now: datetime) -> StoredTrigger:
    when = replace(when, tz=when.tz or routine.zone) if when.kind == "cron" else when
    when = replace(when, signing=when.signing or "bearer") if when.kind == "webhook" else when
    own = asdict(slots.checked(when))
    return StoredTrigger(**own, id=keys.new_id("g"), routine=routine.id, updated_at=now)


def check_variables(routine: StoredRoutine, triggers: Sequence[When]) -> None:
    """Raise if a routine's instructions, variables or filters cannot work with these triggers."""
    kinds = {when.kind for when in triggers}
    if "issues" in kinds and routine.in_place:
        raise CuelightError(
            "usage", "--issues cannot go with --in-place: each issue's task needs a worktree"
        )
    for name in set(routine.env) & set(TOKEN_VARIABLES) if routine.pr or "issues" in kinds else ():
        hint = f"Leave out `--env {name}`. Cuelight uses your shell's token without it."
        raise CuelightError(
            "usage", f"{name} is a forge's token, which this routine's agents may not have", hint
        )
    if routine.agent and not routine.instructions.strip() and kinds != {"issues"}:
        raise CuelightError(
            "usage",
            "a routine that an agent does needs instructions",
            "Give them with --prompt or --prompt-file.",
        )
    is_scheduled = any(when.enabled and when.kind in ("cron", "interval") for when in triggers)
    instructions.check(routine, is_scheduled=is_scheduled)
    filters.check(routine)


def with_first_secret(services: Services, trigger: Trigger, key: str) -> Trigger:
    """Make a new webhook's secret, and show it. A repeated request is shown the same secret."""
    home, now = services.home, services.clock.now()
    if not trigger.signing or not secrets.is_new_or_made_by(home, trigger.id, key):
        return trigger
    return replace(trigger, secret=secrets.rotate(home, trigger.id, key, now))


async def add(request: requests.AddTrigger, services: Services, caller: Caller) -> Trigger:
    routine = await services.store.read(routines.get, request.name)
    author = (await identify(services, caller)).name
    trigger = new_trigger(routine, request.when, services.clock.now())
    check_variables(routine, [trigger])
    environ = request.origin.environ if request.origin else b""
    repository = await repositories.watched_by(services, routine, [trigger], environ)

    def record(tx: Transaction) -> Trigger:
        if (known := keys.recall(tx.db, "trigger", request.key)) is None:
            keys.remember(tx, "trigger", request.key, trigger.id)
            routines.schedule(tx, current := routines.get(tx.db, routine.id), trigger)
            current = replace(current, repository=repository or current.repository)
            routines.revise(tx, current, author)
        return routines.show_trigger(routines.get_trigger(tx.db, known or trigger.id))

    added = await services.store.write(record)
    return await in_thread(with_first_secret, services, added, request.key)


async def edit(request: requests.EditTrigger, services: Services, caller: Caller) -> Trigger:
    author = (await identify(services, caller)).name
    changes = {k: v for k, v in asdict(request).items() if v is not None and hasattr(When, k)}

    def record(tx: Transaction) -> Trigger:
        before = routines.get_trigger(tx.db, request.trigger)
        if (trigger := replace(before, **changes)) != before:
            routine = routines.get(tx.db, trigger.routine)
            if request.base not in (None, routine.revision):
                message = f"`{routine.name}` is at revision {routine.revision} now"
                raise CuelightError(
                    "conflict", message, "Read it again, and give that as the base."
                )
            slots.checked(trigger)
            check_variables(routine, [trigger])
            admission.miss_overdue(tx, routine, before)
            routines.schedule(tx, routine, replace(trigger, updated_at=tx.now))
            routines.revise(tx, routine, author)
        return routines.show_trigger(routines.get_trigger(tx.db, trigger.id))

    return await services.store.write(record)


async def remove(request: requests.RemoveTrigger, services: Services, caller: Caller) -> None:
    if await services.store.read(keys.recall, "trigger", request.key):
        return
    author = (await identify(services, caller)).name

    def record(tx: Transaction) -> None:
        routine = routines.get(tx.db, routines.get_trigger(tx.db, request.trigger).routine)
        keys.remember(tx, "trigger", request.key, request.trigger)
        routines.remove_trigger(tx, request.trigger)
        routines.revise(tx, routine, author)

    await services.store.write(record)
    secrets.remove(services.home, request.trigger)


async def rotate(request: requests.RotateSecret, services: Services, caller: Caller) -> Trigger:
    trigger = await services.store.read(routines.get_trigger, request.trigger)
    if not trigger.signing:
        raise CuelightError("usage", f"{trigger.id} is not a webhook, so it has no secret")
    until = services.clock.now() + timedelta(seconds=request.keep_old)
    secret = await in_thread(secrets.rotate, services.home, trigger.id, request.key, until)
    return replace(routines.show_trigger(trigger), secret=secret)


async def next_times(
    request: requests.NextTimes, services: Services, caller: Caller
) -> list[datetime]:
    cron.check(request.cron)
    zone, after = request.tz or local_zone({}), request.after or services.clock.now()
    return list(islice(cron.times(request.cron, zone, after), request.count))
