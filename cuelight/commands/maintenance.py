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
@click.option(
    "--events", type=Duration(), help="Keep each run's events for this long, such as 30d."
)
@click.option(
    "--logs", type=Duration(), help="Keep transcripts and the raw output of stages for this long."
)
@click.option("--firings", type=Duration(), help="Keep each routine's history for this long.")
@flag("--prune", help="Remove what is too old right now, instead of at the next hourly clean-up.")
def retention(invocation: Invocation, /, **fields: Any) -> None:
    """Show or set how long history is kept.

    Unfinished work, results and documents are always kept.
    """
    policy = invocation.client.admin.retention(**fields)
    rows = ({"WHAT": what, "KEPT FOR": format_duration(s)} for what, s in asdict(policy).items())
    invocation.print(policy, lambda _: display.table(rows))


@click.command(cls=Command)
@click.argument("file", type=Path)
def backup(invocation: Invocation, file: Path) -> None:
    """Back up Cuelight's database to FILE.

    The backup includes each result that is not yet applied, landed or rejected. It holds no saved
    environment and no webhook secret.
    """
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
    """Remove the worktrees that are no longer needed.

    A worktree is removed only if nothing runs in it, and it has no changes, or its changes are
    merged, or they are saved as a result that no longer waits for you.
    """
    found = invocation.client.admin.gc(dry_run)
    gone = "would be removed" if dry_run else "removed"
    rows = (
        {"WORKTREE": w.worktree, "FATE": gone if w.removed else "kept", "WHY": w.reason}
        for w in found
    )
    invocation.print(found, lambda _: display.table(rows, "No worktrees."))
