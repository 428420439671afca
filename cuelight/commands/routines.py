"""`cuelight routine`."""

import time
from collections.abc import Iterable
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
    single_option("--agent", shell_complete=agent_names, help="Give each task to this agent."),
    single_option(
        "--pipeline", shell_complete=pipeline_names, help="Run this pipeline for each task."
    ),
    click.option(
        "--prompt",
        "instructions",
        help="Give the agent these instructions, which may use {{ date }} and other variables.",
    ),
    click.option(
        "--prompt-file", type=Path, metavar="FILE", help="Read the instructions from this file."
    ),
    click.option("--title", help="Give the routine a title. The default is its name."),
    click.option(
        "--var",
        "variables",
        multiple=True,
        metavar="NAME[:TYPE][=DEFAULT]",
        help=(
            "Declare a variable for the instructions. TYPE is text, number, boolean, date, or "
            "choices such as a|b. Repeat the option for each variable."
        ),
    ),
    click.option(
        "--env",
        multiple=True,
        metavar="NAME",
        help=(
            "Pass this environment variable from your shell to the routine. Repeat the option "
            "for each variable."
        ),
    ),
    click.option("--headless/--no-headless", help="Run the agent without a terminal pane."),
    click.option(
        "--in-place/--worktree",
        help="Work in this folder, or in a new worktree for each task (the default).",
    ),
    click.option(
        "--review/--no-review", help="Hold each result for your review, even if it changes no file."
    ),
    click.option(
        "--land/--no-land",
        help="Accept each result in advance, and land it once it passes the check.",
    ),
    click.option("--pr/--no-pr", help="Open a pull request with each result."),
    click.option(
        "--priority",
        type=click.Choice(get_args(Priority)),
        help="Set the order in which the routine's tasks start, among tasks that wait.",
    ),
    click.option(
        "--overlap",
        type=_OVERLAP,
        help=(
            "Choose what happens when the routine fires while its last task is still active: "
            "skip the new task, keep only the newest waiting (coalesce), queue each (enqueue), "
            "or cancel the active task (replace). The default is skip, or enqueue for a webhook."
        ),
    ),
    click.option(
        "--webhook-overlap", type=_OVERLAP, help="Set --overlap for the routine's webhooks only."
    ),
    click.option(
        "--max-queued",
        type=_FEW,
        help="With `--overlap enqueue`, let this many tasks wait. The default is 10.",
    ),
    click.option(
        "--catch-up",
        type=_CATCH_UP,
        help=(
            "Choose which scheduled times to make up after sleep or downtime: the latest (once), "
            "all or none. The default is once."
        ),
    ),
    click.option(
        "--max-catch-up",
        type=_FEW,
        help="With `--catch-up all`, make up at most this many times. The default is 25.",
    ),
    click.option(
        "--max-late",
        type=Duration(),
        help="Never make up a scheduled time that is older than this. The default is 1d.",
    ),
    click.option(
        "--check",
        metavar="COMMAND",
        help="Run this command first. Exit status 0 starts the task, and 1 skips it.",
    ),
    click.option(
        "--each-line/--no-each-line",
        help="Make one task for each new line that the --check command prints.",
    ),
    click.option(
        "--if",
        "condition",
        metavar="EXPR",
        help=(
            "Start a task only if the payload (a webhook's JSON, or a line from --check) meets "
            "this expression."
        ),
    ),
    click.option(
        "--check-timeout",
        type=Duration(),
        help="Give the --check command this long. The default is 60s.",
    ),
    click.option(
        "--max-failures",
        type=_FEW,
        help="Pause the routine after this many failures in a row. The default is 3.",
    ),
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
        raise click.UsageError(
            f"`{kind}` is not a type for --var: use {', '.join(_TYPES)}, or choices such as a|b"
        )
    fields["type"] = kind or "text"
    return Variable(**fields)


@click.group(cls=Group)
def routine() -> None:
    """Manage routines: tasks that start on a schedule, from a webhook or by hand."""


@routine.command()
@click.argument("name")
@triggers.trigger_options
@_recipe_options
@key_option(help="Make the command safe to repeat: the same key never adds a second routine.")
def add(invocation: Invocation, /, name: str, key: str, **given: Any) -> None:
    """Add a routine to this project."""
    schedule = triggers.take_schedule(given)
    added = invocation.client.routines.add(name, key=key, **schedule, **_recipe_fields(given))
    warnings = (*added.warnings, *triggers.service_warnings(invocation, added.triggers))
    invocation.print(
        msgspec.structs.replace(added, warnings=warnings), partial(_in_full, invocation)
    )
    display.warn(warnings)


