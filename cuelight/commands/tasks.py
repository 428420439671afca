"""`cuelight task`."""

import fcntl
import os
import signal
import sys
from pathlib import Path
from typing import Any, get_args

import click

from cuelight.commands import comments, contests, display, landing
from cuelight.commands.completion import (
    agent_names,
    task_names,
)
from cuelight.commands.invocation import Group, Invocation, flag, timeout_option
from cuelight.commands.new_task import follow_task, new, report_start, wait_option
from cuelight.commands.task_text import in_full, row
from cuelight.protocol.errors import CuelightError
from cuelight.protocol.requests import Origin
from cuelight.protocol.requests import tasks as requests
from cuelight.protocol.tasks import (
    TaskStatus,
    check_one_of_each_contest,
)

task_argument = click.argument("name", metavar="TASK", shell_complete=task_names)
_digest_option = click.option(
    "--digest",
    help="Refuse unless the task's result still has this digest, which `task show` prints.",
)


@click.group(cls=Group)
def task() -> None:
    """Give agents tasks, each in its own worktree, and decide on the results."""


task.add_command(new)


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
    return follow_task(invocation, invocation.call(requests.ShowTask(name)), timeout, is_new=False)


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
@wait_option
def revise(invocation: Invocation, name: str, text: str, waits: bool) -> int:
    """Send a task back to its agent, with your comments. TEXT says what else should change."""
    request = requests.Revise(task=name, text=text, origin=Origin.here(), attended=waits)
    return report_start(invocation, invocation.call(request), waits, None)


@task.command()
@task_argument
@wait_option
def update(invocation: Invocation, name: str, waits: bool) -> int:
    """Merge the latest commits of a task's base branch into the task.

    The task's agent resolves any conflicts.
    """
    request = requests.Update(task=name, origin=Origin.here(), attended=waits)
    return report_start(invocation, invocation.call(request), waits, None)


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
    return report_start(invocation, invocation.call(request), True, None)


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
