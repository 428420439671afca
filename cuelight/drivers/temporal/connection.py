"""What supervisors and workers share: connecting, queue and activity names, running a poller."""

import asyncio
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from temporalio.client import Client
from temporalio.runtime import Runtime, TelemetryConfig
from temporalio.service import RPCError, TLSConfig
from temporalio.worker import Worker

from cuelight.drivers.async_tasks import start_task
from cuelight.drivers.cancelling import cancel_and_wait
from cuelight.drivers.temporal import Unreachable
from cuelight.protocol.definitions import Temporal
from cuelight.protocol.errors import CuelightError

CLAIM, CARRY = "claim", "carry"
POOL_QUEUE, MACHINE_QUEUE = "cuelight.pool.{}", "cuelight.machine.{}"
WORKERS_QUEUE = "cuelight.workers"
"""A queue with no tasks. Every worker polls it, busy or not, so its pollers are the workers."""

_SHUTDOWN_TIMEOUT = 3.0
_ROOT_CAUSE = re.compile(r'.*(?:message|error): "?([^"{}]*[^"{} ])')
"""Finds the innermost message in the nested Rust error of a failed connection."""


@cache
def _runtime() -> Runtime:
    """Return our own Temporal runtime. The default one writes to stdout, and may be a host's."""
    return Runtime(telemetry=TelemetryConfig(logging=None))


def _read(name: str | None) -> bytes | None:
    try:
        return Path(name).read_bytes() if name else None
    except OSError as error:
        raise CuelightError("invalid_file", f"{name} cannot be read: {error.strerror}") from None


async def connect(temporal: Temporal, identity: str) -> Client:
    tls, key = temporal.tls, _read(temporal.api_key_file)
    secured = tls and TLSConfig(
        server_root_ca_cert=_read(tls.ca_file),
        client_cert=_read(tls.cert_file),
        client_private_key=_read(tls.key_file),
        domain=tls.server_name,
    )
    try:
        return await Client.connect(
            temporal.address,
            namespace=temporal.namespace,
            api_key=key.decode("utf-8-sig", "replace").strip() if key else None,
            tls=secured or False,
            identity=identity,
            runtime=_runtime(),
        )
    except (RuntimeError, ValueError) as error:
        raise unreachable(temporal, error) from None


def unreachable(temporal: Temporal, error: BaseException) -> Unreachable:
    if "tonic::" in (why := str(error)) and (cause := _ROOT_CAUSE.match(why)):
        why = cause[1]
    why = why.replace("InvalidMessage(InvalidContentType)", "it does not speak TLS")
    return Unreachable(f"Temporal at {temporal.address} cannot be reached: {why}")


async def run(poller: Worker) -> None:
    """Run a Temporal worker until cancelled, then shut it down."""
    running = start_task(poller.run())
    try:
        await asyncio.shield(running)
    finally:
        # Cancelling starts a shutdown, which a server that has gone can fail or hold up.
        with suppress(RPCError, RuntimeError):
            await cancel_and_wait(running, again_after=_SHUTDOWN_TIMEOUT)
