"""`cuelight routine`."""

import time
from functools import partial
from itertools import count, takewhile
from pathlib import Path
from textwrap import indent
from typing import Any, get_args

import click
import msgspec
from click.core import ParameterSource

from cuelight.commands import display, task_text, triggers
from cuelight.commands.completion import agent_names, pipeline_names, routine_names, trigger_ids
from cuelight.commands.invocation import FAILED, Duration, Group, Invocation, flag
from cuelight.commands.options import (
    key_option,
    parse_json,
    parse_pairs,
    single_option,
    with_options,
)
from cuelight.commands.progress import exit_status, follow
from cuelight.language.text import headline
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.records import TaskLabel
from cuelight.protocol.requests import fresh_key
from cuelight.protocol.requests.runs import WaitRun
from cuelight.protocol.requests.tasks import ShowTask
from cuelight.protocol.routines import (
    CatchUp,
    Firing,
    Overlap,
    Routine,
    RoutineRevision,
    Variable,
)
from cuelight.protocol.tasks import Priority
from cuelight.wording import narration

_name = click.argument("name", metavar="ROUTINE", shell_complete=routine_names)
_FEW = click.IntRange(1, 1000)
_TYPES = ("text", "number", "boolean", "date")
_OVERLAP = click.Choice(get_args(Overlap))
_CATCH_UP = click.Choice(get_args(CatchUp))
_recipe_options = with_options(
    single_option("--agent", shell_complete=agent_names, help="Who does it."),
    single_option("--pipeline", shell_complete=pipeline_names, help="Or what does it."),
    click.option(
        "--prompt", "instructions", help="Its instructions, with {{ date }} and the like."
    ),
    click.option("--prompt-file", type=Path, metavar="FILE", help="Or a file that has them."),
    click.option("--title"),
    click.option(
        "--var",
        "variables",
        multiple=True,
        metavar="NAME[:TYPE][=DEFAULT]",
        help="TYPE is text, number, boolean, date, or options such as a|b.",
    ),
    click.option(
        "--env", multiple=True, metavar="NAME", help="A variable of yours that it may have."
    ),
    click.option("--headless/--no-headless", help="Give the agent no pane."),
    click.option("--in-place/--worktree", help="Work in this folder, and not in a worktree."),
    click.option("--review/--no-review", help="Hold even a result with no patch for a decision."),
    click.option("--land/--no-land", help="Accept its results in advance, and land them."),
    click.option("--pr/--no-pr", help="Open a pull request with each result."),
    click.option("--priority", type=click.Choice(get_args(Priority))),
    click.option(
        "--overlap", type=_OVERLAP, help="If the last is not over (skip; enqueue for a webhook)."
    ),
    click.option("--webhook-overlap", type=_OVERLAP, help="The same, for its webhooks alone."),
    click.option("--max-queued", type=_FEW, help="How many may wait (10)."),
    click.option("--catch-up", type=_CATCH_UP, help="After sleep or downtime (once)."),
    click.option("--max-catch-up", type=_FEW, help="How many `all` makes up (25)."),
    click.option("--max-late", type=Duration(), help="An older slot is missed (1d)."),
    click.option("--check", metavar="COMMAND", help="Run first: exit 0 fires, and 1 skips."),
    click.option("--each-line/--no-each-line", help="One task for each new line of the check's."),
    click.option("--if", "condition", metavar="EXPR", help="Skip a payload that does not meet it."),
    click.option("--check-timeout", type=Duration(), help="(60s)"),
    click.option("--max-failures", type=_FEW, help="It pauses itself after so many in a row (3)."),
)


def _recipe_fields(given: dict[str, Any]) -> dict[str, Any]:
    """Return the recipe's fields that were given on the command line, and not by default."""
    from cuelight.formats.text import read_text

    source = click.get_current_context().get_parameter_source
    fields = {k: v for k, v in given.items() if source(k) == ParameterSource.COMMANDLINE}
    if file := fields.pop("prompt_file", None):
        if "instructions" in fields:
            raise click.UsageError("give --prompt or --prompt-file, and not both")
        fields["instructions"] = read_text(file, str(file))
    if "variables" in fields:
        fields["variables"] = tuple(map(_variable, filter(None, fields["variables"])))
    if "env" in fields:
        fields["pass_env"] = tuple(filter(None, fields.pop("env")))
    return fields


