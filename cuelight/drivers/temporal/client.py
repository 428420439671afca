"""The supervisor's side of pools: claims machines, and sends them requests."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Any, cast

from temporalio.api.enums.v1 import TaskQueueType
from temporalio.api.taskqueue.v1 import TaskQueue
from temporalio.api.workflowservice.v1 import DescribeTaskQueueRequest
from temporalio.client import Client, WithStartWorkflowOperation, WorkflowFailureError
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.exceptions import TemporalError
from temporalio.worker import Worker

from cuelight.drivers.async_tasks import start_task
from cuelight.drivers.cancelling import cancel_and_wait
from cuelight.drivers.temporal import RELEASE_TIMEOUT, Silent, Unreachable, chunks, connection
from cuelight.drivers.temporal.workflows import AttemptWorkflow, PingWorkflow
from cuelight.protocol import codec
from cuelight.protocol.definitions import Temporal
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.pools import Ping, PoolRequest, Release, Reply, WorkerLoad
from cuelight.protocol.records import Machine


class PoolClient:
    """A connection to one Temporal server. Every method may raise `Unreachable`."""

    def __init__(self, temporal: Temporal, name: str) -> None:
        self.name = name
        self._temporal = temporal
        self._queue = f"cuelight.supervisor.{name}"
        self._attempt_options: dict[str, Any] = {
            "task_queue": self._queue,
            "id_conflict_policy": WorkflowIDConflictPolicy.USE_EXISTING,
            "run_timeout": RELEASE_TIMEOUT + timedelta(days=1),
        }
        self._lock = asyncio.Lock()
        self._worker_task: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[Client]:
        try:
            async with self._lock:
                if self._worker_task is None or self._worker_task.done():
                    ended, self._worker_task = self._worker_task, None
                    await cancel_and_wait(ended)  # Raises its failure, if it had one.
                    self._client = await connection.connect(self._temporal, self.name)
                    self._worker_task = start_task(self._host(self._client))
            yield self._client
        except CuelightError as error:
            raise Unreachable(error.message) from None
        except TemporalError as error:
            raise connection.unreachable(self._temporal, error.cause or error) from None

    async def _host(self, client: Client) -> None:
        threads = ThreadPoolExecutor(2, "cuelight")
        host = Worker(
            client,
            task_queue=self._queue,
            workflows=[AttemptWorkflow, PingWorkflow],
            workflow_task_executor=threads,
            # After a restart, each attempt waits this long for the previous supervisor.
            sticky_queue_schedule_to_start_timeout=timedelta(seconds=1),
        )
        try:
            with suppress(RuntimeError):  # Such as an unknown namespace: each call reports it.
                await connection.run(host)
        finally:
            threads.shutdown(wait=False)

    async def close(self) -> None:
        await cancel_and_wait(self._worker_task)

    async def _update(self, attempt: str, name: str, *args: object, key: str | None = None) -> Any:
        start: WithStartWorkflowOperation[Any, None] = WithStartWorkflowOperation(
            AttemptWorkflow.run, id=attempt, **self._attempt_options
        )
        async with self._connected() as client:
            try:
                return await client.execute_update_with_start_workflow(
                    name, args=args, id=key, start_workflow_operation=start
                )
            except TemporalError:
                # The handle has the same error, which asyncio would log if nobody looked at it.
                with suppress(TemporalError, TimeoutError):
                    async with asyncio.timeout(0):
                        await start.workflow_handle()
                raise

    async def claim(self, attempt: str, pool: str, number: int) -> str:
        """Wait in the pool's queue for a machine. The same `number` keeps its place there."""
        return str(await self._update(attempt, "claim", pool, key=f"claim-{number}"))

    async def ask(self, attempt: str, machine: str, request: PoolRequest) -> Reply:
        """Send a request to a machine. After `Silent`, it may or may not have been carried out."""
        return await _exchange(request, partial(self._update, attempt, "carry", machine))

    async def release(self, machine: str | None, request: Release) -> None:
        """Take an attempt out of its queue. Returns when its machine, if any, has ended it."""
        (chunk,) = await chunks.split(request.attempt, codec.encode(request))
        async with self._connected() as client:
            handle = await client.start_workflow(
                AttemptWorkflow.run,
                id=request.attempt,
                start_signal="release",
                start_signal_args=[machine or "", chunk.as_bytes()],
                **self._attempt_options,
            )
            with suppress(WorkflowFailureError):  # The machine has stayed away for good.
                await handle.result()

    async def list_workers(self) -> dict[str, list[Machine]]:
        """List each pool's workers. Temporal lists one for five minutes after it has gone."""
        asked = DescribeTaskQueueRequest(
            namespace=self._temporal.namespace,
            task_queue=TaskQueue(name=connection.WORKERS_QUEUE),
            task_queue_type=TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY,
        )
        async with self._connected() as client:
            described = await client.workflow_service.describe_task_queue(asked)
        named = sorted(poller.identity.partition(" ")[::2] for poller in described.pollers)
        pings: dict[str, list[asyncio.Task[Machine]]] = {}
        try:
            async with asyncio.TaskGroup() as tasks:
                for pool, machine in named:
                    pings.setdefault(pool, []).append(tasks.create_task(self._ping(machine)))
        except* Unreachable as errors:
            raise errors.exceptions[0] from None
        return {pool: [ping.result() for ping in each] for pool, each in pings.items()}

    async def _ping(self, machine: str) -> Machine:
        async def carry(chunk: bytes, is_large: bool) -> bytes:
            async with self._connected() as client:
                return await client.execute_workflow(
                    PingWorkflow.run,
                    args=[machine, chunk],
                    id=f"ping-{secrets.token_hex(8)}",
                    task_queue=self._queue,
                    run_timeout=timedelta(minutes=1),
                )

        with suppress(Silent):
            if isinstance(load := await _exchange(Ping(), carry), WorkerLoad):
                return Machine(name=machine, slots=load.slots, busy=load.busy)
        return Machine(name=machine)


async def _exchange(request: PoolRequest, carry: chunks.SendChunk) -> Reply:
    async def send_or_raise(chunk: bytes, is_large: bool) -> bytes:
        if not (reply := await carry(chunk, is_large)):
            raise Silent
        return reply

    while True:
        with suppress(chunks.ExchangeLost):
            data = await chunks.exchange(codec.encode(request), send_or_raise)
            return cast(Reply, codec.decode(data, Reply))
