"""Commands for the person in charge: why, inbox, pause and resume."""

from textwrap import indent

import click

from cuelight.commands import display
from cuelight.commands.completion import run_ids
from cuelight.commands.invocation import Command, Invocation, pass_invocation
from cuelight.commands.options import run_meant
from cuelight.language.text import headline
from cuelight.protocol.records import Why
from cuelight.protocol.requests.supervisor import ClearInbox, Explain, Inbox, Pause


@click.command(cls=Command)
@click.argument("subject", metavar="ID", shell_complete=run_ids, callback=run_meant)
@pass_invocation
def why(invocation: Invocation, subject: str) -> None:
    """Say what a message, a run or a task is waiting for, and since when."""
    invocation.print(invocation.link.call(Explain(subject)), _explain)


def _explain(why: Why) -> None:
    display.say(f"{why.id}: {why.state}, for {display.elapsed(why.since)}")
    proof = why.proof and display.PROOFS[why.proof]
    for line in filter(None, (why.held_because, proof, why.next and f"Next: {why.next}")):
        display.say(indent(line, "  "))


@click.command(cls=Command)
@click.option("--clear", is_flag=True, help="Put away the notices that are shown.")
@pass_invocation
def inbox(invocation: Invocation, clear: bool) -> None:
    """List notices that no agent can be told, and messages that are stuck."""
    items = invocation.link.call(ClearInbox() if clear else Inbox())
    rows = (
        (
            i.task or i.run_id or i.id,
            i.pipeline or i.session,
            i.state,
            f"{display.elapsed(i.time)} ago",
            headline(i.reason),
        )
        for i in items
    )
    headings = ["ID", "OF", "STATE", "WHEN", "WHY"]
    invocation.print(items, lambda _: display.table(headings, rows, "The inbox is empty."))


@click.command(cls=Command)
@pass_invocation
def pause(invocation: Invocation) -> None:
    """Stop all typing and all new work, until `resume`. What is running runs on."""
    told = "Paused. Nothing is typed and no stage begins until `cuelight resume`."
    invocation.print(invocation.link.call(Pause(True)), lambda _: display.say(told))


@click.command(cls=Command)
@pass_invocation
def resume(invocation: Invocation) -> None:
    """Carry on after `pause`."""
    invocation.print(invocation.link.call(Pause(False)), lambda _: display.say("Resumed."))
