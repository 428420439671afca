"""`cuelight agent`."""

import click

from cuelight.commands.invocation import Group


@click.group(cls=Group)
def agent() -> None:
    """The agents that can be given work."""
