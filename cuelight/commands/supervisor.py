"""Commands that start and stop the supervisor."""

import os
import time

import click

from cuelight.client import Link
from cuelight.commands import display
from cuelight.commands.invocation import Command, Invocation, pass_invocation
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests.supervisor import Down, Up

_TO_STOP = 30.0


@click.command(cls=Command)
@pass_invocation
def up(invocation: Invocation) -> None:
    """Start the supervisor, which picks up whatever was running."""
    status = invocation.link.call(Up())
    invocation.print(status, lambda _: display.say(f"Up (pid {status.pid}), in {status.home}."))


@click.command(cls=Command)
@pass_invocation
def down(invocation: Invocation) -> None:
    """Stop the supervisor. Agents and commands keep running."""
    pid = stop_supervisor(invocation.link)
    told = "Stopped. Agents and commands keep running; `cuelight up` finds them again."
    invocation.print({"pid": pid}, lambda _: display.say(told if pid else "Not running."))


def stop_supervisor(link: Link) -> int | None:
    """The pid of the supervisor that was stopped; None if there was none."""
    if not (link.connect() or link.is_taken()):
        return None
    pid = link.call(Down()).pid
    give_up_at = time.monotonic() + _TO_STOP
    while link.is_taken() and link.home.lock.read_text() == str(pid):
        if time.monotonic() > give_up_at:
            raise CuelightError("unavailable", f"the supervisor (pid {pid}) has not stopped yet")
        time.sleep(0.01)
    return pid


@click.command(cls=Command)
@click.option("--daemon", is_flag=True, hidden=True)
@click.option("--standby", is_flag=True, help="If another has the home, take over when it stops.")
@pass_invocation
def serve(invocation: Invocation, daemon: bool, standby: bool) -> None:
    """Run the supervisor in the foreground, logging to stderr."""
    if daemon and os.fork():
        os._exit(0)  # The child is then nobody's descendant, so no caller's clean-up ends it.
    from cuelight.commands import serving

    if daemon:
        serving.as_daemon(invocation.home)
    else:
        serving.in_foreground(invocation.home, stands_by=standby)
