"""`task comment` and `task uncomment`."""

from typing import Any

import click

from cuelight.commands.completion import task_names
from cuelight.commands.invocation import Command, Invocation, flag
from cuelight.commands.task_text import in_full


@click.command(cls=Command)
@click.argument("name", metavar="TASK", shell_complete=task_names)
@click.argument("text")
@click.option("--at", metavar="PATH:LINE", help="The line that it is about.")
@flag("--removed", help="With --at: a line that the work removed, by its old number.")
def comment(invocation: Invocation, /, name: str, text: str, **where: Any) -> None:
    """Leave a comment on a task. It goes to the agent with the next `revise`."""
    invocation.print(invocation.client.tasks.comment(name, text, **where), in_full)


@click.command(cls=Command)
@click.argument("name", metavar="TASK", shell_complete=task_names)
@click.argument("number", type=click.IntRange(1, 2**63 - 1))
def uncomment(invocation: Invocation, name: str, number: int) -> None:
    """Keep a comment from going to the agent. `task show` has its number."""
    invocation.print(invocation.client.tasks.uncomment(name, number), in_full)
