"""`cuelight task`."""

import fcntl
import os
import signal
import sys
from functools import partial
from pathlib import Path
from typing import Any, get_args

import click
from msgspec.structs import replace

from cuelight.commands import batches, comments, contests, display, landing, pulls
from cuelight.commands.completion import (
    agent_names,
    pipeline_names,
    run_ids,
    session_names,
    task_names,
)
from cuelight.commands.invocation import Group, Invocation, flag, timeout_option
from cuelight.commands.options import key_option, parse_json, single_option
from cuelight.commands.progress import exit_status, follow, warn_if_paused
from cuelight.commands.task_text import in_full, row
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin, deadline, fresh_key
from cuelight.protocol.requests import tasks as requests
from cuelight.protocol.requests.runs import WaitRun
from cuelight.protocol.tasks import (
    Batch,
    Brief,
    IssueLink,
    Priority,
    Task,
    TaskStatus,
    check_one_of_each_contest,
)

task_argument = click.argument("name", metavar="TASK", shell_complete=task_names)
_wait_option = flag("--wait", "waits", help="Wait until the task has a result, fails or blocks.")
_digest_option = click.option(
    "--digest",
    help="Refuse unless the task's result still has this digest, which `task show` prints.",
)


@click.group(cls=Group)
def task() -> None:
    """Give agents tasks, each in its own worktree, and decide on the results."""


@task.command()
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
@_wait_option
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
    return _started(invocation, invocation.call(request), request.attended, timeout)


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


def _started(invocation: Invocation, made: Task, waits: bool, timeout: float | None) -> int:
    display.warn(made.warnings)
    if waits:
        return _await(invocation, made, timeout, is_new=True)
    warn_if_paused(invocation)
    invocation.print(made, partial(in_full, warned=made.warnings))
    return 0


def _await(invocation: Invocation, made: Task, timeout: float | None, *, is_new: bool) -> int:
    """Follow a task's run. Only the command that started the run takes its owner's notice."""
    until, warned = deadline(timeout), made.warnings if is_new else ()
    run = follow(invocation, WaitRun(made.run, until=until, attended=is_new))
    status = exit_status(run)
    if status == 0 and made.landing and made.landing.state not in ("withdrawn", "returned"):
        status = landing.exit_status(
            landing.wait_for(invocation, [made], until, is_new=is_new), until
        )
    status = status or pulls.wait_for(invocation, made, until)
    shown = invocation.call(requests.ShowTask(made.id))
    invocation.print(shown, partial(in_full, warned=warned, questions=run.questions))
    return status


@task.command("list")
@flag("--all", "everywhere", help="List the tasks of every project.")
@click.option(
    "--status",
    type=click.Choice(get_args(TaskStatus)),
    help="List only the tasks that have this status. A candidate waits for your review.",
)
@click.option(
    "--assignee", shell_complete=agent_names, help="List only the tasks of this agent or pipeline."
)
@click.option(
    "--search", metavar="TEXT", help="List only the tasks whose text or identifier contains TEXT."
)
@click.option(
    "--limit",
    type=click.IntRange(1, 1000),
    default=50,
    show_default=True,
    help="List at most this many tasks.",
)
def list_tasks(invocation: Invocation, /, **wanted: Any) -> None:
    """List this project's tasks, newest first."""
    invocation.print(invocation.client.tasks.list(**wanted), display.as_table(row, "No tasks."))


@task.command()
@task_argument
def show(invocation: Invocation, name: str) -> None:
    """Show a task, with its result and comments."""
    invocation.print(invocation.client.tasks.show(name), in_full)


@task.command()
@task_argument
@timeout_option
def wait(invocation: Invocation, name: str, timeout: float | None) -> int:
    """Wait until a task has a result, fails or blocks. If it is to land, wait for that too."""
    return _await(invocation, invocation.call(requests.ShowTask(name)), timeout, is_new=False)


@task.command()
@task_argument
@click.option(
    "--revision", type=click.IntRange(1, 1000), help="Print the patch of this earlier revision."
)
@flag(
    "--live",
    help="Print the changes in the task's worktree as it is now, even if the task has no result.",
)
@click.option(
    "--since",
    type=click.IntRange(1, 1000),
    metavar="REVISION",
    help="Print only what has changed since this revision.",
)
def diff(invocation: Invocation, /, name: str, **wanted: Any) -> None:
    """Print the patch of a task's result."""
    with (file := invocation.client.tasks.diff_file(name, **wanted)).open("rb") as patch:
        file.unlink()
        if invocation.json or sys.stdout.isatty():
            text = patch.read().decode(errors="replace")
            invocation.print({"patch": text}, text)
        else:
            sys.stdout.buffer.writelines(patch)


@task.command()
@landing.tasks_argument
@click.option("--reason", help="Record why you accept the result.")
@_digest_option
@flag(
    "--land",
    "lands",
    help=(
        "Also queue the tasks to land. --onto, --no-check, --message, --wait and --timeout need "
        "this option."
    ),
)
@landing.options
def accept(
    invocation: Invocation, /, names: tuple[str, ...], lands: bool, **given: Any
) -> int | None:
    """Accept the results of tasks. `task land` or `task apply` then brings the changes in."""
    if lands:
        return landing.queue_tasks(invocation, names, accept=True, **given)
    fields = {name: given.pop(name) for name in ("reason", "digest")}
    if any(given.values()):
        raise click.UsageError("--onto, --no-check, --message, --wait and --timeout go with --land")
    if not names[1:]:
        invocation.print(invocation.client.tasks.accept(names[0], **fields), in_full)
    elif fields["digest"]:
        raise click.UsageError("--digest is for one task")
    else:
        check_one_of_each_contest(invocation.call(requests.ShowTask(name)) for name in names)
        accepted = [invocation.client.tasks.accept(name, **fields) for name in names]
        invocation.print(accepted, display.as_table(row, "No tasks."))
    return None


