"""`cuelight trigger` and `cuelight cron`."""

import os
from collections.abc import Iterable
from datetime import datetime
from itertools import islice
from typing import Any, get_args

import click

from cuelight.commands import display
from cuelight.commands.completion import routine_names, trigger_ids
from cuelight.commands.invocation import Command, Duration, Group, Invocation, flag
from cuelight.commands.options import with_options
from cuelight.protocol.routines import Signing, Trigger
from cuelight.wording.narration import describe_trigger

_KINDS = ("cron", "every", "webhook", "issues")
_trigger_argument = click.argument("trigger_id", metavar="TRIGGER", shell_complete=trigger_ids)
_tz_option = click.option(
    "--tz",
    metavar="ZONE",
    help=(
        "Read the cron schedule in this time zone, such as Europe/Paris. The default is this "
        "machine's zone."
    ),
)

_schedule_options = with_options(
    click.option(
        "--cron",
        metavar="EXPR",
        help="Fire on this cron schedule: five fields, or a macro such as @daily.",
    ),
    _tz_option,
    click.option(
        "--every", type=Duration(), help="Fire at this interval, such as 15m. The shortest is 1s."
    ),
    click.option(
        "--issues",
        metavar="LABEL",
        help="Fire for each GitHub or Gitea issue that gets this label.",
    ),
)
trigger_options = with_options(
    _schedule_options,
    click.option(
        "--webhook",
        type=click.Choice(get_args(Signing)),
        help=(
            "Fire when a webhook is called. The value says how the caller proves that it knows "
            "the secret."
        ),
    ),
    flag("--paused", help="Add the trigger paused, so that it fires only after `trigger resume`."),
)


def take_schedule(given: dict[str, Any]) -> dict[str, Any]:
    """Remove the values of `trigger_options` from `given`, and return them."""
    if given["tz"] and not given["cron"]:
        raise click.UsageError("--tz goes with --cron")
    return {name: given.pop(name) for name in (*_KINDS, "tz", "paused")}


def show_trigger(shown: Trigger) -> None:
    lines = [
        f"Trigger {shown.id}: {describe_trigger(shown)}" + ("" if shown.enabled else ", paused")
    ]
    lines += [display.local_time(moment, shown.tz) for moment in shown.upcoming]
    if shown.path:
        lines.append(f"POST {shown.path}, on the server that `cuelight web` starts")
    if shown.secret:
        lines.append(f"Its secret, which is not shown again: {shown.secret}")
    display.say("\n  ".join(lines))


def service_warnings(invocation: Invocation, triggers: Iterable[Trigger]) -> tuple[str, ...]:
    """Return a warning if a trigger has a schedule, but no service keeps the supervisor up."""
    from cuelight.drivers.service import service_for

    if not any(each.upcoming or (each.label and each.enabled) for each in triggers):
        return ()
    return service_for(invocation.home, os.environ).status().warnings


@click.group(cls=Group)
def trigger() -> None:
    """Manage the triggers that fire a routine. `routine show` lists them."""


@trigger.command()
@click.argument("name", metavar="ROUTINE", shell_complete=routine_names)
@trigger_options
@flag("--manual", help="Add a trigger that fires only with `routine run --trigger`.")
def add(invocation: Invocation, /, name: str, manual: bool, **given: Any) -> None:
    """Give a routine another trigger."""
    if manual + sum(given[kind] is not None for kind in _KINDS) != 1:
        raise click.UsageError("give one of --cron, --every, --webhook, --issues and --manual")
    added = invocation.client.triggers.add(name, manual=manual, **take_schedule(given))
    invocation.print(added, show_trigger)
    display.warn(service_warnings(invocation, [added]))


def _edit(invocation: Invocation, trigger_id: str, **changes: Any) -> None:
    invocation.print(invocation.client.triggers.edit(trigger_id, **changes), show_trigger)


@trigger.command()
@_trigger_argument
@_schedule_options
def edit(invocation: Invocation, /, trigger_id: str, issues: str | None, **changes: Any) -> None:
    """Change a trigger's schedule, or its label."""
    _edit(invocation, trigger_id, label=issues, **changes)


@trigger.command()
@_trigger_argument
def pause(invocation: Invocation, trigger_id: str) -> None:
    """Stop a trigger from firing. Work that is under way goes on."""
    _edit(invocation, trigger_id, enabled=False)


@trigger.command()
@_trigger_argument
def resume(invocation: Invocation, trigger_id: str) -> None:
    """Let a paused trigger fire again. The times that it missed are not made up."""
    _edit(invocation, trigger_id, enabled=True)


@trigger.command()
@_trigger_argument
def remove(invocation: Invocation, trigger_id: str) -> None:
    """Remove a trigger. The routine's history is kept."""
    invocation.client.triggers.remove(trigger=trigger_id)
    invocation.print({"removed": trigger_id}, "Removed.")


@trigger.command()
@_trigger_argument
@click.option(
    "--keep-old",
    type=Duration(),
    default=0,
    help="Keep the old secret working for this long. By default, it stops working at once.",
)
def rotate(invocation: Invocation, trigger_id: str, keep_old: float) -> None:
    """Give a webhook a new secret."""
    rotated = invocation.client.triggers.rotate(trigger_id, keep_old=keep_old)
    invocation.print(rotated, show_trigger)


@click.command(cls=Command)
@click.argument("expression", metavar="EXPR")
@_tz_option
@click.option(
    "--after",
    metavar="TIME",
    help="Start from this ISO 8601 time instead of now. A time with no offset is in the --tz zone.",
)
@click.option(
    "--count",
    type=click.IntRange(1, 100_000),
    default=3,
    show_default=True,
    help="Print this many times.",
)
def cron(
    invocation: Invocation, expression: str, tz: str | None, after: str | None, count: int
) -> None:
    """Print the next times at which a cron expression falls due."""
    from cuelight.drivers.clock import local_zone
    from cuelight.routines.rules import cron as rules

    rules.check(expression)
    zone = rules.zone_named(tz or local_zone(os.environ))
    try:
        start = datetime.fromisoformat(after) if after else datetime.now(zone)
    except ValueError:
        raise click.UsageError(f"--after takes a time in ISO 8601, not `{after}`") from None
    start = start.replace(tzinfo=start.tzinfo or zone)
    found = list(islice(rules.times(expression, zone.key, start), count))
    invocation.print(found, "\n".join(display.local_time(t, zone.key) for t in found))
