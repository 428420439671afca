"""`cuelight routine`."""

import time
from functools import partial
from itertools import count, takewhile
from typing import Any

import click
import msgspec

from cuelight.commands import display, routine_text, task_text, triggers
from cuelight.commands.completion import routine_names, trigger_ids
from cuelight.commands.invocation import FAILED, Group, Invocation, flag
from cuelight.commands.options import (
    key_option,
    parse_json,
    parse_pairs,
)
from cuelight.commands.progress import exit_status, follow
from cuelight.commands.routine_options import recipe_fields, recipe_options
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import fresh_key
from cuelight.protocol.requests.runs import WaitRun
from cuelight.protocol.requests.tasks import ShowTask
from cuelight.protocol.routines import (
    Firing,
)

_name = click.argument("name", metavar="ROUTINE", shell_complete=routine_names)
_PAGE_SIZE = click.IntRange(1, 1000)


@click.group(cls=Group)
def routine() -> None:
    """Manage routines: tasks that start on a schedule, from a webhook or by hand."""


@routine.command()
@click.argument("name")
@triggers.trigger_options
@recipe_options
@key_option(help="Make the command safe to repeat: the same key never adds a second routine.")
def add(invocation: Invocation, /, name: str, key: str, **given: Any) -> None:
    """Add a routine to this project."""
    schedule = triggers.take_schedule(given)
    added = invocation.client.routines.add(name, key=key, **schedule, **recipe_fields(given))
    warnings = (*added.warnings, *triggers.service_warnings(invocation, added.triggers))
    routine_text.show(invocation, msgspec.structs.replace(added, warnings=warnings))
    display.warn(warnings)


@routine.command()
@_name
@recipe_options
@flag(
    "--renew-env",
    "renews_env",
    help="Read the routine's environment variables again, from this shell.",
)
@flag("--here", "moves", help="Move the routine to the current folder.")
@click.option(
    "--base", type=int, help="Refuse the change unless the routine is still at this revision."
)
@click.option(
    "--restore",
    type=click.IntRange(1),
    help="Go back to the settings of this revision. The triggers stay as they are.",
)
def edit(invocation: Invocation, /, name: str, restore: int | None, **given: Any) -> None:
    """Change a routine.

    Settings that you do not give stay as they are. --var and --env each replace the whole list,
    and an empty value ('') clears that list.
    """
    own = {field: given.pop(field) for field in ("base", "renews_env", "moves")}
    changes = recipe_fields(given)
    if restore:
        known = {r.revision: r.recipe for r in invocation.client.routines.revisions(name)}
        if restore not in known:
            raise CuelightError("not_found", f"`{name}` has only {len(known)} revisions")
        earlier = msgspec.structs.asdict(known[restore])
        earlier["pass_env"] = earlier.pop("env")
        if changes.keys() & {"agent", "pipeline"}:
            del earlier["agent"], earlier["pipeline"]
        changes = earlier | changes
    if not (changes or own["renews_env"] or own["moves"]):
        raise click.UsageError("say what to change, with an option such as --prompt")
    routine_text.show(invocation, invocation.client.routines.edit(name, **own, **changes))


@routine.command("list")
@click.option(
    "--limit",
    type=_PAGE_SIZE,
    default=200,
    show_default=True,
    help="List at most this many routines.",
)
@click.option("--offset", type=click.IntRange(0), default=0, help="Skip this many routines first.")
def list_routines(invocation: Invocation, limit: int, offset: int) -> None:
    """List the routines, by name."""
    found = invocation.client.routines.list(limit, offset)
    tasks = (
        {}
        if invocation.json
        else routine_text.tasks_of(invocation, (each.last_firing for each in found))
    )
    invocation.print(
        found, display.as_table(partial(routine_text.routine_row, tasks), "No routines.")
    )


@routine.command()
@_name
def show(invocation: Invocation, name: str) -> None:
    """Show a routine, with its triggers and their next times."""
    routine_text.show(invocation, invocation.client.routines.show(name))


@routine.command()
@_name
def pause(invocation: Invocation, name: str) -> None:
    """Stop a routine from firing. Work that is under way goes on."""
    routine_text.show(invocation, invocation.client.routines.pause(name))


