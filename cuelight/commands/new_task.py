"""`cuelight task new`, and following the run that it or a revision starts."""

from functools import partial
from typing import Any, get_args

import click
from msgspec.structs import replace

from cuelight.commands import batches, contests, display, landing, pulls
from cuelight.commands.completion import (
    agent_names,
    pipeline_names,
    run_ids,
    session_names,
    task_names,
)
from cuelight.commands.invocation import Command, Invocation, flag, timeout_option
from cuelight.commands.options import key_option, parse_json, single_option
from cuelight.commands.progress import exit_status, follow, warn_if_paused
from cuelight.commands.task_text import in_full, row
from cuelight.protocol.requests import Origin, deadline, fresh_key
from cuelight.protocol.requests import tasks as requests
from cuelight.protocol.requests.runs import WaitRun
from cuelight.protocol.tasks import (
    Batch,
    Brief,
    IssueLink,
    Priority,
    Task,
)

wait_option = flag("--wait", "waits", help="Wait until the task has a result, fails or blocks.")


@click.command(cls=Command)
@click.argument("words", metavar="TEXT | FILE...", nargs=-1)
@click.option(
    "--issue",
    type=click.IntRange(1),
    metavar="NUMBER",
    help="Make the task from this GitHub or Gitea issue.",
)
@click.option(
    "--agent",
    "agents",
    shell_complete=agent_names,
    multiple=True,
    help=(
        "Give the task to this agent. Repeat the option to give several agents a task each, and "
        "compare their results."
    ),
)
@single_option(
    "--pipeline",
    shell_complete=pipeline_names,
    help=(
        "Run this pipeline, with TEXT as its input. With --agent, that agent does the pipeline's "
        "building stage."
    ),
)
@flag("--headless", help="Run the agent without a terminal pane.")
@click.option("--model", help="Have the agent use this model.")
@click.option(
    "--permission-mode",
    metavar="MODE",
    help="Run the agent in this permission mode of its own, such as acceptEdits.",
)
@click.option(
    "--allow",
    multiple=True,
    metavar="RULE",
    help=(
        "Let the agent do this without asking, such as 'Bash(make test *)'. Repeat the option "
        "for each rule."
    ),
)
@click.option(
    "--criterion",
    "criteria",
    multiple=True,
    help=(
        "Tell the agent what must be true when the task is done. Repeat the option for each "
        "criterion."
    ),
)
@click.option(
    "--priority",
    type=click.Choice(get_args(Priority)),
    default="normal",
    help="Set the order in which tasks that wait are started. The default is normal.",
)
@click.option(
    "--after",
    multiple=True,
    metavar="TASK",
    shell_complete=task_names,
    help="Wait until this other task is accepted, and start from its work.",
)
@click.option(
    "--on",
    metavar="TASK",
    shell_complete=task_names,
    help=(
        "Start on top of this other task's result as soon as there is one, without waiting for "
        "review."
    ),
)
@click.option("--base", metavar="REF", help="Start from this commit, branch or remote's branch.")
@click.option(
    "--review/--no-review",
    default=True,
    help=(
        "Hold the result for your review (the default). With --no-review, a result that changes "
        "no file is done at once."
    ),
)
@flag(
    "--land",
    help=(
        "Accept the result and any repairs in advance, and land the task once it passes the check."
    ),
)
@flag("--pr", help="Open a pull request with the result, and follow its checks and reviews.")
@flag("--in-place", help="Work directly in this folder, with no worktree and no diff to review.")
@flag("--each", help="Make one task from each FILE. A folder stands for the files in it.")
@flag(
    "--only-new",
    help=(
        "With --each, skip a file whose text already has a task, unless that task failed, was "
        "cancelled or was rejected."
    ),
)
@click.option(
    "--parallel",
    type=click.IntRange(1),
    help="With --each, run this many tasks at once. The default is 1.",
)
@click.option(
    "--stop-at",
    metavar="TIME",
    help=(
        "With --each, cancel the tasks that have not begun by this time: 07:00, an ISO date, or "
        "a duration such as 8h."
    ),
)
@flag("--dry-run", help="With --each, only list the tasks that would be made.")
@click.option(
    "--workflow",
    metavar="RUN",
    shell_complete=run_ids,
    help="Make the task a step of this workflow.",
)
@click.option("--step", metavar="KEY", help="With --workflow, give the step this name.")
@click.option(
    "--owner",
    metavar="SESSION",
    shell_complete=session_names,
    help="Send the task's notices to this session.",
)
@key_option(help="Make the command safe to repeat: the same key never makes a second task.")
@click.option("--meta", metavar="JSON", help="Store this JSON with the task, for your own use.")
@wait_option
@timeout_option
def new(invocation: Invocation, /, words: tuple[str, ...], each: bool, **given: Any) -> int:
    """Make a task, and start it."""
    agents = given.pop("agents")
    given["agent"] = agents[0] if agents else None
    if not (words or given["issue"]):
        raise click.UsageError("say what the task is, or give --issue NUMBER")
    if each and given["issue"]:
        raise click.UsageError("give --each or --issue, and not both")
    given["issue"] = given["issue"] and IssueLink(number=given["issue"])
    brief = Brief(text=" ".join(words), **{k: given.pop(k) for k in Brief.__struct_fields__[1:]})
    only_new, dry_run = given.pop("only_new"), given.pop("dry_run")
    parallel, stop_at, timeout = given.pop("parallel"), given.pop("stop_at"), given.pop("timeout")
    given["attended"] = given.pop("waits") or timeout is not None
    given["meta"] = parse_json("--meta", given["meta"])
    request = requests.NewTask(brief=brief, origin=Origin.here(), **given)
    if each and agents[1:]:
        raise click.UsageError("--each takes one --agent; a file's front matter may name another")
    if each:
        stop_at = stop_at and batches.stop_time(stop_at)
        batch = Batch(id=request.key or fresh_key(), parallel=parallel or 1, stop_at=stop_at)
        if request.step:
            raise click.UsageError(
                "--each cannot be used with --step: a workflow's step is one task"
            )
        entries = batches.plan(invocation, words, brief, only_new=only_new)
        if dry_run:
            return batches.print_plan(invocation, entries, brief.pipeline)
        return _create_batch(invocation, replace(request, batch=batch), entries, timeout)
    if only_new or parallel or stop_at or dry_run:
        raise click.UsageError("--only-new, --parallel, --stop-at and --dry-run go with --each")
    if agents[1:]:
        return contests.start(invocation, request, agents, timeout)
    return report_start(invocation, invocation.call(request), request.attended, timeout)


