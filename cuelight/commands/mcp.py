"""`cuelight mcp`."""

import os
from pathlib import Path

import click

from cuelight.commands.invocation import Command


@click.command(cls=Command)
@click.option(
    "--grant",
    required=True,
    type=click.Path(path_type=Path),
    help="The file in which Cuelight has put an attempt's credential and tools.",
)
def mcp(grant: Path) -> None:
    """Serve a stage's tools to its agent, over MCP on stdio. Cuelight starts this itself."""
    import asyncio

    from cuelight.mcp import serve

    asyncio.run(serve(grant, dict(os.environ)))