@routine.command()
@_name
def resume(invocation: Invocation, name: str) -> None:
    """Let a paused routine fire again. The times that it missed are not made up."""
    routine_text.show(invocation, invocation.client.routines.resume(name))


@routine.command()
@_name
def remove(invocation: Invocation, name: str) -> None:
    """Remove a routine, with its triggers and history. Its tasks stay."""
    invocation.client.routines.remove(name=name)
    invocation.print({"removed": name}, "Removed.")


@routine.command()
@_name
@click.option(
    "--set",
    "pairs",
    multiple=True,
    metavar="NAME=VALUE",
    help="Give a variable this value. Repeat the option for each variable.",
)
@click.option(
    "--payload", metavar="JSON", help="Pass this JSON to the routine, as a webhook would."
)
@click.option(
    "--trigger", shell_complete=trigger_ids, help="Fire the routine through this manual trigger."
)
@key_option(help="Make the command safe to repeat: the same key never fires the routine twice.")
@flag("--wait", "waits", help="Wait until the routine's task has a result, fails or blocks.")
def run(invocation: Invocation, /, payload: str | None, waits: bool, **fields: Any) -> int:
    """Start a routine now. The routine uses its saved environment, not this shell's."""
    fields["variables"] = parse_pairs(fields.pop("pairs"))
    fields["key"] = (
        fields["key"] or fresh_key()
    )  # Firing again with it shows how the firing stands.
    fields["payload"] = payload and parse_json("--payload", payload)
    fire = partial(invocation.client.routines.run, **fields)
    firing = fire()
    while waits and firing.status == "pending":
        time.sleep(0.2)
        firing = fire()
    if firing.status == "completed" and not firing.task:
        return _follow_lines(invocation, fields["name"], firing, waits)
    status = FAILED if firing.status == "failed" or (waits and not firing.run) else 0
    if waits and firing.run:
        status = exit_status(follow(invocation, WaitRun(firing.run, attended=True)))
        firing = fire()
    invocation.print(firing, routine_text.outcomes(invocation, [firing]))
    if waits and firing.task and not invocation.json:
        task_text.in_full(invocation.call(ShowTask(firing.task)))
    return status


def _follow_lines(invocation: Invocation, name: str, firing: Firing, waits: bool) -> int:
    """Print a firing and those of its check's new lines, after waiting for their tasks if asked."""

    def of_lines() -> list[Firing]:
        history = partial(invocation.client.routines.history, name, 1000, parent=firing.id)
        pages = takewhile(bool, (history(offset=offset) for offset in count(0, 1000)))
        return [each for page in pages for each in page][::-1]

    while waits and any(each.status == "pending" for each in of_lines()):
        time.sleep(0.2)
    runs = [each.run for each in of_lines() if waits and each.run]
    ends = [exit_status(follow(invocation, WaitRun(run, attended=True))) for run in runs]
    shown = [firing, *of_lines()]
    invocation.print(firing, routine_text.outcomes(invocation, shown))
    return max([*ends, *(FAILED for each in shown if each.status == "failed")], default=0)


@routine.command()
@_name
@click.option(
    "--limit",
    type=_PAGE_SIZE,
    default=50,
    show_default=True,
    help="List at most this many entries.",
)
@click.option(
    "--offset", type=click.IntRange(0), default=0, help="Skip this many of the newest entries."
)
def history(invocation: Invocation, name: str, limit: int, offset: int) -> None:
    """List each time that a routine was due and what happened, newest first."""
    found = invocation.client.routines.history(name, limit, offset)

    def table(_: object) -> None:
        tasks = routine_text.tasks_of(invocation, found)
        rows = (routine_text.firing_row(firing, tasks.get(firing.task or "")) for firing in found)
        display.table(rows, "The routine has not fired yet.")

    invocation.print(found, table)


@routine.command()
@_name
def revisions(invocation: Invocation, name: str) -> None:
    """List a routine's revisions, newest first."""
    invocation.print(
        invocation.client.routines.revisions(name), display.as_table(routine_text.revision_row)
    )
