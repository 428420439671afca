"""`cuelight mcp` and `cuelight setup`."""

import os
import sys
from pathlib import Path

import click

from cuelight.commands import display
from cuelight.commands.invocation import Command, Invocation, flag
from cuelight.protocol.errors import CuelightError


@click.command(cls=Command)
@click.option("--grant", type=click.Path(path_type=Path), hidden=True)
def mcp(invocation: Invocation, grant: Path | None) -> None:
    """Run the MCP server through which an agent hands out tasks, on stdin and stdout."""
    import asyncio

    if grant:
        from cuelight.mcp import stage

        asyncio.run(stage.serve(grant, dict(os.environ)))
    else:
        from cuelight.mcp import lead

        asyncio.run(lead.serve(invocation.home_path))


@click.command(cls=Command)
@click.argument("agent", type=click.Choice(["claude", "codex"]))
@flag("--undo", help="Remove `cuelight mcp` from the agent's settings.")
@flag("--dry-run", help="Only show the change.")
@flag("--yes", "-y", help="Show the change, and make it without asking.")
def setup(invocation: Invocation, agent: str, undo: bool, dry_run: bool, yes: bool) -> None:
    """Add `cuelight mcp` to your own agent's settings, so that it can delegate."""
    from cuelight.agents.setup import Settings

    settings = Settings.of(agent, os.environ)
    home = f"--home={invocation.home.path}"
    server = None if undo else [sys.executable, "-P", "-m", "cuelight", "mcp", home]
    diff = settings.diff(server)
    if diff and not invocation.json:
        display.say(diff)
    if diff and not (dry_run or yes):
        if not invocation.at_terminal:
            raise CuelightError(
                "usage",
                "nothing was changed",
                "There is no terminal to confirm on. Give --yes to make the change, or --dry-run.",
            )
        yes = click.confirm("Make this change?", err=True)
    if changed := bool(diff) and yes and not dry_run:
        settings.save(server)
    told = (
        f"Done. The change applies each time you start {agent} from now on."
        if changed
        else "Nothing was changed."
    )
    outcome = {"agent": agent, "file": str(settings.path), "diff": diff, "changed": changed}
    invocation.print(outcome, told)
