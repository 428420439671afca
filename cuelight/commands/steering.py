"""Commands that replay a run, show what it began with, and end its loop."""

import click
import msgspec

from cuelight.commands import display
from cuelight.commands.attending import announce, attend
from cuelight.commands.invocation import Command, Invocation, pass_invocation
from cuelight.commands.options import run_argument
from cuelight.protocol import codec
from cuelight.protocol.requests import runs
from cuelight.protocol.requests.runs import EndLoop, ShowSnapshot, WaitRun


@click.command(cls=Command)
@run_argument
@click.option("--detach", is_flag=True, help="Return at once.")
@pass_invocation
def replay(invocation: Invocation, run_id: str, detach: bool) -> int:
    """Start a new run with the definitions, input and capabilities that this one began with."""
    again = invocation.link.call(runs.replay(run_id))
    if not detach:
        return attend(invocation, WaitRun(again.id, attended=True))
    announce(invocation, again)
    return 0


@click.command(cls=Command)
@run_argument
@pass_invocation
def snapshot(invocation: Invocation, run_id: str) -> None:
    """Print what a run began with, as JSON."""
    frozen = invocation.link.call(ShowSnapshot(run_id))
    invocation.print(
        frozen, lambda _: display.say(msgspec.json.format(codec.encode(frozen).decode()))
    )


@click.command("end-loop", cls=Command)
@run_argument
@click.option("--stage", help="Which, if several are looping.")
@pass_invocation
def end_loop(invocation: Invocation, run_id: str, stage: str | None) -> None:
    """Make the iteration that is under way the last. The run goes on with its result."""
    run = invocation.link.call(EndLoop(run_id, stage))
    invocation.print(run, lambda _: display.say("The loop ends with this iteration."))
