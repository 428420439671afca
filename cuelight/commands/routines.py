"""`cuelight routine`."""

import time
from collections.abc import Iterable
from pathlib import Path
from textwrap import indent
from typing import Any, get_args

import click
import msgspec
from click.core import ParameterSource

from cuelight.commands import display, tasks, triggers
from cuelight.commands.attending import exit_status, follow
from cuelight.commands.completion import pipeline_names
from cuelight.commands.invocation import FAILED, Duration, Group, Invocation, pass_invocation
from cuelight.commands.options import F, parse_json, parse_pairs, with_options
from cuelight.language.text import headline
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin, fresh_key
from cuelight.protocol.requests.routines import (
    AddRoutine,
    EditRoutine,
    Fire,
    ListRoutines,
    PauseRoutine,
    RemoveRoutine,
    RoutineHistory,
    RoutineRevisions,
    ShowRoutine,
)
from cuelight.protocol.requests.runs import WaitRun
from cuelight.protocol.requests.tasks import ShowTask
from cuelight.protocol.routines import CatchUp, Firing, Overlap, Recipe, Routine, Variable
from cuelight.protocol.tasks import Priority
from cuelight.wording import narration

_name = click.argument("name")
_FEW = click.IntRange(1, 1000)
_TYPES = ("text", "number", "boolean", "date")


def _recipe_options(command: F) -> F:
    option = click.option
    return with_options(
        option("--agent", help="Who does it."),
        option("--pipeline", shell_complete=pipeline_names, help="Or what does it."),
        option("--prompt", "instructions", help="Its instructions, with {{ date }} and the like."),
        option("--prompt-file", type=Path, metavar="FILE", help="Or a file that has them."),
        option("--title"),
        option(
            "--var",
            "variables",
            multiple=True,
            metavar="NAME[:TYPE][=DEFAULT]",
            help="TYPE is text, number, boolean, date, or options such as a|b.",
        ),
        option(
            "--env", multiple=True, metavar="NAME", help="A variable of yours that it may have."
        ),
        option("--headless/--no-headless", help="Give the agent no pane."),
        option("--in-place/--worktree", help="Work in this folder, and not in a worktree."),
        option("--review/--no-review", help="Hold even a result with no patch for a decision."),
        option("--priority", type=click.Choice(get_args(Priority))),
        option(
            "--overlap",
            type=click.Choice(get_args(Overlap)),
            help="If the last is not over (skip; enqueue for a webhook).",
        ),
        option(
            "--webhook-overlap",
            type=click.Choice(get_args(Overlap)),
            help="The same, for its webhooks alone.",
        ),
        option("--max-queued", type=_FEW, help="How many may wait (10)."),
        option(
            "--catch-up",
            type=click.Choice(get_args(CatchUp)),
            help="After sleep or downtime (once).",
        ),
        option("--max-catch-up", type=_FEW, help="How many `all` makes up (25)."),
        option("--max-late", type=Duration(), help="An older slot is missed (1d)."),
        option("--check", metavar="COMMAND", help="Run first: exit 0 fires, and 1 skips."),
        option("--check-timeout", type=Duration(), help="(60s)"),
        option("--max-failures", type=_FEW, help="It pauses itself after so many in a row (3)."),
    )(command)


def _recipe_fields(given: dict[str, Any]) -> dict[str, Any]:
    """Those that were on the command line."""
    from cuelight.formats.text import read_text

    source = click.get_current_context().get_parameter_source
    fields = {k: v for k, v in given.items() if source(k) == ParameterSource.COMMANDLINE}
    if file := fields.pop("prompt_file", None):
        if "instructions" in fields:
            raise click.UsageError("give --prompt or --prompt-file, and not both")
        fields["instructions"] = read_text(file, str(file))
    if "variables" in fields:
        fields["variables"] = tuple(map(_variable, filter(None, fields["variables"])))
    return fields | ({"env": tuple(filter(None, fields["env"]))} if "env" in fields else {})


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
    """Work that a schedule, a webhook or you set off, again and again."""


