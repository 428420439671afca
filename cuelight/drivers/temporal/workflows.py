"""The workflows that a supervisor hosts. They hold no state that the store lacks."""

from datetime import timedelta

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ActivityError

from cuelight.drivers.temporal import RELEASE_TIMEOUT
from cuelight.drivers.temporal.connection import CARRY, CLAIM, MACHINE_QUEUE, POOL_QUEUE

_START_TIMEOUT = timedelta(seconds=5)
_HEARTBEAT_TIMEOUT = timedelta(seconds=6)
_TRANSFER_TIMEOUT = timedelta(seconds=60)
"""The timeout for a large chunk: no heartbeat is sent in transit, and networks may be slow."""
_ONCE = RetryPolicy(maximum_attempts=1)
_MAX_EVENTS, _MAX_BYTES = 500, 8 * 2**20


async def _carry(machine: str, chunk: bytes, to_answer: timedelta, is_large: bool = False) -> bytes:
    """Deliver a chunk to a machine, and return its reply, or nothing if it does not answer."""
    try:
        reply: bytes = await workflow.execute_activity(
            CARRY,
            chunk,
            task_queue=MACHINE_QUEUE.format(machine),
            schedule_to_start_timeout=_TRANSFER_TIMEOUT if is_large else to_answer,
            start_to_close_timeout=timedelta(hours=1),
            heartbeat_timeout=_TRANSFER_TIMEOUT if is_large else _HEARTBEAT_TIMEOUT,
            retry_policy=_ONCE,
        )
    except ActivityError:
        return b""
    return reply


@workflow.defn(name="cuelight.attempt", sandboxed=False)
class AttemptWorkflow:
    def __init__(self) -> None:
        self._release: tuple[str, bytes] | None = None
        self._claimed: str | None = None

    @workflow.run
    async def run(self) -> None:
        await workflow.wait_condition(lambda: bool(self._release) or self._has_grown_long())
        if self._release is None:
            workflow.continue_as_new()
        machine, chunk = self._release
        if machine:
            await workflow.execute_activity(
                CARRY,
                chunk,
                task_queue=MACHINE_QUEUE.format(machine),
                schedule_to_close_timeout=RELEASE_TIMEOUT,
                heartbeat_timeout=_HEARTBEAT_TIMEOUT,
            )
        elif self._claimed:  # That machine was sent no work, but has reserved a slot.
            await _carry(self._claimed, chunk, _START_TIMEOUT)

    def _has_grown_long(self) -> bool:
        info = workflow.info()
        length, size = info.get_current_history_length(), info.get_current_history_size()
        return workflow.all_handlers_finished() and (length > _MAX_EVENTS or size > _MAX_BYTES)

    @workflow.update(unfinished_policy=workflow.HandlerUnfinishedPolicy.ABANDON)
    async def claim(self, pool: str) -> str:
        machine: str = await workflow.execute_activity(
            CLAIM,
            workflow.info().workflow_id,
            task_queue=POOL_QUEUE.format(pool),
            start_to_close_timeout=_HEARTBEAT_TIMEOUT,
            retry_policy=RetryPolicy(timedelta(seconds=0.1), maximum_interval=_START_TIMEOUT),
        )
        self._claimed = machine
        return machine

    @workflow.update(unfinished_policy=workflow.HandlerUnfinishedPolicy.ABANDON)
    async def carry(self, machine: str, chunk: bytes, is_large: bool) -> bytes:
        return await _carry(machine, chunk, _START_TIMEOUT, is_large)

    @workflow.signal
    def release(self, machine: str, chunk: bytes) -> None:
        self._release = machine, chunk


@workflow.defn(name="cuelight.ping", sandboxed=False)
class PingWorkflow:
    @workflow.run
    async def run(self, machine: str, chunk: bytes) -> bytes:
        return await _carry(machine, chunk, timedelta(seconds=1.5))
