"""Commands that start, stop, pause and resume the supervisor."""

import gc
import os
import time

import click

from cuelight.commands.invocation import Command, Invocation, flag
from cuelight.connection import SupervisorConnection
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.supervisor import Down

_STOP_TIMEOUT = 30.0


@click.command(cls=Command)
def up(invocation: Invocation) -> None:
    """Start the supervisor, which picks up whatever was running."""
    status = invocation.client.up()
    invocation.print(status, f"Up (pid {status.pid}), in {status.home}.")


@click.command(cls=Command)
def down(invocation: Invocation) -> None:
    """Stop the supervisor. Agents and commands keep running."""
    pid = stop_supervisor(invocation.connection)
    told = "Stopped. Agents and commands keep running; `cuelight up` finds them again."
    invocation.print({"pid": pid}, told if pid else "The supervisor is not running.")


def stop_supervisor(connection: SupervisorConnection) -> int | None:
    """Stop the supervisor and wait for it to exit. Return its pid, or None if there was none."""
    if not (connection.connect() or connection.is_home_locked()):
        return None
    pid = connection.call(Down()).pid
    give_up_at = time.monotonic() + _STOP_TIMEOUT
    while connection.is_home_locked() and connection.home.lock.read_text() == str(pid):
        if time.monotonic() > give_up_at:
            message = f"the supervisor (pid {pid}) has not stopped yet"
            hint = f"Wait, or end it with `kill -9 {pid}`. Agents and commands keep running."
            raise CuelightError("unavailable", message, hint)
        time.sleep(0.01)
    return pid


@click.command(cls=Command)
@flag("--daemon", hidden=True)
@flag(
    "--standby",
    help="If another supervisor is using the same home, wait and take over when it stops.",
)
def serve(invocation: Invocation, daemon: bool, standby: bool) -> None:
    """Run the supervisor in the foreground, logging to stderr."""
    if daemon and os.fork():
        os._exit(0)  # The child is then an orphan, so no caller's clean-up ends it.
    gc.disable()  # Imports make no garbage, and a later search need not go through them.
    from cuelight.commands import serving

    gc.freeze()
    gc.enable()
    if daemon:
        serving.as_daemon(invocation.home)
    else:
        serving.in_foreground(invocation.home, standby=standby)


@click.command(cls=Command)
def pause(invocation: Invocation) -> None:
    """Start no new work and type to no agent, until `resume`. Work that is under way goes on."""
    told = "Paused. Nothing is typed and no stage begins until `cuelight resume`."
    invocation.print(invocation.client.pause(), told)


@click.command(cls=Command)
def resume(invocation: Invocation) -> None:
    """Start new work and type to agents again, after `pause`."""
    invocation.print(invocation.client.resume(), "Resumed.")
