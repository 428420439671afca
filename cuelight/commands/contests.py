"""`task new` with several agents, and `task compare`."""

import sys
from collections.abc import Iterator, Sequence

import click

from cuelight.commands import display, landing, task_text
from cuelight.commands.invocation import TIMED_OUT, WAITING, Command, Invocation
from cuelight.commands.progress import exit_status, warn_if_paused
from cuelight.language.text import headline, printable
from cuelight.protocol.durations import format_duration
from cuelight.protocol.requests import deadline
from cuelight.protocol.requests.runs import WaitRun
from cuelight.protocol.requests.tasks import NewTask, ShowTask
from cuelight.protocol.tasks import ComparedTask, Task
from cuelight.wording import narration, review


def start(
    invocation: Invocation, request: NewTask, agents: tuple[str, ...], timeout: float | None
) -> int:
    """Make a task for each agent. A wait has succeeded if it ends with at least one result."""
    made = [invocation.call(each) for each in request.for_each(agents)]
    display.warn(dict.fromkeys(warning for task in made for warning in task.warnings))
    warn_if_paused(invocation)
    until = deadline(timeout)
    waits = (WaitRun(task.run, until=until, attended=True, quiet=True) for task in made)
    ends = [exit_status(invocation.call(wait)) for wait in waits if request.attended]
    shown = [invocation.call(ShowTask(task.id)) for task in made]
    invocation.print(shown, _print_started)
    unfinished = [status for status in ends if status in (WAITING, TIMED_OUT)]
    return max(unfinished) if unfinished else min(ends, default=0)


def _print_started(tasks: Sequence[Task]) -> None:
    display.table(map(task_text.row, tasks))
    names = " ".join(task.identifier for task in tasks)
    if not tasks[0].pipeline:
        display.say("No tests will run on these tasks. To have them checked, give --pipeline too.")
    display.say(f"Next: `cuelight task compare {names}`. Accepting one discards the rest.")


@click.command(cls=Command)
@landing.tasks_argument
def compare(invocation: Invocation, names: tuple[str, ...]) -> None:
    """Show tasks side by side.

    If several agents were given the same task, name one of their tasks to see them all.
    """
    invocation.print(invocation.client.tasks.compare(names), _print_side_by_side)


def _print_side_by_side(tasks: Sequence[ComparedTask]) -> None:
    headings = ["", *(task.identifier for task in tasks)]
    if sys.stdout.isatty():
        _fitted(headings, list(_rows(tasks)))
    else:
        display.table(dict(zip(headings, row, strict=True)) for row in _rows(tasks))
    for task in tasks:
        said = review.summary(task.result) if task.result else task.reason
        if said:
            display.say(f"\n{task.identifier}: {headline(narration.as_text(said), 600)}")
    if any(task.status == "candidate" for task in tasks):
        display.say("\nNext: `cuelight task diff TASK`, then `cuelight task accept TASK`")


def _rows(tasks: Sequence[ComparedTask]) -> Iterator[list[str]]:
    yield ["By", *(task.agent or task.pipeline or "" for task in tasks)]
    yield ["Status", *(task.status for task in tasks)]
    verdicts = [task.result.verdicts if task.result else () for task in tasks]
    if any(verdicts):
        yield ["Verdict", *(", ".join(each.verdict for each in own) for own in verdicts)]
    yield ["Checks", *map(_checks, tasks)]
    yield ["Time", *(format_duration(task.seconds) for task in tasks)]
    yield ["Cost", *(narration.describe_cost(task.usage) for task in tasks)]
    yield ["Changes", *(review.totals(task.changes) if task.changes else "" for task in tasks)]
    paths = list(review.by_path(tasks).items())
    for path, files in paths[: task_text.MAX_FILES]:
        counts = (review.file_counts(file) if file else "" for file in files)
        yield [f"  {review.visible(path)}", *counts]
    if more := len(paths[task_text.MAX_FILES :]):
        yield [f"  and {more:,} more, in --json", *[""] * len(tasks)]


def _checks(task: Task) -> str:
    if task.result is None:
        return ""
    passed = (f"{check.name}: {check.summary or 'passed'}" for check in task.result.checks)
    return "; ".join(passed) or "none"


def _fitted(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell), display.COLOURS.get(cell, "")) for cell in row))
    Console().print(table)
