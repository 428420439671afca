"""Prints routines, with their firings and revisions."""

from collections.abc import Iterable
from functools import partial
from textwrap import indent

from cuelight.commands import display, triggers
from cuelight.commands.invocation import Invocation
from cuelight.language.text import headline
from cuelight.protocol.records import TaskLabel
from cuelight.protocol.routines import (
    Firing,
    Routine,
    RoutineRevision,
)
from cuelight.wording import narration


def show(invocation: Invocation, shown: Routine) -> None:
    invocation.print(shown, partial(_in_full, invocation))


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
        outcome = _outcome(last, tasks_of(invocation, [last]))
        display.say(f"Last due {display.local_time(last.scheduled_for)}: {outcome}")
    if not shown.triggers:
        display.say(f"It has no trigger, so only `cuelight routine run {shown.name}` starts it.")
    for trigger in shown.triggers:
        triggers.show_trigger(trigger)


def tasks_of(invocation: Invocation, firings: Iterable[Firing | None]) -> dict[str, TaskLabel]:
    names = tuple(firing.task for firing in firings if firing and firing.task)
    return invocation.client.runs.tasks(names) if names else {}


def _status(firing: Firing, tasks: dict[str, TaskLabel]) -> str:
    return narration.status_in_list(firing.status, tasks.get(firing.task or ""))


def _outcome(firing: Firing, tasks: dict[str, TaskLabel]) -> str:
    task, why = f", as {firing.task}" if firing.task else "", headline(firing.reason, 400)
    return f"{_status(firing, tasks)}{task}" + (f" ({why})" if why else "")


def outcomes(invocation: Invocation, firings: list[Firing]) -> str:
    tasks = tasks_of(invocation, firings)
    return "\n".join(f"{each.id}: {_outcome(each, tasks)}" for each in firings)


def routine_row(tasks: dict[str, TaskLabel], shown: Routine) -> display.Row:
    return {
        "ROUTINE": shown.name,
        "BY": shown.agent or shown.pipeline,
        "NEXT": "paused" if shown.paused else display.local_time(shown.next_at),
        "LAST": shown.last_firing and _status(shown.last_firing, tasks),
        "TRIGGERS": ", ".join(map(narration.describe_trigger, shown.triggers)),
    }


def firing_row(firing: Firing, task: TaskLabel | None) -> display.Row:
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


def revision_row(shown: RoutineRevision) -> display.Row:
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
