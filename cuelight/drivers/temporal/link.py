"""A supervisor's end of its pools."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Any

from temporalio.api.enums.v1 import TaskQueueType
from temporalio.api.taskqueue.v1 import TaskQueue
from temporalio.api.workflowservice.v1 import DescribeTaskQueueRequest
from temporalio.client import Client, WithStartWorkflowOperation, WorkflowFailureError
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.exceptions import TemporalError
from temporalio.worker import Worker

from cuelight.drivers.cancelling import cancel_and_wait
from cuelight.drivers.temporal import TO_RELEASE, Silent, Unreachable, connection, pieces, workflows
from cuelight.protocol import codec
from cuelight.protocol.definitions import Temporal
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.pools import Load, Ping, PoolRequest, Release, Reply
from cuelight.protocol.records import Machine

_decode: Callable[[bytes], Reply] = codec.decoder(Reply).decode


class Link:
    """Every method may raise `Unreachable`. None relies on what the server remembers."""

    def __init__(self, temporal: Temporal, name: str) -> None:
        self.name = name
        self._temporal = temporal
        self._queue = f"cuelight.supervisor.{name}"
        self._as_an_attempt: dict[str, Any] = {
            "task_queue": self._queue,
            "id_conflict_policy": WorkflowIDConflictPolicy.USE_EXISTING,
            "run_timeout": TO_RELEASE + timedelta(days=1),
        }
        self._turn = asyncio.Lock()
        self._hosting: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def _reach(self) -> AsyncIterator[Client]:
        try:
            async with self._turn:
                if self._hosting is None or self._hosting.done():
                    ended, self._hosting = self._hosting, None
                    await cancel_and_wait(ended)  # Raises its failure, if it had one.
                    self._client = await connection.connect(self._temporal, self.name)
                    self._hosting = asyncio.create_task(self._host(self._client))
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
            workflows=[workflows.Attempt, workflows.Ping],
            workflow_task_executor=threads,
            # After a restart, every attempt waits so long for the process that has gone.
            sticky_queue_schedule_to_start_timeout=timedelta(seconds=1),
        )
        try:
            with suppress(RuntimeError):  # As for an unknown namespace, which each call reports.
                await connection.run(host)
        finally:
            threads.shutdown(wait=False)

    async def close(self) -> None:
        await cancel_and_wait(self._hosting)

    async def _update(self, attempt: str, name: str, *args: object, key: str | None = None) -> Any:
        start: WithStartWorkflowOperation[Any, None] = WithStartWorkflowOperation(
            workflows.Attempt.run, id=attempt, **self._as_an_attempt
        )
        async with self._reach() as client:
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

    async def ask(self, attempt: str, machine: str, errand: PoolRequest) -> Reply:
        """May raise `Silent`, and then the errand may or may not have been carried out."""
        return await _exchange(errand, partial(self._update, attempt, "carry", machine))

    async def release(self, machine: str | None, errand: Release) -> None:
        """Take an attempt out of its queue. Returns when its machine, if any, has ended it."""
        (piece,) = await pieces.cut(errand.attempt, codec.encode(errand))
        async with self._reach() as client:
            handle = await client.start_workflow(
                workflows.Attempt.run,
                id=errand.attempt,
                start_signal="release",
                start_signal_args=[machine or "", piece.as_bytes()],
                **self._as_an_attempt,
            )
            with suppress(WorkflowFailureError):  # The machine has stayed away for good.
                await handle.result()

    async def roll_call(self) -> dict[str, list[Machine]]:
        """The workers of each pool. Temporal remembers one for five minutes after it has gone."""
        asked = DescribeTaskQueueRequest(
            namespace=self._temporal.namespace,
            task_queue=TaskQueue(name=connection.ROLL),
            task_queue_type=TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY,
        )
        async with self._reach() as client:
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
        async def carry(piece: bytes, is_heavy: bool) -> bytes:
            async with self._reach() as client:
                return await client.execute_workflow(
                    workflows.Ping.run,
                    args=[machine, piece],
                    id=f"ping-{secrets.token_hex(8)}",
                    task_queue=self._queue,
                    run_timeout=timedelta(minutes=1),
                )

        with suppress(Silent):
            if isinstance(load := await _exchange(Ping(), carry), Load):
                return Machine(name=machine, slots=load.slots, busy=load.busy)
        return Machine(name=machine)


async def _exchange(errand: PoolRequest, carry: pieces.Carry) -> Reply:
    async def or_silent(piece: bytes, is_heavy: bool) -> bytes:
        if not (reply := await carry(piece, is_heavy)):
            raise Silent
        return reply

    while True:
        with suppress(pieces.Forgotten):
            return _decode(await pieces.exchange(codec.encode(errand), or_silent))