def _create_batch(
    invocation: Invocation,
    request: requests.NewTask,
    entries: list[batches.Entry],
    timeout: float | None,
) -> int:
    connection, made, names = invocation.connection, list[Task](), dict[str, str]()
    for file, brief in entries:
        after = tuple(names.get(other, other) for other in brief.after)
        brief = replace(brief, after=after, on=brief.on and names.get(brief.on, brief.on))
        key = request.key and f"{request.key} {file}"
        made.append(connection.call(replace(request, key=key, brief=brief)))
        names[file] = made[-1].identifier
    display.warn(made[0].warnings if made else ())
    warn_if_paused(invocation)
    until = deadline(timeout)
    wait_for = partial(WaitRun, until=until, attended=True, quiet=True)
    ends = [exit_status(connection.call(wait_for(each.run))) for each in made if request.attended]
    if ends and request.brief.land:
        ends = [landing.exit_status(landing.wait_for(invocation, made, until, is_new=True), until)]
    if ends and not any(ends):
        ends = [pulls.wait_for(invocation, each, until) for each in made]
    invocation.print(
        [connection.call(requests.ShowTask(t.id)) for t in made],
        display.as_table(row, "No tasks."),
    )
    if made and not (request.attended or invocation.json):
        display.say("Next: `cuelight ps` as they run, and `cuelight report` afterwards")
    return max(ends, default=0)


def report_start(invocation: Invocation, made: Task, waits: bool, timeout: float | None) -> int:
    """Print a task whose run has just started, or follow it. Return the exit status."""
    display.warn(made.warnings)
    if waits:
        return follow_task(invocation, made, timeout, is_new=True)
    warn_if_paused(invocation)
    invocation.print(made, partial(in_full, warned=made.warnings))
    return 0


def follow_task(invocation: Invocation, made: Task, timeout: float | None, *, is_new: bool) -> int:
    """Follow a task's run. Only the command that started the run takes its owner's notice."""
    until, warned = deadline(timeout), made.warnings if is_new else ()
    run = follow(invocation, WaitRun(made.run, until=until, attended=is_new), is_new=is_new)
    status = exit_status(run)
    if status == 0 and made.landing and made.landing.state not in ("withdrawn", "returned"):
        status = landing.exit_status(
            landing.wait_for(invocation, [made], until, is_new=is_new), until
        )
    status = status or pulls.wait_for(invocation, made, until)
    shown = invocation.call(requests.ShowTask(made.id))
    invocation.print(shown, partial(in_full, warned=warned, questions=run.questions))
    return status
