"""A worker's side of its pool: takes attempts from the pool's queue, and requests from its own."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from temporalio import activity, worker
from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory
from temporalio.service import RPCError

from cuelight.drivers.async_tasks import start_task
from cuelight.drivers.cancelling import cancel_and_wait
from cuelight.drivers.slots import FIRST_REQUEST_TIMEOUT, Slots
from cuelight.drivers.temporal import chunks, connection
from cuelight.protocol import codec
from cuelight.protocol.definitions import Temporal
from cuelight.protocol.pools import PoolRequest, Reply

_HEARTBEAT = timedelta(seconds=1)
_MAX_REQUESTS = 10_000


async def serve(
    temporal: Temporal,
    pool: str,
    machine: str,
    slots: Slots,
    answer: Callable[[PoolRequest], Awaitable[Reply]],
    on_ready: Callable[[], None],
) -> None:
    """Serve a pool until cancelled. Raises `Unreachable`, but waits out a server's restart."""

    async def reply_to(message: bytes) -> bytes:
        return codec.encode(await answer(codec.decode(message, PoolRequest)))

    responder = chunks.Responder(reply_to)

    @activity.defn(name=connection.CLAIM)
    async def claim(attempt: str) -> str:
        if not slots.reserve(attempt, FIRST_REQUEST_TIMEOUT):
            raise ApplicationError("its slot has gone", category=ApplicationErrorCategory.BENIGN)
        return machine

    @activity.defn(name=connection.CARRY)
    async def carry(chunk: bytes) -> bytes:
        taking = start_task(responder.take(chunk))
        try:
            while not (await asyncio.wait([taking], timeout=_HEARTBEAT.total_seconds()))[0]:
                activity.heartbeat()
            return taking.result()
        finally:
            await cancel_and_wait(taking)

    client = await connection.connect(temporal, f"{pool} {machine}")
    poller = partial(worker.Worker, client, max_heartbeat_throttle_interval=2 * _HEARTBEAT)
    unused, one = worker.FixedSizeSlotSupplier(2), worker.PollerBehaviorSimpleMaximum(1)
    tuner = worker.WorkerTuner.create_composite(
        activity_supplier=_FreeSlotSupplier(slots),
        workflow_supplier=unused,
        local_activity_supplier=unused,
        nexus_supplier=unused,
    )
    claiming = {"activities": [claim], "activity_task_poller_behavior": one}
    carrying = {"activities": [carry], "max_concurrent_activities": _MAX_REQUESTS}
    options: dict[str, dict[str, Any]] = {
        connection.POOL_QUEUE.format(pool): {**claiming, "tuner": tuner},
        connection.MACHINE_QUEUE.format(machine): carrying,
        connection.WORKERS_QUEUE: claiming,
    }
    try:
        namespace = DescribeNamespaceRequest(namespace=temporal.namespace)
        await client.workflow_service.describe_namespace(namespace)
        pollers = [poller(task_queue=queue, **own) for queue, own in options.items()]
        async with asyncio.TaskGroup() as tasks:
            for each in pollers:
                tasks.create_task(connection.run(each))
            on_ready()
    except* (RPCError, RuntimeError) as errors:
        raise connection.unreachable(temporal, errors.exceptions[0]) from None


class _FreeSlotSupplier(worker.CustomSlotSupplier):
    """Lets the pool's queue be polled for one attempt at a time, and only for a free slot."""

    def __init__(self, slots: Slots) -> None:
        self._slots = slots
        self._loop = asyncio.get_running_loop()
        self._not_polling = asyncio.Event()
        self._not_polling.set()

    async def reserve_slot(self, ctx: object) -> worker.SlotPermit:
        while not (self._not_polling.is_set() and self._slots.has_room):
            await self._not_polling.wait()
            await self._slots.room()
        self._not_polling.clear()
        return worker.SlotPermit()

    def try_reserve_slot(self, ctx: object) -> None:
        return None

    def mark_slot_used(self, ctx: object) -> None:
        pass

    def release_slot(self, ctx: object) -> None:
        with suppress(RuntimeError):  # The loop has closed. This is called on another thread.
            self._loop.call_soon_threadsafe(self._not_polling.set)