@task.command()
@landing.tasks_argument
@_digest_option
@landing.options
def land(invocation: Invocation, /, names: tuple[str, ...], **given: Any) -> int:
    """Land accepted tasks: each is merged, checked and committed to the target branch."""
    return landing.queue_tasks(invocation, names, **given)


@task.command()
@task_argument
@flag("--draft", help="Open the pull request as a draft.")
@_digest_option
def pr(invocation: Invocation, /, name: str, **fields: Any) -> None:
    """Push a task's result, and open a pull request.

    If the task already has an open pull request, Cuelight pushes the latest result there and goes
    on following its checks and reviews.
    """
    invocation.print(invocation.client.tasks.pr(name, **fields), in_full)


@task.command()
@flag("--all", "everywhere", help="List the landing queues of every project.")
def queue(invocation: Invocation, everywhere: bool) -> None:
    """List the tasks in the landing queue, in the order in which they will land."""
    entries = invocation.client.tasks.queue(everywhere=everywhere)
    invocation.print(entries, display.as_table(landing.row, "Nothing is landing."))


@task.command()
@task_argument
def withdraw(invocation: Invocation, name: str) -> None:
    """Take a task out of the landing queue."""
    invocation.print(invocation.client.tasks.withdraw(name), in_full)


@task.command()
@task_argument
@click.option("--reason", required=True, help="Record why you reject the result.")
@_digest_option
def reject(invocation: Invocation, /, name: str, **fields: Any) -> None:
    """Reject a task's result."""
    invocation.print(invocation.client.tasks.reject(name, **fields), in_full)


@task.command()
@task_argument
@click.argument("text", default="")
@_wait_option
def revise(invocation: Invocation, name: str, text: str, waits: bool) -> int:
    """Send a task back to its agent, with your comments. TEXT says what else should change."""
    request = requests.Revise(task=name, text=text, origin=Origin.here(), attended=waits)
    return _started(invocation, invocation.call(request), waits, None)


@task.command()
@task_argument
@_wait_option
def update(invocation: Invocation, name: str, waits: bool) -> int:
    """Merge the latest commits of a task's base branch into the task.

    The task's agent resolves any conflicts.
    """
    request = requests.Update(task=name, origin=Origin.here(), attended=waits)
    return _started(invocation, invocation.call(request), waits, None)


@task.command()
@task_argument
@flag(
    "--wait",
    expose_value=False,
    help="Wait for the new revision. The command always does, so this option changes nothing.",
)
def reseal(invocation: Invocation, name: str) -> int:
    """Save your own edits in a task's worktree as a new revision. No agent or check runs."""
    request = requests.Reseal(task=name, origin=Origin.here(), attended=True)
    return _started(invocation, invocation.call(request), True, None)


@task.command()
@task_argument
@_digest_option
def apply(invocation: Invocation, name: str, digest: str | None) -> None:
    """Merge an accepted result into the project's files: all of it, or nothing."""
    applied = invocation.client.tasks.apply(name, digest=digest)
    if not Path.cwd().is_relative_to(applied.project):
        display.say(f"The result was applied in the task's project, {applied.project}.", err=True)
    invocation.print(applied, in_full)


@task.command()
@task_argument
def discard(invocation: Invocation, name: str) -> None:
    """Give a task up, and delete its worktree with whatever is in it."""
    task = invocation.client.tasks.discard(name)
    gone = ", and its worktree has been removed" if task.worktree else ""
    invocation.print(task, f"{task.identifier} is {task.status}{gone}.")


@task.command("exec", context_settings={"allow_interspersed_args": False})
@task_argument
@click.argument("command", nargs=-1, required=True, type=click.UNPROCESSED)
def execute(invocation: Invocation, name: str, command: tuple[str, ...]) -> None:
    """Run a command in a task's worktree, with its environment.

    For example: `cuelight task exec SHOP-1 -- make test`.
    """
    if not (argv := command[1:] if command[0] == "--" else command):
        raise click.UsageError("name a command after `--`")
    shell = invocation.client.tasks.shell(name)
    changed = {**os.environ, **shell.variables, "PWD": shell.cwd}
    lock = os.open(shell.lock, os.O_RDONLY | os.O_CREAT, 0o600)
    fcntl.flock(lock, fcntl.LOCK_SH)
    os.set_inheritable(lock, True)
    os.chdir(shell.cwd)
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # The command would inherit Python's SIG_IGN.
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execvpe(argv[0], argv, {k: v for k, v in changed.items() if v is not None})
    except OSError as error:
        raise CuelightError("usage", f"`{argv[0]}` cannot be run: {error.strerror}") from None


@task.command()
@task_argument
def cancel(invocation: Invocation, name: str) -> None:
    """Stop a task's run or its landing. The task's worktree is kept."""
    invocation.print(invocation.client.tasks.cancel(name), in_full)


task.add_command(comments.comment)
task.add_command(comments.uncomment)
task.add_command(contests.compare)
