"""`cuelight ps`: what needs a person, then what is going on."""

from collections.abc import Iterator
from textwrap import indent

import click

from cuelight.commands import display
from cuelight.commands.invocation import Command, Invocation, pass_invocation
from cuelight.protocol.records import ActorNode, Overview
from cuelight.protocol.requests import Actors, Ps
from cuelight.rules.text import clip


@click.command(cls=Command)
@click.option("--actors", is_flag=True, help="Show the tree of actors, with their restart counts.")
@pass_invocation
def ps(invocation: Invocation, actors: bool) -> None:
    """Show what needs you, then runs and sessions."""
    if actors:
        invocation.print(invocation.link.call(Actors()), _tree)
    else:
        invocation.print(invocation.link.call(Ps()), _overview)


def _overview(overview: Overview) -> None:
    if overview.paused:
        click.secho("PAUSED, until `cuelight resume`\n", fg="yellow", bold=True)
    if overview.needs:
        click.secho("NEEDS YOU", fg="yellow", bold=True)
    for need in overview.needs:
        display.say(f"{need.kind} {need.id}")
        display.say(indent(f"{clip(need.reason, 600)}\nNext: {need.next}", "  ") + "\n")
    display.run_table(overview.runs, "No runs. Start one with `cuelight run PIPELINE`.")
    if overview.sessions:
        click.echo()
        display.session_table(overview.sessions)
    if overview.inbox:
        display.say(f"\n{overview.inbox} in `cuelight inbox`.")


def _tree(root: ActorNode) -> None:
    display.table(["ACTOR", "KIND", "STATE", "RESTARTS", "LAST CRASH"], _branch(root, "", ""))


def _branch(node: ActorNode, lead: str, margin: str) -> Iterator[tuple[object, ...]]:
    yield lead + node.name, node.kind, node.state, node.restarts, node.error
    for child in node.children:
        fork, below = ("└─ ", "   ") if child is node.children[-1] else ("├─ ", "│  ")
        yield from _branch(child, margin + fork, margin + below)