def _variable(text: str) -> Variable:
    declared, has_default, default = text.partition("=")
    name, _, kind = declared.partition(":")
    fields: dict[str, Any] = {"name": name, "default": default if has_default else None}
    if "|" in kind:
        return Variable(type="select", options=tuple(kind.split("|")), **fields)
    if kind and kind not in _TYPES:
        raise click.UsageError(f"`{kind}` is no type: use {', '.join(_TYPES)}, or a|b")
    fields["type"] = kind or "text"
    return Variable(**fields)


@click.group(cls=Group)
def routine() -> None:
    """Manage routines: work that a schedule, a webhook or you set off."""


@routine.command()
@click.argument("name")
@triggers.trigger_options
@_recipe_options
@key_option(help="The same key returns the same routine.")
def add(invocation: Invocation, /, name: str, key: str, **given: Any) -> None:
    """Add a routine to this project."""
    schedule = triggers.take_schedule(given)
    added = invocation.client.routines.add(name, key=key, **schedule, **_recipe_fields(given))
    warnings = (*added.warnings, *triggers.service_warnings(invocation, added.triggers))
    invocation.print(msgspec.structs.replace(added, warnings=warnings), _in_full)
    display.warn(warnings)


@routine.command()
@_name
@_recipe_options
@flag("--renew-env", "renews_env", help="Take all its variables afresh, from this shell.")
@flag("--here", "moves", help="Work in this folder from now on.")
@click.option("--base", type=int, help="Refuse unless it is still at this revision.")
@click.option(
    "--restore", type=click.IntRange(1), help="Begin from this revision, less its triggers."
)
def edit(invocation: Invocation, /, name: str, restore: int | None, **given: Any) -> None:
    """Change a routine. A list that you give replaces the old one, and '' empties it."""
    own = {field: given.pop(field) for field in ("base", "renews_env", "moves")}
    changes = _recipe_fields(given)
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
        raise click.UsageError("say what to change")
    invocation.print(invocation.client.routines.edit(name, **own, **changes), _in_full)


def _in_full(shown: Routine) -> None:
    state = f"paused, since {shown.paused_because}" if shown.paused_because else "paused"
    display.say(f"{shown.name} (revision {shown.revision}): {state if shown.paused else 'active'}")
    if shown.instructions:
        display.say(indent(shown.instructions, "  "))
    display.say(f"By {shown.agent or shown.pipeline}, in {shown.cwd}")
    has_webhook = any(trigger.kind == "webhook" for trigger in shown.triggers)
    for_events = f"; for a webhook, {shown.webhook_overlap}" if has_webhook else ""
    display.say(f"Overlap: {shown.overlap}{for_events}. Catch-up: {shown.catch_up}.")
    if shown.land:
        display.say("Its results are accepted in advance, and land.")
    if shown.pr:
        display.say("Its results become pull requests.")
    if shown.check:
        display.say(f"Check: {shown.check}")
    if shown.each_line:
        display.say("Each new line that the check prints gets a task.")
    if shown.condition:
        display.say(f"Only if: {shown.condition}")
    for variable in shown.variables:
        display.say(f"Variable {variable.name} ({variable.type}): {variable.default}")
    if shown.env:
        display.say(f"Environment: {', '.join(shown.env)}")
    if last := shown.last_firing:
        display.say(f"Last due {display.local_time(last.scheduled_for)}: {_outcome(last)}")
    if not shown.triggers:
        display.say("It has no trigger, so only `cuelight routine run` fires it.")
    for trigger in shown.triggers:
        triggers.show_trigger(trigger)


def _outcome(firing: Firing) -> str:
    task, why = f", as {firing.task}" if firing.task else "", headline(firing.reason, 400)
    return f"{firing.status}{task}" + (f" ({why})" if why else "")


@routine.command("list")
@click.option("--limit", type=_FEW, default=200, show_default=True)
@click.option("--offset", type=click.IntRange(0), default=0)
def list_routines(invocation: Invocation, limit: int, offset: int) -> None:
    """List the routines, by name."""
    found = invocation.client.routines.list(limit, offset)
    invocation.print(found, display.as_table(_routine_row, "No routines."))