@routine.command()
@_name
@triggers.trigger_options
@_recipe_options
@click.option("--key", help="The same key returns the same routine.")
@pass_invocation
def add(invocation: Invocation, /, name: str, key: str | None, **given: Any) -> None:
    """Add one, in this project."""
    request = AddRoutine(
        name=name,
        triggers=tuple(triggers.take_triggers(given)),
        recipe=Recipe(**_recipe_fields(given)),
        origin=Origin.here(),
        key=key or fresh_key(),
    )
    added = invocation.link.call(request)
    warnings = (*added.warnings, *triggers.unkept(invocation, added.triggers))
    invocation.print(msgspec.structs.replace(added, warnings=warnings), _in_full)
    display.warn(warnings)


@routine.command()
@_name
@_recipe_options
@click.option("--renew-env", is_flag=True, help="Take all its variables afresh, from this shell.")
@click.option("--here", is_flag=True, help="Work in this folder from now on.")
@click.option("--base", type=int, help="Refuse unless it is still at this revision.")
@click.option(
    "--restore", type=click.IntRange(1), help="Begin from this revision, less its triggers."
)
@pass_invocation
def edit(
    invocation: Invocation,
    /,
    name: str,
    renew_env: bool,
    here: bool,
    base: int | None,
    restore: int | None,
    **given: Any,
) -> None:
    """Make its next revision. A list that you give replaces the old one, and '' empties it."""
    link, changes = invocation.link, _recipe_fields(given)
    if changes.keys() & {"agent", "pipeline"}:
        changes = {"agent": None, "pipeline": None} | changes
    if restore:
        known = {r.revision: r.recipe for r in link.call(RoutineRevisions(name))}
        if restore not in known:
            raise CuelightError("not_found", f"`{name}` has only {len(known)} revisions")
        changes = msgspec.structs.asdict(known[restore]) | changes
    if not (changes or renew_env or here):
        raise click.UsageError("say what to change")
    own: dict[str, Any] = {
        "base": base,
        "renews_env": renew_env,
        "moves": here,
        "origin": Origin.here(),
    }
    request = EditRoutine(name=name, changes=changes, key=fresh_key(), **own)
    invocation.print(link.call(request), _in_full)


def _in_full(shown: Routine) -> None:
    state = "paused" + f", since {shown.paused_because}" * bool(shown.paused_because)
    lines = [f"{shown.name} (revision {shown.revision}): {state if shown.paused else 'active'}"]
    lines += [indent(shown.instructions, "  ")] * bool(shown.instructions)
    lines.append(f"By {shown.agent or shown.pipeline}, in {shown.cwd}")
    has_webhook = any(trigger.kind == "webhook" for trigger in shown.triggers)
    for_events = f"; for a webhook, {shown.webhook_overlap}" if has_webhook else ""
    lines.append(f"Overlap: {shown.overlap}{for_events}. Catch-up: {shown.catch_up}.")
    lines += [f"Check: {shown.check}"] * bool(shown.check)
    lines += [f"Variable {v.name} ({v.type}): {v.default}" for v in shown.variables]
    lines += [f"Environment: {', '.join(shown.env)}"] * bool(shown.env)
    if last := shown.last_firing:
        lines.append(f"Last due {display.local(last.scheduled_for)}: {_fate(last)}")
    lines += ["It has no trigger, so only `cuelight routine run` fires it."] * (not shown.triggers)
    display.say("\n".join(lines))
    for trigger in shown.triggers:
        triggers.show_trigger(trigger)


def _fate(firing: Firing) -> str:
    task, why = f", as {firing.task}" * bool(firing.task), headline(firing.reason, 400)
    return f"{firing.status}{task}" + f" ({why})" * bool(why)


@routine.command("list")
@click.option("--limit", type=_FEW, default=200, show_default=True)
@click.option("--offset", type=click.IntRange(0), default=0)
@pass_invocation
def list_routines(invocation: Invocation, limit: int, offset: int) -> None:
    """List them, by name."""
    found = invocation.link.call(ListRoutines(limit, offset))
    rows = (
        (
            r.name,
            r.agent or r.pipeline,
            "paused" if r.paused else display.local(r.next_at),
            r.last_firing and r.last_firing.status,
            ", ".join(map(narration.in_words, r.triggers)),
        )
        for r in found
    )
    headings = ["ROUTINE", "BY", "NEXT", "LAST", "TRIGGERS"]
    invocation.print(found, lambda _: display.table(headings, rows, "No routines."))


