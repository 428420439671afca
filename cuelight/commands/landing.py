"""What the commands that land tasks share: their options, their wait and their table."""

from collections.abc import Sequence
from datetime import datetime
from textwrap import indent
from typing import Any

import click

from cuelight.commands import display
from cuelight.commands.completion import task_names
from cuelight.commands.invocation import FAILED, TIMED_OUT, Invocation, flag, timeout_option
from cuelight.commands.options import with_options
from cuelight.commands.progress import warn_if_paused
from cuelight.language.text import headline
from cuelight.protocol.records import Landing
from cuelight.protocol.requests import deadline
from cuelight.protocol.requests.landing import WaitLanded
from cuelight.protocol.tasks import Task

tasks_argument = click.argument(
    "names", metavar="TASK...", shell_complete=task_names, nargs=-1, required=True
)
options = with_options(
    click.option(
        "--onto",
        metavar="BRANCH",
        help=(
            "Land on this branch. The default is `land.onto` in the config, or else the branch "
            "that the task was made on."
        ),
    ),
    flag("--no-check", help="Land without running the project's check."),
    click.option(
        "--message", metavar="TEXT", help="Use this commit message instead of the task's text."
    ),
    flag("--wait", "waits", help="Wait until each task has landed or needs you."),
    timeout_option,
)


def queue_tasks(
    invocation: Invocation,
    names: Sequence[str],
    *,
    no_check: bool,
    waits: bool,
    timeout: float | None,
    **given: Any,
) -> int:
    tasks = invocation.client.tasks.land(names, check=not no_check, **given)
    display.warn(f"{task.identifier}: {warning}" for task in tasks for warning in task.warnings)
    warn_if_paused(invocation)
    until = deadline(timeout)
    if waits := waits or until is not None:
        tasks = wait_for(invocation, tasks, until, is_new=True)
    invocation.print(tasks, _outcomes)
    return exit_status(tasks, until) if waits else 0


def wait_for(
    invocation: Invocation, tasks: Sequence[Task], until: datetime | None, *, is_new: bool
) -> list[Task]:
    """Wait for landings. Only the command that asked for them takes their notices."""
    names = tuple(task.id for task in tasks)
    return invocation.call(WaitLanded(tasks=names, until=until, attended=is_new))


def exit_status(tasks: Sequence[Task], until: datetime | None) -> int:
    """Return 0 if every task has landed, or had nothing to land."""
    statuses = [0]
    for entry in (task.landing for task in tasks):
        if entry is None or not (entry.state == "landed" or entry.cause == "no_changes"):
            has_stopped = entry is None or entry.needs_person or entry.state == "withdrawn"
            statuses.append(FAILED if has_stopped or until is None else TIMED_OUT)
    return max(statuses)


def _outcomes(tasks: Sequence[Task]) -> None:
    for task in tasks:
        entry = task.landing
        lines = [entry.reason, entry.next and f"Next: {entry.next}"] if entry else []
        display.say(f"{task.identifier}: {task.status}")
        display.say(indent("\n".join(filter(None, lines)), "  "))


def row(entry: Landing) -> display.Row:
    return {
        "TASK": entry.task,
        "ONTO": entry.branch,
        "LANDING": entry.state,
        "SINCE": display.ago(entry.since),
        "WHY": headline(entry.reason.partition("\n")[0], 100),
    }
