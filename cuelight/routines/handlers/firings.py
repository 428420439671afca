"""Requests that fire a routine: by hand, or from a webhook."""

from datetime import timedelta
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from msgspec.structs import replace

from cuelight.protocol import codec
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.routines import Fire, RoutineHistory, Webhook
from cuelight.protocol.requests.web import webhook_key
from cuelight.protocol.routines import Firing, StoredFiring, StoredRoutine
from cuelight.routines import admission
from cuelight.routines.planner import FiringPlanner
from cuelight.routines.rules import instructions, webhooks
from cuelight.routines.store import firings, routines
from cuelight.services import Caller, Services, at_most
from cuelight.store import secrets
from cuelight.store.transaction import Transaction


async def history(request: RoutineHistory, services: Services, caller: Caller) -> list[Firing]:
    page = (request.limit, request.offset, request.parent)
    return await services.store.read(firings.history, request.name, *page)


async def fire(request: Fire, services: Services, caller: Caller) -> Firing:
    """Fire a routine by hand, even a paused one. The reply waits for the routine's check."""
    store = services.store
    routine = await store.read(routines.get, request.name)
    if routine.agent and not routine.instructions.strip():
        hint = "Label an issue, or run `cuelight task new --issue NUMBER`."
        raise CuelightError(
            "usage",
            f"`{routine.name}` has no instructions of its own, and runs only for issues",
            hint,
        )
    if request.trigger:
        trigger = await store.read(routines.get_trigger, request.trigger)
        if (trigger.routine, trigger.kind) != (routine.id, "manual"):
            raise CuelightError(
                "usage", f"{trigger.id} is not a manual trigger of `{routine.name}`"
            )
        if not trigger.enabled:
            raise CuelightError("conflict", f"the trigger {trigger.id} is paused")
    own = {"trigger": request.trigger, "given": request.variables, "payload": request.payload}
    firing = await _record_firing(services, routine, source="manual", key=request.key, **own)
    if routine.check and not services.pause.is_on:
        async with at_most(routine.check_timeout):
            await store.until(lambda db: firings.is_settled(db, firing.id))
    return await store.read(firings.show, firing.id)


async def webhook(request: Webhook, services: Services, caller: Caller) -> Firing:
    """Fire a routine for a webhook. An unverified caller learns only that the webhook exists."""
    now = services.clock.now()
    trigger = await services.store.read(routines.find_trigger, request.trigger)
    if trigger is None or trigger.signing is None:
        raise CuelightError("not_found", "there is no such webhook")
    if len(request.body) > webhooks.MAX_PAYLOAD_BYTES:
        message = f"a payload may have at most {webhooks.MAX_PAYLOAD_BYTES:,} bytes"
        raise CuelightError("too_large", message)
    headers = {name.lower(): value for name, value in request.headers.items()}
    known = secrets.in_force(services.home, trigger.id, now)
    signature = webhooks.verify(trigger.signing, known, headers, request.body, now)
    routine = await services.store.read(routines.get, trigger.routine)
    if routine.paused or not trigger.enabled:
        raise CuelightError("conflict", "this webhook is paused")
    payload = webhooks.payload_of(headers, request.body)
    own: dict[str, Any] = {"trigger": trigger.id, "payload": payload, "signature": signature}
    own["key"] = webhook_key(headers)
    if headers.get("x-github-event") == "ping":
        own |= {"status": "skipped", "reason": "GitHub was only testing the webhook"}
    return await _record_firing(services, routine, source="webhook", **own)


async def _record_firing(services: Services, routine: StoredRoutine, **own: Any) -> Firing:
    store, now = services.store, services.clock.now()
    firing = admission.new_firing(routine, now, **own)
    content = codec.encode_sorted((firing.trigger, firing.given, firing.payload))
    firing = replace(firing, digest=sha256(content).hexdigest())
    if earlier := await store.read(_made_before, firing):
        return await store.read(firings.show, earlier)
    firing = admission.filtered(routine, firing)
    if is_pending := firing.status == "pending":
        instructions.values_for(routine, firing)  # Raises for a bad value, so nothing is recorded.

    async with FiringPlanner(services) as planner:
        plan = await planner.plan_if_quick(routine, firing) if is_pending else None

        def record(tx: Transaction) -> Firing | None:
            if (earlier := _made_before(tx.db, firing)) or admission.arrive(tx, firing, plan):
                return firings.show(tx.db, earlier or firing.id)
            return None

        await planner.sync()
        recorded = await store.write(record)
    if recorded is None:
        raise CuelightError("at_capacity", "the routine's queue is full", "Send it again later.")
    return recorded


def _made_before(db: Connection, firing: StoredFiring) -> str | None:
    """Return the earlier firing with this idempotency key, or None. Refuse replays and floods."""
    if earlier := firings.by_key(db, firing):
        if earlier.digest != firing.digest:
            message = f"that idempotency key was already used with other data, for {earlier.id}"
            raise CuelightError("conflict", message)
        return earlier.id
    if replayed := firings.by_signature(db, firing.signature):
        raise CuelightError(
            "conflict", f"this signed request was already received, as {replayed.id}"
        )
    most, since = webhooks.MAX_FIRINGS_A_MINUTE, firing.fired_at - timedelta(minutes=1)
    if firing.source == "webhook" and firings.count_since(db, firing, since, most) >= most:
        raise CuelightError("at_capacity", f"a webhook may be called at most {most} times a minute")
    return None
