"""`cuelight worker`: lends this machine to a pool."""

import fcntl
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

import click
from msgspec.structs import replace

from cuelight.commands.invocation import Command, Invocation
from cuelight.commands.supervisor import stop_supervisor
from cuelight.connection import SupervisorConnection
from cuelight.protocol.definitions import NAME, Temporal
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.home import Home
from cuelight.protocol.requests import Origin


@click.command(cls=Command)
@click.option(
    "--pool", required=True, metavar="NAME", help="Take the stages that are sent to this pool."
)
@click.option(
    "--temporal",
    metavar="HOST:PORT",
    help=(
        "Connect to the Temporal server at this address. The default is `temporal.address` in "
        "the config."
    ),
)
@click.option(
    "--slots",
    type=click.IntRange(1, 1000),
    default=1,
    help="Run this many stages at once. The default is 1.",
)
def worker(invocation: Invocation, pool: str, temporal: str | None, slots: int) -> None:
    """Run a pool's stages on this machine, with this machine's agent logins.

    The worker runs whatever it is sent, so let only people whom you trust reach the Temporal
    server. If you stop the worker, its stages keep running, and it finds them when it starts again.
    """
    from cuelight.commands import serving
    from cuelight.drivers.temporal import check_installed
    from cuelight.worker import PoolWorker

    if not re.fullmatch(NAME, pool):
        raise click.BadParameter("use up to 64 letters, digits, `_` and `-`", param_hint="--pool")
    check_installed()
    server = _server(temporal)
    with _own_home(invocation.home, pool) as home:

        def ready(name: str) -> None:
            facts = {"machine": name, "pool": pool, "slots": slots, "home": str(home.path)}
            told = f"{name} serves the pool {pool}, {slots} at a time. Its home is {home.path}."
            invocation.print(facts, told)

        machine = PoolWorker(home.path, pool, server, slots)
        serving.as_worker(machine, lambda: machine.serve(ready))


def _server(address: str | None) -> Temporal:
    from cuelight.agents.projects import project_of
    from cuelight.formats.pools import is_address

    pooling = project_of(Origin.here()).config().pooling
    if address and not is_address(address):
        raise click.BadParameter(f"`{address}` is not HOST:PORT", param_hint="--temporal")
    if pooling:
        return replace(pooling.temporal, address=address or pooling.temporal.address)
    if address is None:
        hint = "Give --temporal HOST:PORT, or `temporal.address` in the config file."
        raise CuelightError("usage", "the worker needs the address of a Temporal server", hint)
    return Temporal(address=address)


@contextmanager
def _own_home(parent: Home, pool: str) -> Iterator[Home]:
    """Lock the first home that no other worker has, so that a restart gets the same one back."""
    for number in count(1):
        (home := Home(parent.pools / (pool if number == 1 else f"{pool}.{number}"))).create()
        with (home.path / "worker.lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            with SupervisorConnection(home) as connection:
                stop_supervisor(
                    connection
                )  # While no worker ran, any command may have started one.
            yield home
            return
