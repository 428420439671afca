"""`cuelight compact`."""

import click

from cuelight.commands import display
from cuelight.commands.completion import session_names
from cuelight.commands.invocation import (
    CANCELLED,
    FAILED,
    TIMED_OUT,
    Command,
    Invocation,
    pass_invocation,
    timeout_option,
)
from cuelight.protocol.requests import deadline, fresh_key
from cuelight.protocol.requests.sessions import CancelCompaction, Compact, WaitCompaction


@click.command(cls=Command)
@click.argument("name", metavar="SESSION", shell_complete=session_names)
@click.option("--skip-map", is_flag=True, help="Leave out the preparation.")
@click.option("--wait", is_flag=True, help="Return once the audit has been answered.")
@click.option(
    "--cancel",
    is_flag=True,
    help="Stop the one under way. An agent that has lost its context is still briefed.",
)
@timeout_option
@pass_invocation
def compact(
    invocation: Invocation,
    name: str,
    skip_map: bool,
    wait: bool,
    cancel: bool,
    timeout: float | None,
) -> int:
    """Compact a session's context at its next safe moment, and restore it."""
    link, wait = invocation.link, wait or timeout is not None
    if cancel and (skip_map or wait):
        raise click.UsageError("--cancel goes with no other option")
    if cancel:
        session = link.call(CancelCompaction(name))
    else:
        session = link.call(Compact(name=name, skip_map=skip_map, key=fresh_key()))
    if wait:
        session = link.call(WaitCompaction(name, deadline(timeout)))
    invocation.print(session, display.session_in_full)
    if not (wait and session.last_compaction):
        return 0
    statuses = {None: TIMED_OUT, "completed": 0, "failed": FAILED, "cancelled": CANCELLED}
    return statuses[session.last_compaction.outcome]