def _routine_row(shown: Routine) -> display.Row:
    return {
        "ROUTINE": shown.name,
        "BY": shown.agent or shown.pipeline,
        "NEXT": "paused" if shown.paused else display.local_time(shown.next_at),
        "LAST": shown.last_firing and shown.last_firing.status,
        "TRIGGERS": ", ".join(map(narration.describe_trigger, shown.triggers)),
    }


@routine.command()
@_name
def show(invocation: Invocation, name: str) -> None:
    """Show a routine, with its triggers and their next times."""
    invocation.print(invocation.client.routines.show(name), _in_full)


@routine.command()
@_name
def pause(invocation: Invocation, name: str) -> None:
    """Stop a routine from firing. Work that is under way goes on."""
    invocation.print(invocation.client.routines.pause(name), _in_full)


@routine.command()
@_name
def resume(invocation: Invocation, name: str) -> None:
    """Let a paused routine fire again. What it missed is not made up."""
    invocation.print(invocation.client.routines.resume(name), _in_full)


@routine.command()
@_name
def remove(invocation: Invocation, name: str) -> None:
    """Remove a routine, with its triggers and history. Its tasks stay."""
    invocation.client.routines.remove(name=name)
    invocation.print({"removed": name}, "Removed.")


@routine.command()
@_name
@click.option("--set", "pairs", multiple=True, metavar="NAME=VALUE", help="A variable's value.")
@click.option("--payload", metavar="JSON", help="As a webhook would bring.")
@click.option("--trigger", shell_complete=trigger_ids, help="A manual trigger to fire it by.")
@key_option(help="The same key returns the same firing.")
@flag("--wait", "waits", help="Stay until its task has a result, or blocks.")
def run(invocation: Invocation, /, payload: str | None, waits: bool, **fields: Any) -> int:
    """Fire a routine now, with its own environment and not yours."""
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
    invocation.print(firing, f"{firing.id}: {_outcome(firing)}")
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
    invocation.print(firing, "\n".join(f"{each.id}: {_outcome(each)}" for each in shown))
    return max([*ends, *(FAILED for each in shown if each.status == "failed")], default=0)


@routine.command()
@_name
@click.option("--limit", type=_FEW, default=50, show_default=True)
@click.option("--offset", type=click.IntRange(0), default=0)
def history(invocation: Invocation, name: str, limit: int, offset: int) -> None:
    """List a routine's firings, newest first, with why any was skipped or missed."""
    found = invocation.client.routines.history(name, limit, offset)

    def table(_: object) -> None:
        tasks = invocation.client.runs.tasks(tuple(firing.task for firing in found if firing.task))
        rows = (_firing_row(firing, tasks.get(firing.task or "")) for firing in found)
        display.table(rows, "It has not fired yet.")

    invocation.print(found, table)


def _firing_row(firing: Firing, task: TaskLabel | None) -> display.Row:
    due, started, finished = firing.scheduled_for, firing.started_at, firing.finished_at
    return {
        "DUE": display.local_time(due),
        "SOURCE": firing.source,
        "STATUS": task.status if task else firing.status,
        "STARTED": started and f"+{display.elapsed(due, started)}",
        "FINISHED": started and finished and f"+{display.elapsed(due, finished)}",
        "REVISION": firing.revision,
        "TASK": display.task_cell(task),
        "WHY": headline(firing.reason, 120),
    }


@routine.command()
@_name
def revisions(invocation: Invocation, name: str) -> None:
    """List a routine's revisions, newest first."""
    invocation.print(invocation.client.routines.revisions(name), display.as_table(_revision_row))


def _revision_row(shown: RoutineRevision) -> display.Row:
    whens = (
        narration.describe_trigger(t) + ("" if t.enabled else " paused") for t in shown.triggers
    )
    return {
        "REVISION": shown.revision,
        "BY": shown.author,
        "WHEN": display.local_time(shown.written_at),
        "TRIGGERS": ", ".join(whens),
        "DOES": headline(shown.recipe.instructions or shown.recipe.pipeline, 80),
    }