@routine.command()
@_name
@pass_invocation
def show(invocation: Invocation, name: str) -> None:
    """Show one, with its triggers and their next times."""
    invocation.print(invocation.link.call(ShowRoutine(name)), _in_full)


@routine.command()
@_name
@pass_invocation
def pause(invocation: Invocation, name: str) -> None:
    """Stop its triggers. Work that is under way goes on."""
    request = PauseRoutine(name=name, paused=True)
    invocation.print(invocation.link.call(request), _in_full)


@routine.command()
@_name
@pass_invocation
def resume(invocation: Invocation, name: str) -> None:
    """Let it fire from now on. Nothing is made up."""
    request = PauseRoutine(name=name, paused=False)
    invocation.print(invocation.link.call(request), _in_full)


@routine.command()
@_name
@pass_invocation
def remove(invocation: Invocation, name: str) -> None:
    """Remove it, with its triggers and history. Its tasks stay."""
    invocation.link.call(RemoveRoutine(name=name, key=fresh_key()))
    invocation.print({"removed": name}, lambda _: display.say("Removed."))


@routine.command()
@_name
@click.option("--set", "pairs", multiple=True, metavar="NAME=VALUE", help="A variable's value.")
@click.option("--payload", metavar="JSON", help="As a webhook would bring.")
@click.option("--trigger", help="A manual trigger to fire it by.")
@click.option("--key", help="The same key returns the same firing.")
@click.option("--wait", "waits", is_flag=True, help="Stay until its task has a result, or blocks.")
@pass_invocation
def run(
    invocation: Invocation,
    name: str,
    pairs: tuple[str, ...],
    payload: str | None,
    trigger: str | None,
    key: str | None,
    waits: bool,
) -> int:
    """Fire it now, with its own environment and not yours."""
    values, data = parse_pairs(pairs), payload and parse_json("--payload", payload)
    request = Fire(
        name=name, trigger=trigger, variables=values, payload=data, key=key or fresh_key()
    )
    firing = invocation.link.call(request)
    while waits and firing.status == "pending":
        time.sleep(0.2)
        firing = invocation.link.call(request)
    status = FAILED if firing.status == "failed" or (waits and not firing.run) else 0
    if waits and firing.run:
        status = exit_status(follow(invocation, WaitRun(firing.run, attended=True)))
        firing = invocation.link.call(request)
    invocation.print(firing, lambda _: display.say(f"{firing.id}: {_fate(firing)}"))
    if waits and firing.task and not invocation.json:
        tasks.in_full(invocation.link.call(ShowTask(firing.task)))
    return status


@routine.command()
@_name
@click.option("--limit", type=_FEW, default=50, show_default=True)
@click.option("--offset", type=click.IntRange(0), default=0)
@pass_invocation
def history(invocation: Invocation, name: str, limit: int, offset: int) -> None:
    """List its firings, newest first, with why any was skipped or missed."""
    invocation.print(invocation.link.call(RoutineHistory(name, limit, offset)), _history)


def _history(firings: Iterable[Firing]) -> None:
    rows = (
        (
            display.local(f.scheduled_for),
            f.source,
            f.status,
            f.started_at and f"+{display.elapsed(f.scheduled_for, f.started_at)}",
            f.started_at
            and f.finished_at
            and f"+{display.elapsed(f.scheduled_for, f.finished_at)}",
            f.revision,
            f.task,
            headline(f.reason, 120),
        )
        for f in firings
    )
    headings = ["DUE", "SOURCE", "STATUS", "STARTED", "FINISHED", "REVISION", "TASK", "WHY"]
    display.table(headings, rows, "It has not fired yet.")


@routine.command()
@_name
@pass_invocation
def revisions(invocation: Invocation, name: str) -> None:
    """List its revisions, newest first."""
    found = invocation.link.call(RoutineRevisions(name))
    rows = (
        (
            r.revision,
            r.author,
            display.local(r.written_at),
            ", ".join(narration.in_words(t) + " paused" * (not t.enabled) for t in r.triggers),
            headline(r.recipe.instructions or r.recipe.pipeline, 80),
        )
        for r in found
    )
    headings = ["REVISION", "BY", "WHEN", "TRIGGERS", "DOES"]
    invocation.print(found, lambda _: display.table(headings, rows))
