"""`task comment` and `task uncomment`."""

from typing import Any

import click

from cuelight.commands.completion import task_names
from cuelight.commands.invocation import Command, Invocation, flag
from cuelight.commands.task_text import in_full


@click.command(cls=Command)
@click.argument("name", metavar="TASK", shell_complete=task_names)
@click.argument("text")
@click.option(
    "--at", metavar="PATH:LINE", help="Attach the comment to this line, such as cart.py:12."
)
@flag("--removed", help="With --at, mean a line that the task removed, by its old number.")
def comment(invocation: Invocation, /, name: str, text: str, **where: Any) -> None:
    """Leave a comment on a task. The next `task revise` sends the comment to the agent."""
    invocation.print(invocation.client.tasks.comment(name, text, **where), in_full)


@click.command(cls=Command)
@click.argument("name", metavar="TASK", shell_complete=task_names)
@click.argument("number", type=click.IntRange(1, 2**63 - 1))
def uncomment(invocation: Invocation, name: str, number: int) -> None:
    """Withdraw a comment before it goes to the agent. `task show` gives the NUMBER."""
    invocation.print(invocation.client.tasks.uncomment(name, number), in_full)