@routine.command()
@_name
@_recipe_options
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
        raise click.UsageError("say what to change, with an option such as --prompt")
    invocation.print(
        invocation.client.routines.edit(name, **own, **changes), partial(_in_full, invocation)
    )


def _in_full(invocation: Invocation, shown: Routine) -> None:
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
        default = "no default" if variable.default is None else variable.default
        display.say(f"Variable {variable.name} ({variable.type}): {default}")
    if shown.env:
        display.say(f"Environment: {', '.join(shown.env)}")
    if last := shown.last_firing:
        outcome = _outcome(last, _tasks_of(invocation, [last]))
        display.say(f"Last due {display.local_time(last.scheduled_for)}: {outcome}")
    if not shown.triggers:
        display.say(f"It has no trigger, so only `cuelight routine run {shown.name}` starts it.")
    for trigger in shown.triggers:
        triggers.show_trigger(trigger)


def _tasks_of(invocation: Invocation, firings: Iterable[Firing | None]) -> dict[str, TaskLabel]:
    names = tuple(firing.task for firing in firings if firing and firing.task)
    return invocation.client.runs.tasks(names) if names else {}


def _status(firing: Firing, tasks: dict[str, TaskLabel]) -> str:
    return narration.status_in_list(firing.status, tasks.get(firing.task or ""))


def _outcome(firing: Firing, tasks: dict[str, TaskLabel]) -> str:
    task, why = f", as {firing.task}" if firing.task else "", headline(firing.reason, 400)
    return f"{_status(firing, tasks)}{task}" + (f" ({why})" if why else "")


@routine.command("list")
@click.option(
    "--limit", type=_FEW, default=200, show_default=True, help="List at most this many routines."
)
@click.option("--offset", type=click.IntRange(0), default=0, help="Skip this many routines first.")
def list_routines(invocation: Invocation, limit: int, offset: int) -> None:
    """List the routines, by name."""
    found = invocation.client.routines.list(limit, offset)
    tasks = {} if invocation.json else _tasks_of(invocation, (each.last_firing for each in found))
    invocation.print(found, display.as_table(partial(_routine_row, tasks), "No routines."))


def _routine_row(tasks: dict[str, TaskLabel], shown: Routine) -> display.Row:
    return {
        "ROUTINE": shown.name,
        "BY": shown.agent or shown.pipeline,
        "NEXT": "paused" if shown.paused else display.local_time(shown.next_at),
        "LAST": shown.last_firing and _status(shown.last_firing, tasks),
        "TRIGGERS": ", ".join(map(narration.describe_trigger, shown.triggers)),
    }


@routine.command()
@_name
def show(invocation: Invocation, name: str) -> None:
    """Show a routine, with its triggers and their next times."""
    invocation.print(invocation.client.routines.show(name), partial(_in_full, invocation))


@routine.command()
@_name
def pause(invocation: Invocation, name: str) -> None:
    """Stop a routine from firing. Work that is under way goes on."""
    invocation.print(invocation.client.routines.pause(name), partial(_in_full, invocation))


@routine.command()
@_name
def resume(invocation: Invocation, name: str) -> None:
    """Let a paused routine fire again. The times that it missed are not made up."""
    invocation.print(invocation.client.routines.resume(name), partial(_in_full, invocation))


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
    invocation.print(firing, _outcomes(invocation, [firing]))
    if waits and firing.task and not invocation.json:
        task_text.in_full(invocation.call(ShowTask(firing.task)))
    return status


def _outcomes(invocation: Invocation, firings: list[Firing]) -> str:
    tasks = _tasks_of(invocation, firings)
    return "\n".join(f"{each.id}: {_outcome(each, tasks)}" for each in firings)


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
    invocation.print(firing, _outcomes(invocation, shown))
    return max([*ends, *(FAILED for each in shown if each.status == "failed")], default=0)


@routine.command()
@_name
@click.option(
    "--limit", type=_FEW, default=50, show_default=True, help="List at most this many entries."
)
@click.option(
    "--offset", type=click.IntRange(0), default=0, help="Skip this many of the newest entries."
)
def history(invocation: Invocation, name: str, limit: int, offset: int) -> None:
    """List each time that a routine was due and what happened, newest first."""
    found = invocation.client.routines.history(name, limit, offset)

    def table(_: object) -> None:
        tasks = _tasks_of(invocation, found)
        rows = (_firing_row(firing, tasks.get(firing.task or "")) for firing in found)
        display.table(rows, "The routine has not fired yet.")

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
