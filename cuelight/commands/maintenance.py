"""`cuelight gc`, `retention` and `backup`."""

import os
from pathlib import Path
from typing import Any

import click
from msgspec.structs import asdict

from cuelight.commands import display
from cuelight.commands.invocation import Command, Duration, Invocation, flag
from cuelight.protocol.durations import format_duration


@click.command(cls=Command)
@click.option("--events", type=Duration(), help="For how long a run's events are kept.")
@click.option("--logs", type=Duration(), help="Its stages' raw output.")
@click.option("--firings", type=Duration(), help="A routine's history.")
@flag("--prune", help="Remove what is too old now, and not within the hour.")
def retention(invocation: Invocation, /, **fields: Any) -> None:
    """Show or set for how long history is kept. Open work, results and documents always are."""
    policy = invocation.client.admin.retention(**fields)
    rows = ({"WHAT": what, "KEPT FOR": format_duration(s)} for what, s in asdict(policy).items())
    invocation.print(policy, lambda _: display.table(rows))


@click.command(cls=Command)
@click.argument("file", type=Path)
def backup(invocation: Invocation, file: Path) -> None:
    """Copy the store and the open results to FILE. It holds no environment or secret."""
    from cuelight.store.backup import back_up
    from cuelight.tasks.results.reading import carry_results

    home, warnings = invocation.home, list[str]()
    back_up(
        home.database,
        file := file.absolute(),
        lambda copy, scratch: warnings.extend(carry_results(copy, home, os.environ, scratch)),
    )
    display.warn(warnings)
    made = {"file": str(file), "bytes": file.stat().st_size, "warnings": warnings}
    invocation.print(made, f"Saved {made['bytes']:,} bytes in {file}.")


@click.command(cls=Command)
@flag("--dry-run", help="Only say what would be removed.")
def gc(invocation: Invocation, dry_run: bool) -> None:
    """Remove the worktrees whose work is merged, or sealed and decided on."""
    found = invocation.client.admin.gc(dry_run)
    gone = "would be removed" if dry_run else "removed"
    rows = (
        {"WORKTREE": w.worktree, "FATE": gone if w.removed else "kept", "WHY": w.reason}
        for w in found
    )
    invocation.print(found, lambda _: display.table(rows, "No worktrees."))
