"""`cuelight gc`, `retention` and `backup`."""

import os
from pathlib import Path
from typing import Any

import click
from msgspec.structs import asdict

from cuelight.commands import display
from cuelight.commands.invocation import Command, Duration, Invocation, pass_invocation
from cuelight.protocol.durations import format_duration
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests.routines import Retain
from cuelight.protocol.requests.tasks import Sweep


@click.command(cls=Command)
@click.option("--events", type=Duration(), help="For how long a run's events are kept.")
@click.option("--logs", type=Duration(), help="Its stages' raw output.")
@click.option("--firings", type=Duration(), help="A routine's history.")
@click.option("--prune", is_flag=True, help="Remove what is too old now, and not within the hour.")
@pass_invocation
def retention(invocation: Invocation, /, **fields: Any) -> None:
    """Show or set for how long history is kept. Open work, results and documents always are."""
    policy = invocation.link.call(Retain(**fields))
    rows = ((what, format_duration(seconds)) for what, seconds in asdict(policy).items())
    invocation.print(policy, lambda _: display.table(["WHAT", "KEPT FOR"], rows))


@click.command(cls=Command)
@click.argument("file", type=Path)
@pass_invocation
def backup(invocation: Invocation, file: Path) -> None:
    """Copy the store and the open results to FILE. It holds no environment or secret."""
    from cuelight.store.backup import back_up
    from cuelight.tasks.results.backups import carry_results

    home, warnings = invocation.home, list[str]()
    back_up(
        home.database,
        file := file.absolute(),
        lambda copy, scratch: warnings.extend(carry_results(copy, home, os.environ, scratch)),
    )
    display.warn(warnings)
    made = {"file": str(file), "bytes": file.stat().st_size, "warnings": warnings}
    invocation.print(made, lambda _: display.say(f"Saved {made['bytes']:,} bytes in {file}."))


@click.command(cls=Command)
@click.option("--dry-run", is_flag=True, help="Only say what would be removed.")
@pass_invocation
def gc(invocation: Invocation, dry_run: bool) -> None:
    """Remove the worktrees whose work is merged, or sealed and decided on."""
    found = invocation.link.call(Sweep(dry_run, Origin.here()))
    gone = "would be removed" if dry_run else "removed"
    rows = ((each.worktree, gone if each.removed else "kept", each.reason) for each in found)
    invocation.print(
        found, lambda _: display.table(["WORKTREE", "FATE", "WHY"], rows, "No worktrees.")
    )
